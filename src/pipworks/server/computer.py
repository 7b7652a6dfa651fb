"""Playing the computer's turns."""

import asyncio
import logging
import zlib
from collections.abc import Collection
from concurrent.futures import BrokenExecutor

from pipworks.bots import errands
from pipworks.bots.workers import Workers
from pipworks.server import playing
from pipworks.server.errors import NotFoundError, StorageError
from pipworks.server.quotas import Quotas
from pipworks.server.tables import Tables

_LONGEST_PAUSE = 4.0
_log = logging.getLogger("pipworks")


class Computer:
    """One task for each game that waits for a bot. For use on the event loop alone."""

    def __init__(self, tables: Tables, workers: Workers, quotas: Quotas) -> None:
        self._tables, self._workers, self._quotas = tables, workers, quotas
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
        table = (await asyncio.to_thread(self._tables.get, game_id)).table
        if level := table.level_to_move:
            seed = zlib.crc32(f"{game_id}:{table.ply}".encode())  # It owes nothing to the dice.
            move = await self._workers.run(errands.choose, table.position, level, seed)
            await asyncio.to_thread(playing.move_for_computer, self._tables, table, move)
