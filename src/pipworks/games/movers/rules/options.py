"""The options of Movers & Builders, with the rule that each value puts in force."""

import os
from dataclasses import dataclass

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT
from pipworks.core.options import Option, Wording
from pipworks.core.text import compact, quoted, unknown
from pipworks.games.movers.rules.board import INLINE_PREFIX, Board, from_inline_form, inline_form
from pipworks.games.movers.rules.board_file import (
    BUILT_IN,
    built_in,
    inline_form_of_file,
    read_board,
)
from pipworks.games.movers.rules.hex_grid import hex_grid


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


def _board_wording(value: Board | str) -> Wording:
    board = built_in(value) if isinstance(value, str) else value
    is_plain = board.sides == built_in("small").sides and not board.hexagons
    numbered = "1 to 6, clockwise from the upper right" if is_plain else "as drawn on it"
    hexagons = len(hex_grid(board.radius).hexagons)
    return Wording(
        f"{board.name} board", f"The board has {hexagons} hexagons, with sides numbered {numbered}."
    )


OPTIONS = (
    BoardOption(
        "board",
        BUILT_IN,
        "small",
        "The board: 19, 37 or 61 hexagons, or one from a board file.",
        _board_wording,
        inline_form_of_file,
    ),
    Option(
        "crossing",
        ("leave", "enter", "either"),
        "leave",
        "A step goes by the number on the side that it leaves, that it enters, or either.",
        {
            "leave": Wording(
                "step by the near number", "A step leaves a hexagon by the side with its number."
            ),
            "enter": Wording(
                "step by the far number",
                "A step enters the next hexagon by the side with its number: the one across the "
                "gap.",
            ),
            "either": Wording(
                "step by either number",
                "A step crosses a gap that has its number on either side.",
            ),
        },
    ),
    Option(
        "doubles",
        ("up-to", "exact"),
        "up-to",
        "A double takes up to, or exactly, as many steps as the big die shows.",
        {
            "up-to": Wording(
                "doubles may stop short",
                "Take from one step up to as many as the big die shows, each by the doubled "
                "number.",
            ),
            "exact": Wording(
                "exact doubles",
                "Take exactly as many steps as the big die shows, each by the doubled number.",
            ),
        },
    ),
    Option(
        "centre",
        ("exact", "any-step"),
        "exact",
        "A piece is home when its play ends on the centre, or at any step that enters it.",
        {
            "exact": Wording(
                "home by a whole roll",
                "A Mover's piece is home only when its play ends on the centre: with a die still "
                "to play, it must go on through.",
            ),
            "any-step": Wording(
                "home at any step",
                "A Mover's piece is home as soon as it enters the centre, and the rest of the "
                "roll is dropped.",
            ),
        },
    ),
    Option(
        "captures",
        ("path", "landing"),
        "path",
        "A Builder captures all along its path, or only where it lands.",
        {
            "path": Wording(
                "captures on the way",
                "A Builder captures in every hexagon that it enters, even in the middle of its "
                "play.",
            ),
            "landing": Wording(
                "captures on landing", "A Builder captures only where its play ends."
            ),
        },
    ),
    Option(
        "first",
        (DARK, LIGHT),
        DARK,
        "The team whose Mover starts.",
        {
            DARK: Wording(
                "Dark starts",
                "The turns go Dark Mover, Light Builder, Light Mover, Dark Builder, and round "
                "again.",
            ),
            LIGHT: Wording(
                "Light starts",
                "The turns go Light Mover, Dark Builder, Dark Mover, Light Builder, and round "
                "again.",
            ),
        },
    ),
    Option(
        "builders_in_centre",
        (False, True),
        False,
        "Whether Builders may enter the centre. Pieces that are home are safe either way.",
        {
            False: Wording("Builders keep out of the centre", "Builders may not enter the centre."),
            True: Wording(
                "Builders may enter the centre",
                "Builders may enter the centre, but the pieces that are home there stay safe.",
            ),
        },
    ),
    Option(
        "breaking",
        ("any", "die"),
        "any",
        "A marker is broken by either die or their sum, or only by a single die.",
        {
            "any": Wording(
                "break by a die or the sum",
                "To break a marker, either die or their sum must match one of the two numbers "
                "beside it.",
            ),
            "die": Wording(
                "break by a single die",
                "To break a marker, one of the dice must match one of the two numbers beside it: "
                "their sum does not count.",
            ),
        },
    ),
    Option(
        "building",
        ("pair", "any"),
        "pair",
        "A marker may be left after playing the pair, or after any play.",
        {
            "pair": Wording(
                "build by the pair",
                "Only a piece that plays the pair may leave a marker, in the gap that it crossed.",
            ),
            "any": Wording(
                "build after any play",
                "After any play a piece may leave a marker, in the last gap that it crossed with "
                "the dice.",
            ),
        },
    ),
    Option(
        "head_start",
        (False, True),
        False,
        "Whether the Mover who plays second starts with a piece on the board.",
        {
            False: Wording("no head start", "Neither team has a head start."),
            True: Wording(
                "head start",
                "To make up for playing second, the other Mover starts with piece 2 on the board, "
                "on the first hexagon beside its notch in reading order.",
            ),
        },
    ),
)
