"""What this process knows of the games that its sockets follow. For the event loop alone."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from pipworks.server.errors import NotFoundError
from pipworks.server.storage.notices import COMPANY
from pipworks.server.table import Event
from pipworks.server.tables import Tables

_EVENTS_KEPT, _EVENTS_A_READ = 16, 500


@dataclass
class Channel:
    """One game's news. The log is the authority, and `recent` only saves reading it."""

    game_id: str
    last: int = 0
    recent: dict[int, str] = field(default_factory=dict)
    company: int = 0
    """Rises whenever chat or presence has changed."""
    is_deleted: bool = False
    seats: Counter[str] = field(default_factory=Counter)
    """How many sockets here hold each seat."""
    bells: set[asyncio.Event] = field(default_factory=set)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)

    def ring(self) -> None:
        for bell in self.bells:
            bell.set()

    def keep(self, events: Sequence[Event]) -> None:
        self.recent |= {event.number: json.dumps(event.as_json()) for event in events}
        self.last = max(self.last, events[-1].number)
        self.recent = {n: text for n, text in self.recent.items() if n > self.last - _EVENTS_KEPT}


class Live:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self.channels: dict[str, Channel] = {}

    @contextmanager
    def following(self, game_id: str) -> Iterator[tuple[Channel, asyncio.Event]]:
        channel, bell = self.channels.setdefault(game_id, Channel(game_id)), asyncio.Event()
        channel.bells.add(bell)
        try:
            yield channel, bell
        finally:
            channel.bells.remove(bell)
            if not channel.bells:
                del self.channels[game_id]

    def publish(self, game_id: str, events: Sequence[Event]) -> None:
        """For events that this process has committed."""
        if channel := self.channels.get(game_id):
            channel.keep(events[-_EVENTS_KEPT:])
            channel.ring()

    def hear(self, game_id: str, event: int | None) -> None:
        """A game has reached this event, or its company has changed, or (None) it is deleted."""
        channel = self.channels.get(game_id)
        if channel and (not event or event > channel.last):
            channel.last = max(channel.last, event or 0)
            channel.company += event == COMPANY
            channel.is_deleted |= event is None
            channel.ring()

    async def events_after(self, channel: Channel, sent: int) -> list[str]:
        """The next few, as JSON."""
        if channel.is_deleted:
            raise NotFoundError("this game has been deleted")
        if sent >= channel.last:
            return []
        async with channel.reading:  # So that of many watchers only the first reads.
            if sent + 1 in channel.recent:
                return [channel.recent[sent + 1]]
            events = await asyncio.to_thread(
                self._tables.events, channel.game_id, sent, sent + _EVENTS_A_READ
            )
            if events:
                channel.keep(events[-_EVENTS_KEPT:])
        return [json.dumps(event.as_json()) for event in events]
