"""What this process knows of the games that its sockets follow. For the event loop alone."""

import asyncio
import logging
import math
import time
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, takewhile

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.messages import MOST_EVENTS_WITH_VIEWS, view_of_event
from pipworks.app.tables.stored import StoredTable
from pipworks.core.language import Language, tr
from pipworks.core.serialization import to_ascii_json
from pipworks.play.events import Event, Moved, Rolled
from pipworks.server.runtime.queues import Threads
from pipworks.server.runtime.view_json import views_json
from pipworks.server.storage.clients import client
from pipworks.server.storage.notifications import CHAT_OR_PRESENCE
from pipworks.server.storage.store import TableStore

_EVENTS_KEPT, _EVENTS_A_READ = MOST_EVENTS_WITH_VIEWS, 200
_MOST_VIEW_BYTES = 48 << 10  # More would keep a slow link silent for too long, so a page asks.
_FRESH_SECONDS = 0.2  # After that, the clocks in a summary have run on.
_GZIP = 16 + zlib.MAX_WBITS
_log = logging.getLogger("pipworks")


@dataclass
class Recent:
    event: Event
    text: str
    before: str
    """The position before it, if that is known."""


@dataclass
class Drawing:
    """The views of the rolls and moves among some events. A page that gets none asks for them."""

    numbers: range
    zipped: bytes = b""
    is_done: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass
class Channel:
    """One game's news. The log is the authority, and `recent` only saves reading it."""

    game_id: str
    client: str = field(default_factory=client.get)
    """The first to follow it."""
    last: int = 0
    game: str = ""
    recent: dict[int, Recent] = field(default_factory=dict)
    positions: dict[int, str] = field(default_factory=dict)
    summary: tuple[int, float, str] = (0, 0.0, "")
    """As JSON, after the number of its last event and when it goes stale."""
    drawings: dict[Language, Drawing] = field(default_factory=dict)
    """The last in each language."""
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

    @property
    def is_summary_fresh(self) -> bool:
        event, stale_at, _ = self.summary
        return event >= self.last and time.monotonic() < stale_at

    def keep_summary(self, stored: StoredTable) -> None:
        table = stored.table
        stale_at = time.monotonic() + _FRESH_SECONDS if table.seat_on_the_clock else math.inf
        self.summary = table.event, stale_at, to_ascii_json(stored.summary)
        self.game, self.positions[table.event] = table.game_text, table.position_text

    def keep(self, events: Sequence[Event]) -> None:
        for event in events:
            before = self.positions.get(event.number - 1, "")
            self.recent.setdefault(event.number, Recent(event, to_ascii_json(event), before))
            self.positions[event.number] = event.position
        self.last = max(self.last, events[-1].number)
        for number in [n for n in self.positions if n <= self.last - _EVENTS_KEPT]:
            del self.positions[number]
            self.recent.pop(number, None)


class Broadcast:
    def __init__(self, store: TableStore) -> None:
        self._store, self._threads = store, ThreadPoolExecutor(Threads.size)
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
            raise NotFoundError(tr("this game has been deleted"))
        if sent >= channel.last:
            return []
        if sent + 1 not in channel.recent:
            async with channel.reading:  # So that of many watchers only the first reads.
                if sent + 1 not in channel.recent:
                    wanted = (channel.game_id, sent, min(channel.last, sent + _EVENTS_A_READ))
                    events = await asyncio.to_thread(self._store.events, *wanted)
                    channel.keep(events[-_EVENTS_KEPT:])
                    return [to_ascii_json(event) for event in events]
        kept = takewhile(channel.recent.__contains__, count(sent + 1))
        return [channel.recent[number].text for number in kept]

    async def summary(self, channel: Channel) -> str:
        """The game as it stands, as JSON."""
        if not channel.is_summary_fresh:
            async with channel.reading:
                if not channel.is_summary_fresh:
                    channel.keep_summary(await asyncio.to_thread(self._store.get, channel.game_id))
        return channel.summary[-1]

    async def views(self, channel: Channel, numbers: range, language: Language) -> bytes:
        """Of the rolls and moves among these events, as compressed JSON. Pages share them."""
        drawing = channel.drawings.get(language)
        if not drawing or drawing.numbers != numbers:
            kept = [each for each in map(channel.recent.get, numbers) if each and each.before]
            if not (steps := [each for each in kept if isinstance(each.event, Moved | Rolled)]):
                return b""
            drawing = channel.drawings[language] = Drawing(numbers)
            loop = asyncio.get_running_loop()
            self._threads.submit(_draw, drawing, channel.game, steps, language, loop)
        await drawing.is_done.wait()
        return drawing.zipped

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _draw(
    drawing: Drawing,
    game: str,
    steps: Sequence[Recent],
    language: Language,
    loop: asyncio.AbstractEventLoop,
) -> None:
    try:
        views = filter(None, (view_of_event(game, each.before, each.event) for each in steps))
        zipped = zlib.compress(views_json(language, views), 1, _GZIP)
        drawing.zipped = zipped if len(zipped) <= _MOST_VIEW_BYTES else b""
    except Exception:
        _log.exception("A move could not be drawn")
    loop.call_soon_threadsafe(drawing.is_done.set)
