"""Chances and verdicts at the players' own level."""

from itertools import pairwise

import pytest

import pipworks
from pipworks.coach.chances import at_level, record_rating
from pipworks.games import KITS, load_written
from tests.support.commands import invoke

SMALL = pipworks.load("hue(size=6)")
SCALES = [load_written(text) for kit in KITS.values() for text in kit.computer.ladder.scales]
LEAVES_A_DIE = '[Game "hue(size=6)"] [Seats "{}"] 1. b1-b2+ V@c5 2. R@c3'


@pytest.mark.parametrize("game", SCALES, ids=str)
def test_a_lead_counts_for_no_less_among_stronger_players(game):
    chances = [0, 1e-12, 0.02, 0.3, 0.5, 0.7, 0.98, 1 - 1e-12, 1]
    curves = [[*map(at_level(game, rating), chances)] for rating in range(300, 3400, 100)]
    for curve in curves:
        assert curve == sorted(curve)
        assert curve == pytest.approx([1 - chance for chance in reversed(curve)], abs=1e-6)
        assert (curve[0], curve[-1]) == (0, 1)
        assert 0 < curve[1] < curve[-2] < 1
    assert all(weaker[5] <= stronger[5] + 1e-12 for weaker, stronger in pairwise(curves))


@pytest.mark.parametrize(
    ("tags", "people", "rating"),
    [
        ({"Seats": "L=human,D=bot:900"}, 1500, 900),
        ({"Seats": "L=bot:novice,D=bot:600"}, None, 500),
        ({"Seats": "L=human,D=bot:9000"}, None, 2300),
        ({"Light": "500", "Dark": "500"}, None, 500),
        ({"Seats": "L=human,D=human"}, 1500, 1500),
        ({"Seats": "L=human,D=human"}, None, 773),
        ({"Seats": "by the window", "Light": "Ada, B=C"}, None, 773),
        ({}, 1500, 1801),
    ],
)
def test_a_record_is_judged_at_its_players_level(tags, people, rating):
    assert record_rating(SMALL, tags, people) == rating


def test_a_review_and_the_hints_take_a_rating_and_agree_on_it():
    (record,) = pipworks.parse_records(LEAVES_A_DIE.format("L=human,D=bot:500"))
    own, strong = list(pipworks.review(record)), list(pipworks.review(record, rating="expert"))
    assert own == list(pipworks.review(record, rating=500))
    assert 0 < 2 * sum(turn.loss for turn in own) < sum(turn.loss for turn in strong)
    (hint,) = pipworks.hints(record.positions[0], 1, rating=500)
    assert round(hint.chance, 2) == own[0].light_chance_before
    for bad in (True, float("nan"), "strong", [500]):
        with pytest.raises(pipworks.ParseError):
            pipworks.review(record, rating=bad)


def test_the_command_says_whose_chances_it_gives(tmp_path):
    (path := tmp_path / "game.pip").write_text(LEAVES_A_DIE.format("L=human,D=bot:club"))
    assert "rated 1191" in invoke("review", path).stdout
    assert "rated 500" in invoke("review", path, "--rating", "500").stdout
    assert "level" in invoke("review", path, "--rating", "strong").stderr


def test_hints_with_one_reason_tell_it_once_wherever_they_carry_it_out():
    race = pipworks.load("hue").start().play("V@g1").play("f7-f6+").play("f2-g2+")
    found = pipworks.hints(race, 5)
    violets = [hint.repeats for hint in found if hint.topic == "violets"]
    assert len(violets) > 1
    assert violets == [False] + [True] * (len(violets) - 1)
    assert not found[0].repeats


def test_a_die_that_hangs_for_several_turns_is_told_once():
    record = pipworks.Record(
        SMALL.parse("D3.D3.D3./B4...../....../....../....../L2.L3.L3. L 8888788 0")
    )
    for move in ("c1+", "c6+", "e1+", "e6+", "c1+", "c6+"):
        record.play(move)
    own = [turn for turn in pipworks.review(record) if turn.team == "light"]
    assert [turn.repeats for turn in own] == [False, True, True]
    assert [bool(turn.label) for turn in own] == [True, False, False]
