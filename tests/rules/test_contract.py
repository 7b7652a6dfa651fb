"""What holds for both games under every option."""

import copy
import math
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pipworks
from pipworks.core.svg import picture
from pipworks.games import kit_of, load_written
from tests.support.games import (
    any_game,
    one_option_changed,
    positions,
    random_record,
    short_id,
    texts,
)

every_option = pytest.mark.parametrize("game", one_option_changed(), ids=short_id)


def check_position(position):
    game, moves, rolls = position.game, position.moves(), position.rolls()
    assert game.parse(str(position)) == position
    assert hash(game.parse(str(position))) == hash(position)
    assert position.seat in game.seats
    assert position.team == {"L": "light", "D": "dark"}[position.seat[0]]
    assert [bool(moves), bool(rolls), bool(position.result)].count(True) == 1
    assert len(set(map(str, moves))) == len(set(moves)) == len(moves)
    assert list(map(str, game.parse(str(position)).moves())) == list(map(str, moves))
    if rolls:
        assert math.isclose(sum(odds for _, odds in rolls), 1)


@every_option
def test_every_position_of_a_random_game_keeps_the_contract(game):
    for position in random_record(game, seed=1, moves=500).positions:
        check_position(position)


@given(positions())
def test_every_listed_move_plays_alike_as_a_move_and_as_text(position):
    before = str(position)
    for move in position.moves():
        after = position.play(move)
        assert after == position.play(str(move)) == position.play(f" {str(move).swapcase()} ")
        assert after.seat != position.seat
    check_position(after)
    assert str(position) == before


@given(any_game)
def test_a_game_is_its_text(game):
    assert pipworks.load(str(game)) == load_written(str(game)) == game
    assert dict(load_written(str(game)).options) == dict(game.options)
    assert hash(pipworks.load(game.name, **game.options)) == hash(game)


@given(positions())
def test_values_survive_pickling_copying_and_repr(position):
    move = position.moves()[0]
    for value in (position.game, position, move):
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert eval(repr(position), {"pipworks": pipworks}) == position
    assert position.play(pickle.loads(pickle.dumps(move))) == position.play(move)


@pytest.mark.parametrize("name", ["hue", "movers"])
def test_a_position_is_frozen(name):
    position = random_record(pipworks.load(name), seed=2, moves=6).position
    with pytest.raises(AttributeError):
        position.seat = "D"
    position.moves().clear()
    assert position.moves()


@pytest.mark.parametrize("name", ["hue", "movers"])
def test_a_finished_game_takes_no_move_or_roll(name):
    record = random_record(pipworks.load(name), seed=3, moves=5000)
    assert record.result
    with pytest.raises(pipworks.IllegalMoveError, match="the game is over"):
        record.position.play("pass")
    with pytest.raises(pipworks.IllegalMoveError):
        record.position.with_roll("63")


def test_positions_under_different_options_differ():
    assert pipworks.load("hue").start() != pipworks.load("hue(distance=king)").start()


@given(positions(), st.data())
def test_a_damaged_position_is_refused_or_read_back_the_same(position, data):
    text = str(position)
    for _ in range(20):
        at = data.draw(st.integers(0, len(text)))
        damaged = text[:at] + data.draw(st.text("0189LDVsx-.,:/ ²\0", max_size=2)) + text[at + 1 :]
        try:
            parsed = position.game.parse(damaged)
        except pipworks.ParseError:
            continue
        check_position(parsed)


@given(positions(), st.one_of(st.text(), st.none(), st.integers(), st.binary()))
def test_nonsense_is_a_parse_error_wherever_it_is_given(position, nonsense):
    for call in (position.play, position.game.parse, pipworks.load):
        with pytest.raises(pipworks.ParseError) as refusal:
            call(nonsense)
        assert "\x1b" not in str(refusal.value)


def test_a_move_of_the_other_game_is_malformed():
    move = pipworks.load("hue").start().moves()[0]
    with pytest.raises(pipworks.ParseError):
        pipworks.load("movers").start().with_roll("63").play(move)


@given(positions())
def test_every_move_can_be_clicked_and_told(position):
    kit = kit_of(position.game)
    scene = kit.display.scene(position)
    spots = {spot.key for spot in scene.spots}
    assert len(spots) == len(scene.spots)
    assert len({sprite.key for sprite in scene.sprites}) == len(scene.sprites)
    assert sorted(choice.move for choice in scene.choices) == texts(position.moves())
    assert len({(tuple(c.steps), c.label, c.note, tuple(c.takes)) for c in scene.choices}) == len(
        scene.choices
    )
    assert all(spots.issuperset(choice.steps) for choice in scene.choices)
    for move in position.moves()[:30]:
        assert kit.narration.narrate(position, move).startswith(
            kit.narration.seat_names[position.seat]
        )


@every_option
def test_pictures_are_whole_and_diagrams_fit_a_terminal(game):
    kit, position = kit_of(game), random_record(game, seed=4, moves=90).position
    sprites = kit.display.scene(position).sprites
    image = ElementTree.fromstring(picture(kit.display.artwork(game, False), sprites))
    used = {sprite.symbol for sprite in sprites} | {symbol for symbol, _ in kit.guide.legend}
    assert used <= {element.get("id") for element in image.iter()}
    lines = ["".join(text for text, _ in line) for line in kit.display.diagram(position)]
    assert all(line.isascii() and len(line) <= 80 for line in lines)
