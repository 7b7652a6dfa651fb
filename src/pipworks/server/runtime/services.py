"""The parts of one server process, wired together."""

import asyncio
from collections.abc import Callable, Sequence

from pipworks.app.tables.stored import StoredTable
from pipworks.play.events import Event
from pipworks.play.table import Table
from pipworks.server.runtime.bot_turns import BotTurns
from pipworks.server.runtime.broadcast import Broadcast
from pipworks.server.runtime.cache import SharedCache
from pipworks.server.runtime.engines import Engines
from pipworks.server.runtime.group_commit import GroupCommit
from pipworks.server.runtime.lists import ListWatch
from pipworks.server.runtime.metrics import Metrics
from pipworks.server.runtime.presence import PresenceWriter
from pipworks.server.runtime.queues import Queues
from pipworks.server.runtime.quotas import Quotas
from pipworks.server.settings import Settings
from pipworks.server.storage.database import Database
from pipworks.server.storage.due import Due
from pipworks.server.storage.store import TableStore

_CACHE_BYTES = 32 << 20


class Services:
    """Make it on the event loop."""

    def __init__(self, database: Database, settings: Settings, metrics: Metrics) -> None:
        self._loop = loop = asyncio.get_running_loop()

        def on_change(stored: StoredTable, events: Sequence[Event]) -> None:
            loop.call_soon_threadsafe(self._spread, stored, events)

        self.settings, self.metrics = settings, metrics
        self.on_table: Callable[[Table], None] = lambda table: None
        """It hears of each change that this process commits, and must be quick."""
        self.due = Due()
        """As last seen in the database, with what this process has done since."""
        self.store, self.quotas = TableStore(database, on_change), Quotas(settings)
        self.broadcast = Broadcast(self.store)
        self.group_commit = GroupCommit(self.store, self._spread)
        self.queues, self.lists = Queues(), ListWatch(self.store)
        self.engines = Engines(self.queues)
        self.quotas.storage.count_rows_in(database.engine)
        self.bot_turns = BotTurns(
            self.group_commit, self.queues.bots, self.engines, self.quotas, self.broadcast.channels
        )
        self.presence = PresenceWriter(self.store, self.broadcast)
        self.answers, self.prints = SharedCache(_CACHE_BYTES), SharedCache(_CACHE_BYTES)
        metrics.sockets.set_function(self.quotas.sockets.total)
        metrics.jobs.set_function(self.quotas.jobs.total)
        metrics.background_jobs.set_function(lambda: self.queues.background_jobs)
        metrics.followed.set_function(lambda: len(self.broadcast.channels))

    def hear(self, game_id: str, event: int) -> None:
        """As `Broadcast.hear`, from any thread."""
        self._loop.call_soon_threadsafe(self.broadcast.hear, game_id, event)

    async def close(self) -> None:
        self.engines.close()
        self.queues.close()
        self.broadcast.close()
        await self.bot_turns.stop()
        self.group_commit.close()

    def _spread(self, stored: StoredTable, events: Sequence[Event]) -> None:
        self.broadcast.publish(stored, events)
        self.on_table(stored.table)
        self.due.running_clocks |= bool(stored.table.seat_on_the_clock)
        if stored.table.level_to_move:
            self.due.computer_turns = True
            self.bot_turns.wake(stored.table.id)
        for event in events:
            self.metrics.events.labels(event.type).inc()
