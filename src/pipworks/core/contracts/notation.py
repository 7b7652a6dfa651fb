"""How a game's moves and rolls are written, and how its dice make a roll."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pipworks.core.game import Move, Position

P = TypeVar("P", bound=Position)


@dataclass(frozen=True, kw_only=True)
class Notation:
    parse_move: Callable[[str], Move]
    move: str
    """A pattern for any move but a pass, legal or not, in lower case and however it is spaced."""
    place: str
    """A pattern for the name of a place on the board. A word with one may be a mistyped move."""
    readings: Callable[[str], Sequence[str]] = lambda move: [move]
    """What a move in a record may stand for, if it is cut short. At most one can be legal."""


@dataclass(frozen=True, kw_only=True)
class Dice(Generic[P]):
    roll_showing: Callable[[Iterator[int]], str]
    """The roll that the next faces make. It takes only as many as it needs."""
    roll: str
    """A pattern for a roll, possible or not, in lower case and however it is spaced."""
    in_words: Callable[[str], str]
    pending: Callable[[P], str | None]
