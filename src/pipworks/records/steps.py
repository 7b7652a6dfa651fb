"""A roll or a move of a record, with what annotates it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, cast

ROLL, MOVE = "roll", "move"
JUDGEMENT = "[!?]{1,4}"
"""A mark that judges the move itself, and is written against it."""
MARK = (
    rf"(?:{JUDGEMENT}|\+/?[-=]|[-=]/?\+|[=#∞□±∓⩲⩱]"
    r"|\$(?:25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9]))"
)
GLYPHS = {
    **{"$1": "!", "$2": "?", "$3": "!!", "$4": "??", "$5": "!?", "$6": "?!", "$7": "□"},
    **{"$10": "=", "$13": "∞", "$14": "⩲", "$15": "⩱", "$16": "±", "$17": "∓"},
    **{"$18": "+-", "$19": "-+"},
}
"""PGN's numbered glyphs that have a sign. The others stay numbers."""

Line = tuple["Step", ...]


@dataclass(frozen=True)
class Step:
    """A roll or a move, in its standard notation, and the comment that follows it.

    Steps are built, unpacked and compared by those three alone, so `marks` and `variations` are
    not fields.
    """

    kind: str
    """"roll" or "move"."""
    text: str
    comment: str = ""
    """With the marks among its words, in the order in which they were written."""
    marks = cast("tuple[str, ...]", ())
    variations = cast("tuple[Line, ...]", ())
    """Lines that are played instead of this step."""

    def __setstate__(self, state: dict[str, Any] | list[str]) -> None:
        if isinstance(state, list):  # Release 0.1.0 pickled the fields in order.
            state = dict(zip(self.__match_args__, state, strict=True))
        vars(self).update(state)


@dataclass
class Notes:
    """What has been said of one step so far."""

    words: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    variations: list[Line] = field(default_factory=list)
    moves: int = 0
    """In the variations, nested ones included."""
    depth: int = 0

    def on(self, step: Step) -> Step:
        noted = Step(step.kind, step.text, " ".join([step.comment, *self.words]).strip())
        vars(noted).update(marks=tuple(self.marks), variations=tuple(self.variations))
        return noted


def parts_of(step: Step) -> Sequence[tuple[bool, str]]:
    """Its comment as marks and remarks, in order, each with whether it is a mark."""
    parts: list[tuple[bool, list[str]]] = []
    marks = list(reversed(step.marks))
    for word in step.comment.split():
        is_mark = marks[-1:] == [word]
        if is_mark:
            marks.pop()
        if is_mark or not parts or parts[-1][0]:
            parts.append((is_mark, []))
        parts[-1][1].append(word)
    return [(is_mark, " ".join(words)) for is_mark, words in parts]
