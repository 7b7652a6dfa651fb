"""Telling the database which seats have a socket on this process. For the event loop alone."""

import asyncio
from collections.abc import Mapping
from itertools import islice

from pipworks.server.errors import StorageError
from pipworks.server.runtime.broadcast import Broadcast, Channel
from pipworks.server.storage import games, notifications, presence
from pipworks.server.storage.store import TableStore

_GAMES_AT_ONCE = 25  # After a restart everyone connects at once, and moves must get a turn too.


class PresenceWriter:
    def __init__(self, store: TableStore, broadcast: Broadcast) -> None:
        self._store, self._broadcast = store, broadcast
        self._changed: dict[str, Channel] = {}
        self._is_due = asyncio.Event()

    def note(self, channel: Channel) -> None:
        """The seats of this channel have changed."""
        self._changed[channel.game_id] = channel
        self._is_due.set()

    async def report(self) -> None:
        """Wait for changes and store them. Those that cannot be stored wait for the next call."""
        await self._is_due.wait()
        while taken := list(islice(self._changed, _GAMES_AT_ONCE)):
            channels = {game_id: self._changed.pop(game_id) for game_id in taken}
            seats = {game_id: list(+channel.seats) for game_id, channel in channels.items()}
            try:
                await asyncio.to_thread(self._write, seats)
            except StorageError:
                self._changed = channels | self._changed
                raise
            for game_id in taken:
                self._broadcast.hear(game_id, notifications.CHAT_OR_PRESENCE)
        self._is_due.clear()

    def _write(self, seats: Mapping[str, list[str]]) -> None:
        with self._store.database.writing() as db:
            for game_id in sorted(games.last_events(db, seats)):
                presence.set_present(db, game_id, seats[game_id])
                notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
