"""Playing the computer's turns."""

import asyncio
import logging
import zlib
from concurrent.futures import BrokenExecutor
from contextlib import suppress

from pipworks.bots.workers import Workers
from pipworks.games import KITS
from pipworks.server.errors import StorageError
from pipworks.server.tables import Tables

_LONGEST_PAUSE = 10.0
_log = logging.getLogger("pipworks")


class Computer:
    """One task for each game that waits for a bot. For use on the event loop alone."""

    def __init__(self, tables: Tables, workers: Workers) -> None:
        self._tables, self._workers = tables, workers
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._warming: dict[str, asyncio.Task[None]] = {}
        self._due: set[str] = set()

    def wake(self, game_id: str) -> None:
        self._due.add(game_id)
        if game_id not in self._tasks:
            self._tasks[game_id] = asyncio.create_task(self._attend(game_id))

    def warm_up(self) -> None:
        """Start compiling, so that the engines are likely to be ready when first needed."""
        for name in KITS:
            self._warming[name] = asyncio.create_task(self._prepare(name))

    async def _prepare(self, name: str) -> None:
        with suppress(BrokenExecutor):  # The first move that needs it will try again.
            await self._workers.prepare(name)

    async def stop(self) -> None:
        tasks = [*self._tasks.values(), *self._warming.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _attend(self, game_id: str) -> None:
        pause = 0.1
        while game_id in self._due:
            self._due.discard(game_id)
            try:
                await self._move(game_id)
                continue
            except (StorageError, BrokenExecutor) as error:
                _log.warning("The computer will try its move again: %s", error)
            except Exception:
                _log.exception("The computer failed to move, and will try again")
            self._due.add(game_id)
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)
        del self._tasks[game_id]

    async def _move(self, game_id: str) -> None:
        table = await asyncio.to_thread(self._tables.get, game_id)
        if level := table.level_to_move:
            await asyncio.wait([self._warming[table.game.name]])
            await self._workers.prepare(table.game.name)
            seed = zlib.crc32(f"{game_id}:{table.ply}".encode())  # It owes nothing to the dice.
            position = table.position_text
            move = await self._workers.choose(table.game_text, position, level, seed)
            await asyncio.to_thread(
                self._tables.move_for_computer, game_id, position, table.ply, move
            )
