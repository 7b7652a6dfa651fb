"""Large arrays that are handed out without being copied, and never change in a caller's hands."""

import weakref
from typing import Any

import numpy as np

from pipworks.core.compiled.jit import Array, allocate


class Buffer:
    """Memory that nobody holds any more is used again, since fresh pages cost more than a step."""

    def __init__(self, array: Array) -> None:
        self.array = array
        self._lent: weakref.ref[Array] | None = None
        self._spare: tuple[Array, weakref.ref[Array]] | None = None

    def lend(self) -> Array:
        """A read-only view. Every view of it keeps one array alive, which shows that it is held."""
        held = self._lent() if self._lent else None
        if held is None:
            held = np.asarray(self.array.data.toreadonly())
            self._lent = weakref.ref(held)
        return held.view()

    def prepare_to_write(self) -> bool:
        """Whether `array` had to become another, whose contents are arbitrary."""
        if not self._lent or self._lent() is None:
            return False
        spare, self._spare, self._lent = self._spare, (self.array, self._lent), None
        is_free = spare and spare[1]() is None
        self.array = (
            spare[0] if spare and is_free else allocate(self.array.dtype, *self.array.shape)
        )
        return True

    def __reduce__(self) -> tuple[Any, ...]:
        return Buffer, (self.array,)
