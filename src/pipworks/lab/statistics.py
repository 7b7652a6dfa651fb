"""Estimates, 95% intervals and paired tests, from sums over games.

Every measure is a ratio: the sum of some `y` over the sum of some `x`. For a mean or a share of all
games, `x` is 1. Errors come from the delta method, with the game as the independent unit.
`distinct` is the share of the games that repeat no earlier one. An estimate comes from all the
games, and its interval is as wide as that share of them alone would give.
"""

import math
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr, stdtr, stdtrit

from pipworks.lab.estimates import Estimate, Z, wilson

_UPPER_FOR_NONE = 3.689  # Of a Poisson count's two-sided interval, when the count is 0.
SIGNIFICANCE = 0.05


class Moments(NamedTuple):
    """Sums over games. Those ending in 0 are products with the first variant's, game by game."""

    x: int
    y: int
    xx: int
    xy: int
    yy: int
    xx0: int
    xy0: int
    yx0: int
    yy0: int


def moments(
    x: NDArray[np.int64], y: NDArray[np.int64], x0: NDArray[np.int64], y0: NDArray[np.int64]
) -> list[int]:
    """With a row for each game and a column for each measure: each measure's `Moments` in turn."""
    products = ((x, x), (x, y), (y, y), (x, x0), (x, y0), (y, x0), (y, y0))
    sums = [x.sum(axis=0), y.sum(axis=0), *(np.einsum("ij,ij->j", a, b) for a, b in products)]
    flat: list[int] = np.column_stack(sums).ravel().tolist()
    return flat


def _scatter(m: Moments) -> Fraction:
    """Nearly the ratio's variance. Fractions keep it exact, and so never below 0."""
    ratio = Fraction(m.y, m.x)
    return (m.yy - 2 * ratio * m.xy + ratio**2 * m.xx) / m.x**2


def proportion(m: Moments, distinct: float = 1) -> Estimate:
    """For `x` and `y` that are each 0 or 1 in a game."""
    return wilson(m.y / m.x, m.x * distinct) if m.x else Estimate(None)


def _freedom(games: int, distinct: float) -> int:
    """The degrees of freedom: one fewer than the distinct games."""
    return round(games * distinct) - 1


def ratio(m: Moments, games: int, distinct: float = 1) -> Estimate:
    """For counts. They lean to the right, so the interval is even on a logarithmic scale."""
    if not m.x or (freedom := _freedom(games, distinct)) < 1:
        return Estimate(m.y / m.x if m.x else None)
    if not m.y:
        return Estimate(0.0, 0.0, _UPPER_FOR_NONE / (m.x * distinct))
    value, error = m.y / m.x, math.sqrt(_scatter(m) * games / freedom)
    factor = math.exp(min(20, stdtrit(freedom, 0.975) * error / value))
    return Estimate(value, value / factor, value * factor)


def median(times: Mapping[int, int], distinct: float = 1) -> Estimate:
    """From how often each value came. The interval runs between two of them, by their ranks."""
    values = sorted(times)
    ranks = list(accumulate(times[value] for value in values))

    def at(rank: int) -> int:
        return values[bisect_left(ranks, rank)]

    size, trials = ranks[-1], round(ranks[-1] * distinct)
    middle = (at((size + 1) // 2) + at(size // 2 + 1)) / 2
    low = bisect_left(range(trials), SIGNIFICANCE / 2, key=lambda below: bdtr(below, trials, 0.5))
    outside = (low - 1) * size // trials
    return Estimate(middle, at(outside + 1), at(size - outside)) if low else Estimate(middle)


def score(m: Moments, pairs: int, distinct: float = 1) -> Estimate:
    """For points out of points possible: Wilson's interval, for as many trials as vary as much.

    A game is worth two points.
    """
    if not m.x:
        return Estimate(None)
    share, scatter, freedom = m.y / m.x, _scatter(m), _freedom(pairs, distinct)
    if freedom < 1 or not scatter:
        return wilson(share, max(1, pairs * distinct))
    trials = share * (1 - share) / (scatter * pairs / freedom) * (Z / stdtrit(freedom, 0.975)) ** 2
    return wilson(share, trials if distinct == 1 else min(trials, m.x / 2 * distinct))


def difference(
    m: Moments, first: Moments, games: int, distinct: float = 1
) -> tuple[Estimate, float] | None:
    """A variant's measure less the first variant's, and the p-value of there being none."""
    games = min(games, m.x, first.x)  # A share of the decided games rests on those alone.
    if (freedom := _freedom(games, distinct)) < 1:
        return None
    own, base = Fraction(m.y, m.x), Fraction(first.y, first.x)
    shared = (m.yy0 - base * m.yx0 - own * m.xy0 + own * base * m.xx0) / (m.x * first.x)
    error = math.sqrt((_scatter(m) + _scatter(first) - 2 * shared) * games / freedom)
    gap, reach = float(own - base), stdtrit(freedom, 0.975) * error
    # With no scatter at all, the evidence is that of as many coins falling the same way.
    p = 2 * stdtr(freedom, -abs(gap) / error) if error else 0.5**freedom if gap else 1
    return Estimate(gap, float(gap - reach), float(gap + reach)), float(p)


def holm(p_values: Sequence[float]) -> list[float]:
    """Raised so that the chance of calling any difference real by luck is at most the threshold."""
    adjusted, floor = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = floor = max(floor, min(1.0, (len(p_values) - rank) * p_values[index]))
    return adjusted
