"""Work in other processes, so that the one that asks stays quick."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from pipworks.core.processes import Pool

T = TypeVar("T")
_GRACE_SECONDS = 1.0  # Starting a new worker costs more than waiting this long for the old one.


class Workers:
    """Processes that each do one job at a time, in the order asked. For the event loop alone.

    One starts when it is first needed, and again after it has died. A job that is cancelled never
    starts, or else its process is ended.
    """

    def __init__(self, size: int, niceness: int) -> None:
        self.size, self._niceness = size, niceness
        self._places = asyncio.Semaphore(size)
        self._idle: list[Pool] = []
        self._busy: set[Pool] = set()
        self._ending: list[threading.Thread] = []
        self._is_closed = False

    async def run(self, job: Callable[..., T], *arguments: object) -> T:
        try:
            return await self._run(job, *arguments)
        except BrokenExecutor:
            self._end_all(self._idle)  # What killed one has often killed the rest.
            return await self._run(job, *arguments)

    async def _run(self, job: Callable[..., T], *arguments: object) -> T:
        async with self._places:
            if self._is_closed:
                raise asyncio.CancelledError
            worker = self._idle.pop() if self._idle else Pool(1, self._niceness)
            self._busy.add(worker)
            is_sound = False
            try:
                done = asyncio.wrap_future(worker.submit(job, *arguments))
                try:
                    await asyncio.wait([done])
                finally:
                    is_sound = await self._settle(worker, done)
                return done.result()
            finally:
                if is_sound and worker in self._busy:
                    self._idle.append(worker)
                elif worker in self._busy:
                    self._end(worker)
                self._busy.discard(worker)

    async def _settle(self, worker: Pool, done: asyncio.Future[T]) -> bool:
        """Whether the worker is fit for another job. The wait may itself be cancelled."""
        try:
            if not done.done() and worker in self._busy:
                await asyncio.wait([done], timeout=_GRACE_SECONDS)
            return done.done() and not isinstance(done.exception(), BrokenExecutor)
        finally:
            done.cancel()

    def close(self) -> None:
        """Cancels every job. It waits, or Python's exit may write to a pipe as a pool closes it."""
        self._is_closed = True
        self._end_all(self._idle)
        self._end_all(self._busy)
        for thread in self._ending:
            thread.join()

    def _end_all(self, workers: list[Pool] | set[Pool]) -> None:
        while workers:
            self._end(workers.pop())

    def _end(self, worker: Pool) -> None:
        thread = threading.Thread(target=worker.close)
        self._ending = [*filter(threading.Thread.is_alive, self._ending), thread]
        thread.start()
