"""Compiling with Numba, and keeping the result in the user's cache folder.

Kernels work on NumPy records, which Numba passes as plain pointers, and allocate nothing. Every
integer is signed, since Numba turns a mix of signed and unsigned ones into a float.
"""

import hashlib
import os
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from pipworks.core.folders import cache_folder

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
    folder = _cache_for_these_sources()
    # Numba reads this setting as it decorates, so the user's own functions are not affected.
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, folder
    try:
        return cast(F, numba.njit(function, nogil=True, cache=bool(folder), **_OPTIONS))
    finally:
        config.CACHE_DIR = theirs


def kernel_sources() -> list[Path]:
    """All that a kernel can see. The import contracts keep it from seeing more."""
    package, folders = Path(__file__).parents[2], ("core", "games/*/rules", "games/*/engine")
    return sorted(path for folder in folders for path in package.glob(f"{folder}/**/*.py"))


@cache
def _cache_for_these_sources() -> str:
    """Numba misses edits to a function or constant in another file, so any gets a fresh folder."""
    sources = b"".join(path.read_bytes() for path in kernel_sources())
    folder = cache_folder() / hashlib.sha256(sources).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""  # With nowhere to write, each process compiles for itself.
    return os.fspath(folder)


def struct(**fields: Any) -> np.dtype[Any]:
    """A record type. Each field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def allocate(dtype: Any, *shape: int) -> Array:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape)) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _ALIGNMENT, np.uint8)
    start = -raw.ctypes.data % _ALIGNMENT
    return cast(Array, raw[start : start + size].view(dtype).reshape(shape))


def signed(bits: int) -> int:
    """A Python integer's low 64 bits, as a kernel holds them."""
    return (bits + 2**63) % 2**64 - 2**63
