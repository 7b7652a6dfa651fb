"""The computer as a player."""

import time
from dataclasses import replace

from pipworks.bots.arguments import checked_seconds, random_source, require_a_move_due
from pipworks.bots.levels import DEFAULT_LEVEL, STRONGEST, level_named
from pipworks.bots.ratings import effort_of
from pipworks.core.contracts.effort import UNLIMITED
from pipworks.core.game import Move, Position
from pipworks.games import kit_of


class Bot:
    """A computer player for any game and seat.

    `level` is a name or a rating. A rating beyond a game's scale plays at the nearer end of it.
    Without `seconds` a level does a fixed amount of work, so equal seeds give equal games.
    `seconds` is the thinking time of "master", and a cap for the other levels.
    """

    def __init__(
        self,
        level: str | float = DEFAULT_LEVEL,
        *,
        seconds: float | None = None,
        seed: int | None = None,
    ) -> None:
        self.level = level_named(level)
        self._seconds, self._rng = checked_seconds(seconds), random_source(seed)

    def choose(self, position: Position) -> Move:
        """One of `position.moves()`."""
        return self._think(position)[0]

    def _think(self, position: Position) -> tuple[Move, float | None]:
        began = time.perf_counter()
        require_a_move_due(position)
        computer, moves = kit_of(position.game).require_computer(), position.moves()
        seed = self._rng.getrandbits(63)
        began += computer.engine().prepare(position.game)
        if len(moves) == 1:
            return moves[0], None
        effort = effort_of(position.game, self.level)
        if self._seconds:
            work = UNLIMITED if self.level == STRONGEST else effort.work
            effort = replace(effort, work=work, deadline=began + self._seconds)
        return computer.engine().search(position, effort, seed)[0]

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def think(bot: Bot, position: Position) -> tuple[Move, float | None]:
    """A bot's move, and its own opinion of its chance after it, unless it had no choice."""
    return bot._think(position)
