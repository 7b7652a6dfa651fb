"""A board on which a piece cannot enter, or cannot get home, is warned of with the reason."""

import random
from dataclasses import replace

import pytest

import pipworks
from pipworks.games.movers.rules.board_checks import warnings
from tests.support.commands import invoke

SMALL = pipworks.load("movers").options["board"]
SHUT = (12,) * 6


def on(hexagons, **options):
    board = replace(SMALL, name="own", hexagons=tuple(sorted(hexagons.items())))
    return pipworks.load("movers", board=board, **options)


@pytest.mark.parametrize(
    "board", ["small", "medium", pytest.param("large", marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("crossing", ["leave", "enter", "either"])
def test_the_built_in_boards_are_sound(board, crossing):
    assert warnings(pipworks.load("movers", board=board, crossing=crossing)) == ()


def test_a_piece_that_cannot_enter():
    first = warnings(on({"e2": SHUT, "e3": SHUT}))[0]
    assert first.startswith("Dark Mover 2 cannot enter from e2:e3")
    assert "no roll plays a 12" in first


def test_a_centre_that_cannot_be_entered():
    found = warnings(on({"c3": SHUT}, crossing="enter"))
    assert len(found) == 8
    assert all("no way home: every way into the centre takes a 12" in each for each in found)


def test_a_hexagon_that_cannot_be_left():
    (found,) = warnings(on({"b2": SHUT}))
    assert "ends on b2 has no way home" in found


def test_no_piece_does_in_play_what_a_warning_says_it_cannot():
    rng, checked = random.Random(1), 0
    for _ in range(12):
        sides = tuple(rng.choice([1, 2, 3, 6, 9, 12, 12, 12]) for _ in range(6))
        game = pipworks.load("movers", board=replace(SMALL, name="own", sides=sides))
        lost = [int(each[11]) - 1 for each in warnings(game) if each.startswith("Dark Mover")]
        position = game.start()
        for _ in range(400):
            position = position.with_roll(rng.choice(position.rolls())[0])
            position = position.play(rng.choice(position.moves()))
            assert "c3" not in [str(position).split()[0].split(",")[piece] for piece in lost]
            if position.result:
                break
        checked += len(lost)
    assert checked > 8


@pytest.mark.parametrize(
    "command", [["print"], ["play"], ["lab", "--games", 2, "--bot", "random", "--workers", 1]]
)
@pytest.mark.usefixtures("without_drawings")
def test_the_command_line_warns(tmp_path, command):
    pipworks.write_board(on({"b2": SHUT}).options["board"], tmp_path / "own.toml")
    assert "b2 has no way home" in invoke(*command, "movers(board=own.toml)", cwd=tmp_path).stderr
