"""Users' own bots, with the faults that a class's bots have."""

import json
import random
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

import pipworks
from pipworks.lab import jobs
from pipworks.lab.own_bots.player import source_and_name
from pipworks.lab.running import runs
from tests.support.commands import PIPWORKS, invoke, run
from tests.support.games import ROOT
from tests.support.own_bots import BODY_LINE, FIRST_MOVE, write_bot
from tests.support.servers import wait_for

pytestmark = pytest.mark.slow
GAME = "hue(size=6)"
SHORT = {"games": 2, "turn_cap": 6}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_each_bot_imports_its_own_helper():
    for folder, index in (("ada", 0), ("bo", -1), (".", 1)):
        write_bot(Path(folder, "bot.py"), "return position.moves()[helper.INDEX]", "helper")
        Path(folder, "helper.py").write_text(f"INDEX = {index}")
    pipworks.match(GAME, "ada/bot.py:Bot", "bo/bot.py", opening=0, records="out.pip", **SHORT)
    for record, order in zip(pipworks.read_records("out.pip"), ((0, -1), (-1, 0)), strict=True):
        chosen = [str(p.moves()[at]) for p, at in zip(record.positions, order * 3, strict=False)]
        assert [step.text for step in record.steps] == chosen


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("1 / 0", "raised ZeroDivisionError: division by zero"),
        ("raise KeyboardInterrupt", "raised KeyboardInterrupt"),
        ("raise ValueError('\\x1b[2J}\\ud800')", r"raised ValueError: \x1b[2J}\ud800"),
        ("input()", "raised EOFError"),
        ("return self.choose(position)", "raised RecursionError"),
        ("return None", "returned None, which is not a move"),
        ("return position.moves()", "which is not a move"),
        ("return 'a1xf6'", "chose the illegal move 'a1xf6': "),
        ("return position.play('nonsense')", "raised pipworks.ParseError"),
        ("sys.exit()", "called exit(None)"),
        ("os._exit(0)", "ended its own process, with the status 0"),
        ("import ctypes; ctypes.string_at(0)", "crashed: Segmentation fault"),
        ("time.sleep(600)", "took longer than the time limit of 0.5 s"),
        ("import re; re.match('(a*)*b', 'a' * 99)", "took longer than the time limit of 0.5 s"),
    ],
)
def test_a_fault_forfeits_its_game_and_is_traced_to_its_line(fault, reason):
    bot = write_bot(Path("zoë/bot.py"), f"if position.team == 'dark': {fault}\n{FIRST_MOVE}")
    limit = 0.5 if "time limit" in reason else 60
    found = pipworks.match(GAME, bot, "random", games=3, turn_cap=6, time_limit=limit, records="o")
    (forfeit,) = found["forfeits"]
    assert (found["lost"], found["unfinished"], forfeit["number"]) == (1, 2, 2)
    assert reason in forfeit["reason"]
    assert forfeit["place"] == f"{Path('zoë/bot.py')}, line {BODY_LINE}"
    _, lost, _ = pipworks.read_records("o")
    assert (str(lost.result), str(lost.position)) == ("light (forfeit)", forfeit["position"])
    assert forfeit["place"] in lost.steps[-1].comment


def test_a_seed_repeats_a_bot_that_draws_from_the_global_generators():
    Path("bot.py").write_text(
        "import random\n"
        "HABIT = random.randrange(1000)\n"
        "class Bot:\n"
        "    def choose(self, position):\n"
        "        import numpy\n"
        "        moves = list({str(move) for move in position.moves()})\n"
        "        drawn = HABIT + random.randrange(1000) + numpy.random.randint(1000)\n"
        "        return moves[drawn % len(moves)]\n"
    )

    def games(seed, workers):
        path = Path(f"{seed}-{workers}.pip")
        terms = {"games": 4, "turn_cap": 6, "opening": 0, "seed": seed, "workers": workers}
        pipworks.match(GAME, "bot.py", "bot.py", records=path, **terms)
        return [record.steps for record in pipworks.read_records(path)]

    first = games(1, 1)
    assert first == games(1, 2)
    assert len({*first, *games(2, 1)}) == 8


def test_a_bots_seed_suits_numpy_and_does_not_give_away_the_dice():
    Path("bot.py").write_text(
        "import numpy\n"
        "class Bot:\n"
        "    def __init__(self, seed):\n"
        "        numpy.random.RandomState(seed), print(seed, file=open('seeds', 'a'))\n"
        "    def choose(self, position):\n"
        "        return position.moves()[0]\n"
    )
    terms = {"games": 1, "turn_cap": 8, "opening": 0, "seed": 9000, "records": "o.pip"}
    assert pipworks.match("movers", "bot.py", "bot.py", **terms)["forfeits"] == []
    (record,) = pipworks.read_records("o.pip")
    rolls = [step.text for step in record.steps if step.kind == "roll"]
    faces, odds = zip(*record.game.start().rolls(), strict=True)
    for seed in map(int, Path("seeds").read_text().split()):
        assert random.Random(seed).choices(faces, odds, k=len(rolls)) != rolls


READERS = {
    "as it loads": ("ada/index.txt", "INDEX = int(open(FILE).read())", "INDEX"),
    "at a move, from afar": ("far/away/index.txt", "", "int(open(FILE).read())"),
    "unseen": ("ada/nets/index.bin", "import ctypes; C = ctypes.CDLL(None)", "unseen()"),
    "as a module, late": ("ada/late.py", "", "__import__('late').INDEX"),
}


def reading_bot(way):
    """It plays the move whose index is in its file, and keeps a log beside itself."""
    file, loading, index = READERS[way]
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path("ada").mkdir(exist_ok=True)
    Path("ada/moves.txt").touch()
    Path("ada/bot.py").write_text(
        f"FILE = {file!r}\n{loading}\n"
        "def unseen():\n"
        "    text = ctypes.create_string_buffer(9)\n"
        "    C.read(C.open(FILE.encode(), 0), text, 8)\n"
        "    return int(text.value)\n"
        "class Bot:\n"
        "    def choose(self, position):\n"
        "        print(position, file=open('ada/moves.txt', 'a'))\n"
        f"        return position.moves()[{index}]\n"
    )
    return lambda value: Path(file).write_text("INDEX = " * file.endswith(".py") + str(value))


def match_stopped_after(games, meanwhile=None):
    """What it heard of the journal at first, and its records if it was not stopped."""
    job = jobs.match(GAME, "ada/bot.py", "random", jobs.Settings(6, 60, None, 0, 1, 4, True), None)
    heard = []

    def show(journal):
        heard.append((journal.totals.games, journal.changed_file))
        if journal.totals.games == games:
            (meanwhile or sys.exit)()

    Path("o.pip").unlink(missing_ok=True)
    with suppress(SystemExit):
        runs.run(job, 1, None, {"records": "o.pip"}, show)
    return heard[0], Path("o.pip").exists() and Path("o.pip").read_text()


@pytest.mark.parametrize("way", READERS)
def test_a_stopped_run_goes_on_only_if_the_bots_data_is_the_same(way):
    store = reading_bot(way)
    store(0)
    match_stopped_after(2)
    store(0)
    Path("ada/notes.txt").write_text("This is new, and the bot does not read it.")
    assert match_stopped_after(4)[0] == (2, None)
    store(-1)
    start, records = match_stopped_after(None)
    assert start == (0, READERS[way][0])
    for record in pipworks.parse_records(records):
        own = int(record.tags["Dark"] != "random")
        assert record.steps[own].text == str(record.positions[own].moves()[-1])


def test_a_match_gives_no_score_for_a_bot_whose_data_changed_on_the_way():
    store = reading_bot("at a move, from afar")
    store(0)
    with pytest.raises(pipworks.PipworksError, match=r"index\.txt changed during the run"):
        match_stopped_after(2, lambda: store(-1))
    assert match_stopped_after(None)[0] == (0, None)


def test_a_bots_data_is_never_an_output():
    reading_bot("as it loads")(0)
    with pytest.raises(pipworks.FileError, match="one of this command's inputs"):
        pipworks.match(GAME, "ada/bot.py", "random", records="ada/index.txt", **SHORT)


def test_a_bot_may_keep_what_it_learns_in_a_file():
    Path("memory").write_text("0")
    body = "n = int(open('memory').read()); open('memory', 'w').write(str(n + 1))"
    bot = write_bot(Path("bot.py"), f"{body}\n{FIRST_MOVE}")
    assert pipworks.match(GAME, bot, "random", **SHORT)["forfeits"] == []
    assert Path("memory").read_text() == "4"


def test_a_choose_that_takes_no_position_is_traced_to_its_definition():
    Path("bot.py").write_text("class Bot:\n def choose(self): ...\n")
    (forfeit,) = pipworks.match(GAME, "bot.py", "random", games=1)["forfeits"]
    assert forfeit["place"] == "bot.py, line 2"


def test_the_command_reports_forfeits_and_overruns_and_keeps_prints_apart():
    Path("helper.py").write_text("def pick():\n    return {}['x']\n")
    faulty = write_bot(
        Path("a.py"), "if position.team == 'dark': helper.pick()\n" + FIRST_MOVE, "helper"
    )
    noise = "print('{\"seconds\": 0}'); os.write(1, b'noise'); os.system('echo noise')"
    slow = write_bot(Path("b.py"), f"{noise}; time.sleep(0.05)\n{FIRST_MOVE}")
    options = ("--games", 4, "--turn-cap", 6, "--seconds", 0.01, "--workers", 2, "--json", "o")
    done = run("match", GAME, faulty, slow, *options)
    found = json.loads(Path("o").read_text())
    assert (done.returncode, found["lost"], found["unfinished"]) == (0, 2, 2)
    assert "KeyError: 'x' (helper.py, line 2, called from a.py, line 4)" in done.stdout
    assert found["forfeits"][0]["position"] in done.stdout
    assert "b.py:Bot overran --seconds 0.01 on 6 moves" in done.stdout
    assert ("noise" in done.stdout, "noise" in done.stderr) == (False, True)


def test_a_time_limit_within_the_thinking_time_is_questioned():
    options = ("--games", 1, "--turn-cap", 1, "--seconds", 5, "--time-limit", 5)
    done = invoke("match", GAME, write_bot(Path("bot.py")), "random", *options)
    assert "unless --time-limit is longer" in done.stderr


@pytest.mark.parametrize("workers", [1, 2])
def test_nothing_that_a_bot_started_outlives_a_killed_run(workers):
    child = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])"
    body = f"{child}; open('begun', 'w').close(); re.match('(a*)*b', 'a' * 99)"
    bot = write_bot(Path("bot.py"), body, "re, subprocess, sys")
    command = [*PIPWORKS, "match", GAME, bot, "random", f"--workers={workers}", "--time-limit=600"]
    with subprocess.Popen(command) as process:
        wait_for(Path("begun").exists)
        family = psutil.Process(process.pid).children(recursive=True)
        process.kill()

    def is_running(each):
        try:
            return each.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    assert len(family) >= 3
    assert wait_for(lambda: not any(map(is_running, family)), 30)


def test_a_finished_run_leaves_no_process_and_loads_a_bot_once_for_all_its_games():
    before = psutil.Process().children(recursive=True)
    bot = write_bot(Path("bot.py"), imports="os; print(end='.', file=open('loads', 'a'))")
    pipworks.match(GAME, bot, "random", games=6, turn_cap=4)
    assert Path("loads").read_text() == ".."  # It is also tried before the run.
    assert set(psutil.Process().children(recursive=True)) <= set(before)


def test_loading_the_engine_is_not_charged_to_a_bot_that_uses_it():
    Path("slow.py").write_text(
        "import sys, time\n"
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'numba' and time.sleep(1.5))\n"
    )
    body = "return pipworks.Bot('novice').choose(position)"
    bot = write_bot(Path("bot.py"), body, "pipworks, slow")
    assert pipworks.match(GAME, bot, "random", time_limit=1, **SHORT)["forfeits"] == []


@pytest.mark.parametrize(
    ("source", "name", "reason"),
    [
        ("x = 1\ndef oops(:\n", "Bot", r"SyntaxError: .* \(bot.py, line 2\)"),
        ("import os\nos._exit(0)\n", "Bot", r"its own process.* \(bot.py, line 2\)"),
        ("class Bot:\n def __init__(self): 1 / 0\n", "Bot", r"ZeroDivision.* \(bot.py, line 2\)"),
        ("class Greedy:\n def choose(self, p): ...\n", "Bot", "no 'Bot': it has Greedy"),
        ("class A:\n def choose(self, p): ...\nclass B(A): ...\n", "", "which bot: it has A and B"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_named_before_any_game(source, name, reason):
    Path("bot.py").write_text(source)
    with pytest.raises(pipworks.PipworksError, match=f"cannot be loaded: .*{reason}"):
        pipworks.match(GAME, f"bot.py:{name}".rstrip(":"), "random")


@pytest.mark.parametrize("source", [r"C:\class\x.py", "C:/a:b/x.PY"])
def test_a_path_may_hold_a_colon(source):
    assert source_and_name(f"{source}:Name") == (source, "Name")
    assert source_and_name(source) == (source, "")


def test_a_playtest_counts_an_own_bots_forfeit_as_a_loss():
    bot = write_bot(Path("bot.py"), f"if position.team == 'light': return\n{FIRST_MOVE}")
    done = invoke(
        "lab",
        GAME,
        "--bot",
        bot,
        "--games",
        4,
        "--turn-cap",
        8,
        "--rival",
        "random",
        "--json",
        "o",
        "--workers",
        1,
    )
    found = json.loads(Path("o").read_text())
    (variant,) = found["variants"]
    assert (variant["results"]["dark"], variant["median_turns"]["value"]) == (4, 2)
    assert (variant["beats_rival"]["value"], "lead_changes" in variant) == (0, False)
    assert "bot.py:Bot forfeited 5 games" in done.stdout


def test_the_example_plans_load_and_play():
    found = pipworks.match(GAME, f"{ROOT}/examples/plans.py:Swell", "random", games=1, turn_cap=4)
    assert (found["turns"], found["forfeits"]) == (4, [])


def test_the_terminal_plays_an_own_bot_but_a_record_never_runs_one():
    bot = write_bot(Path("a, b.py"), f"if os.path.exists('tired'): 1 / 0\n{FIRST_MOVE}")
    done = invoke("play", GAME, "--seat", f"L=human,D={bot}", "--save", "game.pip", typed="B@c3\n")
    (record,) = pipworks.read_records("game.pip")
    assert (record.ply, record.tags["Dark"]) == (2, "Bot (a, b.py:Bot)")
    assert done.stdout.endswith("game.pip '--seat=D=a, b.py:Bot'\n")
    assert "say who plays it now" in invoke("play", "game.pip").stderr
    Path("tired").touch()
    done = invoke("play", "game.pip", "--level", bot, typed=f"{record.position.moves()[0]}\n")
    assert re.search(r"forfeits, as it raised Zero.*b.py, line 4\). The position was", done.stderr)
    assert str(next(pipworks.read_records("game.pip")).result) == "light (forfeit)"
    assert "Light wins (forfeit)" in invoke("play", "game.pip").stdout
    assert next(pipworks.read_records("game.pip")).tags["Dark"] == "Bot (a, b.py:Bot)"
