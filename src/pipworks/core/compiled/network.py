"""The evaluation that both games learn: features, one hidden layer, one output.

A position's features each pick a row of the weights. The rows are summed with row `BIAS`, negative
sums are cut to 0, and the result is weighed by row `OUTPUT`.
"""

from pathlib import Path
from typing import Any

import numpy as np

from pipworks.core.compiled.jit import Array, inlined
from pipworks.core.compiled.machine import load, plus_floats, rectified_dot

OUTPUT, BIAS, FIRST_FEATURE = 0, 1, 2
_STEPS = 1024


@inlined
def forward(weights: Array, features: Array, how_many: int) -> float:
    sums = load(weights, BIAS)
    for index in range(how_many):
        sums = plus_floats(sums, load(weights, features[index]))
    return float(rectified_dot(sums, load(weights, OUTPUT)))


def write_weights(path: Path, **arrays: Array) -> None:
    """Rounded, and as the change from row to row, which compresses to a third of the size."""
    steps = {name: np.round(array * _STEPS).astype(np.int16) for name, array in arrays.items()}
    changes: dict[str, Any] = {
        name: np.diff(array, axis=0, prepend=np.int16(0)).T.copy() for name, array in steps.items()
    }
    np.savez_compressed(path, **changes)


def read_weights(path: Path) -> dict[str, Array]:
    with np.load(path) as stored:
        return {name: np.cumsum(stored[name].T, axis=0) / _STEPS for name in stored}
