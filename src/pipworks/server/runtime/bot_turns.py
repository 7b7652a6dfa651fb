"""Playing the computer's turns."""

import asyncio
import logging
import time
from collections.abc import Collection
from functools import partial

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.store import changing
from pipworks.app.tables.stored import StoredTable
from pipworks.bots import jobs
from pipworks.play.table import Table
from pipworks.server.errors import DamagedGameError, StorageError
from pipworks.server.runtime.engines import Engines
from pipworks.server.runtime.group_commit import GroupCommit
from pipworks.server.runtime.queues import FairQueue
from pipworks.server.runtime.quotas import Quotas
from pipworks.server.storage.store import TableStore

_LONGEST_PAUSE = 4.0
_log = logging.getLogger("pipworks")


class _EngineError(Exception):
    pass


class BotTurns:
    """One task for each game that waits for a bot. For use on the event loop alone."""

    def __init__(
        self, commits: GroupCommit, queue: FairQueue, engines: Engines, quotas: Quotas
    ) -> None:
        self._commits, self._queue, self._engines, self._quotas = commits, queue, engines, quotas
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._due: set[str] = set()

    @property
    def games(self) -> Collection[str]:
        return self._tasks.keys()

    def wake(self, game_id: str) -> None:
        self._due.add(game_id)
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._attend(game_id))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, game_id: str) -> None:
        pause = 0.1
        while game_id in self._due:
            self._due.discard(game_id)
            try:
                with self._quotas.job():
                    await self._move(game_id)
                continue
            except (NotFoundError, DamagedGameError):
                break
            except (StorageError, _EngineError):
                pass  # /health reports both.
            except Exception:
                _log.exception("The computer failed to move in %s, and will try again", game_id)
            self._due.add(game_id)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        del self._tasks[game_id]

    async def _move(self, game_id: str) -> None:
        table = (await asyncio.to_thread(self._commits.store.get, game_id)).table
        if not (level := table.level_to_move):
            return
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


def _play(thought_about: Table, move: str, store: TableStore) -> StoredTable:
    with changing(store, thought_about.id) as change:
        change.referee.play_for_computer(move, thought_about.turn_event)
    return change.outcome
