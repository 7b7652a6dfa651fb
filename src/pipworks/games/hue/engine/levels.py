"""What each level tries and overlooks, and the engine that they share."""

from functools import cache

from pipworks.core.contracts.engine import Computer, Effort, Engine

_LEVELS = {
    "novice": Effort(depth=1, attention=0.03, carelessness=0.9, noise=0.5),
    "casual": Effort(depth=1, attention=0.15, carelessness=0.3, noise=0.25),
    "club": Effort(work=1000, depth=1, carelessness=0.03, noise=0.06),
    "expert": Effort(work=2500, tolerance=0.01),
    "master": Effort(work=30_000, tolerance=0.01),
}


@cache
def _engine() -> Engine:
    from pipworks.games.hue.engine.adapter import HueEngine  # This loads Numba.

    return HueEngine()


COMPUTER = Computer(_engine, _LEVELS, analysis=Effort(work=400_000, depth=7))
