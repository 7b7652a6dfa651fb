"""Ratings as levels and presets as games, in every command."""

import json
import shutil
from dataclasses import replace

import pytest

import pipworks
from pipworks.games import KITS, preset_of
from pipworks.lab.matches.match import Match
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.running.journal import Journal, Shard
from pipworks.lab.running.players import Entrant
from tests.support.commands import invoke

BORROWING = "hue(size=6,home_rows=2)"


def test_a_preset_against_a_rating_is_saved_and_resumed():
    game = pipworks.load("hue-short")
    first = invoke(
        "play", "hue-short", "--level", "900", typed=f"{game.start().moves()[0]}\nquit\n"
    )
    assert f"{preset_of(game).title}: our house rules" in first.stdout
    assert "pipworks: note" not in first.stderr
    again = invoke("play", "hue-short", "--resume", typed="quit\n")
    assert "Dark (D): the computer (900)" in again.stdout
    (record,) = pipworks.read_records(again.stdout.split()[-1])
    assert (record.game, record.ply, record.tags["Seats"]) == (game, 2, "L=human,D=bot:900")


@pytest.mark.parametrize(
    "arguments",
    [
        ("play", BORROWING, "--seat", "D=bot:100"),
        ("match", BORROWING, "100", "500", "--games=2", "--workers=1", "--turn-cap=6"),
        ("league", BORROWING, "100", "novice", "--games=2", "--workers=1", "--turn-cap=6"),
        ("lab", BORROWING, "--bot=100", "--games=2", "--workers=1", "--turn-cap=6"),
    ],
    ids=lambda arguments: arguments[0],
)
def test_a_rating_that_is_not_what_it_seems_is_noted_beside_the_output(arguments):
    done = invoke(*arguments)
    assert done.returncode == 0, done.stderr
    assert "so 100 plays at 400." in done.stderr
    assert "so they are those of hue(size=6)." in done.stderr
    assert "Ratings were not" not in done.stdout


def test_a_rating_in_the_lab_meets_the_named_level_below_it(tmp_path):
    rating, path = pipworks.level_ratings("hue-short")["casual"] + 1, tmp_path / "out.json"
    done = invoke("lab", "hue-short", "--bot", rating, "--games=4", "--workers=1", "--json", path)
    found = json.loads(path.read_text())
    assert (found["bot"], found["rival"]) == (str(rating), "casual")
    assert "hue-short" in done.stdout


@pytest.mark.parametrize("file", ["weights.npz", "ratings.json"])
def test_a_run_is_not_resumed_under_another_engine(file, tmp_path, monkeypatch):
    kit, game, folder = KITS["hue"], pipworks.load("hue"), tmp_path / "engine"
    shutil.copytree(kit.computer.ladder.ratings_file.parent, folder)
    ladder = replace(kit.computer.ladder, ratings_file=folder / "ratings.json")
    monkeypatch.setitem(KITS, "hue", replace(kit, computer=replace(kit.computer, ladder=ladder)))
    jobs = [
        Match(game, Entrant("900"), Entrant("random"), 2, 1, 100, False),
        Playtest((game,), 2, "random", "novice", 1, 100, False),
    ]

    def games_recalled(job):
        journal = Journal(job)
        games = journal.totals.games
        journal.add(Shard(0, 2, [], ""))
        journal.close()
        return games

    assert list(map(games_recalled, jobs * 2)) == [0, 0, 2, 2]
    with (folder / file).open("ab") as changed:
        changed.write(b" ")
    assert list(map(games_recalled, jobs)) == [0, 0]
