"""The five kinds of move and their notation."""

import re
from dataclasses import dataclass

from pipworks.core.contracts.notation import Notation
from pipworks.core.errors import ParseError
from pipworks.core.game import PASS, Move
from pipworks.core.language import tr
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
        tr(
            "{text} is not a move. Write R@e4 to place a colour ({colours}), e4-e5 to move, e4xe5 "
            "to capture, e4+ or e4-e5+ to promote, or e4* to blast",
            text=quoted(text),
            colours=" ".join(COLOURS),
        )
    )


_DASHLESS = re.compile(rf"{_SQUARE}{_SQUARE}(\+?)")


def _readings(move: str) -> list[str]:
    found = _DASHLESS.fullmatch(compact(move))
    return [f"{found[1]}{link}{found[2]}{found[3]}" for link in "-x"] if found else [move]


_AT = "[a-h][1-8]"
_PLUS = r"(?:\+|\s++\+(?![-=/]))"  # Standing apart, it may begin a sign such as +-.
NOTATION = Notation(
    parse_move=parse_move,
    move=rf"[a-z]\s*+@\s*+{_AT}|{_AT}(?:(?:\s*+[-x]\s*+)?{_AT}{_PLUS}?|{_PLUS}|\s*+\*)",
    place=_AT,
    readings=_readings,
)
