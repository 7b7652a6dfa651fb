"""What the page is told about a position holds by the rules."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pipworks
from pipworks.app.views.position import view_of
from pipworks.core.game import must_pass
from pipworks.games import kit_of
from pipworks.games.movers.display.explanations import FREE
from tests.support.games import any_options, one_option_changed, positions, short_id


def scene_of(game, text):
    position = pipworks.load(game).parse(text)
    return kit_of(position.game).display.scene(position)


@pytest.mark.parametrize("game", one_option_changed(), ids=short_id)
def test_spots_lie_in_the_picture_apart_and_flipping_moves_them(game):
    kit = kit_of(game)
    art, upright = kit.display.artwork(game, False), kit.display.scene(game.start()).spots
    for spot in upright:
        assert spot.width / 2 <= spot.x <= art.width - spot.width / 2
        assert spot.height / 2 <= spot.y <= art.height - spot.height / 2
    for a, b in combinations(upright, 2):
        is_beside = abs(a.x - b.x) > (a.width + b.width) / 2 - 1
        assert is_beside or abs(a.y - b.y) > (a.height + b.height) / 2 - 3, (a.key, b.key)
    flipped = kit.display.arrangement(game.start(), True).centres
    assert flipped.keys() == {spot.key for spot in upright}
    assert upright[0].y < art.height / 2 < flipped[upright[0].key][1]


def test_a_die_tells_its_sphere_its_power_and_who_covers_it():
    scene = scene_of("hue(size=6)", "....../..D2.../....../..R2.../....../.L3L2... L 7888888 0")
    spots = {spot.key: spot for spot in scene.spots}
    assert sorted(spots["c3"].covered_by) == ["b1", "c1", "c5"]
    assert spots["c3"].detail.startswith("Attack 3, defence 2")
    assert spots["c3"].detail.endswith("Light from b1 and c1; Dark from c5.")
    assert sorted(spots["c1"].covers) == ["a1", "b1", "b2", "c2", "c3", "d1", "d2", "e1"]


@given(positions(any_options("hue")))
def test_an_influence_die_is_warned_of_exactly_when_some_move_takes_it(position):
    def influence(each, seat):
        return {square for square, die in each.dice().items() if die.kind == seat}

    other = "D" if position.seat == "L" else "L"
    before = influence(position, other)
    afters = (influence(position.play(move), other) for move in position.moves())
    # Under majorities one may be moved, and so leave its square without being taken.
    doomed = set().union(*(before - after for after in afters if len(after) < len(before)))
    warned = [
        t.spot for t in kit_of(position.game).display.scene(position).threats if t.seat == other
    ]
    assert sorted(warned) == sorted("abcdefgh"[s % 8] + str(s // 8 + 1) for s in doomed)


@given(positions(any_options("movers")))
def test_the_numbers_shown_on_a_path_are_the_rolls_own(position):
    roll = position.roll
    for choice in kit_of(position.game).display.scene(position).choices:
        paid = sorted(toll for toll in choice.tolls if toll != FREE)
        assert len(choice.tolls) == max(0, len(choice.path) - 1)
        if roll.big:
            assert set(paid) <= {str(roll.high)}
            assert len(paid) <= roll.big
        elif choice.tolls and position.game.options["centre"] == "exact":
            both, total = [str(roll.low), str(roll.high)], [str(roll.low + roll.high)]
            assert paid in (both, total, [f"{roll.high}|{roll.low}"])


@given(positions(any_options("movers")))
def test_a_chance_of_being_hit_is_the_share_of_rolls_that_can_hit(position):
    game, fields = position.game, str(position).split()
    before = game.parse(" ".join([*fields[:6], "LB", "-"]))
    expected = {}
    for slot, place in enumerate(before.places[:4]):
        if place not in ("s", game.terrain.centre):
            rolled = [(before.with_roll(roll), odds) for roll, odds in before.rolls()]
            expected[place] = sum(
                odds * any(each.play(move).places[slot] == "s" for move in each.moves())
                for each, odds in rolled
            )
    found = {
        risk.spot: risk.chance
        for risk in kit_of(game).display.risks.of(before)
        if risk.seat == "DM"
    }
    assert found == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("s,s,s,s s,s s,s,s,s s,s - - LB 11x1", "no piece can enter the board by those numbers"),
        ("e1,c3,c3,c3 s,s s,s,s,s s,s - d2:e2,d3:e2 DM 54", "those numbers lead nowhere"),
        ("e3,c3,c3,c3 s,s s,s,s,s s,s - - DM 54", "no piece can play the whole roll"),
        ("s,s,s,s d2,d2 s,s,s,s s,s - - LB 11x3", "Builders may not enter the centre"),
        ("s,c3,c3,c3 s,s s,s,s,s s,s - c4:d4,d3:e3,d4:e3 DM 63", "walls are in the way"),
    ],
)
def test_a_forced_pass_says_why(text, why):
    position = pipworks.load("movers").parse(text)
    assert must_pass(position)
    assert why in kit_of(position.game).narration.narrate(position, position.moves()[0])


def test_twelve_pieces_in_one_hexagon_stand_in_four_counted_stacks():
    sprites = scene_of("movers", "b2,b2,b2,b2 b2,b2 b2,b2,b2,b2 b2,b2 - - DM -").sprites
    caps = [sprite for sprite in sprites if sprite.symbol.startswith("stack")]
    assert sorted(cap.symbol[6:] for cap in caps) == ["DB2", "DM4", "LB2", "LM4"]
    assert min(cap.scale for cap in caps) >= 0.6


@given(positions(), st.data())
def test_what_a_choice_shows_ahead_of_the_server_is_what_the_move_brings_about(position, data):
    display = kit_of(position.game).display
    before = display.scene(position)
    choice = data.draw(st.sampled_from(before.choices))
    symbols = {sprite.key: sprite.symbol for sprite in before.sprites}
    view = view_of(position, choice.move)
    gone = {each.piece for each in view.step.effects if each.cue.motion in ("slide", "vanish")}
    assert gone <= set(choice.removes)
    if choice.piece:
        end = next(spot for spot in view.spots if spot.key == choice.steps[-1])
        there = [s for s in view.sprites if abs(s.x - end.x) < 30 and abs(s.y - end.y) < 30]
        symbol = choice.becomes or symbols[choice.piece]
        assert any(each.symbol == symbol or each.key == choice.piece for each in there)


@pytest.mark.parametrize(
    ("crossing", "numbers"), [("leave", "3"), ("enter", "6"), ("either", "3 or 6")]
)
def test_a_hexagon_tells_the_numbers_that_step_from_it_under_the_rules_in_force(crossing, numbers):
    scene = scene_of(f"movers(crossing={crossing})", "d2,s,s,s s,s s,s,s,s s,s - - DM 21")
    assert f" {numbers} to e2" in next(spot.detail for spot in scene.spots if spot.key == "d2")


def test_a_die_tells_its_powers_under_the_rules_in_force():
    game = "hue(size=6,distance=king,promotion=before,influence_moves=false)"
    scene = scene_of(game, "....../..D2.../....../..R2.../....../..L2... L 7888888 0")
    details = {spot.key: spot.detail for spot in scene.spots}
    assert details["c1"] == "Its sphere reaches 2 steps, diagonally too. Defence 2. It never moves."
    assert details["c3"].startswith("Attack 3 (4 if promoted), defence 2")
