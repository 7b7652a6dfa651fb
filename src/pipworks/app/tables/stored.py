"""A table as a back end keeps it, and the list of a browser's own."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from pipworks.app.tables.state import State, Summary, state_of, summary_of
from pipworks.play.events import Event
from pipworks.play.history import record_of
from pipworks.play.seating import HUMAN
from pipworks.play.table import PLAYING, Table
from pipworks.records import Record

GAMES_A_PAGE = 10
_DAY = 24 * 3600
Sending = Literal["unsent", "sent"]
"""Of the link that a player has for their friend, in a game by link."""


@dataclass(frozen=True)
class StoredTable:
    """A table with what only its back end may know of it."""

    table: Table
    dice_secret: str
    created_at: float
    updated_at: float

    def showing(self, table: Table) -> "StoredTable":
        return StoredTable(table, self.dice_secret, self.created_at, self.updated_at)

    @property
    def when(self) -> str | None:
        """The time of its last change. An imported record may give only a day, or nothing."""
        if not self.updated_at:
            return None
        moment = datetime.fromtimestamp(int(self.updated_at), UTC)
        return (moment if self.updated_at % _DAY else moment.date()).isoformat()

    @property
    def summary(self) -> Summary:
        return summary_of(self.table, self.dice_secret)

    @property
    def state(self) -> State:
        return state_of(self.table, self.dice_secret)

    def as_json(self) -> State:
        """Whoever is sent one gets only what anyone may see."""
        return self.state

    def record(self, log: Sequence[Event]) -> Record:
        day = datetime.fromtimestamp(self.created_at, UTC).date()
        return record_of(self.table, log, day, self.dice_secret)


@dataclass(frozen=True)
class OwnGame:
    stored: StoredTable
    tokens: dict[str, str]
    sending: Sending | None = None

    @property
    def is_due(self) -> bool:
        table, seat = self.stored.table, self.stored.table.position.seat
        is_a_persons_turn = table.status == PLAYING and table.actual_players[seat] == HUMAN
        return is_a_persons_turn and seat in self.tokens


@dataclass(frozen=True)
class OwnPage:
    games: list[OwnGame]
    number: int
    last: int
    under_way: list[OwnGame]
    """Those of every page."""
    blocked: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In these games and the lobby's, by their ids, the seats of those whom the player blocks."""


NO_GAMES = OwnPage([], 1, 1, [])


def due_first(games: Iterable[OwnGame]) -> list[OwnGame]:
    return sorted(games, key=lambda own: not own.is_due)


def own_page(
    number: int, count: int, under_way: list[OwnGame], over: Callable[[int, int], list[OwnGame]]
) -> OwnPage:
    """The games under way come first. A number past the last page gives the last.

    `over` is told the most to give of the other games, and how many of the latest to skip.
    """
    last = max(1, math.ceil(count / GAMES_A_PAGE))
    number = max(1, min(number, last))
    skip = (number - 1) * GAMES_A_PAGE
    listed = under_way[skip : skip + GAMES_A_PAGE]
    listed += over(GAMES_A_PAGE - len(listed), max(0, skip - len(under_way)))
    return OwnPage(listed, number, last, under_way)
