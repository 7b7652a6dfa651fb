"""A file that a user's bot has used, named from the folder that the bot runs in."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MISSING, WRITTEN = "missing", "written"
_MOST_HASHED = 1 << 28


class FileUse(NamedTuple):
    bot: str
    file: str
    state: str
    """A digest of what was read, or `MISSING` or `WRITTEN`."""


def name_of(file: str | Path, folder: str | Path = ".") -> str:
    path, here = Path(os.path.abspath(file)), Path(folder).absolute()  # noqa: PTH100 - Path's own keeps a "..".
    return (path.relative_to(here) if path.is_relative_to(here) else path).as_posix()


def state_of(file: str | Path, most_hashed: int = _MOST_HASHED) -> str:
    """A file too large to read through goes by its size and time."""
    with suppress(OSError, ValueError):
        if (path := Path(file)).is_file():
            if (facts := path.stat()).st_size > most_hashed:
                return f"{facts.st_size}@{facts.st_mtime_ns}"
            with path.open("rb") as stream:
                return hashlib.file_digest(stream, "sha256").hexdigest()[:24]
    return MISSING
