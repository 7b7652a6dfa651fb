"""What every server process does by the clock. The database's locks make each thing happen once."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from itertools import islice

from pipworks.server.errors import NotFoundError, StorageError
from pipworks.server.services import Services
from pipworks.server.storage import company, queries, timekeeping
from pipworks.server.tables import Tables

_IDS_A_QUERY = 5000
_log = logging.getLogger("pipworks")


def start(services: Services) -> list[asyncio.Task[None]]:
    rounds = _Rounds(services)
    duties = (
        (timekeeping.BEAT_SECONDS, rounds.keep_time),
        (timekeeping.BEAT_SECONDS, rounds.call_time),
        (0.1, services.presence.report),
        (1, rounds.take_up_bot_turns),
        (2, rounds.catch_up),
        (company.RENEWAL_SECONDS, rounds.renew_presence),
    )
    return [asyncio.create_task(_every(*duty)) for duty in duties]


async def _every(seconds: float, duty: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(StorageError):  # Requests and /health report it.
                await duty()
        except Exception:
            _log.exception("A routine duty failed, and will be tried again")
        await asyncio.sleep(seconds)


class _Rounds:
    def __init__(self, services: Services) -> None:
        self._services, self._tables = services, services.tables
        self._is_first_look = True

    async def keep_time(self) -> None:
        await asyncio.to_thread(_beat, self._tables)

    async def call_time(self) -> None:
        await asyncio.to_thread(_end_late_games, self._tables)

    async def take_up_bot_turns(self) -> None:
        """A process that has just started is likely the one that held the leases, and takes all."""
        computer, grace = self._services.computer, math.inf if self._is_first_look else 0
        for game_id in await asyncio.to_thread(_lease, self._tables, set(computer.games), grace):
            computer.wake(game_id)
        self._is_first_look = False

    async def catch_up(self) -> None:
        """Find what no notice has told of: SQLite sends none, and PostgreSQL's can be missed."""
        live = self._services.live
        followed = iter([game_id for game_id, channel in live.channels.items() if channel.last])
        while some := list(islice(followed, _IDS_A_QUERY)):
            lasts = await asyncio.to_thread(_last_events, self._tables, some)
            for game_id in some:
                live.hear(game_id, lasts.get(game_id))

    async def renew_presence(self) -> None:
        channels = self._services.live.channels.values()
        seated = iter([channel.game_id for channel in channels if +channel.seats])
        while some := list(islice(seated, _IDS_A_QUERY)):
            await asyncio.to_thread(_renew_presence, self._tables, some)


def _beat(tables: Tables) -> None:
    """With no clock running, playing time may as well stand still, and the disk rest."""
    with tables.database.reading() as db:
        is_needed = queries.is_any_clock_running(db)
    if is_needed:
        with tables.database.writing() as db:
            timekeeping.beat(db)


def _end_late_games(tables: Tables) -> None:
    with tables.database.reading() as db:
        late = queries.games_out_of_time(db)
    for game_id in late:
        with suppress(NotFoundError), tables.changing(game_id):
            pass  # Any change begins by calling time.


def _lease(tables: Tables, own: set[str], grace: float) -> Sequence[str]:
    """Keep the leases of one's own games, and return others that one has taken over."""
    with tables.database.reading() as db:
        now = timekeeping.wall_time(db)
        soon = now + queries.LEASE_SECONDS / 2
        ending = own.intersection(queries.games_awaiting_computer(db, soon))
        ended = set(queries.games_awaiting_computer(db, now + grace)) - own
    if not ending and not ended:
        return []
    with tables.database.writing() as db:
        queries.renew_leases(db, ending, soon)
        return queries.renew_leases(db, list(islice(ended, _IDS_A_QUERY)), now + grace)


def _last_events(tables: Tables, game_ids: Collection[str]) -> dict[str, int]:
    with tables.database.reading() as db:
        return queries.last_events(db, game_ids)


def _renew_presence(tables: Tables, game_ids: Collection[str]) -> None:
    with tables.database.writing() as db:
        company.renew_presence(db, game_ids)
