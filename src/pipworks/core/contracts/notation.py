"""How a game's moves and rolls are written, and how its dice make a roll."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from re import Pattern
from typing import Generic, TypeVar

from pipworks.core.game import Move, Position

P = TypeVar("P", bound=Position)


@dataclass(frozen=True, kw_only=True)
class Notation:
    parse_move: Callable[[str], Move]
    move_start: Pattern[str]
    """Matches lower-case text that begins like a move, legal or not, and no title or remark."""
    continues: Callable[[str, str], bool] = lambda before, word: False
    """Whether a word belongs to the move or roll before it, which was spaced out or wrapped."""


@dataclass(frozen=True, kw_only=True)
class Dice(Generic[P]):
    roll_showing: Callable[[Iterator[int]], str]
    """The roll that the next faces make. It takes only as many as it needs."""
    pattern: Pattern[str]
    """Matches lower-case text that is written like a roll, possible or not."""
    in_words: Callable[[str], str]
    pending: Callable[[P], str | None]
