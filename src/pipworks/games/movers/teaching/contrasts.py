"""Each option as a clause, for a game in which it is not as the lessons have it."""

from collections.abc import Callable

from pipworks.core.game import rival
from pipworks.games.movers.rules.board_file import BUILT_IN, built_in
from pipworks.games.movers.rules.game import Movers


def _board(game: Movers) -> str:
    size = f"{len(game.terrain.shape.hexagons)} hexagons"
    is_built_in = any(game.board == built_in(name) for name in BUILT_IN)
    return f"the board has {size}" if is_built_in else f"the board is a custom one of {size}"


def _crossing(game: Movers) -> str:
    side = "either" if game.options["crossing"] == "either" else "the far"
    return f"a step goes by the number on {side} side of a gap"


def _head_start(game: Movers) -> str:
    return f"{rival(game.start().team).title()} starts with a piece on the board"


CONTRASTS: dict[str, Callable[[Movers], str]] = {
    "crossing": _crossing,
    "building": lambda _: "any play may leave a bridge or a wall",
    "board": _board,
    "centre": lambda _: "a piece is home as soon as it enters the centre",
    "captures": lambda _: "Builders capture only where they land",
    "doubles": lambda _: "a double takes exactly the big die's steps",
    "builders_in_centre": lambda _: "Builders may enter the centre",
    "breaking": lambda _: "the sum of the dice breaks no bridge or wall",
    "first": lambda _: "Light plays first",
    "head_start": _head_start,
}
