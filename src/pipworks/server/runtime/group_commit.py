"""Committing the moves that wait together, since SQLite has one writer and a commit is slow."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeAlias

from pipworks.core.errors import PipworksError
from pipworks.play.events import Event
from pipworks.server.storage.games import StoredTable
from pipworks.server.storage.store import TableStore

Job: TypeAlias = Callable[[TableStore], StoredTable]
"""It must write nothing if it raises, as holds for a change that is all the referee's."""

_MOST_AT_ONCE = 64


class GroupCommit:
    """For use on the event loop alone. A job's answer comes only once its batch is on the disk."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._waiting: list[tuple[Job, asyncio.Future[StoredTable]]] = []
        self._committing: asyncio.Task[None] | None = None

    async def run(self, job: Job) -> StoredTable:
        if not self._store.database.has_one_writer:
            return await asyncio.to_thread(job, self._store)
        answer: asyncio.Future[StoredTable] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, answer))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        return await answer

    async def _commit_all(self) -> None:
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[: len(batch)]
            outcomes: Sequence[StoredTable | Exception]
            try:
                outcomes = await asyncio.to_thread(self._commit, [job for job, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)
        self._committing = None

    def _commit(self, jobs: Sequence[Job]) -> list[StoredTable | Exception]:
        changes: list[tuple[StoredTable, Sequence[Event]]] = []
        outcomes: list[StoredTable | Exception] = []
        with self._store.database.writing() as db:
            joined = TableStore(self._store.database, lambda *change: changes.append(change), db)
            for job in jobs:
                try:
                    outcomes.append(job(joined))
                except PipworksError as refusal:
                    outcomes.append(refusal)
        for change in changes:
            self._store.on_change(*change)
        return outcomes
