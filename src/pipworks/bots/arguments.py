"""Checking what callers hand to the engine, which itself trusts its input."""

import operator
import random
from numbers import Real
from typing import Any

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.game import Game, Position
from pipworks.core.text import quoted
from pipworks.games import load


def whole_number(value: Any, name: str, least: int | None = None, most: int | None = None) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ParseError(f"{name} must be a whole number, not {quoted(value)}") from None
    if least is not None and number < least:
        raise ParseError(f"{name} must be at least {least}, not {quoted(number)}")
    if most is not None and number > most:
        raise LimitError(f"{name} may be at most {most:,}, not {quoted(number)}")
    return number


def random_source(seed: object) -> random.Random:
    """Seeded by text, since `Random` treats a number and its negative alike."""
    return random.Random(None if seed is None else hex(whole_number(seed, "a seed")))


def checked_seconds(seconds: Any) -> float | None:
    if seconds is None:
        return None
    is_number = isinstance(seconds, Real) and not isinstance(seconds, bool)
    if not (is_number and seconds > 0):
        raise ParseError(f"seconds must be a number above 0, not {quoted(seconds)}")
    if seconds > limits.THINKING_SECONDS:
        raise LimitError(f"a bot thinks for at most {limits.THINKING_SECONDS} seconds a move")
    return float(seconds)


def require_game(game: object) -> Game:
    """A game as it is, or the one that a text names."""
    if not isinstance(game, Game | str):
        raise ParseError(f"this takes a game from pipworks.load, not a {type(game).__name__}")
    return load(game) if isinstance(game, str) else game


def require_position(position: object) -> None:
    if not isinstance(position, Position):
        raise ParseError(f"this takes a position, not a {type(position).__name__}")


def require_a_move_due(position: Position) -> None:
    require_position(position)
    if position.result:
        raise IllegalMoveError("the game is over, so there is no move to choose")
    if position.rolls():
        raise IllegalMoveError("a roll is due: pass position.with_roll(roll)")
