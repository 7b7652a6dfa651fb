"""Each option as a clause, for a game in which it is not as the lessons have it."""

from collections.abc import Callable
from typing import cast

from pipworks.core.language import tr, tr_count
from pipworks.games.hue.rules.game import Hue


def _dice_each(game: Hue) -> int:
    return len(game.start().dice()) // len(game.seats)


def _goal(game: Hue) -> str:
    each = _dice_each(game)
    return tr(
        "taking {needed} of the {all} enemy influence dice wins",
        needed=each - game.lose_at,
        all=each,
    )


def _pips(game: Hue) -> str:
    return tr_count(
        "influence dice start with {count} pip",
        "influence dice start with {count} pips",
        cast(int, game.options["start_pips"]),
    )


CONTRASTS: dict[str, Callable[[Hue], str]] = {
    "lose_at": _goal,
    "size": lambda game: tr("the board is {size}×{size}", size=game.grid.size),
    "home_rows": lambda game: tr("each side has {dice} influence dice", dice=_dice_each(game)),
    "start_pips": _pips,
    "influence_control": lambda _: tr("influence dice obey whoever has more spheres over them"),
    "distance": lambda _: tr("spheres reach diagonally too"),
    "influence_moves": lambda _: tr("influence dice never move"),
    "promotion": lambda _: tr("a die is promoted before it attacks"),
    "own_captures": lambda _: tr("you cannot take your own dice"),
    "captured": lambda _: tr("captured dice go back to the pool"),
    "pool": lambda game: tr_count(
        "the pool has {count} die of each colour",
        "the pool has {count} dice of each colour",
        game.pool,
    ),
    "head_start": lambda _: tr("Dark starts with one extra pip"),
    "quiet_limit": lambda game: tr_count(
        "{count} quiet turn draws", "{count} quiet turns in a row draw", game.quiet_limit
    ),
}
