"""A training run: its arguments, and a folder from which it goes on after any interruption."""

import argparse
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from pipworks.core.compiled.jit import Array
from pipworks.core.compiled.weights import write_weights
from tools.training.fitting import Learner

Stage = TypeVar("Stage")


class Run:
    def __init__(self, description: str | None, shipped: Path) -> None:
        parser = argparse.ArgumentParser(
            description=description, formatter_class=argparse.RawTextHelpFormatter
        )
        parser.add_argument("folder", type=Path, help="where progress is kept, and resumed from")
        parser.add_argument("--out", type=Path, default=shipped)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--threads", type=int, default=2)
        given = parser.parse_args()
        self._folder, self._out, self._seed = given.folder, given.out, given.seed
        self.threads: int = given.threads
        self._folder.mkdir(parents=True, exist_ok=True)

    def rng(self, generation: int) -> np.random.Generator:
        """Each generation has its own, so a resumed run learns the same weights as a whole one."""
        return np.random.default_rng([self._seed, generation])

    def generations(
        self, stages: Sequence[Stage], **learners: Learner
    ) -> Iterator[tuple[int, Stage]]:
        """Those still to do, numbered from 1. The learners are saved after each."""
        progress, done = self._folder / "progress.npz", 0
        if progress.exists():
            with np.load(progress) as saved:
                done = int(saved["done"])
                for name, learner in learners.items():
                    learner.state[:] = saved[name]
        for number, stage in enumerate(stages[done:], done + 1):
            began = time.process_time()
            yield number, stage
            unfinished = progress.with_stem("saving")
            states = {name: learner.state for name, learner in learners.items()}
            np.savez(unfinished, allow_pickle=False, done=number, **states)
            write_weights(self._out, **{name: each.parents() for name, each in learners.items()})
            unfinished.replace(progress)
            seconds = time.process_time() - began
            print(f"generation {number} of {len(stages)} took {seconds:.0f} s of CPU", flush=True)

    def window(self, name: str, number: int, newest: Array, generations: int) -> list[Array]:
        """Store a generation's samples, and return those of the last few generations."""
        np.save(self._folder / f"{name}-{number}.npy", newest)
        (self._folder / f"{name}-{number - generations}.npy").unlink(missing_ok=True)
        kept = range(max(1, number - generations + 1), number + 1)
        paths = (self._folder / f"{name}-{each}.npy" for each in kept)
        return [np.asarray(np.load(path, mmap_mode="r")) for path in paths]
