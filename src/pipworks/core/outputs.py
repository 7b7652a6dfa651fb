"""The one rule for the files that commands write, and changing a file that a command has read."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path

from pipworks.core.errors import FileError
from pipworks.core.files import StrPath, as_path, failing_clearly, is_read_only, write_bytes

_TAKEN = "it already exists, and is left alone: choose another name, or give --force"


class ChangedError(FileError):
    """Another program has written the file since it was read."""


def require_free(
    outputs: Iterable[StrPath | None], inputs: Iterable[StrPath] = (), *, force: bool
) -> None:
    """Before any work: only `force` replaces a file, and nothing replaces one of the inputs."""
    sources, earlier = list(inputs), list[StrPath]()
    for output in filter(None, outputs):
        with failing_clearly("write", output):
            if obstacle := _obstacle(as_path(output), sources, earlier):
                raise OSError(obstacle)
            if not force and _is_taken(as_path(output)):
                raise OSError(_TAKEN)
        earlier.append(output)


def _obstacle(path: Path, inputs: list[StrPath], outputs: list[StrPath]) -> str | None:
    folder = Path(os.path.realpath(path)).parent
    if path.is_dir():
        return "it is a folder"
    if path.exists() and not path.is_file():
        return None  # A pipe or a device holds nothing to lose.
    if any(is_same_file(path, each) for each in inputs):
        return "it is one of this command's inputs, and is left alone"
    if any(is_same_file(path, each) for each in outputs):
        return "it is named for two outputs"
    if not folder.is_dir():
        return "its folder does not exist"
    if is_read_only(path):
        return "it is read-only"
    return None if os.access(folder, os.W_OK) else "its folder is read-only"


def _is_taken(path: Path) -> bool:
    if not path.exists():
        return path.is_symlink()
    found = path.stat()
    with suppress(OSError):  # With `--json /dev/stdout > FILE`, the shell has only just made it.
        if found.st_size == 0 and os.path.samestat(found, os.fstat(1)):
            return False
    return stat.S_ISREG(found.st_mode)


def is_same_file(first: StrPath, second: StrPath) -> bool:
    """By any spelling or link, whether or not it exists yet."""
    one, other = as_path(first), as_path(second)
    with suppress(OSError):
        return one.samefile(other)
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))


def write_output(path: StrPath, pieces: Iterable[str | bytes], *, force: bool) -> None:
    """The rule holds too for a file that has appeared during the work."""
    data = (piece.encode() if isinstance(piece, str) else piece for piece in pieces)
    write_bytes(path, data, lambda: require_free([path], force=force))


def rewrite(path: StrPath, old: bytes | None, new: bytes, *, keeps_old: bool) -> Path | None:
    """Write a file that still holds `old`, or is not there. Returns where `old` is kept, if it is.

    A copy is never replaced by a later one, as only the first may hold the original.
    """
    target, kept = as_path(path), None

    def check_and_keep() -> None:
        nonlocal kept
        if not target.exists():
            return
        with target.open("rb") as stream:
            found = stream.read(max(len(old or b""), len(new)) + 1)
        if found == new:
            return
        if found != old:
            raise ChangedError(f"{path} has been changed by another program")
        if keeps_old:
            names = (f"{target}{f'.{number}' * (number > 1)}.bak" for number in count(1))
            kept = Path(next(name for name in names if not os.path.lexists(name)))
            write_bytes(kept, [found], mode_of=target)

    with _alone_in(Path(os.path.realpath(target)).parent):
        write_bytes(path, [new], check_and_keep)
    return kept


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """So that no other Pipworks writes between our look at a file and our replacing it."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network drives have no locks.
                stack.callback(os.close, descriptor := os.open(folder, os.O_RDONLY))
                fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
