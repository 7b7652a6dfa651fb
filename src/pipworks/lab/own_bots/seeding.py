"""Seeding the random numbers that a bot draws without a generator of its own."""

import random
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

_SEEDERS = {"numpy.random": "seed", "torch": "manual_seed"}


class GlobalSeeds:
    """Most bots need neither NumPy nor PyTorch, so each is seeded only once it is imported."""

    def __init__(self) -> None:
        self._seed = 0
        sys.meta_path.insert(0, self)

    def seed(self, seed: int) -> None:
        self._seed = seed
        random.seed(seed)
        for name in _SEEDERS.keys() & sys.modules.keys():
            self._seed_library(sys.modules[name])

    def _seed_library(self, module: ModuleType) -> None:
        if seeder := getattr(module, _SEEDERS[module.__name__], None):
            seeder(self._seed % 2**32)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _SEEDERS or not (spec := PathFinder.find_spec(name, path, target)):
            return None
        loader: Any = spec.loader
        if loader:
            run = loader.exec_module

            def run_and_seed(module: ModuleType) -> None:
                run(module)
                self._seed_library(module)

            loader.exec_module = run_and_seed
        return spec
