"""The parts of one server process, wired together."""

import asyncio
from collections.abc import Sequence

from pipworks.bots.workers import Workers
from pipworks.server.batches import Batches
from pipworks.server.computer import Computer
from pipworks.server.live import Live
from pipworks.server.metrics import Metrics
from pipworks.server.presence import Presence
from pipworks.server.quotas import Quotas
from pipworks.server.settings import Settings
from pipworks.server.storage.database import Database
from pipworks.server.table import Event, Table
from pipworks.server.tables import Tables


class Services:
    """Make it on the event loop."""

    def __init__(self, database: Database, settings: Settings, metrics: Metrics) -> None:
        loop = asyncio.get_running_loop()

        def on_change(table: Table, events: Sequence[Event]) -> None:
            loop.call_soon_threadsafe(self._spread, table, events)

        self.settings, self.metrics = settings, metrics
        self.tables, self.quotas = Tables(database, on_change), Quotas(settings)
        self.live, self.workers = Live(self.tables), Workers()
        self.computer = Computer(self.tables, self.workers, self.quotas)
        self.batches = Batches(self.tables)
        self.presence = Presence(self.tables, self.live)
        metrics.sockets.set_function(self.quotas.sockets.total)
        metrics.thoughts.set_function(self.quotas.thoughts.total)
        metrics.followed.set_function(lambda: len(self.live.channels))

    def _spread(self, table: Table, events: Sequence[Event]) -> None:
        self.live.publish(table.id, events)
        if table.level_to_move:
            self.computer.wake(table.id)
        for event in events:
            self.metrics.events.labels(event.type).inc()
