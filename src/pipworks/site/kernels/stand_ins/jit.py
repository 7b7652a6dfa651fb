"""Records as ctypes lays them out, which is as NumPy does, and entries that call WebAssembly."""

import ctypes
from collections.abc import Callable
from functools import cache
from typing import Any

from pipworks.site.kernels import runtime

Array = Struct = Any
constants = list
wide = signed = int  # ctypes keeps an integer's low bits by itself.

_ALIGNMENT = 64
_NUMBERS = {
    "?": ctypes.c_bool,
    "i1": ctypes.c_int8,
    "i2": ctypes.c_int16,
    "i4": ctypes.c_int32,
    "i8": ctypes.c_int64,
    "f4": ctypes.c_float,
    "f8": ctypes.c_double,
}
_RESULTS = {None: None, bool: ctypes.c_bool, int: ctypes.c_int64, float: ctypes.c_double}


def kernel(function: Callable[..., Any]) -> None:
    """Only other kernels call it."""


inlined = kernel


def entry(function: Callable[..., Any]) -> Callable[..., Any]:
    @cache
    def compiled() -> Any:
        found = runtime.exported(function)
        found.restype = _RESULTS[function.__annotations__["return"]]
        return found

    return lambda *arguments: compiled()(*(word for each in arguments for word in _words(each)))


def _words(argument: Any) -> list[Any]:
    """An array is passed as its address, and then the length of each axis."""
    if not isinstance(argument, ctypes.Array):
        return [ctypes.c_int64(argument)]
    words: list[Any] = [argument]
    while isinstance(argument, ctypes.Array):
        words, argument = [*words, ctypes.c_int64(len(argument))], argument[0]
    return words


class _Record(ctypes.Structure):
    def __getitem__(self, field: str) -> Any:
        return getattr(self, field)

    def __setitem__(self, field: str, value: Any) -> None:
        setattr(self, field, value)


def _type(kind: Any, shape: int | tuple[int, ...] = ()) -> Any:
    kind = _NUMBERS.get(kind, kind)
    for length in reversed(shape if isinstance(shape, tuple) else (shape,)):
        kind *= length
    return kind


def struct(**fields: Any) -> type:
    types = (_type(*each) if isinstance(each, tuple) else _type(each) for each in fields.values())
    return type("Record", (_Record,), {"_fields_": list(zip(fields, types, strict=True))})


def allocate(kind: Any, *shape: int) -> Any:
    array = _type(kind, shape)
    raw = ctypes.create_string_buffer(ctypes.sizeof(array) + _ALIGNMENT)
    return array.from_buffer(raw, -ctypes.addressof(raw) % _ALIGNMENT)


def record(kind: Any) -> Any:
    return (kind * 1)()
