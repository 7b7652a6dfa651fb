"""A turn's number. Records, move lists and reviews all count rounds of one move a seat."""

import re

from pipworks.core.errors import ParseError
from pipworks.core.text import compact, listed, quoted
from pipworks.records.record import Record
from pipworks.records.steps import MOVE

_TURN = re.compile(r"([0-9]{1,6})(\.*)[:,]?([a-z]*)")


def turn_number(ply: int, seats: int) -> str:
    """Of the move that follows so many: `12.` if it opens its round, and otherwise `12...`."""
    return f"{ply // seats + 1}{'...' if ply % seats else '.'}"


def turn_name(record: Record, ply: int) -> str:
    """As `ply_of` reads it, such as `12D`."""
    return f"{ply // len(record.game.seats) + 1}{_seats_in_order(record, ply)[0]}"


def names_a_turn(record: Record, text: str) -> bool:
    found = _TURN.fullmatch(compact(text))
    return bool(found and found[3].upper() in ("", *record.game.seats))


def ply_of(record: Record, text: str) -> int:
    """How many moves come before a turn: `12` opens that round, and `12D` is D's turn in it."""
    seats, found = _seats_in_order(record, 0), _TURN.fullmatch(compact(text))
    if not (found and names_a_turn(record, text)):
        forms = listed([f"12{seat}" for seat in seats], "or")
        raise ParseError(f"{quoted(text)} is not a turn: write a number such as 12, or {forms}")
    number, dots, seat = int(found[1]), found[2], found[3].upper()
    if len(dots) > 1 and not seat and len(seats) > 2:
        forms = listed([f"{number}{seat}" for seat in seats[1:]], "or")
        raise ParseError(f"{quoted(text)} could be {forms}: say which")
    ply = (number - 1) * len(seats) + (seats.index(seat) if seat else len(dots) > 1)
    last = record.ply - bool(record.position.result)
    if not 0 <= ply <= last:
        span = f"{turn_name(record, 0)} to {turn_name(record, max(0, last))}"
        raise ParseError(f"this game has no turn {quoted(text)}: its turns run from {span}")
    return ply


def steps_before(record: Record, ply: int) -> int:
    """How many of the steps come before that move is chosen. Its roll is among them."""
    moves = [index for index, step in enumerate(record.steps) if step.kind == MOVE]
    return moves[ply] if ply < len(moves) else len(record.steps)


def _seats_in_order(record: Record, ply: int) -> tuple[str, ...]:
    seats = record.game.seats
    first = (seats.index(record.positions[0].seat) + ply) % len(seats)
    return seats[first:] + seats[:first]
