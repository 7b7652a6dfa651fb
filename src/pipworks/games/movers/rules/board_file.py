"""Board files: TOML, as people save and type it."""

import json
import os
import re
import tomllib
from functools import cache
from pathlib import Path

from pipworks.core import limits
from pipworks.core.errors import ParseError
from pipworks.core.files import StrPath, read_lines, text_lines, write_text
from pipworks.core.language import joined, tr
from pipworks.core.text import compact, plain, printable
from pipworks.games.movers.rules.board import Board, BoardError, from_table, inline_form, to_table

BUILT_IN = ("small", "medium", "large")
_WHAT = tr("a board file")
_TOML_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)")
# tomllib's time and memory grow with the square of a key's parts. No name is long enough to match.
_LONG_KEY = re.compile(
    r"""(?:^|[\[{,])\s*+(?:(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+\.\s*+){24}"""
)


@cache
def built_in(name: str) -> Board:
    return read_board(Path(__file__).with_name("boards") / f"{name}.toml")


def read_board(path: StrPath) -> Board:
    """Read a board file. An error names the file, the line and the cause."""
    lines = list(read_lines(path, _WHAT, limits.BOARD_BYTES))
    return _parse(lines, printable(os.fspath(path)))


def inline_form_of_file(contents: bytes) -> str:
    lines = text_lines(contents, _WHAT, limits.BOARD_BYTES)
    return inline_form(_parse(list(lines), tr("the board file")))


def _parse(written: list[str], name: str) -> Board:
    for number, text in enumerate(written, 1):
        if _LONG_KEY.search(text) or _LONG_KEY.search(plain(text)):
            raise ParseError(
                tr(
                    "{file}, line {line}: a board has no key with so many dots",
                    file=name,
                    line=number,
                )
            )
    lines = [_mended(line) for line in written]
    try:
        return from_table(tomllib.loads("\n".join(lines)))
    except BoardError as error:
        line, reason = _line_of(error.path, lines), str(error)
    except (ValueError, RecursionError) as error:
        found = _TOML_PLACE.fullmatch(str(error))
        line = int(found[2] or len(lines)) if found else None
        reason = (
            tr("this is not TOML ({cause})", cause=printable(found[1]))
            if found
            else tr("this is not TOML (a value is too large)")
        )
    raise ParseError(
        tr("{file}, line {line}: {reason}", file=name, line=line, reason=reason)
        if line
        else joined([name, reason], ": ")
    )


def write_board(board: Board, path: StrPath) -> None:
    """Write a board file that `read_board` reads back as the same board."""
    if not isinstance(board, Board):
        raise ParseError(f"write_board takes a Board, not {type(board).__name__}")
    write_text(path, [board_text(board)])


def board_text(board: Board) -> str:
    def assignments(table: dict[str, object]) -> list[str]:
        # JSON spells these strings and lists as TOML does.
        return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]

    table = to_table(board)
    sections = {name: table.pop(name) for name in ("starts", "hexagons")}
    lines = assignments(table)
    for name, section in sections.items():
        lines += ["", f"[{name}]", *assignments(section)] if section else []
    return "".join(f"{line}\n" for line in lines)


def _mended(line: str) -> str:
    """The line without a chat's code fence or a word processor's punctuation.

    A line that is good TOML stays as it is, so a name keeps its own quotes and dashes.
    """
    if line.lstrip().startswith("```"):
        return ""
    if line.isascii():
        return line
    try:
        tomllib.loads(line)
    except (ValueError, RecursionError):
        return plain(line)
    return line


def _line_of(path: tuple[str, ...], lines: list[str]) -> int | None:
    """The line that sets the key at `path`, or else the nearest table around it."""
    found = None
    for key in path:
        start = re.compile(rf"""\[?["']?{re.escape(compact(key))}["']?[=\]]""")
        numbers = range(found or 1, len(lines) + 1)
        found = next((n for n in numbers if start.match(compact(lines[n - 1]))), found)
    return found
