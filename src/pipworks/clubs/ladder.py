"""Ratings among a club's members, on Elo's curve.

They are the likeliest strengths given all the games at once. So the order of the games does not
matter, a corrected result leaves no trace, and a win over a newcomer is worth what that newcomer
later turns out to be.
"""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pipworks.clubs.rounds import LIGHTS_SCORE, Pairing

AVERAGE = 1000
_POINTS = 400 / math.log(10)  # In one unit of log-odds.
_SPREAD = 300 / _POINTS
"""The deviation of members' strengths, as believed before any game."""
_SURE_WITHIN = 110 / _POINTS
"""A deviation that takes about nine even games."""
_MOST_STEPS = 30


@dataclass(frozen=True)
class Rung:
    player: str
    rating: int
    games: int
    is_unsure: bool


def ladder(games: Iterable[Pairing]) -> list[Rung]:
    """The best first."""
    import numpy as np  # Only a server with a ladder pays for loading it.

    played = [(g.light, g.dark, LIGHTS_SCORE[g.result]) for g in games if g.result in LIGHTS_SCORE]
    counts = Counter(each for light, dark, _ in played for each in (light, str(dark)))
    if not counts:
        return []
    places, size = {player: at for at, player in enumerate(sorted(counts))}, len(counts)
    lights, darks = (np.array([places[str(game[side])] for game in played]) for side in (0, 1))
    scores, strengths = np.array([score for *_, score in played]), np.zeros(size)
    for _ in range(_MOST_STEPS):  # Newton's method, with steps short enough not to overshoot.
        expected = 1 / (1 + np.exp(strengths[darks] - strengths[lights]))
        surprise, weight = scores - expected, expected * (1 - expected)
        slope = np.bincount(lights, surprise, size) - np.bincount(darks, surprise, size)
        links = np.bincount(lights * size + darks, weight, size**2).reshape(size, size)
        links += links.T
        precision = links.sum(1) + _SPREAD**-2
        step = np.linalg.solve(np.diag(precision) - links, slope - strengths / _SPREAD**2)
        strengths += step / max(1, longest := abs(step).max())
        if longest < 1e-4:
            break
    return [
        Rung(
            player,
            round(AVERAGE + _POINTS * strengths[places[player]]),
            counts[player],
            bool(precision[places[player]] < _SURE_WITHIN**-2),
        )
        for player in sorted(places, key=lambda each: -round(strengths[places[each]], 6))
    ]
