"""What each level tries and overlooks, and the engine that they share."""

from functools import cache

from pipworks.core.engine import Effort, Engine

EFFORTS = {
    "novice": Effort(depth=1, attention=0.03, carelessness=0.9, haze=0.5),
    "casual": Effort(depth=1, attention=0.15, carelessness=0.3, haze=0.25),
    "club": Effort(work=1000, depth=1, carelessness=0.03, haze=0.06),
    "expert": Effort(work=2500, whim=0.01),
    "master": Effort(work=30_000, whim=0.01),
}
STUDY = Effort(work=400_000, depth=7)


@cache
def engine() -> Engine:
    from pipworks.games.hue.compiled.engine import HueEngine  # This loads Numba.

    return HueEngine()
