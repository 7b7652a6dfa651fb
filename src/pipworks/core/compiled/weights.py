"""The file that keeps the parents of a game's networks. `network.py` explains them."""

from pathlib import Path
from typing import Any

import numpy as np

from pipworks.core.compiled.jit import Array


def write_weights(path: Path, **parents: Array) -> None:
    """Low bytes and high bytes are kept apart, which compresses better."""
    planes: dict[str, Any] = {
        name: np.moveaxis((array + 128).astype("<i2")[..., None].view(np.uint8), -1, 0)
        for name, array in parents.items()
    }
    np.savez_compressed(path, **planes)


def read_weights(path: Path) -> dict[str, Array]:
    with np.load(path) as stored:
        return {
            name: (low + high.astype(np.int16) * 256) - 128 for name, (low, high) in stored.items()
        }
