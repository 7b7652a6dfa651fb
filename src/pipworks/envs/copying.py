"""Copies of an environment. Each rolls dice of its own, so that a search cannot foresee any."""

import copy
import random
from typing import Any, Self

from pipworks.bots.arguments import random_source
from pipworks.core.errors import ParseError


class CopySeeds:
    """They follow from the original's seed, so a program repeats, and use up none of its dice."""

    def __init__(self, seed: int | None) -> None:
        self._origin, self._given = random_source(seed).getrandbits(64), 0

    def for_copy(self, seed: int | None, same_dice: bool) -> int | None:
        """None stands for the same dice. Not even the original's own seed gives those."""
        if same_dice:
            if seed is not None:
                raise ParseError("a copy takes a seed for new dice, or same_dice, but not both")
            return None
        if seed is not None:
            return random.Random(f"copy {CopySeeds(seed)._origin}").getrandbits(64)
        self._given += 1
        return random.Random(f"copy {self._origin} {self._given}").getrandbits(64)


class Copyable:
    """For an environment of one game."""

    _copy_seeds: CopySeeds

    def _reseed(self, seed: int) -> None:
        """Draw all that is left to chance anew."""
        raise NotImplementedError

    def copy(self, *, seed: int | None = None, same_dice: bool = False) -> Self:
        """An independent environment at the same point. It rolls its own dice, unless asked."""
        return self._copy(self._copy_seeds.for_copy(seed, same_dice), {})

    def __copy__(self) -> Self:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        return self._copy(self._copy_seeds.for_copy(None, False), memo)

    def _copy(self, seed: int | None, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self), memo))
        if seed is not None:
            twin._reseed(seed)
        return twin
