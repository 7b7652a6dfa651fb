"""Committing moves on threads of their own, and on SQLite together, since it has one writer."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy.exc import SQLAlchemyError

from pipworks.app.tables.stored import StoredTable
from pipworks.play.events import Event
from pipworks.server.storage.store import TableStore

T = TypeVar("T")
Job: TypeAlias = Callable[[TableStore], StoredTable]
"""It must write nothing if it raises, as holds for a change that is all the referee's."""

_MOST_AT_ONCE, _THREADS = 64, 8


class _Waiting(NamedTuple):
    job: Job
    finish: Callable[[StoredTable], Any]
    answer: asyncio.Future[Any]
    context: Context
    """Its sender's, against whom the change counts, and so do the bot turns that follow."""


class GroupCommit:
    """For use on the event loop alone. A job's answer comes only once its batch is on the disk."""

    def __init__(self, store: TableStore) -> None:
        self.store = store
        threads = 1 if store.database.has_one_writer else _THREADS
        self._threads = ThreadPoolExecutor(threads, initializer=store.database.put_thread_first)
        self._waiting: list[_Waiting] = []
        self._committing: asyncio.Task[None] | None = None

    async def run(self, job: Job, finish: Callable[[StoredTable], T]) -> T:
        """`finish` makes the answer, off the loop and with no lock held."""
        loop, context = asyncio.get_running_loop(), copy_context()
        if not self.store.database.has_one_writer:
            return await loop.run_in_executor(
                self._threads, context.run, lambda: finish(job(self.store))
            )
        answer: asyncio.Future[T] = loop.create_future()
        self._waiting.append(_Waiting(job, finish, answer, context))
        self._committing = self._committing or asyncio.create_task(self._commit_all())
        return await answer

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    async def _commit_all(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:_MOST_AT_ONCE]:
            del self._waiting[: len(batch)]
            try:
                outcomes = await loop.run_in_executor(self._threads, self._commit, batch)
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, _, answer, _), outcome in zip(batch, outcomes, strict=True):
                if answer.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    answer.set_exception(outcome)
                else:
                    answer.set_result(outcome)
        self._committing = None

    def _commit(self, batch: Sequence[_Waiting]) -> list[Any]:
        changes: list[tuple[Context, StoredTable, Sequence[Event]]] = []
        outcomes: list[StoredTable | Exception] = []

        def keep(stored: StoredTable, events: Sequence[Event]) -> None:
            changes.append((copy_context(), stored, events))

        with self.store.database.writing() as db:
            joined = TableStore(self.store.database, keep, db)
            for waiting in batch:
                try:
                    outcomes.append(waiting.context.run(waiting.job, joined))
                except SQLAlchemyError:
                    raise
                except Exception as error:  # One game's trouble is not the others'.
                    outcomes.append(error)
        for context, stored, events in changes:
            context.run(self.store.on_change, stored, events)
        return [
            outcome if isinstance(outcome, Exception) else waiting.finish(outcome)
            for waiting, outcome in zip(batch, outcomes, strict=True)
        ]
