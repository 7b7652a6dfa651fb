"""Thinking in other processes, so that the one that asks stays quick."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from typing import TypeVar

from pipworks.bots import jobs
from pipworks.core.game import Position
from pipworks.core.processes import Pool
from pipworks.games import KITS, kit_of, load_written

T = TypeVar("T")
POOL_SIZE = max(2, min(8, (os.cpu_count() or 1) - 1))


class Workers:
    """A pool that starts on first use, and again after one of its processes has died."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._warming: dict[str, asyncio.Task[None]] = {}

    def warm_up(self) -> None:
        """Have one worker compile each engine. The others then find it in the cache."""
        self._warming = {
            name: asyncio.create_task(self._prepare(name))
            for name, kit in KITS.items()
            if kit.computer
        }

    async def _prepare(self, name: str) -> None:
        with suppress(BrokenExecutor):  # The first job that needs the engine will compile it.
            await self._run(jobs.prepare, load_written(KITS[name].guide.first_game).start())

    def is_ready(self, name: str) -> bool:
        return name not in self._warming or self._warming[name].done()

    async def run(self, job: Callable[..., T], position: Position, *more: object) -> T:
        kit_of(position.game).require_computer()
        await asyncio.wait([self._warming[position.game.name]])
        try:
            return await self._run(job, position, *more)
        except BrokenExecutor:
            return await self._run(job, position, *more)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._pool = self._pool or Pool(POOL_SIZE)
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool = None
