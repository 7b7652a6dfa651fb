"""The ladder, and the rounds and clock that fit an evening."""

import random
from statistics import correlation, mean

import pytest

import pipworks
from pipworks.clubs.ladder import AVERAGE, ladder
from pipworks.clubs.rounds import Pairing
from pipworks.clubs.timetable import fitting_clock, round_seconds, swiss_rounds
from pipworks.play.clocks import Clock


def term(seed):
    """Twelve players, numbered from the weakest and spread over 800 points, play 20 games each."""
    rng = random.Random(seed)
    for _ in range(20):
        order = rng.sample(range(12), 12)
        for light, dark in zip(order[::2], order[1::2], strict=True):
            chance = 1 / (1 + 10 ** ((dark - light) * 800 / 11 / 400))
            yield Pairing(str(light), str(dark), "light" if rng.random() < chance else "dark")


def test_the_ladders_order_follows_hidden_strengths():
    orders = [[int(rung.player) for rung in ladder(term(seed))] for seed in range(200)]
    found = [correlation(order, range(12, 0, -1)) for order in orders]
    assert mean(found) >= 0.92
    assert sum(each >= 0.85 for each in found) >= 190


def test_the_order_of_the_games_does_not_matter_and_a_correction_helps_its_winner():
    first, *games = term(0)
    assert ladder([first, *games]) == ladder([*reversed(games), first])
    lost, won = (
        {rung.player: rung.rating for rung in ladder([Pairing("3", "8", result), *games])}
        for result in ("dark", "light")
    )
    assert won["3"] > lost["3"]
    assert won["8"] < lost["8"]


def test_a_rating_is_unsure_after_few_games_or_one_sided_ones():
    even = [Pairing("a", "b", "light"), Pairing("a", "b", "dark")]
    assert [rung.is_unsure for rung in ladder(even * 2)] == [True, True]
    assert [(rung.rating, rung.is_unsure) for rung in ladder(even * 5)] == [(AVERAGE, False)] * 2
    assert [rung.is_unsure for rung in ladder(even[:1] * 500)] == [True, True]
    assert ladder([Pairing("a", "b", "void"), Pairing("a", "b"), Pairing("a")]) == []


@pytest.mark.parametrize("name", ["hue-short", "movers-short", "hue(size=6)", "hue", "movers"])
@pytest.mark.parametrize("minutes", [20, 30, 45, 60, 90, 120, 150])
def test_the_rounds_and_the_clock_fit_the_time(name, minutes):
    game = pipworks.load(name)
    rounds = swiss_rounds(game, minutes)
    taken = rounds * round_seconds(game, fitting_clock(game, minutes, rounds)) / 60
    assert 0.7 * minutes <= taken <= minutes
    assert rounds >= 3 or minutes < 30 or "short" not in name


def test_a_chosen_clock_decides_the_rounds():
    assert swiss_rounds(pipworks.load("hue-short"), 90, Clock(10)) == 4
