import re
import socket
import sys

import pytest
import typer

from pipworks.cli import app
from tests.support.commands import invoke, run


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["play"], "say which game: pipworks play 'hue(size=6)' or pipworks play movers"),
        (["play", "heu"], "Did you mean 'hue'?"),
        (["play", "hue(size=5)"], "size must be 8 or 6"),
        (["play", "movers(board=nothing.toml)"], "cannot read nothing.toml"),
        (["play", "hue", "--level", "exprt"], "Did you mean 'expert'?"),
        (["play", "hue", "--seat", "X=human"], "unknown seat 'X'"),
        (["play", "hue", "--seat", "human"], "gives a seat to nobody"),
        (["play", "--resume"], "no unfinished game"),
        (["play", "nothing.pip"], "cannot read nothing.pip"),
        (["replay", "nothing.pip"], "cannot read nothing.pip"),
        (["replay", "."], "cannot read ."),
        (["serve", "--port", "0", "--db", "mysql://me@db/x"], "cannot store games in mysql"),
        (["serve", "--port", "0", "--db", "sqlite://"], "must be a file"),
    ],
)
def test_a_mistake_gets_one_line_on_standard_error(arguments, reason, tmp_path):
    done = (run if arguments[0] == "serve" else invoke)(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert reason in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_port_in_use_is_reported():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", taken.getsockname()[1])
    assert done.returncode == 1
    assert "cannot listen" in done.stderr


def test_replay_reports_every_game_and_fails_if_one_is_bad(tmp_path):
    path = tmp_path / "games.pip"
    path.write_text(
        '[Game "hue"]\n\ne4+\n\n[Game "movers"]\n[Termination "\x1b[2Jtime"]\n[Result "dark"]\n'
    )
    done = invoke("replay", path)
    assert done.returncode == 1
    assert done.stderr == f"pipworks: {path}: game 1, line 3: move 1 (e4+): there is no die on e4\n"
    assert done.stdout == "game 2: s,s,s,s s,s s,s,s,s s,s - - DM -  dark (\\x1b[2Jtime)\n"


def test_help_loads_nothing_heavy():
    done = run("--help", command=[sys.executable, "-X", "importtime", "-m", "pipworks"])
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint({"fastapi", "sqlalchemy", "numba", "numpy"})


def commands(command, words=()):
    yield words
    for name, child in getattr(command, "commands", {}).items():
        yield from commands(child, (*words, name))


@pytest.mark.parametrize("words", [*commands(typer.main.get_command(app))], ids=" ".join)
def test_help_shows_no_python_type_and_no_retired_preset(words):
    shown = invoke(*words, "--help", COLUMNS="200").stdout
    assert "Usage: pipworks" in shown
    assert re.findall(r"<\w+|\{\w+|\.{4}|hue-quick|movers-tuned", shown) == []
