"""Turning runs of typed words into one token for each roll, move or result."""

import re
from collections.abc import Iterable, Iterator

from pipworks.core.text import plain
from pipworks.records.tokens import Token

_MOVE_NUMBER = re.compile(r"(?<![^\s,])[0-9]{1,6} ?[.)]+|\.{2,}")
_SEPARATOR = re.compile(r"(?:[\s:]|,(?![1-6]\b))+|(?<![0-9]),")
_REMARK = re.compile(r"[!?]{1,4}$")
_SQUARE = re.compile("[a-z][0-9]", re.IGNORECASE)
_SQUARE_TAKING = re.compile("(?:[a-z]?[0-9]|[1-6]{2})x", re.IGNORECASE)
_TAKING = re.compile("x(?:[a-z]?[0-9].*)?", re.IGNORECASE)
_LONGEST_MOVE = 2000  # No legal path over the largest board is written longer.


def joined_words(body: Iterable[Token]) -> Iterator[Token]:
    """The tokens with move numbers dropped, and moves whole though spaced out or wrapped."""
    held: Token | None = None
    for token in _split(body):
        if held and token.kind == "words" and _continues(held.text, token.text):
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


def _continues(before: str, word: str) -> bool:
    if len(before) > _LONGEST_MOVE:
        return False
    if word == "*":  # After a bare square it is a blast, and otherwise the end of the record.
        return bool(_SQUARE.fullmatch(before))
    linked = before[-1] in "-=@" or word[0] in "-=@+"
    return linked or bool(_SQUARE_TAKING.fullmatch(before) or _TAKING.fullmatch(word))


def _without_remark(token: Token) -> Iterator[Token]:
    """`e4+!?` is a move and a comment."""
    word = _REMARK.sub("", token.text)
    if word:
        yield token._replace(text=word)
    if word != token.text:
        yield token._replace(kind="comment", text=token.text[len(word) :])
