"""What each level tries and overlooks, and the engine that they share."""

from functools import cache, partial
from pathlib import Path

from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.engine import Computer, Engine
from pipworks.core.contracts.ladder import Ladder


def _learner(
    candidates: float, temperature: float, greed: float, carelessness: float, noise: float
) -> Effort:
    """It looks no further than its own move, and the captures that follow."""
    return Effort(24, 1, candidates, temperature, greed, carelessness, noise, spares_own=True)


_searcher = partial(Effort, spares_own=True)
_RUNGS = (
    _learner(1, 8.0, 2.5, 1.0, 0.2),
    _learner(1, 6.5, 2.2, 1.0, 0.2),
    _learner(1, 5.4, 1.95, 1.0, 0.2),
    _learner(1, 4.5, 1.7, 1.0, 0.2),
    _learner(1, 3.7, 1.45, 0.95, 0.2),
    _learner(1, 3.05, 1.25, 0.9, 0.2),
    _learner(1, 2.5, 1.05, 0.85, 0.2),
    _learner(1, 2.05, 0.9, 0.8, 0.2),
    _learner(1, 1.7, 0.75, 0.7, 0.2),
    _learner(1, 1.4, 0.6, 0.6, 0.2),
    _learner(1.1, 1.2, 0.5, 0.5, 0.18),
    _learner(1.4, 1.0, 0.4, 0.4, 0.14),
    _learner(2, 0.8, 0.3, 0.3, 0.1),
    _learner(3, 0.6, 0.2, 0.15, 0.06),
    _learner(6, 0.45, 0.1, 0.04, 0.03),
    _searcher(work=70, candidates=13, temperature=0.4, tolerance=0.07),
    _searcher(work=200, candidates=22, temperature=0.3, tolerance=0.06),
    _searcher(work=650, candidates=50, tolerance=0.03),
    _searcher(work=2100, tolerance=0.015),
    _searcher(work=6800, tolerance=0.01),
    _searcher(work=22_000, tolerance=0.01),
)
_LADDER = Ladder(
    _RUNGS,
    {"novice": 0, "casual": 4, "club": 11, "expert": 16, "master": 20},
    Path(__file__).with_name("ratings.json"),
    lambda game: game.grid.size,
)


@cache
def _engine() -> Engine:
    from pipworks.games.hue.engine.adapter import HueEngine  # This loads Numba.

    return HueEngine()


COMPUTER = Computer(_engine, _LADDER, analysis=Effort(work=13_000, depth=7))
