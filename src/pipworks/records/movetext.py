"""Playing a game's moves, variations and all, as `grammar.py` defines them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, chain, groupby, pairwise
from typing import NamedTuple

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError, PipworksError
from pipworks.core.language import joined, tr
from pipworks.core.text import plain, printable, quoted
from pipworks.games import kit_of
from pipworks.records import prose
from pipworks.records.grammar import is_a_roll, words_of
from pipworks.records.record import UNFINISHED, Record, result_word, too_deep
from pipworks.records.results import claimed
from pipworks.records.scanner import Token, not_a_tag
from pipworks.records.steps import BRACES

_NULL_MOVE = re.compile("z0|--|0000|@@@@|null", re.IGNORECASE)
_STEPS = ("roll", "move", "stray")


class Item(NamedTuple):
    kind: str
    """One of the grammar's, or comment, or fault."""
    text: str
    line: int


class MovetextError(Exception):
    def __init__(self, reason: str, line: int) -> None:
        self.reason, self.line = reason, line


class _Line(NamedTuple):
    record: Record
    ply: int
    """How many moves of the game come before it."""
    opened_at: int
    comments: list[str]
    """Those before its first step."""


def items_of(body: Iterable[Token], game: str) -> Iterator[Item]:
    for kind, run in groupby(body, lambda token: token.kind):
        tokens = list(run)
        if kind == "text":  # As one text, since a move may be wrapped.
            texts = [plain(token.text) + "\n" for token in tokens]
            ends = list(accumulate(map(len, texts)))
            for word in words_of("".join(texts), game):
                yield Item(word.kind, word.text, tokens[bisect_right(ends, word.start)].line)
        elif kind in ("comment", "fault"):
            yield from (Item(kind, token.text, token.line) for token in tokens)
        else:
            said = [
                each for each in tokens if kind == "remark" or prose.mentions_play(each.text, game)
            ]
            yield from as_comments(said)


def as_comments(tokens: Iterable[Token]) -> Iterator[Item]:
    """Text that stands in no braces. Lines that follow one another make one comment."""
    runs: list[list[Token]] = []
    for token in tokens:
        if not runs or token.line != runs[-1][-1].line + token.gap + 1:
            runs.append([])
        runs[-1].append(token)
    for first, *others in runs:
        rest = "".join("\n" * (1 + bool(token.gap)) + token.text for token in others)
        yield Item("comment", first.text + rest, first.line)


class Movetext:
    def __init__(self, record: Record) -> None:
        self._lines = [_Line(record, 0, 0, [])]
        self._kit, self._game = kit_of(record.game), record.game.name
        self._opened: list[Item] = []
        """A bracket, and the comments after it, until the variation's first step is known."""
        self.results: list[Item] = []

    def play(self, items: Iterable[Item]) -> None:
        for item, following in pairwise(chain(items, [Item("end", "", 0)])):
            try:
                self._read(item, following)
            except PipworksError as error:
                raise MovetextError(
                    joined([self._place(item), str(error)], ": "), item.line
                ) from error
        if self._opened or len(self._lines) > 1:
            line = self._opened[0].line if self._opened else self._lines[-1].opened_at
            raise MovetextError(tr("this variation is never closed with )"), line)
        self._introduce()

    @property
    def _record(self) -> Record:
        return self._lines[-1].record

    @property
    def _ply(self) -> int:
        return self._lines[-1].ply + self._record.ply

    def _place(self, item: Item) -> str:
        if item.kind not in _STEPS:
            return ""
        text = " ".join(item.text.split())
        shown = printable(text) if len(text) < 40 else quoted(text)
        if len(self._lines) > 1:
            return tr("move {number} of a variation ({move})", number=self._ply + 1, move=shown)
        return tr("move {number} ({move})", number=self._ply + 1, move=shown)

    def _read(self, item: Item, following: Item) -> None:
        kind = item.kind
        if kind == "fault":
            raise ParseError(item.text)
        if kind == "number":
            self._number(item, following)
        elif kind in ("comment", "mark"):
            self._note(item)
        elif not self._is_a_bare_number(item.text, following):
            if self._opened:
                self._branch(with_roll=kind == "roll")
            acts = {"open": self._opened.append, "close": self._close, "result": self._result}
            acts.get(kind, self._step)(item)

    def _note(self, item: Item) -> None:
        if self._opened:
            self._opened.append(item)
        elif self._record.is_empty:
            self._lines[-1].comments.append(item.text)
        elif item.kind == "mark":
            self._record.mark(item.text)
        else:
            self._record.comment(item.text)

    def _introduce(self) -> None:
        if comments := self._lines[-1].comments:
            self._record.comment(" ".join(comments))
            comments.clear()

    def _is_due(self, number: int) -> bool:
        rounds, into = divmod(self._ply, len(self._record.game.seats))
        return number == self._ply + 1 or (number == rounds + 1 and not into)

    def _is_a_bare_number(self, text: str, following: Item) -> bool:
        """Without a dot it must lead to a move, or be the one due. Otherwise it may be a score."""
        if self._kit.dice or not re.fullmatch("(?!0+$)[0-9]{1,6}", text):
            return False
        return following.kind == "move" or (int(text) > 1 and self._is_due(int(text)))

    def _number(self, item: Item, following: Item) -> None:
        """`54)` may also be a roll that ends a variation, and `54.` one that ends a sentence."""
        digits = item.text.rstrip(" .)")
        if not (is_a_roll(digits, self._game) and (self._opened or self._record.position.rolls())):
            return
        if item.text.endswith(")") and (self._opened or len(self._lines) > 1):
            self._read(item._replace(kind="roll", text=digits), following)
            self._close(item)
        elif following.kind not in (*_STEPS, "comment") and not self._is_due(int(digits)):
            raise ParseError(
                tr("{text} could be a move's number or a roll", text=quoted(item.text))
            )

    def _branch(self, *, with_roll: bool) -> None:
        bracket, *comments = self._opened
        if len(self._lines) > limits.VARIATION_DEPTH:
            raise too_deep()
        record = self._record.variation(with_roll=with_roll)
        ply = self._ply - (not self._kit.pending_roll(self._record.position))
        self._lines.append(_Line(record, ply, bracket.line, [each.text for each in comments]))
        self._opened.clear()

    def _close(self, _: Item) -> None:
        if len(self._lines) == 1:
            raise ParseError(tr("this ) closes no variation"))
        line = self._lines.pop().record
        self._record.add_variation(line)

    def _result(self, item: Item) -> None:
        record = self._record
        if len(self._lines) == 1:
            self.results.append(item)
        elif claimed(item.text, record.game).word not in (UNFINISHED, result_word(record.result)):
            raise ParseError(
                tr("the moves of this variation do not lead to {text}", text=quoted(item.text))
            )

    def _step(self, item: Item) -> None:
        if self.results and len(self._lines) == 1:
            raise ParseError(
                tr("it comes after the game's result, {result}", result=self.results[0].text)
            )
        self._introduce()
        if item.kind == "roll":
            self._record.roll(item.text)
        elif item.kind == "move":
            self._play(item.text)
        elif item.text.startswith("["):
            raise ParseError(not_a_tag(item.text))
        elif _NULL_MOVE.fullmatch(item.text):
            raise ParseError(tr("there is no null move"))
        elif len(self._lines) > 1 and item.text.isalpha():
            raise ParseError(
                tr("round brackets hold moves. A remark goes in {open}braces{close}", **BRACES)
            )
        else:
            self._record.play(item.text)  # The kit says best what is wrong with it.

    def _play(self, move: str) -> None:
        usual, *others = self._kit.notation.readings(move)
        for reading in others:
            with suppress(IllegalMoveError):
                self._record.play(reading)
                return
        self._record.play(usual)
