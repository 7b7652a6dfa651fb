"""Noting the files that a bot imports, reads and writes. Only the bot's own process does this."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from pipworks.core.folders import cache_folder
from pipworks.lab.own_bots.files import WRITTEN, name_of, state_of
from pipworks.lab.own_bots.places import is_library

_SYSTEM = ("/dev/", "/proc/", "/sys/", "/etc/", "/usr/lib/", "/usr/share/")
_STARTS = {"subprocess.Popen", "os.system", "os.fork", "os.posix_spawn"}


class FileWatcher:
    def __init__(self) -> None:
        self._folder, self._cache = Path.cwd(), cache_folder()
        self._modules = set(sys.modules)
        self._read: set[str] = set()
        self._written: set[str] = set()
        self._seen: dict[str, tuple[int, int] | None] = {}
        self._has_children = False
        sys.addaudithook(self._hear)

    def add(self, file: str) -> None:
        """One that counts even if it is installed."""
        self._read.add(file)

    def news(self) -> list[tuple[str, str]]:
        """The files used since this was last asked, each with its state."""
        for name in sys.modules.keys() - self._modules:
            self._modules.add(name)
            with suppress(TypeError, KeyError):
                self._note(self._read, vars(sys.modules[name])["__file__"])
        read, written = self._read.copy(), self._written.copy()
        found = [(file, state_of(file)) for file in read if self._is_new(file)]
        self._read -= read  # Only now, since working out a state opens the file once more.
        self._written -= written
        found += [(file, WRITTEN) for file in written]
        return [(name_of(file, self._folder), state) for file, state in found]

    def _is_new(self, file: str) -> bool:
        stamp = None
        with suppress(OSError, ValueError):
            facts = Path(file).stat()
            stamp = facts.st_size, facts.st_mtime_ns
        is_new = file not in self._seen or self._seen[file] != stamp
        self._seen[file] = stamp
        return is_new

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            file, _, flags = arguments
            is_writing = flags & (os.O_WRONLY | os.O_RDWR)
            if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
                self._note(self._read, file)
            if is_writing or self._has_children:  # What those write cannot be seen.
                self._note(self._written, file)
        elif event == "os.rename":
            self._note(self._written, arguments[1])
        elif event == "os.remove":
            self._note(self._written, arguments[0])
        elif event in _STARTS:
            self._has_children = True

    def _note(self, files: set[str], file: object) -> None:
        if isinstance(file, str | bytes | os.PathLike):
            with suppress(OSError):
                path = Path(os.fsdecode(file)).absolute()
                is_ours = "__pycache__" in path.parts or path.is_relative_to(self._cache)
                if not (is_ours or is_library(str(path)) or str(path).startswith(_SYSTEM)):
                    files.add(str(path))
