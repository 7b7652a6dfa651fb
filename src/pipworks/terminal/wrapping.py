"""Lines broken between words to fit the terminal or COLUMNS. With neither, they stay whole."""

import shlex
import shutil
import sys
import textwrap
from collections.abc import Sequence

from pipworks.core.text import printable

_JOINED = "\0"  # Stands in for a space that may not be broken at. No printable text holds one.
_NARROWEST_INDENTED = 24


def columns() -> int:
    return shutil.get_terminal_size((sys.maxsize, 0)).columns


def wrapped(text: str, hang: int = 0, width: int | None = None) -> str:
    """Lines after the first are set in by `hang`, where that leaves room."""
    width = width or columns()
    is_roomy = width - hang >= _NARROWEST_INDENTED
    if len(text := printable(text)) <= width:
        return text
    return _filled(text if is_roomy else " ".join(text.split()), width, hang * is_roomy)


def diagnostic(text: str) -> str:
    """For standard error. Programs read that a line at a time, so only a terminal's is wrapped."""
    return (wrapped if sys.stderr.isatty() else printable)(f"pipworks: {text}")


def command(introduction: str, words: Sequence[str]) -> str:
    """A command that can be pasted into a shell, however a terminal's width breaks it."""
    whole = printable(f"{introduction} {shlex.join(words)}")
    if len(whole) <= columns() or not sys.stdout.isatty():
        return whole
    quoted = " ".join(printable(shlex.quote(word)).replace(" ", _JOINED) for word in words)
    lines = _filled(quoted, max(1, columns() - 2), 0).replace("\n", " \\\n")
    return f"{wrapped(introduction)}\n{lines.replace(_JOINED, ' ')}"


def _filled(text: str, width: int, hang: int) -> str:
    return textwrap.fill(
        text, width, subsequent_indent=" " * hang, break_long_words=False, break_on_hyphens=False
    )
