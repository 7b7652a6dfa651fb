"""A linear policy for Movers & Builders, as a bot.

`train.py` saves a copy of this file, and beside it the weights, under the same name with `.npz`.
"""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipworks import Move, Position
from pipworks.envs.encoding import Encoding


@cache
def trained() -> tuple[Encoding, NDArray[np.float32]]:
    with np.load(Path(__file__).with_suffix(".npz")) as saved:
        return Encoding(str(saved["game"])), saved["weights"]


class Agent:
    def __init__(self, seed: int | None = None) -> None:
        self.encoding, self.weights = trained()
        self.rng = np.random.default_rng(seed)

    def choose(self, position: Position) -> Move:
        observation, mask = self.encoding.observe(position)
        actions = np.flatnonzero(mask)
        scores = self.weights[actions] @ observation
        # The best score after Gumbel noise is a sample from the softmax, as in training.
        best = np.argmax(scores + self.rng.gumbel(size=len(actions)))
        return self.encoding.move_of(position, actions[best])
