"""Each option as a clause, for a game in which it is not as the lessons have it."""

from collections.abc import Callable

from pipworks.core.game import TEAM_NAMES, rival
from pipworks.core.language import tr
from pipworks.games.movers.rules.board_file import BUILT_IN, built_in
from pipworks.games.movers.rules.game import Movers


def _board(game: Movers) -> str:
    size = len(game.terrain.shape.hexagons)
    is_built_in = any(game.board == built_in(name) for name in BUILT_IN)
    return (
        tr("the board has {size} hexagons", size=size)
        if is_built_in
        else tr("the board is a custom one of {size} hexagons", size=size)
    )


def _crossing(game: Movers) -> str:
    if game.options["crossing"] == "either":
        return tr("a step goes by the number on either side of a gap")
    return tr("a step goes by the number on the far side of a gap")


def _head_start(game: Movers) -> str:
    return tr("{team} starts with a piece on the board", team=TEAM_NAMES[rival(game.start().team)])


CONTRASTS: dict[str, Callable[[Movers], str]] = {
    "crossing": _crossing,
    "building": lambda _: tr("any play may leave a bridge or a wall"),
    "board": _board,
    "centre": lambda _: tr("a piece is home as soon as it enters the centre"),
    "captures": lambda _: tr("Builders capture only where they land"),
    "doubles": lambda _: tr("a double takes exactly the big die's steps"),
    "builders_in_centre": lambda _: tr("Builders may enter the centre"),
    "breaking": lambda _: tr("the sum of the dice breaks no bridge or wall"),
    "first": lambda _: tr("Light plays first"),
    "head_start": _head_start,
}
