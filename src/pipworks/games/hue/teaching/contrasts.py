"""Each option as a clause, for a game in which it is not as the lessons have it."""

from collections.abc import Callable

from pipworks.core.text import counted
from pipworks.games.hue.rules.game import Hue


def _dice_each(game: Hue) -> int:
    return len(game.start().dice()) // len(game.seats)


def _goal(game: Hue) -> str:
    each = _dice_each(game)
    return f"taking {each - game.lose_at} of the {each} enemy influence dice wins"


def _pips(game: Hue) -> str:
    return f"influence dice start with {game.options['start_pips']} pips"


CONTRASTS: dict[str, Callable[[Hue], str]] = {
    "lose_at": _goal,
    "size": lambda game: f"the board is {game.grid.size}×{game.grid.size}",
    "home_rows": lambda game: f"each side has {_dice_each(game)} influence dice",
    "start_pips": _pips,
    "influence_control": lambda _: "influence dice obey whoever has more spheres over them",
    "distance": lambda _: "spheres reach diagonally too",
    "influence_moves": lambda _: "influence dice never move",
    "promotion": lambda _: "a die is promoted before it attacks",
    "own_captures": lambda _: "you cannot take your own dice",
    "captured": lambda _: "captured dice go back to the pool",
    "pool": lambda game: f"the pool has {counted(game.pool, 'die', 'dice')} of each colour",
    "head_start": lambda _: "Dark starts with one extra pip",
    "quiet_limit": lambda game: f"{game.quiet_limit} quiet turns in a row draw",
}
