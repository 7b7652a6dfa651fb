"""Playing the computer's turns, for as long as somebody plays or watches."""

import asyncio
import logging
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial

from cachetools import TTLCache

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.store import changing
from pipworks.app.tables.stored import StoredTable
from pipworks.bots import jobs
from pipworks.play.table import Table
from pipworks.server.errors import DamagedGameError, StorageError, TooManyError
from pipworks.server.runtime.broadcast import Channel
from pipworks.server.runtime.engines import Engines
from pipworks.server.runtime.group_commit import GroupCommit
from pipworks.server.runtime.queues import FairQueue
from pipworks.server.runtime.quotas import Quotas
from pipworks.server.storage import games
from pipworks.server.storage.clients import client
from pipworks.server.storage.store import TableStore

MOST_UNWATCHED = 100
"""The computer's moves in a row after which a game pauses, if nobody is watching."""
_LONGEST_WAIT = 4.0
_POLLING_SECONDS, _MOST_POLLED = 3600, 50_000
_log = logging.getLogger("pipworks")


class _EngineError(Exception):
    pass


class BotTurns:
    """One task for each game that waits for a bot. For use on the event loop alone."""

    def __init__(
        self,
        commits: GroupCommit,
        queue: FairQueue,
        engines: Engines,
        quotas: Quotas,
        followed: Mapping[str, Channel],
    ) -> None:
        self._commits, self._queue, self._engines, self._quotas = commits, queue, engines, quotas
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._due: set[str] = set()
        self._followed, self._unwatched = followed, dict[str, int]()
        self._asked_for: TTLCache[str, None] = TTLCache(_MOST_POLLED, _POLLING_SECONDS)
        self._polled: dict[str, str] = {}

    @property
    def games(self) -> Collection[str]:
        return self._tasks.keys()

    def wake(self, game_id: str) -> None:
        self._due.add(game_id)
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._attend(game_id))

    def note_request(self, game_id: str) -> None:
        """A program that asks for a game again and again is watching it."""
        if len(game_id) <= 32 and game_id.isascii() and game_id.isalnum():
            if game_id in self._asked_for:
                self._polled[game_id] = client.get()
                if game_id in self._unwatched:
                    self._unwatched[game_id] = 0
            self._asked_for[game_id] = None

    def watchers(self) -> dict[str, str]:
        """By game, a client that follows it or has polled it since this was last called."""
        polled, self._polled = self._polled, {}
        return polled | {game_id: channel.client for game_id, channel in self._followed.items()}

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, game_id: str) -> None:
        wait, self._unwatched[game_id] = 0.1, 0
        while game_id in self._due:
            self._due.discard(game_id)
            try:
                with self._quotas.job():
                    await self._move_or_pause(game_id)
                continue
            except (NotFoundError, DamagedGameError):
                break
            except (StorageError, _EngineError):
                pass  # /health reports both.
            except Exception:
                _log.exception("The computer failed to move in %s, and will try again", game_id)
            self._due.add(game_id)
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)
        del self._tasks[game_id], self._unwatched[game_id]

    async def _move_or_pause(self, game_id: str) -> None:
        if channel := self._followed.get(game_id):
            self._unwatched[game_id] = 0
            client.set(channel.client)
        if self._unwatched[game_id] < MOST_UNWATCHED:
            with suppress(TooManyError):
                await self._move(game_id)
                self._unwatched[game_id] += 1
                return
        await asyncio.to_thread(_pause, self._commits.store, game_id)

    async def _move(self, game_id: str) -> None:
        table = (await asyncio.to_thread(self._commits.store.get, game_id)).table
        if not (level := table.level_to_move):
            return
        self._quotas.storage.spend(0, is_under_way=not table.is_unattended)
        name, earliest = table.game.name, time.monotonic() + table.least_seconds_to_move
        await self._engines.ready(name)
        try:
            move = await self._queue.run(jobs.choose, table.position, level, table.seed_to_move)
        except Exception as error:
            self._engines.note(name, error)
            raise _EngineError from error
        self._engines.note(name, None)
        await asyncio.sleep(earliest - time.monotonic())
        await self._commits.run(partial(_play, table, move), lambda stored: None)


def _pause(store: TableStore, game_id: str) -> None:
    with store.database.writing() as db:
        games.pause(db, game_id)


def _play(thought_about: Table, move: str, store: TableStore) -> StoredTable:
    with changing(store, thought_about.id) as change:
        change.referee.play_for_computer(move, thought_about.turn_event)
    return change.outcome
