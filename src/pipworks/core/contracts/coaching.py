"""How a game explains a move: by facts that its rules confirm, and a line that shows them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pipworks.core.game import Move, Position

P = TypeVar("P", bound=Position)

NO_SHORT_REASON = "position"

Chooser = Callable[[Any], Move]
"""The engine's move in a position of a line."""


@dataclass(frozen=True)
class Reason:
    line: tuple[str, ...]
    """The steps expected after the move, each roll before its move."""
    topic: str = NO_SHORT_REASON
    why: str = ""
    """One sentence, to the player who moves. A game leaves it empty if no short reason holds."""
    fault: str = ""
    """As `why`, without giving the better move away."""
    better_line: tuple[str, ...] = ()
    is_costly: bool = False
    """Whether the move gives up material or time, which matters even once a game is decided."""
    names_better: bool = True
    """Whether `why` names the better move."""


@dataclass(frozen=True)
class Habit:
    name: str
    advice: str


@dataclass(frozen=True, kw_only=True)
class Coaching(Generic[P]):
    against: Callable[[P, Any, Any, Chooser], Reason]
    """What is wrong with a move, beside a better one."""
    in_favour: Callable[[P, Any, Chooser], Reason]
    threats: Callable[[P], Sequence[str]]
    """Sentences on what the opponents threaten, the gravest first."""
    habits: Mapping[str, Habit]
    """For each topic, the habit that it points to."""
