"""Looking back in a table's log, wherever it is kept."""

from collections.abc import Sequence
from typing import Protocol

from pipworks.play.events import Event, Moved


class Log(Protocol):
    def event(self, number: int) -> Event: ...

    def move_at(self, ply: int, last: int) -> Moved:
        """Up to the event `last`, the latest move that was played after `ply` others."""

    def seconds_for(self, move: Moved) -> float:
        """How long after the event before it a move came."""


class MemoryLog:
    """For a table without a clock."""

    def __init__(self, events: Sequence[Event]) -> None:
        self._events = events

    def event(self, number: int) -> Event:
        return self._events[number - 1]

    def move_at(self, ply: int, last: int) -> Moved:
        earlier = map(self.event, range(last, 0, -1))
        return next(each for each in earlier if isinstance(each, Moved) and each.ply == ply + 1)

    def seconds_for(self, move: Moved) -> float:
        return 0.0
