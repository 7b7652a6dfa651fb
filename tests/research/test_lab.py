import csv
import errno
import io
import json
import re
import signal
import subprocess
from collections import Counter
from contextlib import closing
from pathlib import Path
from statistics import median

import pytest

import pipworks
from pipworks.core.game import must_pass
from pipworks.games import kit_of
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.lab import jobs
from pipworks.lab.estimates import wilson
from pipworks.lab.playtest import quick
from pipworks.lab.playtest.findings import findings
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.running.journal import Journal, Shard, Totals
from tests.support.clusters import cluster
from tests.support.commands import PIPWORKS, invoke, run
from tests.support.games import SHUFFLED, STUCK, random_record, short_id

CUSTOM = f"movers(board={SHUFFLED})"


def lab(tmp_path, *arguments, command="lab", workers=1):
    options = ("--workers", workers, "--json", tmp_path / "out.json", "--force")
    done = invoke(command, *arguments, *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    return done, json.loads((tmp_path / "out.json").read_text())


def recount(record):
    """What the lab should find in one game, by the readable rules."""
    kit, counts = kit_of(record.game), Counter()
    for before, step in zip(record.positions, record.steps, strict=False):
        if step.kind == "move":
            counts.update(choices=len(before.moves()), passes=must_pass(before))
            move = kit.notation.parse_move(step.text)
            (count_hue if record.game.name == "hue" else count_movers)(before, move, counts)
    return counts


def count_hue(before, move, counts):
    names = {"placed": "{}_placed", "moved": "steps", "promoted": "promotions", "blasted": "blasts"}
    effects = kit_of(before.game).narration.effects(before, move)
    actor = re.search("red|orange|yellow|green|blue|indigo|violet|$", effects[0].text)[0]
    for effect in effects:
        if effect.kind in names:
            counts[names[effect.kind].format(actor)] += 1
        if effect.kind == "captured":
            square = "abcdefgh".index(effect.piece[0]) + 8 * int(effect.piece[1]) - 8
            counts[f"{actor}_captures"] += 1
            counts[before.die(square).name.split()[-2] + "_captured"] += 1
            counts["own_captures"] += before.owners[square] == before.seat


def count_movers(before, move, counts):
    after, is_mover = before.play(move), before.seat.endswith("M")
    for name in ("bridges", "walls"):
        counts[name] += len(getattr(after, name) - getattr(before, name))
        counts[f"{name}_broken"] += len(getattr(before, name) - getattr(after, name))
    counts["hits"] += sum(
        new == "s" != old for old, new in zip(before.places, after.places, strict=True)
    )
    counts["doubles"] += bool(before.roll.big) and str(move) != "pass" and "x" not in str(move)

    def outcomes(bridges, walls):
        bare = MoversPosition(before.game, before.places, bridges, walls, before.seat, before.roll)
        return {outcome for text, outcome in bare.plays.items() if text != "pass"}

    def ends(walls):
        return {outcome for outcome in outcomes(before.bridges, walls) if not any(outcome[1:3])}

    if is_mover and str(move) != "pass":
        counts["bridged_plays"] += before.outcome(move) not in outcomes(frozenset(), before.walls)
    counts["walled_turns"] += is_mover and ends(frozenset()) != ends(before.walls)


@pytest.mark.parametrize("bot", ["random", "casual"])
@pytest.mark.parametrize(
    "text", ["hue(size=6)", "hue(captured=pool)", "movers(first=light)", CUSTOM], ids=short_id
)
def test_the_counts_are_those_of_the_records(text, bot):
    playtest = Playtest((game := pipworks.load(text),), 4, bot, None, 1, 600, keeps_records=True)
    share, totals = playtest.play(0), Totals()
    totals.add(share)
    (found,) = findings(playtest, totals)["variants"]
    records = list(pipworks.parse_records(share.records))
    counts, turns = sum(map(recount, records), Counter()), sum(record.ply for record in records)
    usage = {key: round(4 * estimate["value"]) for key, estimate in found["usage"].items()}
    if game.name == "movers":
        kinds = sum(usage.pop(key) for key in ("both_dice", "sums", "pairs"))
        others = ("doubles", "walls_broken", "bridges_broken", "passes")
        assert kinds == turns - sum(counts[key] for key in others)
        assert sum(found["heat"]["hits"].values()) == counts["hits"]
    assert usage == {key: counts[key] for key in usage}
    assert found["mean_turns"]["value"] == turns / 4
    assert found["median_turns"]["value"] == median(record.ply for record in records)
    assert found["choices"]["value"] == pytest.approx(counts["choices"] / turns, 1e-5)
    assert found["forced_passes"]["value"] == pytest.approx(counts["passes"] / turns, 1e-5)
    ends = Counter(r.result.winner or "draw" if r.result else None for r in records)
    assert Counter(found["results"]) + Counter({None: found["unfinished"]}) == ends
    assert found["starter_wins"]["value"] in (
        None,
        pytest.approx(ends[game.start().team] / max(1, ends["light"] + ends["dark"]), 1e-5),
    )


def test_random_play_has_its_known_length_and_variants_are_told_apart(tmp_path):
    done, found = lab(
        tmp_path,
        *("hue", "--bot", "random", "--games", 5000),
        *(
            "--vary",
            "size=8,6",
            "--vary",
            "quiet_limit=100,99",
            "--csv",
            "out.csv",
            "--html",
            "out.html",
        ),
    )
    variants = {variant["game"]: variant for variant in found["variants"]}
    assert list(variants) == [
        "hue",
        "hue(quiet_limit=99)",
        "hue(size=6)",
        "hue(size=6,quiet_limit=99)",
    ]
    for game, turns in (("hue", 316), ("hue(size=6)", 147)):
        mean = variants[game]["mean_turns"]
        assert mean["low"] - 1 < turns < mean["high"] + 1 < turns + 8
        assert sum(variants[game]["results"].values()) == 5000
        assert "lead_changes" not in variants[game]
    by_rank = sorted(variants.values(), key=lambda variant: variant["rank"])
    gaps = [abs(variant["light_share"]["value"] - 0.5) for variant in by_rank]
    assert gaps == sorted(gaps)
    for variant in by_rank:
        size, limit = map(pipworks.load(variant["game"]).options.get, ("size", "quiet_limit"))
        share, turns = variant["light_share"]["value"], variant["median_turns"]["value"]
        row = rf"^{variant['rank']} +{size} +{limit} +{share:.1%} \S+ +{turns:g} "
        assert re.search(row, done.stdout, re.MULTILINE)
    assert max(map(len, lines := done.stdout.splitlines())) <= 80
    assert len(lines) < 20
    assert "hue(size=6) really differs from hue in:" in (tmp_path / "out.html").read_text()
    assert "5,000 of 5,000 games" in done.stderr
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text().splitlines()))
    (row,) = (row for row in rows if (row["game"], row["measure"]) == ("hue(size=6)", "mean_turns"))
    assert (float(row["value"]), row["is_real"]) == (
        variants["hue(size=6)"]["mean_turns"]["value"],
        "True",
    )
    sources = re.findall('(?:src|href)="(.{5})', (tmp_path / "out.html").read_text())
    assert sources == ["data:"] * (3 + 4 * 3)


def test_a_rule_that_never_comes_into_play_makes_no_real_difference(tmp_path):
    arguments = ("--bot", "random", "--turn-cap", 200, "--vary", "quiet_limit=900,1000")
    done, found = lab(tmp_path, "hue(size=6)", *arguments)
    assert "no real difference between" in done.stdout
    assert {each["difference"]["value"] for each in found["comparisons"]} == {0}


def test_a_game_past_the_cap_is_unfinished_and_a_boards_name_stays_text(tmp_path):
    game = STUCK.replace("stuck", "%3Cb%3E%24%5Cx%24")
    arguments = ("--games", 3, "--turn-cap", 40, "--bot", "novice", "--vary", "first=dark,light")
    done, found = lab(tmp_path, game, *arguments, "--html", "out.html", "--records", "out.pip")
    for variant in found["variants"]:
        assert (variant["unfinished"], variant["results"]["draw"]) == (3, 0)
    assert "count as unfinished" in " ".join(done.stdout.split())
    assert "&lt;b&gt;" in (page := (tmp_path / "out.html").read_text())
    assert "<b>" not in page
    assert [record.result for record in pipworks.read_records(tmp_path / "out.pip")] == [None] * 6


ONE_FROM_HOME = "a1,c3,c3,c3 s,s s,s,s,s s,s a1:a2 a1:b2 DM 43"
LAST_DIE = "B3D2..../....../....../....../....../L1..... L 0000000 0"


@pytest.mark.parametrize("bot", ["random", "club"])
def test_a_playtest_starts_from_a_position_and_keeps_its_roll(tmp_path, bot):
    found = pipworks.playtest(
        "movers", bot=bot, games=4, position=ONE_FROM_HOME, records=tmp_path / "out.pip"
    )
    records, (variant,) = list(pipworks.read_records(tmp_path / "out.pip")), found["variants"]
    assert {str(record.positions[0]) for record in records} == {found["position"]}
    assert variant["median_turns"]["value"] == median(record.ply for record in records)
    light = sum(record.result.winner == "light" for record in records)
    assert variant["light_share"]["value"] == light / 4
    assert bot == "random" or (variant["median_turns"]["value"], light) == (1, 0)


def test_games_that_repeat_from_a_position_are_owned_up_to(tmp_path):
    arguments = ("hue(size=6)", "expert", "club", "--games", 8, "--turn-cap", 1)
    arguments += ("--position", LAST_DIE.lower(), "--records", "out.pip")
    done, found = lab(tmp_path, *arguments, command="match")
    games = [record.steps for record in pipworks.read_records(tmp_path / "out.pip")]
    assert found["repeated_games"] == 8 - len(set(games)) > 0
    assert f"From the position {LAST_DIE}\n{found['repeated_games']} games repeat" in done.stdout


def test_a_match_of_one_game_played_sixty_times_is_as_uncertain_as_one_pair():
    def match(games):
        return pipworks.match("movers", "club", "expert", games=games, position=ONE_FROM_HOME)

    many = match(60)
    assert (many["distinct_games"], many["won"]) == (1, 30)
    assert many["score"] == match(2)["score"]
    assert many["score"]["low"] < 0.1


@pytest.mark.parametrize("bot", ["random", "club"])
def test_a_playtests_intervals_rest_on_its_distinct_games(tmp_path, bot):
    start, path = "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - DM -", tmp_path / "out.pip"
    found = pipworks.playtest("movers", bot=bot, games=80, position=start, turn_cap=2, records=path)
    (variant,), records = found["variants"], list(pipworks.read_records(path))
    distinct = len({record.steps for record in records})
    assert (variant["distinct_games"], found["repeated_games"]) == (distinct, 80 - distinct)
    decided = len({record.steps for record in records if record.result})
    assert decided < variant["results"]["dark"]
    for key, games in (("dark_wins", distinct), ("light_share", decided)):
        assert variant[key] == pytest.approx(vars(wilson(variant[key]["value"], games)), 1e-4)


def test_one_game_over_and_over_shows_no_real_difference_and_no_sure_skill():
    found = pipworks.playtest(
        "movers", vary={"doubles": ["up-to", "exact"]}, bot="club", games=40, position=ONE_FROM_HOME
    )
    variant = found["variants"][0]
    assert (found["comparisons"], found["repeated_rival_games"]) == ([], 38)
    assert (variant["mean_turns"]["low"], variant["median_turns"]["low"]) == (None, None)
    assert variant["stronger_wins"]["high"] > 0.9


def test_the_editors_playtest_gives_a_share_only_from_enough_distinct_games():
    game = pipworks.load("movers")
    records = [random_record(game, seed=seed, moves=5) for seed in range(20)]
    assert "None had ended" in " ".join(quick.in_words(records))
    for record in records:
        record.stop("dark", "resignation")
    for few in (records[:1], records[:2] * 30):
        words = " ".join(quick.in_words(few))
        assert f"Light won 0 and Dark won {len(few)}. That is too few different games" in words
    words = " ".join(quick.in_words(records * 2))
    assert "share is 0% (95% interval 0% to 16%), so the board favours Dark." in words


def test_a_journal_is_resumed_only_by_its_own_release_and_from_its_own_start(monkeypatch):
    players = ("movers", "random", "random")
    settings = jobs.Settings(2, 60, None, None, 1, 5000, False)
    with closing(Journal(jobs.match(*players, settings, None))) as journal:
        journal.add(Shard(0, 2, [1, 0, 1, 0, 7, 1, 4, 2, 16, 8, 4, 16, 8, 8, 4], ""))
    assert pipworks.match(*players, games=2, position=ONE_FROM_HOME)["turns"] != 7
    with monkeypatch.context() as patched:
        patched.setattr("pipworks.lab.running.journal.VERSION", "0.1.0")
        assert pipworks.match(*players, games=2)["turns"] != 7
    assert pipworks.match(*players, games=2)["turns"] == 7


@pytest.mark.parametrize(
    "command",
    [
        ("match", "hue(size=6)", "random", "random"),
        ("league", "hue(size=6)", "random", "novice"),
        ("lab", "hue(size=6)", "--bot", "novice", "--rival", "none"),
    ],
    ids=lambda command: command[0],
)
def test_a_full_disk_is_named_and_the_finished_games_are_kept(tmp_path, monkeypatch, command):
    class Filling(io.FileIO):
        def write(self, data):
            if self.tell() > 1500:
                raise OSError(errno.ENOSPC, "No space left on device")
            return super().write(data)

    def opened(path, mode="r", *more, usual=Path.open, **keywords):
        if path.suffix == ".jsonl" and mode == "ab+":
            return io.BufferedRandom(Filling(path, mode))
        return usual(path, mode, *more, **keywords)

    arguments = (*command, "--games", 40, "--turn-cap", 4, "--workers", 1)
    with monkeypatch.context() as patched:
        patched.setattr(Path, "open", opened)
        done = invoke(*arguments)
    kept = re.search(
        r"left on device. The same command goes on from (\d+)", " ".join(done.stderr.split())
    )
    assert (done.returncode, done.stdout) == (1, "")
    assert f"Going on from {kept[1]} finished games" in invoke(*arguments).stderr


def test_variants_can_be_listed_and_ranked_by_any_measure():
    variants = ["hue(size=6)", pipworks.load("hue")]
    for rank, expected in (("median_turns", [1, 2]), ("median-turns=900", [2, 1])):
        found = pipworks.playtest(variants, bot="random", games=50, rank=rank)
        assert [variant["rank"] for variant in found["variants"]] == expected


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"game": ["hue", "movers"]}, "variants of the same game"),
        ({"game": []}, "takes one game"),
        ({"vary": {"size": 6}}, "give a list of the values of 'size'"),
        ({"vary": {"size": [6, 8]}, "position": LAST_DIE}, "no position of hue:"),
        ({"position": LAST_DIE.replace("D2", ".")}, "already over"),
        ({"rank": "median_turn"}, "Did you mean 'median_turns'?"),
        ({"rank": "draws=nan"}, "a target is a number"),
        ({"games": 0}, "games must be at least 1"),
        ({"bot": pipworks.Bot()}, "a player must be text"),
        ({"workers": 0}, "workers must be at least 1"),
    ],
)
def test_a_bad_argument_is_named(arguments, reason):
    with pytest.raises(pipworks.ParseError, match=re.escape(reason)):
        pipworks.playtest(**{"game": "hue(size=6)"} | arguments)


RUN = (
    CUSTOM,
    "--games",
    100,
    "--bot",
    "club",
    "--vary",
    "doubles=up-to,exact",
    "--records",
    "out.pip",
)


def written(folder):
    return [(folder / name).read_text() for name in ("out.json", "out.pip")]


def started(folder, *more):
    command = [*PIPWORKS, "lab", *map(str, (*RUN, "--json", "out.json", "--force", *more))]
    process = subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )
    assert "of 100 games" in process.stderr.readline()
    return process


@pytest.mark.slow
def test_one_worker_many_a_resumed_run_and_a_cluster_write_the_same(tmp_path, data_folder):
    _, found = lab(tmp_path, *RUN)
    expected = written(tmp_path)
    assert found["variants"][0]["stronger_wins"]["low"] > 0.45

    for ending in (signal.SIGINT, signal.SIGKILL):
        with (
            started(tmp_path, "--workers", 2)
            if ending == signal.SIGINT
            else resumed(tmp_path) as process
        ):
            process.send_signal(ending)
            assert "Traceback" not in process.stderr.read()
    (journal,) = (data_folder / "lab").iterdir()
    kept = journal.read_text()
    journal.write_text(kept.replace('"sums":[4,', '"sums":[5,', 1))  # That shard is played again.
    assert journal.read_text() != kept
    with journal.open("a") as file:
        file.write('0123456789abcdef {"number":19,"ga')
    done, _ = lab(tmp_path, *RUN, workers=2)
    assert 0 < int(re.search(r"Going on from (\d+)", done.stderr)[1]) < 100
    assert (written(tmp_path), journal.exists()) == (expected, False)

    with cluster(tmp_path) as (address, workers):
        (tmp_path / "out.json").unlink()
        with started(tmp_path, "--scheduler", address) as process:
            workers[0].kill()
            assert process.wait(200) == 0, process.stderr.read()
    assert written(tmp_path) == expected


def resumed(folder):
    command = [*PIPWORKS, "lab", *map(str, (*RUN, "--force", "--workers", 1))]
    process = subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, text=True)
    assert "Going on from" in process.stderr.readline()
    return process


def test_finished_games_are_not_played_again(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os, signal\n"
        "class Tired:\n"
        "    def __init__(self, seed):\n"
        "        self.seed = seed % 1000\n"
        "    def choose(self, position):\n"
        "        print(self.seed, file=open('seen', 'a'))\n"
        "        if self.seed == 2 and not os.path.exists('rested'):\n"
        "            os.kill(os.getppid(), signal.SIGINT)\n"
        "            signal.pause()\n"
        "        return str(position.moves()[0])\n"
    )
    arguments = ("movers", "mine.py:Tired", "expert", "--games", 7, "--records", "out.pip")
    assert "stopped after 4 games" in run("match", *arguments, "--workers=1", cwd=tmp_path).stderr
    (tmp_path / "rested").touch()
    (tmp_path / "seen").unlink()
    done, found = lab(tmp_path, *arguments, command="match")
    assert set((tmp_path / "seen").read_text().split()) == {"2", "3"}
    assert (found["won"] + found["lost"], found["lost"] > 4) == (7, True)
    assert re.search(r"Elo -\S+ \(95% interval -\S+ to ", done.stdout)
    lights = [record.tags["Light"] for record in pipworks.read_records(tmp_path / "out.pip")]
    assert lights == (["mine.py:Tired", "expert"] * 4)[:7]


def test_a_match_gives_a_score_and_elo_with_intervals(tmp_path):
    _, found = lab(tmp_path, "movers", "club", "novice", "--games", 120, command="match")
    score, elo = found["score"], found["elo"]
    assert 0.5 < score["low"] < score["value"] == pytest.approx(found["won"] / 120, 1e-5)
    assert 1 / (1 + 10 ** (-elo["high"] / 400)) == pytest.approx(score["high"], 1e-4)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["lab", "movers", "--vary", "dubles=exact"], "Did you mean 'doubles'?"),
        (["lab", "movers", "--vary", "doubles"], "OPTION=VALUE"),
        (["lab", "hue", "--bot", "randon"], "Did you mean 'random'?"),
        (["lab", "hue", "--json", "no/such.json"], "its folder does not exist"),
        (["lab", "hue", "--json", "a", "--csv", "a"], "two outputs"),
        (["lab", "hue", "--scheduler", "nonsense://"], "cannot reach a Dask scheduler"),
        (["match", "hue", "club", "nothing.py:Bot"], "cannot be loaded"),
        (["match", "hue", "club", "math:pi"], "no method choose"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(tmp_path, arguments, reason):
    done = invoke(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, reason in done.stderr) == (1, "", True), done.stderr
