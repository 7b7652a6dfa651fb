"""A game as the browser stores it: a head that lists need, and a log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

from pipworks.app.tables.stored import StoredTable
from pipworks.core.errors import PipworksError
from pipworks.core.language import tr
from pipworks.play.clocks import Clock
from pipworks.play.events import Event, event_from
from pipworks.play.log import MemoryLog
from pipworks.play.referee import Referee
from pipworks.play.table import Table
from pipworks.site.worker.links.exchange import Exchange
from pipworks.site.worker.particulars import Particulars

FORMAT = 2
"""Raise it for any change that an earlier version would misread, and go on reading the old."""
_LONGEST_GAP = 5.0
"""A page reads a running clock every second. After a longer gap, no page was showing the game."""


class UnreadableGameError(PipworksError):
    pass


@dataclass(frozen=True)
class Origin:
    """The record that a game was imported from, and the last event that stands for it."""

    record: str
    event: int


@dataclass(frozen=True)
class Save:
    stored: StoredTable
    read_at: float
    """When its clocks stood as they do."""
    rows: Sequence[dict[str, Any]] = field(default_factory=list)
    """The events, each with its time."""
    origin: Origin | None = None
    particulars: Particulars | None = None
    """What was known of it when it was imported."""
    version_of: str | None = None
    """The id of its game, if another version of that has the id for its table."""
    exchange: Exchange | None = None
    """For a game by link."""

    @classmethod
    def new(cls, referee: Referee, dice_secret: str, now: float) -> Self:
        return cls(StoredTable(referee.table, dice_secret, now, now), now).after(referee, now)

    @classmethod
    def read(cls, kept: dict[str, Any]) -> Self:
        """The reverse of `as_json`. For a list of games, the log is left out."""
        try:
            head, log = kept["head"], kept.get("log", {"events": [], "origin": None})
            if head["format"] > FORMAT:
                raise UnreadableGameError(tr("a newer version of the site kept this game: reload"))
            clock = head["table"]["clock"]
            table = Table(**head["table"] | {"clock": clock and Clock(**clock)})
            times = float(head["created_at"]), float(head["updated_at"])
            stored = StoredTable(table, head["dice_secret"], *times)
            if "log" in kept and len(log["events"]) != table.event:
                raise ValueError("events are missing")
            if table.position.seat not in table.players:
                raise ValueError("its seats are not those of its game")
            origin = log["origin"] and Origin(**log["origin"])
            known = Particulars.read(log["particulars"]) if log.get("particulars") else None
            read_at = float(head["read_at"])
            exchange = Exchange(**head["exchange"]) if table.is_by_link else None
            version_of = head.get("version_of")
            return cls(stored, read_at, log["events"], origin, known, version_of, exchange)
        except (ValueError, TypeError, LookupError) as error:
            raise UnreadableGameError(
                tr("this stored game is damaged: {fault}", fault=str(error))
            ) from None

    def as_json(self) -> dict[str, Any]:
        head = {"id": self.table.id, "format": FORMAT, "read_at": self.read_at, **vars(self.stored)}
        log = {"events": self.rows, "origin": self.origin, "particulars": self.particulars}
        head |= {"version_of": self.version_of, "exchange": self.exchange}
        return {"head": head, "log": log}

    @property
    def game_id(self) -> str:
        return self.version_of or self.table.id

    @property
    def table(self) -> Table:
        return self.stored.table

    def events(self, after: int = 0) -> list[Event]:
        return list(map(_event_of, self.rows[after:]))

    def after(self, referee: Referee, now: float) -> Self:
        if not referee.events:
            return self
        rows = [*self.rows, *(event.as_row() | {"at": now} for event in referee.events)]
        stored = replace(self.stored, table=referee.table, updated_at=now)
        return replace(self, stored=stored, read_at=now, rows=rows)

    def as_of(self, now: float) -> Self:
        """With its clock run on. Minutes pass only while a page shows the game, and days always."""
        table, seat = self.table, self.table.seat_on_the_clock
        if not (seat and table.clock and table.clocks):
            return self
        gap = max(0.0, now - self.read_at)
        spent = gap if table.clock.days or gap <= _LONGEST_GAP else 0
        clocks = {**table.clocks, seat: max(0.0, round(table.clocks[seat] - spent, 3))}
        return replace(self, stored=self.stored.showing(replace(table, clocks=clocks)), read_at=now)


def _event_of(row: dict[str, Any]) -> Event:
    return event_from(row["type"], row["number"], row["ply"], row["position"], row["details"])


class SavedLog(MemoryLog):
    def __init__(self, save: Save) -> None:
        self._rows = save.rows

    def event(self, number: int) -> Event:
        return _event_of(self._rows[number - 1])

    def seconds_for(self, move: Event) -> float:
        return float(self._rows[move.number - 1]["at"] - self._rows[move.number - 2]["at"])
