"""The options of Movers & Builders, with the rule that each value puts in force."""

import os
from dataclasses import dataclass

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT
from pipworks.core.language import tr, tr_as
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

_BUILT_IN_LABELS = {
    "small": tr("small board"),
    "medium": tr("medium board"),
    "large": tr("large board"),
}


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
            raise unknown(tr("board"), given, BUILT_IN)
        like_a_path = not isinstance(given, str) or any(sign in given for sign in "./\\")
        if files and (like_a_path or os.path.isfile(given)):  # noqa: PTH113 - this never raises.
            return read_board(given)
        if like_a_path:
            raise ParseError(
                tr(
                    "the board {name} is a file, and a record or a request cannot name one: give "
                    "the game as Pipworks writes it, with the board inside",
                    name=quoted(given),
                )
            )
        raise unknown(tr("board"), given, BUILT_IN)

    def write(self, value: object) -> str:
        if not isinstance(value, Board):
            return super().write(value)
        is_built_in = value.name in BUILT_IN and value == built_in(value.name)
        return value.name if is_built_in else inline_form(value)


def _board_wording(value: Board | str) -> Wording:
    board = built_in(value) if isinstance(value, str) else value
    is_plain = board.sides == built_in("small").sides and not board.hexagons
    hexagons = len(hex_grid(board.radius).hexagons)
    return Wording(
        _BUILT_IN_LABELS.get(board.name) or tr("{name} board", name=board.name),
        tr(
            "The board has {hexagons} hexagons, with sides numbered 1 to 6, clockwise from the "
            "upper right.",
            hexagons=hexagons,
        )
        if is_plain
        else tr(
            "The board has {hexagons} hexagons, with sides numbered as drawn on it.",
            hexagons=hexagons,
        ),
    )


OPTIONS = (
    BoardOption(
        "board",
        BUILT_IN,
        "small",
        tr("The board: 19, 37 or 61 hexagons, or one from a board file."),
        _board_wording,
        inline_form_of_file,
        title=tr_as("option", "Board"),
    ),
    Option(
        "crossing",
        ("leave", "enter", "either"),
        "leave",
        tr("A step goes by the number on the side that it leaves, that it enters, or either."),
        {
            "leave": Wording(
                tr("step by the near number"),
                tr("A step leaves a hexagon by the side with its number."),
            ),
            "enter": Wording(
                tr("step by the far number"),
                tr(
                    "A step enters the next hexagon by the side with its number: the one across "
                    "the gap."
                ),
            ),
            "either": Wording(
                tr("step by either number"),
                tr("A step crosses a gap that has its number on either side."),
            ),
        },
        title=tr_as("option", "Crossing"),
    ),
    Option(
        "doubles",
        ("up-to", "exact"),
        "up-to",
        tr("A double takes up to, or exactly, as many steps as the big die shows."),
        {
            "up-to": Wording(
                tr("doubles may stop short"),
                tr(
                    "Take from one step up to as many as the big die shows, each by the doubled "
                    "number."
                ),
            ),
            "exact": Wording(
                tr("exact doubles"),
                tr("Take exactly as many steps as the big die shows, each by the doubled number."),
            ),
        },
        title=tr_as("option", "Doubles"),
    ),
    Option(
        "centre",
        ("exact", "any-step"),
        "exact",
        tr("A piece is home when its play ends on the centre, or at any step that enters it."),
        {
            "exact": Wording(
                tr("home by a whole roll"),
                tr(
                    "A Mover's piece is home only when its play ends on the centre: with a die "
                    "still to play, it must go on through."
                ),
            ),
            "any-step": Wording(
                tr("home at any step"),
                tr(
                    "A Mover's piece is home as soon as it enters the centre, and the rest of the "
                    "roll is dropped."
                ),
            ),
        },
        title=tr_as("option", "Centre"),
    ),
    Option(
        "captures",
        ("path", "landing"),
        "path",
        tr("A Builder captures all along its path, or only where it lands."),
        {
            "path": Wording(
                tr("captures on the way"),
                tr(
                    "A Builder captures in every hexagon that it enters, even in the middle of its "
                    "play."
                ),
            ),
            "landing": Wording(
                tr("captures on landing"), tr("A Builder captures only where its play ends.")
            ),
        },
        title=tr_as("option", "Captures"),
    ),
    Option(
        "first",
        (DARK, LIGHT),
        DARK,
        tr("The team whose Mover starts."),
        {
            DARK: Wording(
                tr("Dark starts"),
                tr(
                    "The turns go Dark Mover, Light Builder, Light Mover, Dark Builder, and round "
                    "again."
                ),
            ),
            LIGHT: Wording(
                tr("Light starts"),
                tr(
                    "The turns go Light Mover, Dark Builder, Dark Mover, Light Builder, and round "
                    "again."
                ),
            ),
        },
        title=tr_as("option", "First"),
    ),
    Option(
        "builders_in_centre",
        (False, True),
        False,
        tr("Whether Builders may enter the centre. Pieces that are home are safe either way."),
        {
            False: Wording(
                tr("Builders keep out of the centre"), tr("Builders may not enter the centre.")
            ),
            True: Wording(
                tr("Builders may enter the centre"),
                tr("Builders may enter the centre, but the pieces that are home there stay safe."),
            ),
        },
        title=tr_as("option", "Builders in centre"),
    ),
    Option(
        "breaking",
        ("any", "die"),
        "any",
        tr("A marker is broken by either die or their sum, or only by a single die."),
        {
            "any": Wording(
                tr("break by a die or the sum"),
                tr(
                    "To break a marker, either die or their sum must match one of the two numbers "
                    "beside it."
                ),
            ),
            "die": Wording(
                tr("break by a single die"),
                tr(
                    "To break a marker, one of the dice must match one of the two numbers beside "
                    "it: their sum does not count."
                ),
            ),
        },
        title=tr_as("option", "Breaking"),
    ),
    Option(
        "building",
        ("pair", "any"),
        "pair",
        tr("A marker may be left after playing the pair, or after any play."),
        {
            "pair": Wording(
                tr("build by the pair"),
                tr(
                    "Only a piece that plays the pair may leave a marker, in the gap that it "
                    "crossed."
                ),
            ),
            "any": Wording(
                tr("build after any play"),
                tr(
                    "After any play a piece may leave a marker, in the last gap that it crossed "
                    "with the dice."
                ),
            ),
        },
        title=tr_as("option", "Building"),
    ),
    Option(
        "head_start",
        (False, True),
        False,
        tr("Whether the Mover who plays second starts with a piece on the board."),
        {
            False: Wording(tr("no head start"), tr("Neither team has a head start.")),
            True: Wording(
                tr("head start"),
                tr(
                    "To make up for playing second, the other Mover starts with piece 2 on the "
                    "board, on the first hexagon beside its notch in reading order."
                ),
            ),
        },
        title=tr_as("option", "Head start"),
    ),
)
