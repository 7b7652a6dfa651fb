"""Cutting a record's lines into tags, comments and runs of text."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from pipworks.core.language import joined, number, tr
from pipworks.core.text import DOUBLE_QUOTES, SINGLE_QUOTES, plain, quoted
from pipworks.records.record import GAME, TAG_NAME
from pipworks.records.steps import BRACES

Kind = Literal["tag", "comment", "remark", "escape", "text", "fault"]
"""A remark follows a `;`, and an escape is a line that opens with `%`."""
_UNREADABLE_NAME = "?"


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    gap: int
    """How many blank lines come just before it."""
    name: str = ""
    """A tag's name."""


_OPEN, _CLOSE, _OPEN_BRACE = r"[\[\uff3b]", r"[\]\uff3d]", "{\uff5b"
_TAG_NAME = re.compile(rf"{_OPEN}\s*+((?>{TAG_NAME}))\s*+(?:[:=]\s*+)?")
_LOOSE_VALUE = 4000
# Tried in order. Between straight quotes, as we write them, curly ones are ordinary text.
_TAG_VALUES = [
    re.compile(rf'"((?:[^"\\]|\\.)*+)"\s*+{_CLOSE}'),
    re.compile(rf"[{DOUBLE_QUOTES}](.{{0,{_LOOSE_VALUE}}}?)[{DOUBLE_QUOTES}]\s*+{_CLOSE}"),
    re.compile(rf"[{SINGLE_QUOTES}](.{{0,{_LOOSE_VALUE}}}?)[{SINGLE_QUOTES}]\s*+{_CLOSE}"),
]
_BARE_VALUE = re.compile(rf"([^\[\]{DOUBLE_QUOTES}]++){_CLOSE}")
_GAME_TAG = re.compile(rf"{_OPEN}\s*+{GAME}\b", re.IGNORECASE)
_WHOLE_GAME_TAG = re.compile(
    rf"{_GAME_TAG.pattern}\s*+[{DOUBLE_QUOTES}][^\]{{}}]*+\]", re.IGNORECASE
)
_WIDE_BRACES = str.maketrans("\uff5b\uff5d", "{}")
_LINES_A_TAG = 24  # A mail program may wrap a long tag.
_WORDS = re.compile(rf"[^\[\uff3b;{_OPEN_BRACE}]++")
_COMMENT_TEXT = re.compile(r"(?:[^\\{}]|\\.?)*+")
_SPACE = re.compile(r"[\s\u200b]*+")
_MAIL_QUOTING = re.compile(r"[\s>]*+")
_OPENING_FENCE = re.compile(r"^```++(?:(?!pass|light|dark|draw)[a-z]++$)?", re.IGNORECASE)
_CLOSING_FENCE = re.compile(r"(?<!`)```++$")
_ESCAPED = re.compile(r"\\([\\{}]|(?<=\n\\)[\[\uff3b])")
_SETTLING = "(?:game|position|result|termination)"
_LIKE_A_TAG = re.compile(
    rf"""{_OPEN}[^\[\]\uff3b\uff3d{DOUBLE_QUOTES}]*+[{DOUBLE_QUOTES}]
        | [{DOUBLE_QUOTES}]\s*+{_CLOSE}
        | {_OPEN}\s*+{_SETTLING}\b(?!\s*+(?:[0-9]|{_CLOSE}))
        | ^\W*+(?:{_SETTLING}|light|dark)[\s:=]*+[{DOUBLE_QUOTES}][^{DOUBLE_QUOTES}]*+.\W*+$
        | ^\W*+position\s*+[:=]""",
    re.IGNORECASE | re.VERBOSE,
)


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


class Scanner:
    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = enumerate(lines, 1)
        self._ahead: deque[tuple[int, str]] = deque()
        self._number, self._line, self._at = 0, "", 0
        self._quoting = self._quoting_of_tags = 0
        self._fence = ""
        """What was cut from the line's end, which is text if a comment runs through it."""

    def __iter__(self) -> Iterator[Token]:
        gap = 0
        while self._advance():
            self._quoting = self._line.count(">", 0, _end_of(_MAIL_QUOTING, self._line, 0))
            whole = _OPENING_FENCE.sub("", _unquoted(self._line, self._quoting))
            self._line = _CLOSING_FENCE.sub("", whole)
            self._fence = whole[len(self._line) :]
            if self._line.startswith("%"):
                yield Token("escape", self._rest()[1:], self._number, gap)
                gap = 0
            gap += not self._line
            while (at := _end_of(_SPACE, self._line, self._at)) < len(self._line):
                self._at, number = at, self._number
                kind, text, name = self._token(self._line[at])
                yield Token(kind, text, number, gap, name)
                gap = 0

    def _continuation(self) -> Iterator[str]:
        """The next lines, as more of a tag or a comment, in which a further `>` is text."""
        depth = max(self._quoting, self._quoting_of_tags)
        for _, line in self._ahead:
            yield _unquoted(line, depth)
        for numbered in self._lines:
            self._ahead.append(numbered)
            yield _unquoted(numbered[1], depth)

    def _advance(self) -> bool:
        following = self._ahead.popleft() if self._ahead else next(self._lines, None)
        if following:
            (self._number, self._line), self._at = following, 0
        return following is not None

    def _go_on_in(self, line: str, at: int, lines_later: int) -> None:
        for _ in range(lines_later):
            self._advance()
            self._fence = ""
        self._line, self._at = line, at

    def _rest(self) -> str:
        rest, self._at = self._line[self._at :], len(self._line)
        return rest

    def _token(self, first: str) -> tuple[Kind, str, str]:
        if words := _WORDS.match(self._line, self._at):
            self._at = words.end()
            return _text(words[0])
        if first in _OPEN_BRACE:
            return *self._comment(), ""
        if first == ";":
            return "remark", self._rest()[1:], ""
        if tag := self._tag():
            self._quoting_of_tags = self._quoting
            return "tag", tag[1], plain(tag[0])
        if _GAME_TAG.match(self._line, self._at):  # However broken, it marks a new game.
            return "fault", not_a_tag(self._rest()), GAME
        return _text(self._rest())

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
        for extra, following in enumerate(chain([""], islice(self._continuation(), _LINES_A_TAG))):
            if _TAG_NAME.match(following):
                break
            line += f" {following}" if extra else ""
            start = _end_of(_SPACE, line, name.end())
            if value := next(filter(None, (each.match(line, start) for each in _TAG_VALUES)), None):
                self._go_on_in(line, value.end(), extra)
                return name[1], re.sub(r'\\([\\"])', r"\1", value[1]).strip()
        return None

    def _comment(self) -> tuple[Kind, str]:
        """It may span lines. One that is left open swallows nothing, as the scan goes on in it."""
        is_wide = self._line[self._at] != "{"
        if is_wide:
            self._line = self._line.translate(_WIDE_BRACES)
        self._at += 1
        parts: list[str] = []
        for line in chain([self._line], self._continuation()):
            if parts and _WHOLE_GAME_TAG.fullmatch(line):
                break
            text = line.translate(_WIDE_BRACES) if parts and is_wide else line
            start = 0 if parts else self._at
            end = _end_of(_COMMENT_TEXT, text, start)
            parts.append(text[start:end])
            if text[end : end + 1] == "}":
                self._go_on_in(text, end + 1, len(parts) - 1)
                return "comment", _ESCAPED.sub(r"\1", "\n".join(parts))
            if end < len(text):
                return "fault", tr(
                    "this comment is not closed with {close} before the next {open}", **BRACES
                )
            parts[-1] += self._fence * (len(parts) == 1)
        return "fault", tr("this comment is never closed with {close}", **BRACES)


def _text(text: str) -> tuple[Kind, str, str]:
    if _LIKE_A_TAG.search(text):
        return "fault", not_a_tag(text), _UNREADABLE_NAME
    return "text", text, ""


def not_a_tag(text: str) -> str:
    form = tr('{text} is not a tag, which is written [OneWord "value"]', text=quoted(text.strip()))
    limit = tr(
        "Between any other quotes, a value has at most {most} characters", most=number(_LOOSE_VALUE)
    )
    return joined([form, len(text) > _LOOSE_VALUE and limit], ". ")


def _unquoted(line: str, depth: int) -> str:
    """Without so many of a mail's quote marks, or as many as it has."""
    marks = line[: _end_of(_MAIL_QUOTING, line, 0)]
    return (marks.split(">", depth)[-1] + line[len(marks) :]).strip()
