"""Thinking in other processes, so that the one that asks stays quick."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from pipworks.bots import errands
from pipworks.core.game import Position
from pipworks.games import KITS, load_written

T = TypeVar("T")
POOL_SIZE = max(2, min(8, (os.cpu_count() or 1) - 1))


class Workers:
    """A pool that starts on first use, and again after one of its processes has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._warming: dict[str, asyncio.Task[None]] = {}

    def warm_up(self) -> None:
        """Have one worker compile each engine. The others then find it in the cache."""
        self._warming = {name: asyncio.create_task(self._prepare(name)) for name in KITS}

    async def _prepare(self, name: str) -> None:
        with suppress(BrokenExecutor):  # The first errand that needs the engine will compile it.
            await self._run(errands.prepare, load_written(KITS[name].guide.first_game).start())

    def is_ready(self, name: str) -> bool:
        return self._warming[name].done()

    async def run(self, errand: Callable[..., T], position: Position, *more: object) -> T:
        await asyncio.wait([self._warming[position.game.name]])
        try:
            return await self._run(errand, position, *more)
        except BrokenExecutor:
            return await self._run(errand, position, *more)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            self._pool = ProcessPoolExecutor(
                POOL_SIZE, context, _start_worker, (self._lifeline[0],)
            )
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        """End the workers at once, even in the middle of a thought or a compilation."""
        if self._pool:
            for end in self._lifeline:
                end.close()
            self._pool.shutdown(cancel_futures=True)
        self._pool = None


def _start_worker(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    if hasattr(os, "nice"):
        os.nice(5)  # Pages come before thought.
    threading.Thread(target=_exit_when_cut, args=[lifeline], daemon=True).start()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is sent on it. It closes when the parent says so, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
