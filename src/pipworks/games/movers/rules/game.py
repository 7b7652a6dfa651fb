"""The options and set-up of Movers & Builders."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT, Game
from pipworks.core.options import Option
from pipworks.core.text import compact, quoted, unknown
from pipworks.games.movers.rules.board import INLINE_PREFIX, Board, from_inline_form, inline_form
from pipworks.games.movers.rules.board_file import (
    BUILT_IN,
    built_in,
    inline_form_of_file,
    read_board,
)
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.paths import path_rules_for
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.position_text import parse_position
from pipworks.games.movers.rules.rolls import ROLLS, full_hand
from pipworks.games.movers.rules.seats import IN_NOTCH, PIECES, SEATS
from pipworks.games.movers.rules.terrain import terrain_for


@dataclass(frozen=True)
class BoardOption(Option):
    """A built-in board's name, a board in its inline form, a `Board`, or a board file."""

    def read(self, given: object, *, files: bool) -> Board:
        if isinstance(given, Board):
            return from_inline_form(inline_form(given))  # One made by hand is still unchecked.
        if isinstance(given, str) and compact(given) in BUILT_IN:
            return built_in(compact(given))
        if isinstance(given, str) and compact(given).startswith(INLINE_PREFIX):
            return from_inline_form(given)
        if not isinstance(given, str | os.PathLike):
            raise unknown("board", given, BUILT_IN)
        like_a_path = not isinstance(given, str) or any(sign in given for sign in "./\\")
        if files and (like_a_path or os.path.isfile(given)):  # noqa: PTH113 - this never raises.
            return read_board(given)
        if like_a_path:
            raise ParseError(
                f"the board {quoted(given)} is a file, and a record or a request cannot name one: "
                "give the game as Pipworks writes it, with the board inside"
            )
        raise unknown("board", given, BUILT_IN)

    def write(self, value: object) -> str:
        if not isinstance(value, Board):
            return super().write(value)
        is_built_in = value.name in BUILT_IN and value == built_in(value.name)
        return value.name if is_built_in else inline_form(value)


OPTIONS = (
    BoardOption(
        "board",
        BUILT_IN,
        "small",
        "The board: 19, 37 or 61 hexagons, or one from a board file.",
        inline_form_of_file,
    ),
    Option(
        "crossing",
        ("leave", "enter", "either"),
        "leave",
        "A step goes by the number on the side that it leaves, that it enters, or either.",
    ),
    Option(
        "doubles",
        ("up-to", "exact"),
        "up-to",
        "A double takes up to, or exactly, as many steps as the big die shows.",
    ),
    Option(
        "centre",
        ("exact", "any-step"),
        "exact",
        "A piece is home when its play ends on the centre, or at any step that enters it.",
    ),
    Option(
        "captures",
        ("path", "landing"),
        "path",
        "A Builder captures all along its path, or only where it lands.",
    ),
    Option("first", (DARK, LIGHT), DARK, "The team whose Mover starts."),
)


class Movers(Game):
    name = "movers"
    title = "Movers & Builders"
    seats = SEATS
    _light_seats = ("LM", "LB")
    _declared = OPTIONS

    def __init__(self, options: Mapping[str, object]) -> None:
        super().__init__(options)
        self.board = cast(Board, options["board"])
        self.terrain = terrain_for(self.board, options["crossing"])
        self.hands = {
            roll: full_hand(roll, options["doubles"] == "exact") for roll in ROLLS.values()
        }
        self.path_rules = path_rules_for(
            self.terrain, options["centre"] == "any-step", options["captures"] == "landing"
        )

    def start(self) -> MoversPosition:
        seat = "DM" if self.options["first"] == DARK else "LM"
        return MoversPosition(self, (IN_NOTCH,) * len(PIECES), NOTHING, NOTHING, seat, None)

    def parse(self, text: str) -> MoversPosition:
        return MoversPosition(self, *parse_position(self.terrain.shape, text))
