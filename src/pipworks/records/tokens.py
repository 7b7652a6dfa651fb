"""Cutting a record's lines into tags, comments and runs of words."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from pipworks.core.text import DOUBLE_QUOTES, SINGLE_QUOTES, plain, quoted
from pipworks.games import KITS
from pipworks.records.record import GAME, TAG_NAME


class Token(NamedTuple):
    kind: Literal["tag", "comment", "words", "fault"]
    text: str
    line: int
    gap: int
    """How many blank lines come just before it."""
    name: str = ""
    """A tag's name."""


_OPEN, _CLOSE, _OPEN_BRACE = r"[\[\uff3b]", r"[\]\uff3d]", "{\uff5b"
_TAG_NAME = re.compile(rf"{_OPEN}\s*+((?>{TAG_NAME}))\s*+(?:[:=]\s*+)?")
# Tried in order. Between straight quotes, as we write them, curly ones are ordinary text.
_TAG_VALUES = [
    re.compile(rf'"((?:[^"\\]|\\.)*+)"\s*+{_CLOSE}'),
    re.compile(rf"[{DOUBLE_QUOTES}](.{{0,4000}}?)[{DOUBLE_QUOTES}]\s*+{_CLOSE}"),
    re.compile(rf"[{SINGLE_QUOTES}](.{{0,4000}}?)[{SINGLE_QUOTES}]\s*+{_CLOSE}"),
]
_BARE_VALUE = re.compile(rf"([^\[\]{DOUBLE_QUOTES}]++){_CLOSE}")
_GAME_TAG = re.compile(rf"{_OPEN}\s*+{GAME}\b", re.IGNORECASE)
_QUOTED_TAG = re.compile(f"{_TAG_NAME.pattern}[{DOUBLE_QUOTES}]")
_LINES_A_TAG = 24  # A mail program may wrap a long tag.
_WORDS = re.compile(rf"[^\[\uff3b;{_OPEN_BRACE}]++")
_COMMENT_TEXT = re.compile(r"(?:[^\\{}]|\\.?)*+")
_SPACE = re.compile(r"[\s\u200b]*+")
_MAIL_QUOTING = re.compile(r"[\s>]*+")
_LEADING_NUMBERS = re.compile(r"(?:[\s.:)]|[0-9]++(?:x[0-9])?(?![-=x]))*+")
_PASSING = re.compile(r"pass(?: *$| +[0-9]| +pass| +[a-z][0-9@])")


def starts_with_a_move(words: str) -> bool:
    """Whether text begins like moves of any game, rather than like a title or a remark."""
    text = plain(words).lower()
    start = _end_of(_LEADING_NUMBERS, text, 0)
    patterns = (_PASSING, *(kit.notation.move_start for kit in KITS.values()))
    return any(pattern.match(text, start) for pattern in patterns)


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


class Scanner:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = ((number, _unquoted(line)) for number, line in enumerate(lines, 1))
        self._ahead: deque[tuple[int, str]] = deque()
        self._number, self._line, self._at, self._gap = 0, "", 0, 0

    def __iter__(self) -> Iterator[Token]:
        while self._advance():
            if not self._line:
                self._gap += 1
            while (at := _end_of(_SPACE, self._line, self._at)) < len(self._line):
                self._at, number = at, self._number
                kind, text, name = self._token(self._line[at])
                yield Token(kind, text, number, self._gap, name)
                self._gap = 0

    def _peek(self, count: int) -> list[str]:
        self._ahead.extend(islice(self._lines, max(0, count - len(self._ahead))))
        return [line for _, line in islice(self._ahead, count)]

    def _advance(self) -> bool:
        following = self._ahead.popleft() if self._ahead else next(self._lines, None)
        if following:
            (self._number, self._line), self._at = following, 0
        return following is not None

    def _rest(self) -> str:
        rest, self._at = self._line[self._at :], len(self._line)
        return rest

    def _token(self, first: str) -> tuple[Literal["tag", "comment", "words", "fault"], str, str]:
        if words := _WORDS.match(self._line, self._at):
            self._at = words.end()
            return "words", words[0], ""
        if first in _OPEN_BRACE:
            return *self._comment(), ""
        if first == ";":
            remark = self._rest()[1:]
            if starts_with_a_move(remark):
                return (
                    "fault",
                    f"';' would make a comment of the moves {quoted(remark.strip())}",
                    "",
                )
            return "comment", remark, ""
        if tag := self._tag():
            return "tag", tag[1], plain(tag[0])
        if _GAME_TAG.match(self._line, self._at):  # However broken, it marks a new game.
            return "fault", not_a_tag(self._rest()), GAME
        if broken := _QUOTED_TAG.match(self._line, self._at):
            return "fault", not_a_tag(self._rest()), broken[1]
        return "words", self._rest(), ""

    def _tag(self) -> tuple[str, str] | None:
        name = _TAG_NAME.match(self._line, self._at)
        if not name:
            return None
        if bare := _BARE_VALUE.match(self._line, name.end()):
            if _end_of(_SPACE, self._line, bare.end()) < len(self._line) and (
                not _TAG_NAME.match(self._line, _end_of(_SPACE, self._line, bare.end()))
                and not _GAME_TAG.match(self._line, self._at)
            ):
                return None  # A title such as "[club] Tuesday's games".
            self._at = bare.end()
            return name[1], bare[1].strip().strip(SINGLE_QUOTES)
        line = self._line
        for extra, following in enumerate(["", *self._peek(_LINES_A_TAG)]):
            if _TAG_NAME.match(following):
                break
            line += f" {following}" if extra else ""
            start = _end_of(_SPACE, line, name.end())
            if value := next(filter(None, (each.match(line, start) for each in _TAG_VALUES)), None):
                for _ in range(extra):
                    self._advance()
                self._line, self._at = line, value.end()
                return name[1], re.sub(r'\\([\\"])', r"\1", value[1]).strip()
        return None

    def _comment(self) -> tuple[Literal["comment", "fault"], str]:
        """A comment may span lines, but one left open must not swallow moves or games."""
        if self._line[self._at] != "{":  # Typed with full-width braces.
            self._line = self._line.translate(str.maketrans("\uff5b\uff5d", "{}"))
        self._at += 1
        parts = []
        while True:
            end = _end_of(_COMMENT_TEXT, self._line, self._at)
            parts.append(self._line[self._at : end])
            self._at = end
            if self._line[end : end + 1] == "}":
                self._at += 1
                return "comment", re.sub(r"\\([\\{}])", r"\1", " ".join(parts))
            if end < len(self._line):
                return "fault", "this comment is not closed with } before the next {"
            following = self._peek(1)
            if not following or _GAME_TAG.match(following[0]):
                return "fault", "this comment is never closed with }"
            self._advance()


def not_a_tag(text: str) -> str:
    return f'{quoted(text.strip())} is not a tag, which is written [Name "value"]'


def _unquoted(line: str) -> str:
    """A line without a mail's quote marks, and nothing of a chat's code fence."""
    text = line[_end_of(_MAIL_QUOTING, line, 0) :].rstrip()
    return "" if text.startswith("```") else text
