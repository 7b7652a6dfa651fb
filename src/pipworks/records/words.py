"""Turning runs of typed words into one token for each roll, move or result."""

import re
from collections.abc import Iterable, Iterator

from pipworks.core.contracts.notation import Notation
from pipworks.core.text import plain
from pipworks.records.tokens import Token

_MOVE_NUMBER = re.compile(r"(?<![^\s,])[0-9]{1,6} ?[.)]+|\.{2,}")
_SEPARATOR = re.compile(r"(?:[\s:]|,(?![1-6]\b))+|(?<![0-9]),")
_REMARK = re.compile(r"[!?]{1,4}$")
_LONGEST_MOVE = 2000  # No legal path over the largest board is written longer.


def joined_words(body: Iterable[Token], notation: Notation) -> Iterator[Token]:
    """The tokens with move numbers dropped, and moves whole though spaced out or wrapped."""
    held: Token | None = None
    for token in _split(body):
        may_grow = held and token.kind == "words" and len(held.text) <= _LONGEST_MOVE
        if held and may_grow and notation.continues(held.text, token.text):
            held = held._replace(text=held.text + token.text)
            continue
        if held:
            yield from _without_remark(held)
        held = token if token.kind == "words" else None
        if not held:
            yield token
    if held:
        yield from _without_remark(held)


def _split(body: Iterable[Token]) -> Iterator[Token]:
    for token in body:
        if token.kind != "words" or token.text.startswith("["):
            yield token
            continue
        start, text = 0, _MOVE_NUMBER.sub(" ", plain(token.text)) + " "
        for separator in _SEPARATOR.finditer(text):
            if word := text[start : separator.start()].rstrip("."):
                yield token._replace(text=word)
            start = separator.end()


def _without_remark(token: Token) -> Iterator[Token]:
    """`e4+!?` is a move and a comment."""
    word = _REMARK.sub("", token.text)
    if word:
        yield token._replace(text=word)
    if word != token.text:
        yield token._replace(kind="comment", text=token.text[len(word) :])
