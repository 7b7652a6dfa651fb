"""What every server process does by the clock. The database's locks make each thing happen once."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from itertools import islice

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.store import changing
from pipworks.server.errors import DamagedGameError, StorageError
from pipworks.server.runtime.lists import LOOK_SECONDS
from pipworks.server.runtime.services import Services
from pipworks.server.storage import games, presence, removal, timekeeping
from pipworks.server.storage.clients import client
from pipworks.server.storage.due import Due, what_is_due
from pipworks.server.storage.store import TableStore

_IDS_A_QUERY, _LOOK_SECONDS, _REMOVAL_SECONDS = 5000, 0.8, 600
_log = logging.getLogger("pipworks")


Task = tuple[float, Callable[[], Awaitable[None]]]
"""The seconds between its runs, and what it does."""


def start(services: Services, more: Sequence[Task]) -> list[asyncio.Task[None]]:
    own = _Tasks(services)
    tasks = (
        (_LOOK_SECONDS, own.look),
        (timekeeping.HEARTBEAT_SECONDS, own.keep_time),
        (timekeeping.HEARTBEAT_SECONDS, own.call_time),
        (0.1, services.presence.report),
        (LOOK_SECONDS, services.lists.look),
        (1, own.take_up_bot_turns),
        (1, own.resume_watched_games),
        (2, own.catch_up),
        (presence.RENEWAL_SECONDS, own.renew_presence),
        (_REMOVAL_SECONDS, own.remove_unstarted),
    )
    return [asyncio.create_task(_every(*task)) for task in (*tasks, *more)]


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    last_fault = ""
    while True:
        pause = seconds
        try:
            await task()
        except StorageError:  # Requests and /health report it.
            pause = min(seconds, 1)
        except Exception as error:
            if repr(error) != last_fault:
                _log.exception("A periodic task failed, and will be tried again")
            last_fault = repr(error)
        await asyncio.sleep(pause)


class _Tasks:
    def __init__(self, services: Services) -> None:
        self._services, self._store = services, services.store
        self._is_first_look = True

    async def look(self) -> None:
        self._services.due = await asyncio.to_thread(_due, self._store)

    async def keep_time(self) -> None:
        """With no clock running, playing time may as well stand still, and the disk rest."""
        if self._services.due.running_clocks:
            await asyncio.to_thread(_heartbeat, self._store)

    async def call_time(self) -> None:
        if self._services.due.running_clocks:
            await asyncio.to_thread(_end_late_games, self._store)

    async def take_up_bot_turns(self) -> None:
        """A process that has just started is likely the one that held the leases, and takes all."""
        bot_turns, grace = self._services.bot_turns, math.inf if self._is_first_look else 0
        if self._services.due.computer_turns:
            own = set(bot_turns.games)
            for game_id in await asyncio.to_thread(_lease, self._store, own, grace):
                bot_turns.wake(game_id)
        self._is_first_look = False

    async def resume_watched_games(self) -> None:
        """At their watchers' expense."""
        bot_turns, storage = self._services.bot_turns, self._services.quotas.storage
        watchers = bot_turns.watchers() if self._services.due.paused_games else {}
        idle = iter(watchers.keys() - bot_turns.games)
        while some := list(islice(idle, _IDS_A_QUERY)):
            for game_id in await asyncio.to_thread(_paused, self._store, some):
                if not storage.is_spent(watchers[game_id]):
                    client.set(watchers[game_id])
                    bot_turns.wake(game_id)

    async def catch_up(self) -> None:
        """Find what no notice has told of: SQLite sends none, and PostgreSQL's can be missed."""
        broadcast = self._services.broadcast
        followed = iter(
            [game_id for game_id, channel in broadcast.channels.items() if channel.last]
        )
        while some := list(islice(followed, _IDS_A_QUERY)):
            lasts = await asyncio.to_thread(_last_events, self._store, some)
            for game_id in some:
                broadcast.hear(game_id, lasts.get(game_id))

    async def remove_unstarted(self) -> None:
        await asyncio.to_thread(removal.remove_unstarted, self._store.database)

    async def renew_presence(self) -> None:
        channels = self._services.broadcast.channels.values()
        seated = iter([channel.game_id for channel in channels if +channel.seats])
        while some := list(islice(seated, _IDS_A_QUERY)):
            await asyncio.to_thread(_renew_presence, self._store, some)


def _due(store: TableStore) -> Due:
    with store.database.reading() as db:
        return what_is_due(db)


def _heartbeat(store: TableStore) -> None:
    with store.database.writing() as db:
        timekeeping.beat(db)


def _end_late_games(store: TableStore) -> None:
    with store.database.reading() as db:
        late = games.games_out_of_time(db)
    for game_id in late:
        with suppress(NotFoundError, DamagedGameError):
            store.get(game_id)  # A damaged game stays late, and must not keep taking the lock.
            with changing(store, game_id):
                pass  # Any change begins by calling time.


def _lease(store: TableStore, own: set[str], grace: float) -> Sequence[str]:
    """Keep the leases of one's own games, and return others that one has taken over."""
    with store.database.reading() as db:
        now = timekeeping.wall_time(db)
        soon = now + games.LEASE_SECONDS / 2
        ending = own.intersection(games.games_awaiting_computer(db, soon))
        ended = set(games.games_awaiting_computer(db, now + grace)) - own
    if not ending and not ended:
        return []
    with store.database.writing() as db:
        games.renew_leases(db, ending, soon)
        return games.renew_leases(db, list(islice(ended, _IDS_A_QUERY)), now + grace)


def _paused(store: TableStore, game_ids: Collection[str]) -> Sequence[str]:
    with store.database.reading() as db:
        return games.paused_among(db, game_ids)


def _last_events(store: TableStore, game_ids: Collection[str]) -> dict[str, int]:
    with store.database.reading() as db:
        return games.last_events(db, game_ids)


def _renew_presence(store: TableStore, game_ids: Collection[str]) -> None:
    with store.database.writing() as db:
        presence.renew_presence(db, game_ids)
