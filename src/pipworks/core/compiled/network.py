"""The network that both games learn: features, one hidden layer, one output.

Each feature picks a row of a table. The first feature's row holds the output weights. The others
are summed, and each sum is cut off below 0, squared and weighed.

A feature's row is itself the sum of a few *parents*: rows shared by all the features of a grid that
agree on some of its axes. So rare situations borrow from common ones, and only parents are stored.
"""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from pipworks.core.compiled.jit import Array, allocate, entry, inlined, wide
from pipworks.core.compiled.machine import ONE, load, place_in, plus, squared_dot

Grid = tuple[int, ...]
"""A block of features: the number of its first, then the length of each axis."""


class Layout:
    """The grids of one network's features."""

    def __init__(self, width: int, like: "Layout | None" = None) -> None:
        """It starts with the grids that `like` has so far, so that those features serve both."""
        self.width = width
        self.grids: list[tuple[Grid, list[str]]] = list(like.grids) if like else []

    @property
    def size(self) -> int:
        return sum(math.prod(grid[1:]) for grid, _ in self.grids)

    @property
    def table(self) -> tuple[str, tuple[int, int]]:
        """The weights, as a field of a record."""
        return "i2", (self.size, self.width)

    def grid(self, shape: tuple[int, ...], families: str) -> Grid:
        """Add a grid, with the axes that each family of its parents depends on.

        `"013"` is a parent for each value of axes 0, 1 and 3, and `"-"` one for the whole grid.
        `"01*3"` is one for each value of axes 0 and 1, which counts in proportion to axis 3.
        """
        self.grids.append(((self.size, *shape), families.split()))
        return self.grids[-1][0]

    @cached_property
    def lineage(self) -> tuple[Array, Array]:
        """The parents of each feature in turn, and the share of each that it takes."""
        most, taken = max(len(families) for _, families in self.grids), 0
        parents, shares = allocate("i4", self.size * most), allocate("f4", self.size * most)
        for (first, *shape), families in self.grids:
            for column, family in enumerate(families):
                digits, _, slope = family.strip("-").partition("*")
                steps, size = {}, 1
                for axis in map(int, reversed(digits)):
                    steps[axis], size = range(0, size * shape[axis], size), size * shape[axis]
                leaning = {int(slope): _slope(shape[int(slope)])} if slope else {}
                rows = slice(first * most + column, (first + math.prod(shape)) * most, most)
                parents[rows] = _sums(shape, steps, taken)
                shares[rows] = _sums(shape, leaning, 0 if slope else 1)
                taken += size
        return parents, shares

    def weights(self, stored: Array) -> Array:
        """The table that a search reads, from the parents."""
        table = allocate("i2", self.size, self.width)
        if not _inherit(table, stored, *self.lineage):
            raise ValueError("these weights were learned for other features")
        return table


def _sums(shape: list[int], terms: Mapping[int, Sequence[float]], start: int) -> list[float]:
    """For each place of a grid in turn, `start` plus a term for its value on some of the axes."""
    sums: list[float] = [start]
    for axis in reversed(range(len(shape))):
        if axis in terms:
            sums = [term + rest for term in terms[axis] for rest in sums]
        else:
            sums *= shape[axis]
    return sums


def _slope(length: int) -> list[float]:
    """A long axis is a count, which starts from nothing. A short one leans both ways."""
    return [at / 16 if length > 21 else (at - (length - 1) / 2) / 2 for at in range(length)]


@entry
def _inherit(table: Array, stored: Array, parents: Array, shares: Array) -> bool:
    """Fill the table, unless too few parents are stored. Every step is exact in floats."""
    most = len(parents) // len(table)
    for row in range(len(table)):
        for unit in range(table.shape[1]):
            total = 0.0
            for at in range(row * most, row * most + most):
                if parents[at] >= len(stored) or unit >= stored.shape[1]:
                    return False
                total += stored[parents[at], unit] * shares[at]
            table[row, unit] = round(total)
    return True


feature: Callable[[Grid, tuple[int, ...]], int] = place_in
"""`feature(grid, place)`: the number of the feature at a place, which has a value for each axis."""


@inlined
def hidden_sums(weights: Array, features: Array, how_many: int) -> Any:
    sums = load(weights, wide(features[1]))
    for index in range(2, how_many):
        sums = plus(sums, load(weights, wide(features[index])))
    return sums


@inlined
def output(weights: Array, features: Array, sums: Any) -> float:
    return float(squared_dot(sums, load(weights, wide(features[0]))) / (ONE * ONE))


@inlined
def forward(weights: Array, features: Array, how_many: int) -> float:
    return output(weights, features, hidden_sums(weights, features, how_many))
