"""The best few moves of a position."""

import time
from dataclasses import dataclass

from pipworks.bots.arguments import checked_seconds, require_a_move_due, whole_number
from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_MOST_HINTS = 20


@dataclass(frozen=True)
class Hint:
    move: Move
    chance: float
    """Of the team to play winning after this move, a draw counting half."""


def hints(position: Position, count: int = 3, *, seconds: float | None = None) -> list[Hint]:
    """The best few moves, best first."""
    require_a_move_due(position)
    wanted, seconds = whole_number(count, "count", 1, _MOST_HINTS), checked_seconds(seconds)
    computer = kit_of(position.game).require_computer()
    computer.engine().prepare(position.game)
    effort = Effort(deadline=time.perf_counter() + seconds) if seconds else computer.analysis
    found = [Hint(*scored) for scored in computer.engine().search(position, effort, 0, wanted)]
    return sorted(found, key=lambda hint: -hint.chance)
