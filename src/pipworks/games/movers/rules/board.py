"""A board as a value, checked when it is made, and its one-line form."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.language import tr, tr_as
from pipworks.core.text import checked_name, compact, plain, quoted, unknown
from pipworks.games.movers.rules.hex_grid import SIDES, HexGrid, hex_grid, joined
from pipworks.games.movers.rules.seats import PIECES, SEATS, SLOTS

Sides = tuple[int, ...]

INLINE_PREFIX = "custom:"
_INLINE_FORM = f"{INLINE_PREFIX}NAME;RADIUS;SIDES;STARTS[;HEXAGON...]"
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
        raise ParseError(tr("an inline board is {form}", form=_INLINE_FORM))
    name, radius, sides, starts, *hexagons = fields
    notches = starts.split(".")
    if len(notches) != len(PIECES):
        raise ParseError(
            tr(
                "an inline board needs {needed} starts, not {given}",
                needed=len(PIECES),
                given=len(notches),
            )
        )
    own = {key: numbers.split(".") for key, _, numbers in (h.partition(":") for h in hexagons)}
    if len(own) != len(hexagons):
        raise ParseError(tr("the inline board numbers a hexagon twice"))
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
    table = _keyed(raw, tr_as("in a file", "key"), _KEYS)
    for key in _KEYS[:-1]:
        if key not in table:
            raise BoardError(tr("the board has no '{key}'", key=key))
    try:
        name = checked_name(table["name"], tr("the board's name"))
    except PipworksError as error:
        raise BoardError(str(error), "name") from None
    radius = _number(table["radius"], _RADII, tr("the radius"), "radius")
    shape = hex_grid(radius)
    sides = _sides(table["sides"], "sides")
    own = _keyed(table.get("hexagons", {}), tr("hexagon"), tuple(shape.hexagons), "hexagons")
    hexagons = tuple((key, _sides(own[key], "hexagons", key)) for key in sorted(own))
    return Board(name, radius, sides, _starts(table["starts"], shape), hexagons)


def _keyed(raw: object, what: str, known: tuple[str, ...], *path: str) -> dict[str, object]:
    """A table whose keys are all known ones, in whatever letter case."""
    if not isinstance(raw, Mapping):
        raise BoardError(tr("'{table}' must be a table, headed [{table}]", table=path[0]), *path)
    spellings = {key.lower(): key for key in known}
    table: dict[str, object] = {}
    for written, value in raw.items():
        key = spellings.get(compact(written))
        if key is None:
            if path and compact(written) in _KEYS:
                raise BoardError(
                    tr("'{key}' belongs above [{table}]", key=compact(written), table=path[0]),
                    *path,
                    written,
                )
            raise BoardError(str(unknown(what, written, known)), *path, written)
        if key in table:
            raise BoardError(tr("'{key}' is given twice", key=key), *path, written)
        table[key] = value
    return table


def _number(value: object, allowed: range, what: str, *path: str) -> int:
    if isinstance(value, str) and re.fullmatch("[0-9]{1,2}", compact(value)):
        value = int(compact(value))
    if isinstance(value, bool) or not isinstance(value, int | float) or value not in allowed:
        blanks = {"what": what, "least": allowed[0], "most": allowed[-1]}
        if value in (None, ""):
            raise BoardError(
                tr("{what} must be a whole number from {least} to {most}, and is blank", **blanks),
                *path,
            )
        raise BoardError(
            tr(
                "{what} must be a whole number from {least} to {most}, not {given}",
                given=quoted(value),
                **blanks,
            ),
            *path,
        )
    return int(value)


def _sides(value: object, *path: str) -> Sides:
    key, sides = path[-1], " ".join(SIDES)
    if not isinstance(value, list):
        raise BoardError(
            tr("'{key}' needs 6 numbers ({sides}) in square brackets", key=key, sides=sides), *path
        )
    if len(value) != len(SIDES):
        raise BoardError(
            tr(
                "'{key}' needs 6 numbers ({sides}), not {given}",
                key=key,
                sides=sides,
                given=len(value),
            ),
            *path,
        )
    return tuple(
        _number(
            number, _NUMBERS, tr("the {side} number of '{key}'", side=side, key=path[-1]), *path
        )
        for side, number in zip(SIDES, value, strict=True)
    )


def _starts(raw: object, shape: HexGrid) -> tuple[str, ...]:
    table = _keyed(raw, tr("seat"), SEATS, "starts")
    starts: list[str] = []
    for seat in SEATS:
        notches, wanted = table.get(seat), len(SLOTS[seat])
        if not isinstance(notches, list) or len(notches) != wanted:
            raise BoardError(
                tr("{seat} needs a list of {needed} starts, one a piece", seat=seat, needed=wanted),
                "starts",
                seat,
            )
        for written in notches:
            ends = re.fullmatch(f"({_HEXAGON})[-:/|]?({_HEXAGON})", compact(str(written)))
            notch = joined(ends[1], ends[2]) if ends else written
            if not isinstance(notch, str) or notch not in shape.notches:
                reason = unknown(tr("notch"), notch, sorted(shape.notches))
                raise BoardError(
                    tr(
                        "the start of {piece}: {reason}",
                        piece=PIECES[len(starts)],
                        reason=str(reason),
                    ),
                    "starts",
                    seat,
                )
            if notch in starts:
                first, second = PIECES[starts.index(notch)], PIECES[len(starts)]
                raise BoardError(
                    tr(
                        "{first} and {second} both start in {notch}",
                        first=first,
                        second=second,
                        notch=notch,
                    ),
                    "starts",
                    seat,
                )
            starts.append(notch)
    return tuple(starts)
