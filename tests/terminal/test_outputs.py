"""The one rule for files that commands write."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import pipworks
from pipworks.core.outputs import write_output
from tests.support.commands import PIPWORKS, invoke, run
from tests.support.games import SHUFFLED

DATABASE = Path(__file__).parents[1] / "released" / "0.2.0" / "games.db"
GAME = "movers(board=board.toml)"
QUICK = ["--games=2", "--workers=1", "--turn-cap=6"]
LAB = ["lab", GAME, "--bot=bot.py:Bot", "--rival=none", *QUICK]
WON = "....../....../..O3D1../.L2Y1.../..L3.../...... L 8778888 0"
BOT = "class Bot:\n    def choose(self, position):\n        return position.moves()[0]\n"
# Each is followed by its output's name. Beside it are the files that it reads.
COMMANDS = {
    **{
        f"lab --{kind}": ([*LAB, f"--{kind}"], ["board.toml", "bot.py"])
        for kind in ("json", "csv", "html", "records")
    },
    "lab --vary": (["lab", "movers", "--vary=board=small,board.toml", "--csv"], ["board.toml"]),
    "match": (["match", GAME, "random", "bot:Bot", *QUICK, "--json"], ["board.toml", "bot.py"]),
    "league": (["league", GAME, "random", "bot.py", *QUICK, "--records"], ["board.toml", "bot.py"]),
    "print": (["print", GAME, "-o"], ["board.toml"]),
    "puzzles": (["puzzles", "game.pip", "-o"], ["game.pip"]),
    "review": (["review", "game.pip", "--annotate"], []),
    "play": (["play", GAME, "--level=bot.py:Bot", "--save"], ["board.toml", "bot.py"]),
    "play a record": (["play", "game.pip", "--seat=D=human,L=human", "--save"], ["game.pip"]),
    "backup": (["backup", "--db=games.db"], ["games.db"]),
    "games export": (["games", "export", "--db=games.db"], ["games.db"]),
}
posix = pytest.mark.skipif(os.name == "nt", reason="needs signals, links or /dev/full")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "work").mkdir()
    shutil.copy(SHUFFLED, folder / "board.toml")
    shutil.copy(DATABASE, folder)
    (folder / "bot.py").write_text(BOT)
    (folder / "game.pip").write_text(f'[Game "hue(size=6)"]\n[Position "{WON}"]')
    (folder / "out").write_text("precious")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("name", COMMANDS)
def test_a_file_that_exists_is_refused_before_any_work_and_an_input_even_with_force(folder, name):
    (command, inputs), before = COMMANDS[name], contents(folder)

    def refusal(*more):
        done = invoke(*command, *more, cwd=folder)
        assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
        return done.stderr

    assert "out: it already exists, and is left alone" in refusal("out")
    assert "it is a folder" in refusal(".", "--force")
    for each in inputs:
        assert "one of this command's inputs" in refusal(f"../work/{each}", "--force")
    (folder / "out").chmod(0o444)
    assert "read-only" in refusal("out", "--force")
    assert contents(folder) == before


@pytest.mark.parametrize(
    "name",
    ["lab --csv", "match", "league", "print", "review", "play a record", "backup", "games export"],
)
@pytest.mark.usefixtures("without_drawings")
def test_force_replaces_it(folder, name):
    assert invoke(*COMMANDS[name][0], "out", "--force", cwd=folder).returncode == 0
    assert len((folder / "out").read_bytes()) > len("precious")


def test_a_file_that_appears_during_the_work_is_left_alone(tmp_path):
    def pieces():
        (tmp_path / "out").write_text("another run's")
        yield "ours"

    with pytest.raises(pipworks.FileError, match="already exists"):
        write_output(tmp_path / "out", pieces(), force=False)
    assert contents(tmp_path) == {"out": b"another run's"}


@posix
def test_a_link_is_the_file_that_it_leads_to(folder):
    (folder / "soft").symlink_to("games.db")
    (folder / "hard").hardlink_to(folder / "games.db")
    for link in ("soft", "hard", "games.db-wal"):
        assert "inputs" in invoke(*COMMANDS["backup"][0], link, "--force", cwd=folder).stderr
    assert "into itself" in invoke("restore", "soft", "--db=games.db", cwd=folder).stderr


def test_an_export_of_no_games_replaces_nothing(folder):
    ids = [
        line.split()[0]
        for line in invoke("games", "list", "--db=games.db", cwd=folder).stdout.splitlines()
    ]
    invoke("games", "delete", *ids, "--db=games.db", cwd=folder)
    done = invoke(*COMMANDS["games export"][0], "out", "--finished", "--force", cwd=folder)
    assert done.stdout == "There is no finished game, so out was not written.\n"
    assert (folder / "out").read_text() == "precious"


def test_annotating_in_place_keeps_every_old_file_beside_the_new(folder):
    path = folder / "notes.pip"
    original = '[Game "hue(size=6)"]\n[Light "Zoë"]\nR@c3 {it#s fine}'.encode().replace(
        b"#", b"\x92"
    )
    path.write_bytes(original)
    path.chmod(0o600)
    assert (
        "kept as notes.pip.bak"
        in invoke("review", path.name, "--annotate", path.name, cwd=folder).stdout
    )
    assert "kept as" not in invoke("review", path, "--annotate", path).stdout
    path.write_bytes(edited := path.read_bytes() + b"B@d4")
    invoke("review", path, "--annotate", path, "--force")
    kept = {each.name: each.read_bytes() for each in folder.glob("*.bak")}
    assert kept == {"notes.pip.bak": original, "notes.pip.2.bak": edited}
    assert {each.stat().st_mode for each in folder.glob("notes.*")} == {path.stat().st_mode}
    path.chmod(0o444)
    assert "read-only" in invoke("review", path, "--annotate", path).stderr


def test_annotating_in_place_leaves_a_file_that_is_edited_meanwhile(folder, monkeypatch):
    path = folder / "game.pip"

    def study_slowly(record, rating):
        path.write_text('[Game "hue"] {new}')
        return []

    monkeypatch.setattr("pipworks.terminal.report.findings_of", study_slowly)
    assert "changed by another program" in invoke("review", path, "--annotate", path).stderr
    assert path.read_text() == '[Game "hue"] {new}'


def test_annotating_never_writes_what_would_be_refused(folder, monkeypatch):
    (path := folder / "game.pip").write_text(text := '[Game "hue(size=6)"] R@c3')
    monkeypatch.setattr("pipworks.core.limits.RECORD_BYTES", len(text))
    assert "would then be refused" in invoke("review", path, "--annotate", path).stderr
    assert path.read_text() == text


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("command", ["games export --db=games.db", "replay game.pip", "--help"])
def test_a_full_disk_under_standard_output_gets_one_line(folder, command):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        done = subprocess.run(
            [*PIPWORKS, *command.split()],
            stdout=full,
            stderr=subprocess.PIPE,
            cwd=folder,
            text=True,
        )
    assert done.returncode == 1
    assert done.stderr == "pipworks: cannot write the output: No space left on device\n"


@posix
@pytest.mark.parametrize(("name", "how"), [("games export", "SIGTERM"), ("backup", "SIGHUP")])
def test_a_signal_in_the_middle_of_writing_leaves_nothing_behind(folder, name, how):
    script = (
        "import pathlib, signal; from pipworks.cli import main; "
        "signal.signal(signal.SIGHUP, signal.SIG_DFL); "
        f"pathlib.Path.replace = lambda *_: signal.raise_signal(signal.{how}); main()"
    )
    before = sorted(folder.iterdir())
    done = run(*COMMANDS[name][0], "new", command=[sys.executable, "-c", script], cwd=folder)
    assert (done.returncode, sorted(folder.iterdir())) == (128 + getattr(signal, how), before)
