"""Compiling with Numba.

Kernels work on NumPy records, which Numba passes as plain pointers, and allocate nothing. Every
integer is signed, since Numba turns a mix of signed and unsigned ones into a float.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from pipworks.core.compiled.cache import keep_compiled

F = TypeVar("F", bound=Callable[..., Any])
Struct = Any
"""One record of a structured array. Its dtype lists the fields."""
Array = NDArray[Any]

wide = cast(Callable[[Any], int], np.int64)
"""For a narrow integer, or a constant in a recursion, which would compile the callee again."""

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
_ALIGNMENT = 64


def kernel(function: F, *, inline: bool = False) -> F:
    """Compile a function that only other kernels call."""
    compiled = numba.njit(function, no_cpython_wrapper=True, forceinline=inline, **_OPTIONS)
    # Numba would compile it again for each constant argument. LLVM folds those by itself.
    typed_call = compiled.get_call_template
    compiled.get_call_template = lambda given, named: typed_call(
        tuple(map(numba.types.unliteral, given)), named
    )
    return cast(F, compiled)


def inlined(function: F) -> F:
    """As `kernel`, for a small function in a hot loop."""
    return kernel(function, inline=True)


def entry(function: F) -> F:
    """Compile a function for Python to call. It runs without the interpreter's lock."""
    compiled = numba.njit(function, nogil=True, **_OPTIONS)
    keep_compiled(compiled)
    return cast(F, compiled)


def struct(**fields: Any) -> np.dtype[Any]:
    """A record type. Each field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def allocate(dtype: Any, *shape: int) -> Array:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _ALIGNMENT, np.uint8)
    start = -raw.ctypes.data % _ALIGNMENT
    return cast(Array, raw[start : start + size].view(dtype).reshape(shape))


def record(dtype: Any) -> Array:
    """One record of zeros, for a short use: it is made sooner than by `allocate`."""
    return np.zeros(1, dtype)


def constants(numbers: Sequence[Any]) -> Array:
    """A table that is compiled into the kernels that read it."""
    return np.array(numbers)


def signed(bits: int) -> int:
    """A Python integer's low 64 bits, as a kernel holds them."""
    return (bits + 2**63) % 2**64 - 2**63
