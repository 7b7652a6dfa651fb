"""The intervals cover, and the tests err, as often as they claim. Checked by simulation."""

from collections import Counter

import numpy as np
import pytest

from pipworks.lab import statistics
from pipworks.lab.playtest.measures import lead_changes_and_comeback
from pipworks.lab.statistics import Moments

TRIALS = 2000


def each_trial(x, y, x0=None, y0=None):
    """The arrays have a row for each game and a column for each trial."""
    sums = statistics.moments(x, y, x if x0 is None else x0, y if y0 is None else y0)
    return [Moments(*sums[at : at + 9]) for at in range(0, len(sums), 9)]


def coverage(estimates, truth):
    return np.mean([each.low <= truth <= each.high for each in estimates])


@pytest.mark.parametrize("games", [30, 400])
def test_intervals_cover_95_times_in_100(games):
    rng, shape = np.random.default_rng(games), (games, TRIALS)
    ones, turns = np.ones(shape, np.int64), 20 + rng.negative_binomial(3, 0.02, shape)
    wins, rare = (rng.binomial(1, chance, shape) for chance in (0.5, 0.04))
    pair_points = rng.choice(5, shape, p=[0.05, 0.05, 0.4, 0.1, 0.4])
    lengths = 1000 * turns + rng.integers(1000, size=shape)  # Ties would make it cover more.
    found = {
        "an even share": coverage(map(statistics.proportion, each_trial(ones, wins)), 0.5),
        "a rare share": coverage(map(statistics.proportion, each_trial(ones, rare)), 0.04),
        "a skewed mean": coverage(
            (statistics.ratio(m, games) for m in each_trial(ones, turns)), 167
        ),
        "a small count": coverage(
            (statistics.ratio(m, games) for m in each_trial(ones, rng.poisson(0.3, shape))), 0.3
        ),
        "a rate": coverage(
            (statistics.ratio(m, games) for m in each_trial(turns, rng.binomial(turns, 0.14))), 0.14
        ),
        "a median": coverage(
            (statistics.median(Counter(each)) for each in lengths.T.tolist()), np.median(lengths)
        ),
        "a score": coverage(
            (statistics.score(m, games) for m in each_trial(4 * ones, pair_points)), 0.6875
        ),
    }
    assert {name: share for name, share in found.items() if not 0.93 < share < 0.98} == {}


def test_paired_differences_cover_and_few_are_called_real_by_luck():
    rng, games, shape = np.random.default_rng(1), 200, (200, TRIALS)
    ones, shared = np.ones(shape, np.int64), rng.poisson(50, shape)
    first, same, longer = (shared + rng.poisson(mean, shape) for mean in (5, 5, 6))

    def compared(other):
        pairs = zip(each_trial(ones, other, ones, first), each_trial(ones, first), strict=True)
        return [statistics.difference(own, base, games) for own, base in pairs]

    assert 0.93 < coverage((gap for gap, _ in compared(longer)), 1) < 0.97
    assert np.mean([p < 0.05 for _, p in compared(longer)]) > 0.95  # Unpaired, it would be 0.25.
    families = np.reshape([p for _, p in compared(same)], (-1, 10))
    assert np.mean(families.min(axis=1) < 0.05) > 0.3
    assert np.mean([min(statistics.holm(family)) < 0.05 for family in families.tolist()]) < 0.08


def test_games_played_ten_times_over_give_the_intervals_of_the_distinct_ones():
    rng, ones = np.random.default_rng(1), np.ones((30, 1), np.int64)
    wins, turns, others = (rng.integers(most, size=(30, 1)) for most in (2, 90, 70))

    def estimates(times):
        def sums(x, y, *base):
            return each_trial(*(np.tile(each, (times, 1)) for each in (x, y, *base)))[0]

        games, distinct = 30 * times, 1 / times
        gap, p = statistics.difference(
            sums(ones, others, ones, turns), sums(ones, turns), games, distinct
        )
        found = [
            statistics.proportion(sums(ones, wins), distinct),
            statistics.ratio(sums(ones, turns), games, distinct),
            statistics.ratio(sums(ones, 0 * ones), games, distinct),
            statistics.median(Counter(turns.ravel().tolist() * times), distinct),
            statistics.score(sums(4 * ones, 4 * wins), games, distinct),
            gap,
        ]
        return [p, *(part for each in found for part in vars(each).values())]

    assert estimates(10) == pytest.approx(estimates(1))


def test_holms_steps():
    assert statistics.holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


def test_a_sweep_or_a_count_of_none_still_has_room_for_doubt():
    ones = np.ones((10, 1), np.int64)
    assert statistics.score(each_trial(4 * ones, 4 * ones)[0], 10).low < 0.75
    assert statistics.ratio(each_trial(ones, 0 * ones)[0], 10).high > 0.3


def test_the_lead_changes_only_when_the_other_team_is_clearly_ahead():
    assert lead_changes_and_comeback([0.5, 0.65, 0.45, 0.62, 0.2, 0.55, 0.9], True) == (2, 1)
    assert lead_changes_and_comeback([0.5, 0.65, 0.3, 0.1], False) == (1, 0)
