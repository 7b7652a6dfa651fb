"""A figure with its 95% interval. This much needs no extra."""

import math
from dataclasses import dataclass

Z = 1.959963984540054


@dataclass(frozen=True)
class Estimate:
    """Any part is None when there is too little to go on."""

    value: float | None
    low: float | None = None
    high: float | None = None


def wilson(share: float, trials: float) -> Estimate:
    spread = Z * math.sqrt(share * (1 - share) / trials + (Z / trials) ** 2 / 4)
    centre, scale = share + Z**2 / trials / 2, 1 + Z**2 / trials
    ends = (max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale))
    return Estimate(share, min(share, ends[0]), max(share, ends[1]))


def elo_of(score: float) -> float:
    """The lead in rating that scores this share of the points, which is neither 0 nor 1."""
    return 400 * math.log10(score / (1 - score))
