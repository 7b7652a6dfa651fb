"""Keeping a club's open pages up to date. One look at the database serves all in this process."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from pipworks.app.errors import NotFoundError
from pipworks.clubs.ladder import Rung
from pipworks.core.serialization import to_ascii_json
from pipworks.locale import language_named
from pipworks.server.clubs.access import AnyRow
from pipworks.server.clubs.club_view import (
    HERE_SECONDS,
    club_view,
    in_play,
    ladders_of,
    who_is_here,
)
from pipworks.server.clubs.roster import Roster, roster_of
from pipworks.server.clubs.tournament_view import StoredTournament
from pipworks.server.errors import StorageError
from pipworks.server.storage import games, schema
from pipworks.server.storage.clients import client
from pipworks.server.storage.club_games import IS_IN, ORGANISER
from pipworks.server.storage.schema import club_games, clubs, members, players
from pipworks.server.storage.store import TableStore
from pipworks.server.storage.timekeeping import WALL_TIME

_LOOK_SECONDS = 0.4
_REREAD_SECONDS = 10
"""For what changes without the club, such as a challenge's age."""
_BYTES_A_SECOND, _RESTS_A_LOOK = 2e6, 5
"""A room shares a network and a processor, so a larger event's lists are sent less often."""
_MOST_BOARDS = 12


@dataclass(frozen=True)
class Summons:
    game: str
    tournament: str | None


@dataclass(frozen=True)
class You:
    id: str
    club_name: str
    invitation: str | None
    """Only an organiser has it."""
    table: Summons | None


@dataclass(frozen=True)
class LiveBoard:
    id: str
    position: str


class Topic(NamedTuple):
    kind: str
    """One of "club", "here", "tournament" and "boards"."""
    tournament_id: str
    language: str


@dataclass(eq=False)
class Watcher:
    key_hash: str
    topics: Collection[Topic]
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)
    is_new: bool = True
    """Until the database has been read for it."""


class Feed:
    def __init__(self, store: TableStore, club_id: str) -> None:
        self._store, self._club_id = store, club_id
        self.watchers: set[Watcher] = set()
        self.people: dict[str, You] = {}
        """The members, by their keys' hashes."""
        self.parts: dict[Topic, str] = {}
        """Each topic's message."""
        self.has_news = asyncio.Event()
        self._roster, self._ladders = Roster([], {}), dict[str, list[Rung]]()
        self._marks: dict[object, object] = {}
        self._here: set[str] = set()
        self._quiet_until = self._renew_at = 0.0

    async def run(self) -> None:
        client.set("")  # It is for every page, and not for the first alone.
        while True:
            self.has_news.clear()
            watchers, before = list(self.watchers), (self.people, self.parts)
            with suppress(StorageError):
                self.people, self.parts = await asyncio.to_thread(self._read, watchers)
                has_changed = before != (self.people, self.parts)
                for each in watchers:
                    if has_changed or each.is_new:
                        each.is_new = False
                        each.wakeup.set()
            await asyncio.sleep(_LOOK_SECONDS / 4)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.has_news.wait(), _LOOK_SECONDS * 3 / 4)

    def _has_changed(self, what: object, mark: object) -> bool:
        has_changed, self._marks[what] = self._marks.get(what) != mark, mark
        return has_changed

    def _read(self, watchers: list[Watcher]) -> tuple[dict[str, You], dict[Topic, str]]:
        now, marks = time.monotonic(), dict(self._marks)
        try:
            self._note_who_is_here({each.key_hash for each in watchers}, now)
            with self._store.database.snapshot() as db:
                return self._look(db, watchers, now)
        except StorageError:
            self._marks = marks
            raise

    def _look(
        self, db: Connection, watchers: list[Watcher], now: float
    ) -> tuple[dict[str, You], dict[Topic, str]]:
        if not (club := db.execute(select(clubs).filter_by(id=self._club_id)).first()):
            return {}, {}
        counts = select(func.count(), func.count(club_games.c.result))
        counts = counts.where(club_games.c.club_id == club.id)
        stored = (club.version, *db.execute(counts).one())  # A game's end does not touch its club.
        mark, people = (stored, now // _REREAD_SECONDS), self.people
        has_stranger = any(each.is_new and each.key_hash not in people for each in watchers)
        if self._has_changed("people", mark) or has_stranger:
            self._roster, people = roster_of(db, club.id), _people(db, club)
        readers = Counter(t for each in watchers if each.key_hash in people for t in each.topics)
        parts = {topic: self.parts[topic] for topic in readers if topic in self.parts}
        is_quiet, size = now < self._quiet_until, 0
        for topic in readers.keys() - parts.keys() if is_quiet else readers:
            is_live = topic.kind in ("here", "boards")
            if self._has_changed(topic, mark) or is_live or topic not in parts:
                told = language_named(topic.language).translated(
                    self._told(db, club, stored, topic)
                )
                if (text := to_ascii_json({topic.kind: told})) != parts.get(topic):
                    parts[topic], size = text, size + len(text) * readers[topic]
        rest = max(size / _BYTES_A_SECOND, _RESTS_A_LOOK * (time.monotonic() - now))
        self._quiet_until = max(self._quiet_until, now + min(rest, _REREAD_SECONDS))
        self._marks = {k: v for k, v in self._marks.items() if k in parts or isinstance(k, str)}
        return people, parts

    def _told(self, db: Connection, club: AnyRow, stored: object, topic: Topic) -> object:
        kind, tournament_id, _ = topic
        if kind == "here":
            return who_is_here(db, club.id)
        if kind == "boards":
            return _boards(db, club.id, tournament_id)
        if kind == "club":
            if self._has_changed("ladders", stored):
                self._ladders = ladders_of(db, club, self._roster)
            return club_view(db, club, self._roster, self._ladders)
        with suppress(NotFoundError):
            found = StoredTournament.read(db, tournament_id, self._roster)
            if found.row.club_id == club.id:  # A page asks for an earlier round when it shows one.
                view = found.view()
                return replace(view, rounds=[*[[]] * (len(view.rounds) - 1), *view.rounds[-1:]])
        return None

    def _note_who_is_here(self, key_hashes: set[str], now: float) -> None:
        """All are renewed together, so that the disk mostly rests."""
        here = {self.people[each].id for each in key_hashes if each in self.people}
        if here and (not here <= self._here or now > self._renew_at):
            own = update(members).filter_by(club_id=self._club_id)
            free = (
                select(members.c.player_id)
                .filter_by(club_id=self._club_id)
                .where(members.c.player_id.in_(here))
            )
            free = free.with_for_update(key_share=True, skip_locked=True)  # So it cannot deadlock.
            with self._store.database.writing() as db:
                db.execute(own.where(members.c.player_id.in_(free)).values(seen_at=WALL_TIME))
            self._here, self._renew_at = here, now + HERE_SECONDS / 2.5


def _people(db: Connection, club: AnyRow) -> dict[str, You]:
    tables = {
        player: Summons(row.game_id, row.tournament_id)
        for row in db.execute(in_play(club.id))
        for player in (row.light, row.dark)
    }
    query = select(players.c.key_hash, players.c.id, members.c.role).join(members)
    rows = db.execute(query.where(members.c.club_id == club.id, IS_IN, ~players.c.is_banned))
    return {
        key_hash: You(
            own, club.name, club.invitation if role == ORGANISER else None, tables.get(own)
        )
        for key_hash, own, role in rows
    }


def _boards(db: Connection, club_id: str, tournament_id: str) -> list[LiveBoard]:
    live = in_play(club_id).where(club_games.c.tournament_id == tournament_id).limit(_MOST_BOARDS)
    rows = db.execute(live.with_only_columns(schema.games))
    return [LiveBoard(each.table.id, each.table.position_text) for each in games.sound_tables(rows)]


class Feeds:
    """For use on the event loop alone."""

    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._running: dict[str, tuple[Feed, asyncio.Task[None]]] = {}

    @contextmanager
    def watching(self, club_id: str, watcher: Watcher) -> Iterator[tuple[Feed, asyncio.Task[None]]]:
        if club_id not in self._running or self._running[club_id][1].done():
            feed = Feed(self._store, club_id)
            self._running[club_id] = feed, asyncio.create_task(feed.run())
        feed, task = running = self._running[club_id]
        feed.watchers.add(watcher)
        feed.has_news.set()
        try:
            yield running
        finally:
            feed.watchers.remove(watcher)
            if not feed.watchers:
                task.cancel()
                if self._running.get(club_id) is running:
                    del self._running[club_id]
