"""The network that both games learn: features, one hidden layer, one output.

Each feature picks a row of a table. The first feature's row holds the output weights. The others
are summed, and each sum is cut off below 0, squared and weighed.

A feature's row is itself the sum of a few *parents*: rows shared by all the features of a grid that
agree on some of its axes. So rare situations borrow from common ones, and only parents are stored.
"""

import math
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from pipworks.core.compiled.jit import Array, inlined, wide
from pipworks.core.compiled.machine import ONE, load, plus, squared_dot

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
        """For each feature, its parents and the share of each that it takes."""
        parents = np.zeros((self.size, max(len(each) for _, each in self.grids)), np.int32)
        shares, taken = np.zeros(parents.shape, np.float32), 0
        for (first, *shape), families in self.grids:
            places = np.indices(shape).reshape(len(shape), -1)
            rows = slice(first, first + places.shape[1])
            for column, family in enumerate(families):
                digits, _, slope = family.strip("-").partition("*")
                axes = list(map(int, digits))
                sizes = [shape[axis] for axis in axes]
                parents[rows, column] = taken + np.ravel_multi_index(tuple(places[axes]), sizes)
                shares[rows, column] = _slope(places[int(slope)]) if slope else 1
                taken += math.prod(sizes)
        return parents, shares

    def weights(self, stored: Array) -> Array:
        """The table that a search reads, from the parents. Every step is exact in floats."""
        total = np.zeros((self.size, self.width), np.float32)
        for parents, shares in zip(*(each.T for each in self.lineage), strict=True):
            total += stored[parents] * shares[:, None]
        return np.rint(total).astype(np.int16)


def _slope(along: Array) -> Any:
    """A long axis is a count, which starts from nothing. A short one leans both ways."""
    return along / 16 if along.max() > 20 else (along - along.mean()) / 2


def _feature(_: Any, grid: Any, place: Any) -> Any:
    def emit(context: Any, builder: Any, __: Any, values: Any) -> Any:
        first, *lengths = cgutils.unpack_tuple(builder, values[0])
        number = first.type(0)
        for length, at, kind in zip(
            lengths, cgutils.unpack_tuple(builder, values[1]), place, strict=True
        ):
            number = builder.add(
                builder.mul(number, length), context.cast(builder, at, kind, types.int64)
            )
        return builder.add(first, number)

    return types.int64(grid, place), emit


feature: Callable[[Grid, tuple[int, ...]], int] = intrinsic(_feature)
"""`feature(grid, place)`: the number of the feature at a place, which has a value for each axis.

It is unrolled here, since Numba makes a jump table of a loop over a tuple.
"""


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


def write_parents(path: Path, **parents: Array) -> None:
    """Low bytes and high bytes are kept apart, which compresses better."""
    planes: dict[str, Any] = {
        name: np.moveaxis((array + 128).astype("<i2")[..., None].view(np.uint8), -1, 0)
        for name, array in parents.items()
    }
    np.savez_compressed(path, **planes)


def read_parents(path: Path) -> dict[str, Array]:
    with np.load(path) as stored:
        return {
            name: (low + high.astype(np.int16) * 256) - 128 for name, (low, high) in stored.items()
        }
