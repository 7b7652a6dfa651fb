"""A roll or a move of a record, with what annotates it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, NamedTuple

from pipworks.core.text import one_line

ROLL, MOVE = "roll", "move"
BRACES = {"open": "{", "close": "}"}
"""For a message, in which braces would mark a blank."""
JUDGEMENT = "[!?]{1,4}"
"""A mark that judges the move itself, and is written against it."""
NOVELTY = "N"
MARK = (
    rf"(?:{JUDGEMENT}|[Nn](?![\w@])|\+/?[-=]|[-=]/?\+|[=#∞□±∓⩲⩱]"
    r"|\$(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9]))"
)
GLYPHS = {
    **{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!", "$7": "□"},
    **{"$10": "=", "$13": "∞", "$14": "⩲", "$15": "⩱", "$16": "±", "$17": "∓"},
    **{"$18": "+-", "$19": "-+", "$146": NOVELTY},
}
"""PGN's numbered glyphs that have a sign. The others stay numbers."""

Line = tuple["Step", ...]
_LINE_END = re.compile(r"\r\n?|[\n\u2028\u2029]")


class Note(NamedTuple):
    """A preface stands before the step that opens a variation, and all other notes after theirs.

    A reroll is a variation that follows a move, and replaces its roll as well.
    """

    kind: Literal["preface", "mark", "remark", "variation", "reroll"]
    text: str = ""
    line: Line = ()


@dataclass(frozen=True)
class Step:
    """A roll or a move, in its standard notation, with what annotates it."""

    kind: str
    """"roll" or "move"."""
    text: str
    comment: str = ""
    """With the marks among its words, in the order in which they were written."""
    marks: tuple[str, ...] = field(default=(), compare=False)
    variations: tuple[Line, ...] = field(default=(), compare=False)
    """Lines that are played instead of this step."""
    notes: tuple[Note, ...] = field(default=(), compare=False, repr=False)
    """All that annotates it, as it is written."""


@dataclass
class Notes:
    """What has been said of one step so far."""

    written: list[Note] = field(default_factory=list)
    moves: int = 0
    """In the variations, nested ones included."""
    depth: int = 0


def noted(step: Step, notes: Iterable[Note], rerolls: Iterable[Line] = ()) -> Step:
    """The step with these notes. A roll's `rerolls` are among the notes of its move."""
    whole = tuple(_joined(notes))
    return replace(
        step,
        comment=" ".join(note.text for note in whole if note.text),
        marks=tuple(note.text for note in whole if note.kind == "mark"),
        variations=(*(note.line for note in whole if note.kind == "variation"), *rerolls),
        notes=whole,
    )


def _joined(notes: Iterable[Note]) -> Iterator[Note]:
    for kind, run in groupby(notes, lambda note: note.kind):
        if kind in ("preface", "remark"):
            yield Note(kind, " ".join(note.text for note in run))
        else:
            yield from run


def tidied(comment: str) -> str:
    """With its line breaks, but no control codes, and single spaces between words."""
    return "\n".join(" ".join(one_line(line).split()) for line in _LINE_END.split(comment)).strip()
