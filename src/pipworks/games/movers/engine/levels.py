"""What each level tries and overlooks, and the engine that they share."""

from functools import cache
from pathlib import Path

from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.engine import Computer, Engine
from pipworks.core.contracts.ladder import Ladder


def _learner(greed: float, carelessness: float, noise: float) -> Effort:
    """It looks no further than its own move."""
    return Effort(work=24, depth=1, greed=greed, carelessness=carelessness, noise=noise)


_RUNGS = (
    _learner(1.0, 1.0, 1.0),
    _learner(0.7, 0.85, 0.7),
    _learner(0.5, 0.7, 0.5),
    _learner(0.36, 0.5, 0.37),
    _learner(0.25, 0.35, 0.28),
    _learner(0.16, 0.24, 0.2),
    _learner(0.1, 0.15, 0.15),
    _learner(0.06, 0.09, 0.1),
    _learner(0.03, 0.04, 0.055),
    _learner(0, 0, 0),
    Effort(work=8000),
)
_LADDER = Ladder(
    _RUNGS,
    {"novice": 0, "casual": 2, "club": 4, "expert": 6, "master": 10},
    Path(__file__).with_name("ratings.json"),
    lambda game: game.board.radius,
)


@cache
def _engine() -> Engine:
    from pipworks.games.movers.engine.adapter import MoversEngine  # This loads Numba.

    return MoversEngine()


COMPUTER = Computer(_engine, _LADDER, analysis=Effort(work=60_000, depth=3))
