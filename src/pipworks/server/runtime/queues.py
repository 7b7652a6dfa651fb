"""Where work waits, by its urgency. For use on the event loop alone.

Moves have threads of their own, in `group_commit.py`. Each queue here has its own workers, so
nothing waits behind what is less urgent, and the system gives the processor to the less nice.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar
from weakref import WeakValueDictionary

from pipworks.bots.workers import Workers
from pipworks.core.processes import usable_cores
from pipworks.server.errors import BusyError
from pipworks.server.runtime.quotas import client

T = TypeVar("T")
MOST_CHORES = 64


class Threads:
    """For what a page needs at once. They are few, since each takes the interpreter's lock."""

    size = 2

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(self.size)

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._executor.submit(job, *arguments))

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


class FairQueue:
    """A client's jobs join it a few at a time, so that others get their turn."""

    def __init__(self, workers: Workers | Threads) -> None:
        self.workers = workers
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        async with self._shares.setdefault(client.get(), asyncio.Semaphore(self.workers.size)):
            return await self.workers.run(job, *arguments)


class Queues:
    def __init__(self) -> None:
        cores = usable_cores()
        self.pages = FairQueue(Threads())
        self.bots = FairQueue(Workers(max(2, min(8, cores - 1)), niceness=2))
        self.hints = FairQueue(Workers(max(1, min(4, cores // 2)), niceness=6))
        self._chores = FairQueue(Workers(max(1, min(4, cores // 2)), niceness=12))
        self._long_chores = asyncio.Semaphore(self._chores.workers.size)
        self.chores_waiting = 0

    async def chore(self, job: Callable[..., T], *arguments: object) -> T:
        async with self._counted_chore():
            return await self._chores.run(job, *arguments)

    async def long_chore(self, job: Callable[..., T], *arguments: object) -> T:
        """It takes seconds, so short chores go ahead of all but the next of these."""
        async with self._counted_chore(), self._long_chores:
            return await self._chores.run(job, *arguments)

    @asynccontextmanager
    async def _counted_chore(self) -> AsyncIterator[None]:
        if self.chores_waiting >= MOST_CHORES:
            raise BusyError("too many prints, playtests and reviews are waiting: try again soon")
        self.chores_waiting += 1
        try:
            yield
        finally:
            self.chores_waiting -= 1

    def close(self) -> None:
        for queue in (self.pages, self.bots, self.hints, self._chores):
            queue.workers.close()
