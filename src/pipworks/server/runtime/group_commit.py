"""Committing moves on threads of their own, and on SQLite together, since it has one writer."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from pipworks.app.tables.stored import StoredTable
from pipworks.play.events import Event
from pipworks.server.storage.store import Listener, TableStore

T = TypeVar("T")
Job: TypeAlias = Callable[[TableStore], StoredTable]
"""It must write nothing if it raises, as holds for a change that is all the referee's."""

_MOST_AT_ONCE, _THREADS = 64, 8


@dataclass
class _Waiting:
    job: Job
    finish: Callable[[StoredTable], Any]
    answer: asyncio.Future[Any]
    context: Context
    """Its sender's, against whom the change counts, and so do the bot turns that follow."""
    changes: list[tuple[StoredTable, Sequence[Event]]] = field(default_factory=list)
    outcome: Any = None
    """What the job gave and then what `finish` made of it, or else the error of either."""


class GroupCommit:
    """For use on the event loop alone. A job's answer comes only once its batch is on the disk."""

    def __init__(self, store: TableStore, on_change: Listener) -> None:
        """For a batch `on_change` stands in for the store's own, and is called on the loop."""
        self.store, self._on_change = store, on_change
        threads = 1 if store.database.has_one_writer else _THREADS
        self._threads = ThreadPoolExecutor(threads, initializer=store.database.put_thread_first)
        self._waiting: deque[_Waiting] = deque()

    async def run(self, job: Job, finish: Callable[[StoredTable], T]) -> T:
        """`finish` makes the answer, off the loop and with no lock held."""
        loop, context = asyncio.get_running_loop(), copy_context()
        if not self.store.database.has_one_writer:
            return await loop.run_in_executor(
                self._threads, context.run, lambda: finish(job(self.store))
            )
        answer: asyncio.Future[T] = loop.create_future()
        self._waiting.append(_Waiting(job, finish, answer, context))
        self._threads.submit(self._commit, loop)
        return await answer

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _commit(self, loop: asyncio.AbstractEventLoop) -> None:
        """On the one thread. It wakes the loop once, as that costs as much as a statement."""
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_AT_ONCE))]
        if not batch:  # An earlier batch took this job along.
            return
        try:
            with self.store.database.writing() as db:
                for each in batch:
                    each.outcome = self._outcome(each, db)
        except Exception as error:
            for each in batch:
                each.changes, each.outcome = [], error
        for each in batch:
            try:
                if not isinstance(each.outcome, Exception):
                    each.outcome = each.finish(each.outcome)
            except Exception as error:
                each.outcome = error
        loop.call_soon_threadsafe(self._answer, batch)

    def _outcome(self, waiting: _Waiting, db: Connection) -> StoredTable | Exception:
        joined = TableStore(self.store.database, lambda *made: waiting.changes.append(made), db)
        try:
            return waiting.context.run(waiting.job, joined)
        except SQLAlchemyError:
            raise
        except Exception as error:  # One game's trouble is not the others'.
            return error

    def _answer(self, batch: Sequence[_Waiting]) -> None:
        """Those who wait go on only after this, by when their changes have been told."""
        for each in batch:
            if each.answer.cancelled():
                continue
            if isinstance(each.outcome, Exception):
                each.answer.set_exception(each.outcome)
            else:
                each.answer.set_result(each.outcome)
        for each in batch:
            for change in each.changes:
                each.context.run(self._on_change, *change)
