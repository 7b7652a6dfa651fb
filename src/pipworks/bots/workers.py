"""Thinking in other processes, so that the one that asks stays quick."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from pipworks.bots.bot import Bot
from pipworks.games import load_written

T = TypeVar("T")


class Workers:
    """A pool that starts on first use, and again after one of its processes has died."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, game: str, position: str, level: str, seed: int) -> str:
        return await self._run(_choose, game, position, level, seed)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        if self._pool is None:
            spare_cores = max(1, (os.cpu_count() or 1) - 1)
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(
                min(spare_cores, 8), context, initializer=_start_worker
            )
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if self._pool is pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool = None


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A parent that is killed outright cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _choose(game: str, position: str, level: str, seed: int) -> str:
    return str(Bot(level, seed=seed).choose(load_written(game).parse(position)))
