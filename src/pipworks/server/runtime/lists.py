"""Noticing when the home pages' lists have changed. For use on the event loop alone.

One look at the database serves every page, and sees what other processes and commands have done.
"""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pipworks.app.tables.lists import lobby_lists
from pipworks.core.serialization import to_ascii_json
from pipworks.locale import language_named
from pipworks.play.table import PLAYING, WAITING
from pipworks.server.storage import games, listings
from pipworks.server.storage import lobby as in_lobby
from pipworks.server.storage.store import TableStore

LOOK_SECONDS = 0.5
_RECOUNT_SECONDS = 5  # The moves of the lobby's games are not worth a message each.
_PLAYERS_A_QUERY = 5000


@dataclass(eq=False)
class Watcher:
    key_hash: str
    language: str
    mark: object = None
    """It changes whenever that player's own lists do."""
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)


class ListWatch:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._watchers: set[Watcher] = set()
        self._lobby_mark: object = None
        self.lobby: dict[str, str] = {}
        """As JSON, in each language that it is watched in, once it is known."""

    @contextmanager
    def watching(self, key_hash: str, language: str) -> Iterator[Watcher]:
        self._watchers.add(watcher := Watcher(key_hash, language))
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    async def look(self) -> None:
        if not (watchers := list(self._watchers)):
            self.lobby = {}
            return
        key_hashes = list({each.key_hash for each in watchers})
        languages = {each.language for each in watchers}
        lobby, marks = await asyncio.to_thread(self._read, key_hashes, languages)
        is_new, self.lobby = lobby != self.lobby, lobby
        for each in self._watchers if is_new else ():
            each.wakeup.set()
        for each in watchers:
            if each.mark != (mark := marks.get(each.key_hash, ())):
                each.mark = mark
                each.wakeup.set()

    def _read(
        self, key_hashes: list[str], languages: set[str]
    ) -> tuple[dict[str, str], dict[str, tuple[int, ...]]]:
        marks, lobby = dict[str, tuple[int, ...]](), self.lobby
        with self._store.database.reading() as db:
            for at in range(0, len(key_hashes), _PLAYERS_A_QUERY):
                marks |= listings.marks_of_players(db, key_hashes[at : at + _PLAYERS_A_QUERY])
            chosen = in_lobby.chosen(db)
            waiting, playing = chosen[WAITING], chosen[PLAYING]
            changes = games.last_events(db, waiting) if waiting else {}
            mark = (changes, playing, bool(playing) and time.monotonic() // _RECOUNT_SECONDS)
            if mark != self._lobby_mark or languages - lobby.keys():
                lists = lobby_lists(in_lobby.tables(db, chosen))
                lobby = {c: to_ascii_json(language_named(c).translated(lists)) for c in languages}
        self._lobby_mark = mark
        return lobby, marks
