"""Where work waits, by its urgency. For use on the event loop alone.

Moves have threads of their own, in `group_commit.py`. Each queue here has its own workers, so
nothing waits behind what is less urgent, and the system gives the processor to the less nice.
"""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from contextvars import copy_context
from functools import partial
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from pipworks.app.operations import Queue
from pipworks.bots.workers import Workers
from pipworks.core.language import tr
from pipworks.core.processes import usable_cores
from pipworks.server.errors import BusyError
from pipworks.server.storage.clients import client

T = TypeVar("T")
MOST_IN_BACKGROUND = 64


class Threads:
    """For what a page needs at once. They are few, since each takes the interpreter's lock."""

    size = 2

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(self.size)

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        return await asyncio.wrap_future(self._executor.submit(copy_context().run, job, *arguments))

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
        self._background = FairQueue(Workers(max(1, min(4, cores // 2)), niceness=12))
        self._long_jobs = asyncio.Semaphore(self._background.workers.size)
        self.background_jobs = 0

    def in_workers(self, queue: Queue) -> Callable[..., Coroutine[Any, Any, Any]]:
        """What runs a job in a queue that has worker processes."""
        return self.hints.run if queue == Queue.HINTS else partial(self._in_background, queue)

    async def _in_background(self, queue: Queue, job: Callable[..., T], *arguments: object) -> T:
        """Short jobs go ahead of all but the next of the long ones."""
        if self.background_jobs >= MOST_IN_BACKGROUND:
            raise BusyError(
                tr("too many prints, playtests and reviews are waiting: try again soon")
            )
        self.background_jobs += 1
        try:
            async with self._long_jobs if queue == Queue.LONG else nullcontext():
                return await self._background.run(job, *arguments)
        finally:
            self.background_jobs -= 1

    def close(self) -> None:
        for queue in (self.pages, self.bots, self.hints, self._background):
            queue.workers.close()
