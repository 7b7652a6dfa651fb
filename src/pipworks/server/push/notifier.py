"""Sending notifications, on threads that nothing else waits for. For the event loop alone.

A change is left for a few seconds, in which a page that is being looked at says so. Whatever is
then still news is marked as known and sent, so of several processes only one sends it.
"""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from http.client import HTTPException
from itertools import islice, takewhile
from typing import Any

from cachetools import TTLCache
from sqlalchemy import Connection, Row

from pipworks.app.errors import NotFoundError
from pipworks.locale import best_language, language_named
from pipworks.play.table import PLAYING, Table
from pipworks.server.errors import DamagedGameError, StorageError
from pipworks.server.push import notices, storage
from pipworks.server.push.endpoints import allowed_origin
from pipworks.server.push.news import News, news_of
from pipworks.server.push.words import words_of
from pipworks.server.runtime.periodic import Task
from pipworks.server.settings import Settings
from pipworks.server.storage import games
from pipworks.server.storage.database import Database
from pipworks.server.tokens import hashed

QUIET_SECONDS = 3.0
RETRY_SECONDS = (2, 20, 120, 900)
_THREADS, _MOST_WAITING, _IDS_A_QUERY = 8, 10_000, 5000
_HOUR, _DAY = 3600, 24 * 3600
_NO_ANSWER = 0
_log = logging.getLogger("pipworks")


@dataclass(frozen=True)
class _Message:
    news: News
    subscription: Row[Any]


class Notifier:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database, self._settings = database, settings
        self._changed: dict[str, float] = {}
        """When each game last did, the earliest first."""
        self._has_looked_back = False
        self._reader, self._posters = ThreadPoolExecutor(1), ThreadPoolExecutor(_THREADS)
        self._sending: set[asyncio.Task[None]] = set()
        self._logged: TTLCache[str, None] = TTLCache(100, _HOUR)

    def note(self, table: Table) -> None:
        """All that a move pays for notifications."""
        may_be_news = notices.is_slow(table) or notices.has_just_begun(table)
        if table.rematch or (table.status == PLAYING and may_be_news):
            self._changed.pop(table.id, None)
            self._changed[table.id] = time.monotonic()

    def periodic_tasks(self) -> list[Task]:
        return [
            (0.5, self._tell_of_changes),
            (2, partial(self._tell_of_clocks, notices.LIVE_WARNING_SECONDS)),
            (60, partial(self._tell_of_clocks, notices.FIRST_WARNING_SECONDS)),
        ]

    def close(self) -> None:
        for task in self._sending:
            task.cancel()
        for threads in (self._reader, self._posters):
            threads.shutdown(wait=False, cancel_futures=True)

    async def _tell_of_changes(self) -> None:
        if not self._has_looked_back:  # For what the last process had no time to send.
            await asyncio.sleep(QUIET_SECONDS)
            await self._tell(partial(storage.changed_within, seconds=_DAY, quiet=QUIET_SECONDS))
            self._has_looked_back = True
        latest = time.monotonic() - QUIET_SECONDS - 0.1  # The database's clock has the last word.
        quiet = takewhile(lambda change: change[1] <= latest, self._changed.items())
        if due := dict(islice(quiet, _IDS_A_QUERY)):
            await self._tell(partial(storage.quiet_among, game_ids=list(due), quiet=QUIET_SECONDS))
            for game_id, when in due.items():
                if self._changed[game_id] == when:
                    del self._changed[game_id]

    async def _tell_of_clocks(self, left: float) -> None:
        await self._tell(partial(storage.short_of_time, left=left, quiet=QUIET_SECONDS))

    async def _tell(self, games_in: Callable[[Connection], Sequence[str]]) -> None:
        loop, messages = asyncio.get_running_loop(), self._claimed(games_in)
        while message := await loop.run_in_executor(self._reader, next, messages, None):
            if len(self._sending) < _MOST_WAITING:
                self._sending.add(task := asyncio.create_task(self._send(message)))
                task.add_done_callback(self._sending.discard)

    def _claimed(self, games_in: Callable[[Connection], Sequence[str]]) -> Iterator[_Message]:
        with self._database.reading() as db:
            game_ids = games_in(db)
        for game_id in game_ids:
            with suppress(NotFoundError, DamagedGameError):
                with self._database.reading() as db:
                    found = [
                        (n, storage.subscriptions_of(db, n.player_id)) for n in news_of(db, game_id)
                    ]
                for news, subscriptions in found:
                    if subscriptions and self._claim(news):
                        yield from (_Message(news, each) for each in subscriptions)

    def _claim(self, news: News) -> bool:
        with self._database.writing() as db:
            return storage.raise_rank(db, news.table.id, news.player_id, news.notice.rank)

    async def _send(self, message: _Message) -> None:
        """A service that is down or busy is tried again, for as long as the game stands still."""
        run = partial(asyncio.get_running_loop().run_in_executor, self._posters)
        service = allowed_origin(message.subscription.endpoint, self._settings.push_services)
        if service is None:  # It was stored under other settings.
            return
        with suppress(StorageError):
            for wait in (0, *RETRY_SECONDS):
                await asyncio.sleep(wait)
                if wait and not await run(self._is_current, message):
                    return
                status = await run(self._post, service, message)
                if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
                    await run(self._unsubscribe, message)
                elif not 200 <= status < 300:
                    self._log_refusal(service, status)
                if status not in (_NO_ANSWER, HTTPStatus.TOO_MANY_REQUESTS) and status < 500:
                    return

    def _post(self, service: str, message: _Message) -> int:
        from pipworks.server.push import protocol

        (_, seats, table, notice), to = message.news, message.subscription
        language = language_named(best_language(to.language))
        said = language.translated(words_of(notice, table, seats)) | {"url": f"/games/{table.id}"}
        sender = self._settings.public_url or to.site
        headers = {
            "Authorization": protocol.authorization(to.private_key, service, sender),
            "TTL": str(int(notices.seconds_of_use(notice, table)) + 1),  # Edge's refuses a 0.
            "Urgency": "high",  # A sleeping phone would otherwise hold it back.
            "Topic": hashed(table.id)[:32],  # A later one replaces any that is still waiting.
        }
        body = protocol.encrypted(json.dumps(said).encode(), to.p256dh, to.auth)
        try:
            return protocol.post(service, to.endpoint.removeprefix(service), body, headers)
        except (OSError, HTTPException, UnicodeError):
            return _NO_ANSWER

    def _unsubscribe(self, message: _Message) -> None:
        with self._database.writing() as db:
            storage.unsubscribe(db, message.subscription.endpoint)

    def _is_current(self, message: _Message) -> bool:
        player_id, _, table, notice = message.news
        with self._database.reading() as db:
            return (
                games.last_events(db, [table.id]).get(table.id) == table.event
                and storage.rank_known(db, table.id, player_id) == notice.rank
                and message.subscription in storage.subscriptions_of(db, player_id)
            )

    def _log_refusal(self, service: str, status: int) -> None:
        """Each kind once an hour. The rest of the address is a secret."""
        fault = f"The push service {service} " + (
            f"answered {status}" if status else "is out of reach"
        )
        if fault not in self._logged:
            self._logged[fault] = None
            _log.warning(fault)
