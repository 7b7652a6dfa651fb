"""The five kinds of move and their notation."""

import re
from dataclasses import dataclass

from pipworks.core.contracts.notation import Notation
from pipworks.core.errors import ParseError
from pipworks.core.game import PASS, Move
from pipworks.core.text import compact, quoted
from pipworks.games.hue.rules.dice import COLOURS
from pipworks.games.hue.rules.grid import SQUARE_NAMES, SQUARES, Square


@dataclass(frozen=True, slots=True, repr=False)
class Place(Move):
    colour: str
    target: Square

    def __str__(self) -> str:
        return f"{self.colour}@{SQUARE_NAMES[self.target]}"


@dataclass(frozen=True, slots=True, repr=False)
class Step(Move):
    origin: Square
    target: Square
    captures: bool
    promotes: bool

    def __str__(self) -> str:
        link, plus = "x" if self.captures else "-", "+" if self.promotes else ""
        return f"{SQUARE_NAMES[self.origin]}{link}{SQUARE_NAMES[self.target]}{plus}"


@dataclass(frozen=True, slots=True, repr=False)
class Promote(Move):
    origin: Square

    def __str__(self) -> str:
        return f"{SQUARE_NAMES[self.origin]}+"


@dataclass(frozen=True, slots=True, repr=False)
class Blast(Move):
    origin: Square

    def __str__(self) -> str:
        return f"{SQUARE_NAMES[self.origin]}*"


@dataclass(frozen=True, slots=True, repr=False)
class Pass(Move):
    def __str__(self) -> str:
        return PASS


HueMove = Place | Step | Promote | Blast | Pass

_SQUARE = "([a-h][1-8])"
_PLACE = re.compile(f"([roygbiv])@{_SQUARE}")
_STEP = re.compile(rf"{_SQUARE}([-x]){_SQUARE}(\+?)")
_IN_PLACE = re.compile(f"{_SQUARE}([+*])")


def parse_move(text: str) -> HueMove:
    word = compact(text)
    if word == PASS:
        return Pass()
    if found := _PLACE.fullmatch(word):
        return Place(found[1].upper(), SQUARES[found[2]])
    if found := _STEP.fullmatch(word):
        return Step(SQUARES[found[1]], SQUARES[found[3]], found[2] == "x", found[4] == "+")
    if found := _IN_PLACE.fullmatch(word):
        return Promote(SQUARES[found[1]]) if found[2] == "+" else Blast(SQUARES[found[1]])
    raise ParseError(
        f"{quoted(text)} is not a move. Write R@e4 to place a colour ({' '.join(COLOURS)}), "
        "e4-e5 to move, e4xe5 to capture, e4+ or e4-e5+ to promote, or e4* to blast"
    )


_BARE_SQUARE = re.compile("[a-z][0-9]", re.IGNORECASE)
_SQUARE_TAKING = re.compile("[a-z][0-9]x", re.IGNORECASE)
_TAKING = re.compile("x(?:[a-z][0-9].*)?", re.IGNORECASE)


def _continues(before: str, word: str) -> bool:
    if word == "*":  # After a bare square it is a blast, and otherwise the end of a record.
        return bool(_BARE_SQUARE.fullmatch(before))
    linked = before[-1] in "-@" or word[0] in "-@+"
    return linked or bool(_SQUARE_TAKING.fullmatch(before) or _TAKING.fullmatch(word))


NOTATION = Notation(
    parse_move=parse_move,
    move_start=re.compile(r"[a-z] ?@ ?[a-z][0-9]|[a-z][0-9] ?(?:[-x] ?[a-z][0-9]|[+*])"),
    continues=_continues,
)
