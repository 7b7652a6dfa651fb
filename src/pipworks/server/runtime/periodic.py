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
from pipworks.server.storage import games, presence, timekeeping
from pipworks.server.storage.store import TableStore

_IDS_A_QUERY = 5000
_log = logging.getLogger("pipworks")


def start(services: Services) -> list[asyncio.Task[None]]:
    own = _Tasks(services)
    tasks = (
        (timekeeping.HEARTBEAT_SECONDS, own.keep_time),
        (timekeeping.HEARTBEAT_SECONDS, own.call_time),
        (0.1, services.presence.report),
        (LOOK_SECONDS, services.lists.look),
        (1, own.take_up_bot_turns),
        (2, own.catch_up),
        (presence.RENEWAL_SECONDS, own.renew_presence),
    )
    return [asyncio.create_task(_every(*task)) for task in tasks]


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
        self._is_first_look, self._is_any_clock_running = True, False

    async def keep_time(self) -> None:
        self._is_any_clock_running = await asyncio.to_thread(_heartbeat, self._store)

    async def call_time(self) -> None:
        if self._is_any_clock_running:
            await asyncio.to_thread(_end_late_games, self._store)

    async def take_up_bot_turns(self) -> None:
        """A process that has just started is likely the one that held the leases, and takes all."""
        bot_turns, grace = self._services.bot_turns, math.inf if self._is_first_look else 0
        for game_id in await asyncio.to_thread(_lease, self._store, set(bot_turns.games), grace):
            bot_turns.wake(game_id)
        self._is_first_look = False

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

    async def renew_presence(self) -> None:
        channels = self._services.broadcast.channels.values()
        seated = iter([channel.game_id for channel in channels if +channel.seats])
        while some := list(islice(seated, _IDS_A_QUERY)):
            await asyncio.to_thread(_renew_presence, self._store, some)


def _heartbeat(store: TableStore) -> bool:
    """With no clock running, playing time may as well stand still, and the disk rest."""
    with store.database.reading() as db:
        is_needed = games.is_any_clock_running(db)
    if is_needed:
        with store.database.writing() as db:
            timekeeping.beat(db)
    return is_needed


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
        if not games.is_any_computer_to_move(db):
            return []
        now = timekeeping.wall_time(db)
        soon = now + games.LEASE_SECONDS / 2
        ending = own.intersection(games.games_awaiting_computer(db, soon))
        ended = set(games.games_awaiting_computer(db, now + grace)) - own
    if not ending and not ended:
        return []
    with store.database.writing() as db:
        games.renew_leases(db, ending, soon)
        return games.renew_leases(db, list(islice(ended, _IDS_A_QUERY)), now + grace)


def _last_events(store: TableStore, game_ids: Collection[str]) -> dict[str, int]:
    with store.database.reading() as db:
        return games.last_events(db, game_ids)


def _renew_presence(store: TableStore, game_ids: Collection[str]) -> None:
    with store.database.writing() as db:
        presence.renew_presence(db, game_ids)
