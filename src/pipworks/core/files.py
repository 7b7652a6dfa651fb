"""Reading text files however they were saved, and writing them without risk of loss."""

import io
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from pathlib import Path

from pipworks.core.errors import FileError, LimitError, ParseError
from pipworks.core.language import tr
from pipworks.core.text import printable

StrPath = str | os.PathLike[str]

# Many times the longest game written on one line.
_LINE_LENGTH = 8 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_NOT_TEXT = {
    b"PK\x03\x04": tr("a zip or Word file"),
    b"%PDF": tr("a PDF"),
    b"{\\rtf": tr("rich text"),
}
# Left by joined files, padded exports and DOS editors.
_DEBRIS = dict.fromkeys(map(ord, "\ufeff\x00\x1a"))


@contextmanager
def failing_clearly(verb: str, path: StrPath) -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except OSError as error:
        name = printable(os.fspath(path))
        raise FileError(f"cannot {verb} {name}: {error.strerror or error}") from error


def as_path(path: StrPath) -> Path:
    if not isinstance(path, str | os.PathLike) or "\0" in os.fspath(path):
        raise FileError(f"{printable(repr(path))[:60]} is not the path of a file")
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises for an unknown user.


def _too_large(what: str, limit: int) -> LimitError:
    size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
    return LimitError(
        tr("{what} may be at most {size}, and this one is larger", what=what, size=size)
    )


def text_lines(data: bytes, what: str, limit: int) -> Iterator[str]:
    """The lines of a file's contents, without line ends, whatever its encoding."""
    from charset_normalizer import from_bytes  # Most commands read no file.

    if len(data) > limit:
        raise _too_large(what, limit)
    for magic, kind in _NOT_TEXT.items():
        if data.startswith(magic):
            raise ParseError(
                tr(
                    "{what} must be plain text, and this is {kind}: save it as text",
                    what=what,
                    kind=kind,
                )
            )
    # Notation looks like noise to it. With so small a sample, the first encoding that fits wins.
    found = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if found is None:
        raise ParseError(
            tr("{what} must be text in UTF-8, UTF-16 or Windows-1252: save it as UTF-8", what=what)
        )
    text = io.TextIOWrapper(io.BytesIO(data), found.encoding)
    while line := text.readline(_LINE_LENGTH + 1):
        if len(line) > _LINE_LENGTH:
            raise _too_large(tr("a line of {what}", what=what), _LINE_LENGTH)
        yield line.rstrip("\n").translate(_DEBRIS)


def read_bytes(path: StrPath, what: str, limit: int) -> bytes:
    """A file of at most `limit` bytes. A pipe is read no further than that."""
    with failing_clearly("read", path), as_path(path).open("rb") as stream:
        if os.fstat(stream.fileno()).st_size > limit or len(data := stream.read(limit + 1)) > limit:
            raise _too_large(what, limit)
    return data


def read_lines(path: StrPath, what: str, limit: int) -> Iterator[str]:
    yield from text_lines(read_bytes(path, what, limit), what, limit)


def is_read_only(path: Path) -> bool:
    """Even to the superuser, since whoever made it so meant it to be kept."""
    return path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


def write_text(path: StrPath, pieces: Iterable[str]) -> None:
    write_bytes(path, (piece.encode() for piece in pieces))


def write_bytes(
    path: StrPath,
    pieces: Iterable[bytes],
    last_check: Callable[[], None] = lambda: None,
    *,
    mode_of: Path | None = None,
) -> None:
    """Replace a file in one step, so that a failure leaves the old contents whole.

    `last_check` comes just before that step. The file keeps its permissions, or takes `mode_of`'s.
    """
    target = as_path(path)
    with failing_clearly("write", path):
        if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
            with target.open("wb") as stream:
                stream.writelines(pieces)
            return
        target = Path(os.path.realpath(target))
        if is_read_only(target):
            raise OSError("it is read-only")
        draft = target.with_name(f".pipworks-{os.urandom(6).hex()}.tmp")
        try:
            with draft.open("xb") as stream:
                if (model := mode_of or target).exists():
                    shutil.copymode(model, draft)
                stream.writelines(pieces)
                stream.flush()
                _to_the_disk(stream.fileno())
            last_check()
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
