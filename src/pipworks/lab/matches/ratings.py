"""Elo ratings from the scores of pairs of players, by the Bradley–Terry model."""

from collections.abc import Mapping
from math import log

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import null_space
from scipy.optimize import brentq
from scipy.special import expit, log_expit

from pipworks.lab.estimates import Estimate, Z

Array = NDArray[np.float64]

_ELO = 400 / log(10)  # For one unit of log-odds.
_PRIOR_SPREAD = 1000 / _ELO
"""The deviation of a normal prior. It keeps a clean sweep finite, and hardly moves the rest."""


def fit_ratings(scores: Mapping[tuple[str, str], tuple[float, float]]) -> dict[str, Estimate]:
    """Ratings that average 0, from each pair's points: the first player's, then the second's.

    A win is a point, and a draw half a point each. An interval holds the ratings that fit nearly
    as well as the best (the profile likelihood), so after a sweep it is lopsided, as it should be.
    A player with no games is left out.
    """
    played = {pair: points for pair, points in scores.items() if sum(points)}
    names = list(dict.fromkeys(name for pair in played for name in pair))
    if not names:
        return {}
    wins = np.zeros((len(names), len(names)))
    for (first, second), (won, lost) in played.items():
        wins[names.index(first), names.index(second)] += won
        wins[names.index(second), names.index(first)] += lost
    best = _best(wins, np.zeros(len(names)), np.eye(len(names)))
    return {
        name: Estimate(*(float(_ELO * each) for each in (best[at], *_interval(wins, best, at))))
        for at, name in enumerate(names)
    }


def _misfit(wins: Array, ratings: Array) -> float:
    """Minus the logarithm of the ratings' probability, but for a constant."""
    gaps = ratings[:, None] - ratings
    return float(ratings @ ratings / (2 * _PRIOR_SPREAD**2) - np.sum(wins * log_expit(gaps)))


def _best(wins: Array, ratings: Array, directions: Array) -> Array:
    """The best fit that lies along these directions from `ratings`, by Newton's method."""
    games = wins + wins.T
    while directions.size:
        chances = expit(ratings[:, None] - ratings)
        slope = (games * chances - wins).sum(axis=1) + ratings / _PRIOR_SPREAD**2
        weights = games * chances * chances.T
        curve = np.diag(weights.sum(axis=1) + _PRIOR_SPREAD**-2) - weights
        step = directions @ np.linalg.solve(directions.T @ curve @ directions, directions.T @ slope)
        misfit = _misfit(wins, ratings)
        while _misfit(wins, ratings - step) >= misfit:
            if abs(step).max() < 1e-7:
                return ratings
            step /= 2
        ratings = ratings - step
    return ratings


def _interval(wins: Array, best: Array, player: int) -> tuple[float, float]:
    size, worst = len(best), _misfit(wins, best) + Z**2 / 2
    alone = np.eye(size)[player]
    apart, others = (alone * size - 1) / (size - 1), null_space([alone, np.ones(size)])

    def excess(shift: float) -> float:
        return _misfit(wins, _best(wins, best + shift * apart, others)) - worst

    reach = Z * _PRIOR_SPREAD  # The prior alone allows no more.
    low, high = (best[player] + brentq(excess, 0, end, xtol=1e-5) for end in (-reach, reach))
    return low, high
