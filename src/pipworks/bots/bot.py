"""The computer as a player, and as an adviser."""

import time
from dataclasses import dataclass, replace

from pipworks.bots.arguments import checked_seconds, random_source, require_a_move_due, whole_number
from pipworks.bots.levels import DEFAULT_LEVEL, STRONGEST, level_named
from pipworks.core.engine import UNLIMITED, Effort
from pipworks.core.game import Move, Position
from pipworks.games import kit_of

_MOST_HINTS = 20


class Bot:
    """A computer player for any game and seat.

    Without `seconds` a level does a fixed amount of work, so equal seeds give equal games.
    `seconds` is the thinking time of "master", and a cap for the other levels.
    """

    def __init__(
        self, level: str = DEFAULT_LEVEL, *, seconds: float | None = None, seed: int | None = None
    ) -> None:
        self.level = level_named(level)
        self._seconds, self._rng = checked_seconds(seconds), random_source(seed)

    def choose(self, position: Position) -> Move:
        """One of `position.moves()`."""
        return self._think(position)[0]

    def _think(self, position: Position) -> tuple[Move, float | None]:
        began = time.perf_counter()
        require_a_move_due(position)
        kit, moves, seed = kit_of(position.game), position.moves(), self._rng.getrandbits(63)
        began += kit.engine().prepare(position.game)
        if len(moves) == 1:
            return moves[0], None
        effort = kit.efforts[self.level]
        if self._seconds:
            work = UNLIMITED if self.level == STRONGEST else effort.work
            effort = replace(effort, work=work, deadline=began + self._seconds)
        return kit.engine().search(position, effort, seed)[0]

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def think(bot: Bot, position: Position) -> tuple[Move, float | None]:
    """A bot's move, and its own opinion of its chance after it, unless it had no choice."""
    return bot._think(position)


@dataclass(frozen=True)
class Hint:
    move: Move
    chance: float
    """Of the team to play winning after this move, a draw counting half."""


def hints(position: Position, count: int = 3, *, seconds: float | None = None) -> list[Hint]:
    """The best few moves, best first."""
    require_a_move_due(position)
    wanted, seconds = whole_number(count, "count", 1, _MOST_HINTS), checked_seconds(seconds)
    kit = kit_of(position.game)
    kit.engine().prepare(position.game)
    effort = Effort(deadline=time.perf_counter() + seconds) if seconds else kit.study
    found = [Hint(*line) for line in kit.engine().search(position, effort, 0, wanted)]
    return sorted(found, key=lambda hint: -hint.chance)
