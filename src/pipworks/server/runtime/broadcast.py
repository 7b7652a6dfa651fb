"""What this process knows of the games that its sockets follow. For the event loop alone."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, takewhile

from pipworks.app.tables.stored import StoredTable
from pipworks.core.serialization import to_ascii_json
from pipworks.play.events import Event
from pipworks.server.errors import NotFoundError
from pipworks.server.storage.notifications import CHAT_OR_PRESENCE
from pipworks.server.storage.store import TableStore

_EVENTS_KEPT, _EVENTS_A_READ = 16, 500
_FRESH_SECONDS = 0.2  # After that, the clocks in a summary have run on.


@dataclass
class Channel:
    """One game's news. The log is the authority, and `recent` only saves reading it."""

    game_id: str
    last: int = 0
    recent: dict[int, str] = field(default_factory=dict)
    summary: tuple[int, float, str] = (0, 0.0, "")
    """As JSON, after the number of its last event and when it was read."""
    side_changes: int = 0
    """Rises whenever chat or presence has changed."""
    is_deleted: bool = False
    seats: Counter[str] = field(default_factory=Counter)
    """How many sockets here hold each seat."""
    wakeups: set[asyncio.Event] = field(default_factory=set)
    reading: asyncio.Lock = field(default_factory=asyncio.Lock)

    def wake(self) -> None:
        for wakeup in self.wakeups:
            wakeup.set()

    def keep_summary(self, stored: StoredTable) -> None:
        self.summary = stored.table.event, time.monotonic(), to_ascii_json(stored.summary)

    def keep(self, events: Sequence[Event]) -> None:
        self.recent |= {event.number: to_ascii_json(event) for event in events}
        self.last = max(self.last, events[-1].number)
        self.recent = {n: text for n, text in self.recent.items() if n > self.last - _EVENTS_KEPT}


class Broadcast:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self.channels: dict[str, Channel] = {}

    @contextmanager
    def following(self, game_id: str) -> Iterator[tuple[Channel, asyncio.Event]]:
        channel, wakeup = self.channels.setdefault(game_id, Channel(game_id)), asyncio.Event()
        channel.wakeups.add(wakeup)
        try:
            yield channel, wakeup
        finally:
            channel.wakeups.remove(wakeup)
            if not channel.wakeups:
                del self.channels[game_id]

    def publish(self, stored: StoredTable, events: Sequence[Event]) -> None:
        """For events that this process has committed."""
        if channel := self.channels.get(stored.table.id):
            channel.keep_summary(stored)
            channel.keep(events[-_EVENTS_KEPT:])
            channel.wake()

    def hear(self, game_id: str, event: int | None) -> None:
        """A game has reached this event, has `CHAT_OR_PRESENCE` to tell, or (None) is deleted."""
        channel = self.channels.get(game_id)
        if channel and (not event or event > channel.last):
            channel.last = max(channel.last, event or 0)
            channel.side_changes += event == CHAT_OR_PRESENCE
            channel.is_deleted |= event is None
            channel.wake()

    async def events_after(self, channel: Channel, sent: int) -> list[str]:
        """The next few, as JSON."""
        if channel.is_deleted:
            raise NotFoundError("this game has been deleted")
        if sent >= channel.last:
            return []
        async with channel.reading:  # So that of many watchers only the first reads.
            if sent + 1 in channel.recent:
                return list(takewhile(bool, (channel.recent.get(n, "") for n in count(sent + 1))))
            events = await asyncio.to_thread(
                self._store.events, channel.game_id, sent, min(channel.last, sent + _EVENTS_A_READ)
            )
            channel.keep(events[-_EVENTS_KEPT:])
        return [to_ascii_json(event) for event in events]

    async def summary(self, channel: Channel) -> str:
        """The game as it stands, as JSON."""
        async with channel.reading:
            event, read_at, _ = channel.summary
            if event < channel.last or time.monotonic() - read_at > _FRESH_SECONDS:
                channel.keep_summary(await asyncio.to_thread(self._store.get, channel.game_id))
        return channel.summary[-1]
