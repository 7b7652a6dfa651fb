"""A board as a value, checked when it is made, and its one-line form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.text import checked_name, compact, plain, quoted, unknown
from pipworks.games.movers.rules.hex_grid import SIDES, HexGrid, hex_grid, joined
from pipworks.games.movers.rules.seats import PIECES, SEATS, SLOTS

Sides = tuple[int, ...]

INLINE_PREFIX = "custom:"
_RADII = range(2, 5)
_NUMBERS = range(1, 13)
_KEYS = ("name", "radius", "sides", "starts", "hexagons")
_HEXAGON = "[a-z][0-9]"


class BoardError(ParseError):
    """A fault in a board, at the key with this path."""

    def __init__(self, reason: str, *path: str) -> None:
        super().__init__(reason)
        self.path = path


@dataclass(frozen=True)
class Board:
    """A Movers & Builders board. Get one from `read_board` or from `game.options["board"]`."""

    name: str
    radius: int
    sides: Sides
    starts: tuple[str, ...]
    """The notch of each of the twelve pieces."""
    hexagons: tuple[tuple[str, Sides], ...] = ()
    """The hexagons that have their own numbers."""

    def sides_of(self, hexagon: str) -> Sides:
        return dict(self.hexagons).get(hexagon, self.sides)


def inline_form(board: Board) -> str:
    """The whole board in one word, fit for a game's text: no spaces, commas or brackets."""
    fields = [
        quote(board.name, safe="").replace("-", "%2D"),
        str(board.radius),
        ".".join(map(str, board.sides)),
        ".".join(notch.replace(":", "") for notch in board.starts),
        *(f"{name}:{'.'.join(map(str, sides))}" for name, sides in board.hexagons),
    ]
    return INLINE_PREFIX + ";".join(fields)


def from_inline_form(text: str) -> Board:
    fields = "".join(plain(text).split())[len(INLINE_PREFIX) :].split(";")
    if len(fields) < 4:
        raise ParseError(f"an inline board is {INLINE_PREFIX}NAME;RADIUS;SIDES;STARTS[;HEXAGON...]")
    name, radius, sides, starts, *hexagons = fields
    notches = starts.split(".")
    if len(notches) != len(PIECES):
        raise ParseError(f"an inline board needs {len(PIECES)} starts, not {len(notches)}")
    own = {key: numbers.split(".") for key, _, numbers in (h.partition(":") for h in hexagons)}
    if len(own) != len(hexagons):
        raise ParseError("the inline board numbers a hexagon twice")
    return from_table(
        {
            "name": unquote(name),
            "radius": radius,
            "sides": sides.split("."),
            "starts": {seat: [notches[slot] for slot in SLOTS[seat]] for seat in SEATS},
            "hexagons": own,
        }
    )


def to_table(board: Board) -> dict[str, Any]:
    """A board file's keys."""
    return {
        "name": board.name,
        "radius": board.radius,
        "sides": list(board.sides),
        "starts": {seat: [board.starts[slot] for slot in SLOTS[seat]] for seat in SEATS},
        "hexagons": {name: list(sides) for name, sides in board.hexagons},
    }


def from_table(raw: Mapping[str, object]) -> Board:
    """The board that a board file's keys describe."""
    table = _keyed(raw, "key", _KEYS)
    for key in _KEYS[:-1]:
        if key not in table:
            raise BoardError(f"the board has no '{key}'")
    try:
        name = checked_name(table["name"], "the board's name")
    except PipworksError as error:
        raise BoardError(str(error), "name") from None
    radius = _number(table["radius"], _RADII, "the radius", "radius")
    shape = hex_grid(radius)
    sides = _sides(table["sides"], "sides")
    own = _keyed(table.get("hexagons", {}), "hexagon", tuple(shape.hexagons), "hexagons")
    hexagons = tuple((key, _sides(own[key], "hexagons", key)) for key in sorted(own))
    return Board(name, radius, sides, _starts(table["starts"], shape), hexagons)


def _keyed(raw: object, what: str, known: tuple[str, ...], *path: str) -> dict[str, object]:
    """A table whose keys are all known ones, in whatever letter case."""
    if not isinstance(raw, Mapping):
        raise BoardError(f"'{path[0]}' must be a table, headed [{path[0]}]", *path)
    spellings = {key.lower(): key for key in known}
    table: dict[str, object] = {}
    for written, value in raw.items():
        key = spellings.get(compact(written))
        if key is None:
            if path and compact(written) in _KEYS:
                raise BoardError(f"'{compact(written)}' belongs above [{path[0]}]", *path, written)
            raise BoardError(str(unknown(what, written, known)), *path, written)
        if key in table:
            raise BoardError(f"the {what} {key} is given twice", *path, written)
        table[key] = value
    return table


def _number(value: object, allowed: range, what: str, *path: str) -> int:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,2}", compact(value)):
        value = int(compact(value))
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        raise BoardError(
            f"{what} must be a whole number from {allowed[0]} to {allowed[-1]}, "
            + ("and is blank" if value in (None, "") else f"not {quoted(value)}"),
            *path,
        )
    return int(value)


def _sides(value: object, *path: str) -> Sides:
    if not isinstance(value, list) or len(value) != len(SIDES):
        found = f", not {len(value)}" if isinstance(value, list) else " in square brackets"
        raise BoardError(f"'{path[-1]}' needs 6 numbers ({' '.join(SIDES)}){found}", *path)
    return tuple(
        _number(number, _NUMBERS, f"the {side} number of '{path[-1]}'", *path)
        for side, number in zip(SIDES, value, strict=True)
    )


def _starts(raw: object, shape: HexGrid) -> tuple[str, ...]:
    table = _keyed(raw, "seat", SEATS, "starts")
    starts: list[str] = []
    for seat in SEATS:
        notches, wanted = table.get(seat), len(SLOTS[seat])
        if not isinstance(notches, list) or len(notches) != wanted:
            raise BoardError(f"{seat} needs a list of {wanted} starts, one a piece", "starts", seat)
        for written in notches:
            ends = re.fullmatch(f"({_HEXAGON})[-:/|]?({_HEXAGON})", compact(str(written)))
            notch = joined(ends[1], ends[2]) if ends else written
            if not isinstance(notch, str) or notch not in shape.notches:
                reason = unknown("notch", notch, sorted(shape.notches))
                raise BoardError(f"{PIECES[len(starts)]} starts in an {reason}", "starts", seat)
            if notch in starts:
                first, second = PIECES[starts.index(notch)], PIECES[len(starts)]
                raise BoardError(f"{first} and {second} both start in {notch}", "starts", seat)
            starts.append(notch)
    return tuple(starts)
