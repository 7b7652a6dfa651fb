"""`pipworks puzzles`."""

import pytest

import pipworks
from tests.support.commands import invoke


@pytest.fixture
def puzzle():
    return next(each for each in pipworks.puzzles("hue(size=6)") if "win-in-2" in each.themes)


def test_it_writes_each_puzzle_once_and_goes_on_past_bad_input(tmp_path, puzzle):
    games, empty, out = (tmp_path / name for name in ("games.pip", "empty.pip", "out.pip"))
    game = pipworks.Record(puzzle.position)
    games.write_text(f'{game}\n[Game "hue"]\n\n1. a1-h8\n\n{game}', encoding="utf-16")
    empty.touch()
    done = invoke("puzzles", games, empty, tmp_path / "missing.pip", "-o", out)
    assert done.returncode == 1
    for words in ("game 2", "no game was found", "cannot read", "Wrote 1 puzzle from 2 games"):
        assert words in done.stderr
    (record,) = pipworks.read_records(out)
    assert record.positions[0] == puzzle.position
    assert tuple(step.text for step in record.steps) == puzzle.solution
    assert record.tags["Rating"] == str(puzzle.rating)
    assert record.tags["Source"] == "games.pip, game 1, after 0 moves"


def test_it_never_replaces_a_file_with_nothing(tmp_path):
    games, out = tmp_path / "games.pip", tmp_path / "out.pip"
    games.write_text('[Game "hue(size=6)"]\n\n1. b1+\n')
    out.write_text("kept")
    done = invoke("puzzles", games, "-o", out, "--force")
    assert (done.returncode, out.read_text()) == (0, "kept")
    assert "No puzzle was found in 1 game" in done.stdout
