"""Timing two things side by side, and reporting the ratio."""

import time
from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    title: str
    ours: float
    theirs: float
    target: float
    at_most: bool = False

    @property
    def is_met(self) -> bool:
        ratio = self.ours / self.theirs
        return ratio <= self.target if self.at_most else ratio >= self.target

    def __str__(self) -> str:
        return (
            f"{self.title:66}{self.ours:16,.0f}{self.theirs:14,.0f}{self.ours / self.theirs:8.2f}x"
            f"  ({'at most' if self.at_most else 'at least'} {self.target:g}x)"
            f"{'' if self.is_met else '  MISSED'}"
        )


def rates(ours: Iterator[int], theirs: Iterator[int], seconds: float) -> tuple[float, float]:
    """Each yields how much it has just done. They take short turns, so a busy moment slows both."""
    sides = (ours, theirs)
    done, spent = [0, 0], [0.0, 0.0]
    for side in sides:
        next(side)  # Compiling is not counted.
    while min(spent) < seconds:
        index = spent.index(min(spent))
        began = time.perf_counter()
        while time.perf_counter() - began < 0.05:
            done[index] += next(sides[index])
        spent[index] += time.perf_counter() - began
    return done[0] / spent[0], done[1] / spent[1]
