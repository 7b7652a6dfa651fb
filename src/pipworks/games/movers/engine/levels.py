"""What each level tries and overlooks, and the engine that they share."""

from functools import cache

from pipworks.core.contracts.engine import Computer, Effort, Engine

_LEVELS = {
    "novice": Effort(depth=1, attention=0.4, carelessness=1, noise=0.5),
    "casual": Effort(depth=1, attention=0.65, carelessness=0.7, noise=0.28),
    "club": Effort(depth=1, attention=0.85, carelessness=0.35, noise=0.16),
    "expert": Effort(depth=1, carelessness=0.15, noise=0.1),
    "master": Effort(work=16_000),
}


@cache
def _engine() -> Engine:
    from pipworks.games.movers.engine.adapter import MoversEngine  # This loads Numba.

    return MoversEngine()


COMPUTER = Computer(_engine, _LEVELS, analysis=Effort(work=400_000, depth=3))
