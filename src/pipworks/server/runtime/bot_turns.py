"""Playing the computer's turns."""

import asyncio
import logging
import zlib
from collections.abc import Collection
from concurrent.futures import BrokenExecutor

from pipworks.bots import jobs
from pipworks.bots.workers import Workers
from pipworks.play.table import Table
from pipworks.server.errors import NotFoundError, StorageError
from pipworks.server.runtime.quotas import Quotas
from pipworks.server.storage.store import TableStore

_LONGEST_PAUSE = 4.0
_log = logging.getLogger("pipworks")


class BotTurns:
    """One task for each game that waits for a bot. For use on the event loop alone."""

    def __init__(self, store: TableStore, workers: Workers, quotas: Quotas) -> None:
        self._store, self._workers, self._quotas = store, workers, quotas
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
                async with self._quotas.thinking():
                    await self._move(game_id)
                continue
            except NotFoundError:
                break
            except (StorageError, BrokenExecutor) as error:
                _log.warning("The computer will try its move again: %s", error)
            except Exception:
                _log.exception("The computer failed to move, and will try again")
            self._due.add(game_id)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        del self._tasks[game_id]

    async def _move(self, game_id: str) -> None:
        table = (await asyncio.to_thread(self._store.get, game_id)).table
        if level := table.level_to_move:
            seed = zlib.crc32(f"{game_id}:{table.ply}".encode())  # It owes nothing to the dice.
            move = await self._workers.run(jobs.choose, table.position, level, seed)
            await asyncio.to_thread(self._play, table, move)

    def _play(self, thought_about: Table, move: str) -> None:
        """Unless the turn is no longer the one that the bot thought about."""
        with self._store.changing(thought_about.id) as change:
            if change.table.level_to_move and change.table.turn_event == thought_about.turn_event:
                change.referee.play(move)
