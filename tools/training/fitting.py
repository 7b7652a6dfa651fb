"""Fitting the network of `core/compiled/network.py` to targets, by Adam.

A feature's row is learned as the sum of a few *parents*: rows shared by all features that agree on
some of their axes. Rare situations then borrow from common ones, at no cost when playing.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numba
import numpy as np

from pipworks.core.compiled.jit import Array, inlined
from pipworks.core.compiled.machine import WIDTH, load, plus_floats, rectified_dot, store, times
from pipworks.core.compiled.network import BIAS, FIRST_FEATURE, OUTPUT

Grid = tuple[Sequence[int], Sequence[str]]
"""The shape of a block of features, and for each of their parents the axes that it depends on.

`"013"` is a parent for each value of axes 0, 1 and 3. `"01*3"` is one for each of axes 0 and 1,
which counts in proportion to axis 3.
"""

_BATCH = 4096
_NO_PARENT = -1


@dataclass(frozen=True)
class Samples:
    """Row `i` should make tanh(network + priors[i]) equal targets[i]."""

    features: Array
    sizes: Array
    priors: Array
    targets: Array

    @classmethod
    def of(cls, turns: Array) -> "Samples":
        fields = ("features", "size", "prior", "target")
        return cls(*(np.ascontiguousarray(turns[name]) for name in fields))

    def then(self, newer: "Samples", most: int) -> "Samples":
        pairs = zip(vars(self).values(), vars(newer).values(), strict=True)
        return Samples(*(np.concatenate(pair)[-most:] for pair in pairs))


def parents_of(grids: Sequence[Grid]) -> tuple[Array, Array]:
    """For each feature, its parents and the share of each that it takes."""
    features = FIRST_FEATURE + sum(int(np.prod(shape)) for shape, _ in grids)
    parents = np.full((features, max(len(families) for _, families in grids)), _NO_PARENT)
    shares = np.ones(parents.shape, np.float32)
    parents[:FIRST_FEATURE, 0] = range(FIRST_FEATURE)
    first = taken = FIRST_FEATURE
    for shape, families in grids:
        places = np.indices(shape).reshape(len(shape), -1)
        rows = slice(first, first := first + places.shape[1])
        for column, family in enumerate(families):
            digits, _, slope = family.partition("*")
            axes = list(map(int, digits))
            sizes = [shape[axis] for axis in axes]
            parents[rows, column] = taken + np.ravel_multi_index(tuple(places[axes]), sizes)
            taken += int(np.prod(sizes))
            if slope:
                along = places[int(slope)]
                shares[rows, column] = along / 8 if along.max() > 20 else (along - along.mean()) / 2
    return parents, shares


class Adam:
    def __init__(self, values: Array, decay: float = 0.0) -> None:
        self.values, self._decay = values.astype(np.float32), decay
        self._mean, self._square = np.zeros_like(self.values), np.zeros_like(self.values)
        self._steps = 0

    def step(self, gradient: Array, rate: float) -> None:
        self._steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._square += 0.005 * (gradient * gradient - self._square)
        size = rate * (1 - 0.995**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.values *= 1 - rate * self._decay
        self.values -= size * self._mean / (np.sqrt(self._square) + 1e-5)


class Learner:
    def __init__(self, grids: Sequence[Grid], rng: np.random.Generator) -> None:
        (self._parents, self._shares), self._rng = parents_of(grids), rng
        values = rng.normal(0, 0.008, (self._parents.max() + 1, WIDTH))
        values[OUTPUT], values[BIAS] = np.resize([0.1, -0.1], WIDTH), 0.2
        self._adam = Adam(values, decay=0.05)

    def weights(self) -> Array:
        folded: Array = _fold(self._adam.values, self._parents, self._shares)
        return folded

    def fit(self, samples: Samples, how_many: int, rate: float) -> float:
        """Train on rows drawn at random, ever more gently. Returns the mean squared error."""
        errors, batches = [], max(1, how_many // _BATCH)
        for batch in range(batches):
            rows = self._rng.integers(len(samples.sizes), size=_BATCH)
            gradient, error = _gradient(self.weights(), rows, *vars(samples).values())
            shared = _unfold(gradient, self._parents, self._shares, len(self._adam.values))
            self._adam.step(shared, rate * (1 - 0.9 * batch / batches))
            errors.append(error)
        return float(np.mean(errors))


@numba.njit(fastmath=True)
def _fold(values: Array, parents: Array, shares: Array) -> Array:
    weights = np.zeros((len(parents), WIDTH), np.float32)
    for feature in range(len(parents)):
        for column, parent in enumerate(parents[feature]):
            if parent != _NO_PARENT:
                _add(weights, feature, values, parent, shares[feature, column])
    return weights


@numba.njit(fastmath=True)
def _unfold(gradient: Array, parents: Array, shares: Array, size: int) -> Array:
    shared = np.zeros((size, WIDTH), np.float32)
    for feature in range(len(parents)):
        for column, parent in enumerate(parents[feature]):
            if parent != _NO_PARENT:
                _add(shared, parent, gradient, feature, shares[feature, column])
    return shared


@inlined
def _add(totals: Array, total: int, rows: Array, row: int, share: float) -> None:
    store(totals, total, plus_floats(load(totals, total), times(load(rows, row), share)))


@numba.njit(fastmath=True)
def _gradient(
    weights: Array, rows: Array, features: Array, sizes: Array, priors: Array, targets: Array
) -> tuple[Array, float]:
    """Of the cross-entropy, whose slope at the output is simply the miss."""
    gradient, sums, squared = np.zeros_like(weights), np.zeros(WIDTH, np.float32), 0.0
    for row in rows:
        total = load(weights, BIAS)
        for index in range(sizes[row]):
            total = plus_floats(total, load(weights, features[row, index]))
        store(sums, 0, total)
        miss = np.tanh(priors[row] + rectified_dot(total, load(weights, OUTPUT))) - targets[row]
        squared += miss * miss
        for unit in range(WIDTH):
            gradient[OUTPUT, unit] += miss / len(rows) * max(sums[unit], 0)
            sums[unit] = miss / len(rows) * weights[OUTPUT, unit] * (sums[unit] > 0)
        slope = load(sums, 0)
        store(gradient, BIAS, plus_floats(load(gradient, BIAS), slope))
        for index in range(sizes[row]):
            feature = features[row, index]
            store(gradient, feature, plus_floats(load(gradient, feature), slope))
    return gradient, squared / len(rows)
