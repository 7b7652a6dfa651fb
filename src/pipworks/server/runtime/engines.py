"""Getting the engines compiled once, and knowing how they are. For use on the event loop alone."""

import asyncio
import logging

from pipworks.bots import jobs
from pipworks.games import KITS
from pipworks.server.runtime.queues import Queues

_log = logging.getLogger("pipworks")


class Engines:
    def __init__(self, queues: Queues) -> None:
        self._queues = queues
        self._preparing: dict[str, asyncio.Task[None]] = {}
        self._hints_warming: dict[str, asyncio.Task[None]] = {}
        self.compiling: set[str] = set()
        self.faults: dict[str, str] = {}
        """For each game whose engine failed when it was last used, the error."""

    def prepare_all(self) -> None:
        for name in (name for name, kit in KITS.items() if kit.computer):
            self._prepare_once(name)

    def expect_hints(self, name: str) -> None:
        """A page is open that may ask for them, and the first should not wait for a worker."""
        if name not in self._hints_warming:
            self._hints_warming[name] = asyncio.create_task(self._warm_hints(name))

    async def ready(self, name: str) -> None:
        """One worker compiles an engine. The others then find it in the cache."""
        KITS[name].require_computer()
        if not (preparing := self._prepare_once(name)).done():
            await asyncio.wait([preparing])

    def note(self, name: str, error: Exception | None) -> None:
        """An engine has just worked, or failed."""
        if error is None:
            self.faults.pop(name, None)
            return
        if name not in self.faults:
            _log.error("The engine of %s has failed", name, exc_info=error)
        self.faults[name] = type(error).__name__

    def close(self) -> None:
        for task in (*self._preparing.values(), *self._hints_warming.values()):
            task.cancel()

    def _prepare_once(self, name: str) -> asyncio.Task[None]:
        if name not in self._preparing:
            self._preparing[name] = asyncio.create_task(self._prepare(name))
        return self._preparing[name]

    async def _prepare(self, name: str) -> None:
        workers = self._queues.bots.workers
        try:
            if not await workers.run(jobs.prepare, name, False):
                self.compiling.add(name)
                await workers.run(jobs.prepare, name, True)
            self.note(name, None)
        except Exception as error:
            self.note(name, error)
            del self._preparing[name]  # Whatever next needs it tries again.
        finally:
            self.compiling.discard(name)

    async def _warm_hints(self, name: str) -> None:
        await self.ready(name)
        await asyncio.gather(
            self._queues.hints.run(jobs.prepare, name, False), return_exceptions=True
        )
