"""What each level tries and overlooks, and the engine that they share."""

from functools import cache

from pipworks.core.engine import Effort, Engine

EFFORTS = {
    "novice": Effort(depth=1, attention=0.4, carelessness=1, haze=0.5),
    "casual": Effort(depth=1, attention=0.65, carelessness=0.7, haze=0.28),
    "club": Effort(depth=1, attention=0.85, carelessness=0.35, haze=0.16),
    "expert": Effort(depth=1, carelessness=0.15, haze=0.1),
    "master": Effort(work=16_000),
}
STUDY = Effort(work=400_000, depth=3)


@cache
def engine() -> Engine:
    from pipworks.games.movers.compiled.engine import MoversEngine  # This loads Numba.

    return MoversEngine()
