"""Where a command writes, and checking it before the work, which may be long."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from pipworks.core.files import as_path, failing_clearly


def require_writable(output: Path) -> None:
    target = as_path(output)
    with failing_clearly("write", output):
        if target.is_dir():
            raise OSError("it is a folder")
        if not target.parent.is_dir():
            raise OSError("there is no such folder")
        if not target.exists() and not os.access(target.parent, os.W_OK):
            raise OSError("its folder is read-only")


def is_among(output: Path, inputs: Iterable[Path]) -> bool:
    target = as_path(output)
    return target.is_file() and any(
        each.exists() and target.samefile(each) for each in map(as_path, inputs)
    )


def discard_stdout() -> None:
    """For when its reader has seen enough, as `head` does."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
