"""Reading text files however they were saved, and writing them without risk of loss."""

import io
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

from pipworks.core.errors import FileError, LimitError, ParseError
from pipworks.core.text import printable

StrPath = str | os.PathLike[str]

# Many times the longest game written on one line.
_LINE_LENGTH = 8 * 1024 * 1024
_ENCODINGS = [
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "mac_roman"),
]
_NOT_TEXT = {b"PK\x03\x04": "a zip or Word file", b"%PDF": "a PDF", b"{\\rtf": "rich text"}
# Left by joined files, padded exports and DOS editors.
_DEBRIS = dict.fromkeys(map(ord, "\ufeff\x00\x1a"))


@contextmanager
def failing_clearly(verb: str, path: StrPath) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        name = printable(os.fspath(path))
        raise FileError(f"cannot {verb} {name}: {error.strerror or error}") from error


def as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise FileError(f"{printable(repr(path))[:60]} is not the path of a file")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user.


def _too_large(what: str, limit: int) -> LimitError:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    return LimitError(f"{what} may be at most {size}, and this one is larger")


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # Most commands read no file.

    # Notation looks like noise to it, so no reading is ruled out for that, and none that merely
    # looks more like prose may beat UTF-8, which is what Pipworks writes.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    return min(readings, key=lambda each: each.encoding != "utf_8" or b"\0" in data).encoding


def text_lines(data: bytes, what: str, limit: int) -> Iterator[str]:
    """The lines of a file's contents, without line ends, whatever its encoding."""
    if len(data) > limit:
        raise _too_large(what, limit)
    for magic, kind in _NOT_TEXT.items():
        if data.startswith(magic):
            raise ParseError(f"{what} must be plain text, and this is {kind}: save it as text")
    text = io.TextIOWrapper(io.BytesIO(data), _encoding_of(data), "replace")
    while line := text.readline(_LINE_LENGTH + 1):
        if len(line) > _LINE_LENGTH:
            raise _too_large(f"a line of {what}", _LINE_LENGTH)
        yield line.rstrip("\n").translate(_DEBRIS)


def read_lines(path: StrPath, what: str, limit: int) -> Iterator[str]:
    """The lines of a text file of at most `limit` bytes. A pipe is read no further than that."""
    source = as_path(path)
    with failing_clearly("read", path), source.open("rb") as stream:
        if os.fstat(stream.fileno()).st_size > limit:
            raise _too_large(what, limit)
        data = stream.read(limit + 1)
    yield from text_lines(data, what, limit)


def write_text(path: StrPath, pieces: Iterable[str]) -> None:
    write_bytes(path, (piece.encode() for piece in pieces))


def write_bytes(path: StrPath, pieces: Iterable[bytes]) -> None:
    """Replace a file in one step, so that a failure leaves the old contents whole."""
    target = as_path(path)
    with failing_clearly("write", path):
        if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            with target.open("wb") as stream:
                stream.writelines(pieces)
            return
        target = target.resolve()
        draft = target.with_name(f".pipworks-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                stream.writelines(pieces)
                stream.flush()
                _to_the_disk(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def _to_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, that leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Network drives cannot.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def make_folder(path: Path) -> None:
    """Create a folder for this user's eyes only, as stored games hold their dice's secret."""
    with failing_clearly("create", path):
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
