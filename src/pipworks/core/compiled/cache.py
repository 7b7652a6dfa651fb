"""Keeping compiled kernels in the user's cache folder. What is damaged there is compiled again."""

import hashlib
import os
import pickle
import tempfile
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core import caching, event

from pipworks.core.folders import cache_folder

_DIGEST_BYTES = hashlib.sha256().digest_size
_UNSEEN = {"book", "coaching", "display", "editing", "kit", "narration", "presets", "teaching"}
"""The contracts that no engine imports."""


def kernel_sources() -> list[Path]:
    """All that a kernel can see. A test checks that it imports no more."""
    package, folders = Path(__file__).parents[2], ("core", "games/*/rules", "games/*/engine")
    found = {path for folder in folders for path in package.glob(f"{folder}/**/*.py")}
    return sorted(found - {package / "core" / "contracts" / f"{name}.py" for name in _UNSEEN})


@cache
def _folder() -> str:
    """Numba misses edits to a function or constant in another file, so any gets a fresh folder."""
    sources = b"".join(path.read_bytes() for path in kernel_sources())
    folder = cache_folder() / hashlib.sha256(sources).hexdigest()[:16]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return ""  # With nowhere to write, each process compiles for itself.
    return os.fspath(folder)


class _CheckedFiles(caching.IndexDataCacheFile):
    """Damaged machine code would crash the process, so each file ends with its own digest."""

    def _dump(self, value: object) -> bytes:
        data: bytes = super()._dump(value)
        return data + hashlib.sha256(data).digest()

    def _load_data(self, name: str) -> Any:
        data = Path(self._data_path(name)).read_bytes()
        is_whole = hashlib.sha256(data[:-_DIGEST_BYTES]).digest() == data[-_DIGEST_BYTES:]
        return pickle.loads(data) if is_whole else None

    def _load_index(self) -> Any:
        try:
            return super()._load_index()
        except Exception:  # A damaged pickle may raise anything.
            return {}


class _Cache(caching.FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        self._cache_file.__class__ = _CheckedFiles

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):  # A full disk need not stop the computer.
            super().save_overload(signature, compiled)


def keep_compiled(dispatcher: Any) -> None:
    # Numba reads this setting as a cache is made, so the user's own functions are not affected.
    config: Any = numba.config
    theirs, config.CACHE_DIR = config.CACHE_DIR, _folder()
    try:
        if _folder():
            dispatcher._cache = _Cache(dispatcher.py_func)
    finally:
        config.CACHE_DIR = theirs


class _FirstCompilation(event.Listener):
    def __init__(self, notify: Callable[[], None]) -> None:
        self._unheard = {threading.get_ident(): notify}

    def on_start(self, _: object) -> None:
        self._unheard.pop(threading.get_ident(), lambda: None)()

    def on_end(self, _: object) -> None:
        pass


def before_compiling(notify: Callable[[], None]) -> AbstractContextManager[object]:
    """Within this, `notify` is called once if this thread needs a kernel that is not cached."""
    listening: AbstractContextManager[object] = event.install_listener(
        "numba:compile", _FirstCompilation(notify)
    )
    return listening
