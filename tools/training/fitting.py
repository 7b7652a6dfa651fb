"""Fitting the parents of `core/compiled/network.py` to targets, by Adam."""

from collections.abc import Callable

import numpy as np

from pipworks.core.compiled.jit import Array, allocate
from pipworks.core.compiled.machine import ONE
from pipworks.core.compiled.network import Layout
from tools.training.slopes import as_table, compiled, fold, unfold, value_slopes

_BATCH, _SPARE_ROWS = 4096, 1025
_DECAY = 0.03


class Learner:
    """A network's first grid holds its output weights, and its second serves as its bias."""

    def __init__(self, layout: Layout, rng: np.random.Generator, output: float) -> None:
        self._lineage = parents, _ = [each.reshape(layout.size, -1) for each in layout.lineage]
        self.state = allocate("f4", 4, parents.max() + 1, layout.width)
        """The parents, the running mean and mean square of their gradient, and the gradient."""
        values, eldest = self.state[0], np.unique(parents[:, 0])
        values[eldest] = rng.normal(0, 0.02, (len(eldest), layout.width))
        outputs, biases = (parents[grid[0], 0] for grid, _ in layout.grids[:2])
        values[outputs], values[biases] = np.resize([output, -output], layout.width), 0.4
        sizes = (layout.size, layout.size, _SPARE_ROWS)
        self._tables = [as_table(allocate("f4", size, layout.width)) for size in sizes]

    def parents(self) -> Array:
        return np.asarray(np.rint(self.state[0] * ONE), np.int16)

    def step(
        self, slopes: Callable[..., float], rate: float, features: Array, *rest: Array
    ) -> float:
        """Learn from one batch, and return the loss that `slopes` finds in it."""
        weights, gradient, spare = self._tables
        is_used = np.zeros(len(weights), bool)
        _mark(is_used, features.reshape(-1, features.shape[-1]))
        used = np.flatnonzero(is_used)
        fold(as_table(self.state[0]), weights, used, *self._lineage)
        loss = slopes(weights, gradient, spare, features, *rest)
        unfold(as_table(self.state[3]), gradient, used, *self._lineage)
        _adam(*self.state.reshape(4, -1), np.float32(rate))
        return loss


def fit_values(
    learner: Learner, window: list[Array], how_many: int, rate: float, rng: np.random.Generator
) -> float:
    """Make tanh(network + prior) meet the targets of random turns. Returns the squared error."""
    errors, each = [], _BATCH // len(window)
    batch = np.empty((len(window), each), window[0].dtype)
    for _ in range(1 + how_many // _BATCH):
        for turns, drawn in zip(window, batch, strict=True):
            turns.take(rng.integers(len(turns), size=each), out=drawn, mode="clip")
        errors.append(learner.step(value_slopes, rate, batch.ravel()["features"], batch.ravel()))
    return float(np.mean(errors))


@compiled
def _mark(is_used: Array, features: Array) -> None:
    for row in range(len(features)):
        for column in range(features.shape[1]):
            is_used[features[row, column]] = True


@compiled
def _adam(values: Array, means: Array, squares: Array, slopes: Array, rate: float) -> None:
    kept, tiny = np.float32(1 - rate * _DECAY), np.float32(1e-10)
    for at in range(len(values)):
        # `tiny` also keeps an idle mean away from subnormal numbers, which are very slow.
        means[at] += np.float32(0.1) * (slopes[at] + tiny * tiny - means[at])
        squares[at] += np.float32(0.005) * (slopes[at] * slopes[at] + tiny - squares[at])
        step = means[at] / max(np.sqrt(squares[at]), abs(means[at]))
        values[at], slopes[at] = kept * values[at] - rate * step, 0
