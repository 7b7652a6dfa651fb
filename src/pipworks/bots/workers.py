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

from pipworks.bots.bot import Bot
from pipworks.bots.levels import seconds_at_a_table
from pipworks.games import KITS, load_written

T = TypeVar("T")
_MOST_WORKERS = 8


class Workers:
    """A pool that starts on first use, and again after one of its processes has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._ready: set[str] = set()

    def is_ready(self, name: str) -> bool:
        """Whether the engine of the game with this name has been compiled."""
        return name in self._ready

    async def prepare(self, name: str) -> None:
        """Have one worker compile an engine. The others then find it in the cache."""
        if name not in self._ready:
            await self._run(_prepare, name)
            self._ready.add(name)

    async def choose(self, game: str, position: str, level: str, seed: int) -> str:
        return await self._run(_choose, game, position, level, seed)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._lifeline = context.Pipe(duplex=False)
            size = max(2, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
            self._pool = ProcessPoolExecutor(size, context, _start_worker, (self._lifeline[0],))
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


def _prepare(name: str) -> None:
    kit = KITS[name]
    kit.engine().prepare(load_written(kit.guide.first_game))


def _choose(game: str, position: str, level: str, seed: int) -> str:
    bot = Bot(level, seconds=seconds_at_a_table(level), seed=seed)
    return str(bot.choose(load_written(game).parse(position)))
