"""Giving Pyodide an engine that `build.py` made. A game's own adapter then runs on it unchanged.

An engine's file is a zip. It holds a WebAssembly side module, which shares Pyodide's memory and
takes its mathematics from there, and each network's parents as `WEIGHTS FILE/NAME/WIDTH`.
"""

import ctypes
import io
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import mkdtemp
from typing import Any
from zipfile import ZipFile

from pipworks.core import compiled
from pipworks.core.errors import PipworksError
from pipworks.site.kernels import stand_ins

MODULE = "kernels.wasm"

networks: dict[str, list[tuple[str, int, bytes]]] = {}
"""For each file of weights: the name, width and parents of its networks."""
_modules: dict[bytes, ctypes.CDLL] = {}


def install(engine: bytes) -> None:
    """Call it before that game's engine is first asked for. A second time does nothing."""
    if engine in _modules:
        return
    found: dict[str, list[tuple[str, int, bytes]]] = {}
    with ZipFile(io.BytesIO(engine)) as archive:
        for member in set(archive.namelist()) - {MODULE}:
            weights, name, width = member.rsplit("/", 2)
            found.setdefault(weights, []).append((name, int(width), archive.read(member)))
        _modules[engine] = ctypes.CDLL(archive.extract(MODULE, mkdtemp()))
    networks.update(found)
    compiled.__path__[:0] = stand_ins.__path__


def name_in_package(path: Path) -> str:
    return Path(os.path.relpath(path, Path(__file__).parents[2])).as_posix()


def export_name(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


def exported(function: Callable[..., Any]) -> Any:
    """An entry's compiled form."""
    for module in _modules.values():
        if found := getattr(module, export_name(function), None):
            return found
    raise PipworksError(f"the site's engines were built without {function.__name__}")
