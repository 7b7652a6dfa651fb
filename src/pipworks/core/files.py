"""Reading text files however they were saved, and writing them without risk of loss."""

import codecs
import io
import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pipworks.core.errors import FileError, LimitError, ParseError
from pipworks.core.text import printable

StrPath = str | os.PathLike[str]

# Many times the longest game written on one line. It bounds the memory that reading takes.
_LINE_LENGTH = 8 * 1024 * 1024
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # Before UTF-16, whose mark starts the same.
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {b"PK\x03\x04": "a zip or Word file", b"%PDF": "a PDF", b"{\\rtf": "rich text"}
_UNDECODED = re.compile("[\udc80-\udcff]")
_MAC_ROMAN_QUOTES = re.compile(rb"[ =\[]\xd2[^\xd2\xd3]*\xd3")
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


class _Metered(io.RawIOBase):
    """A stream that refuses to run past a limit, since a pipe has no size to check first."""

    def __init__(self, stream: BinaryIO, what: str, limit: int) -> None:
        self._stream = stream
        self._left = limit
        self._refusal = _too_large(what, limit)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        self._left -= len(data)
        if self._left < 0:
            raise self._refusal
        buffer[: len(data)] = data
        return len(data)


def _encoding(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, wide encodings show in where the zero bytes of ASCII characters fall.
    zeros = tuple(head[offset::4].count(0) > len(head) / 8 for offset in range(4))
    return {
        (False, True, True, True): "utf-32-le",
        (True, True, True, False): "utf-32-be",
        (False, True, False, True): "utf-16-le",
        (True, False, True, False): "utf-16-be",
    }.get(zeros, "utf-8")  # type: ignore[arg-type]


def _from_legacy_encoding(line: str) -> str:
    raw = line.encode("utf-8", "surrogateescape")
    return raw.decode("mac-roman" if _MAC_ROMAN_QUOTES.search(raw) else "cp1252", "replace")


def stream_lines(stream: BinaryIO, what: str, limit: int) -> Iterator[str]:
    """The lines of a text stream, without line ends, whatever its encoding."""
    buffered = io.BufferedReader(_Metered(stream, what, limit))
    head = buffered.peek(256)[:256]
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise ParseError(f"{what} must be plain text, and this is {kind}: save it as text")
    encoding = _encoding(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    text = io.TextIOWrapper(buffered, encoding, errors)
    while line := text.readline(_LINE_LENGTH + 1):
        if len(line) > _LINE_LENGTH:
            raise _too_large(f"a line of {what}", _LINE_LENGTH)
        if _UNDECODED.search(line):
            line = _from_legacy_encoding(line)
        yield line.rstrip("\n").translate(_DEBRIS)


def read_lines(path: StrPath, what: str, limit: int) -> Iterator[str]:
    """The lines of a text file of at most `limit` bytes, read as they are asked for."""
    source = as_path(path)
    with failing_clearly("read", path), source.open("rb") as stream:
        if os.fstat(stream.fileno()).st_size > limit:
            raise _too_large(what, limit)
        yield from stream_lines(stream, what, limit)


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
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def make_folder(path: Path) -> None:
    """Create a folder for this user's eyes only, as stored games hold their dice's secret."""
    with failing_clearly("create", path):
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
