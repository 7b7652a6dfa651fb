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
from pipworks.play.table import PLAYING, WAITING
from pipworks.server.storage import listings
from pipworks.server.storage.store import TableStore

LOOK_SECONDS = 0.5
_RECOUNT_SECONDS = 5  # The moves of the lobby's games are not worth a message each.
_BROWSERS_A_QUERY = 5000


@dataclass(eq=False)
class Watcher:
    browser_hash: str
    mark: object = None
    """It changes whenever any of that browser's games does."""
    wakeup: asyncio.Event = field(default_factory=asyncio.Event)


class ListWatch:
    def __init__(self, store: TableStore) -> None:
        self._store = store
        self._watchers: set[Watcher] = set()
        self._lobby_mark: object = None
        self.lobby = ""
        """As JSON. It is empty until it is known."""

    @contextmanager
    def watching(self, browser_hash: str) -> Iterator[Watcher]:
        self._watchers.add(watcher := Watcher(browser_hash))
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)

    async def look(self) -> None:
        if not (watchers := list(self._watchers)):
            self.lobby = ""
            return
        browsers = list({each.browser_hash for each in watchers})
        lobby, marks = await asyncio.to_thread(self._read, browsers)
        is_new, self.lobby = lobby != self.lobby, lobby
        for each in self._watchers if is_new else ():
            each.wakeup.set()
        for each in watchers:
            if each.mark != (mark := marks.get(each.browser_hash, ())):
                each.mark = mark
                each.wakeup.set()

    def _read(self, browsers: list[str]) -> tuple[str, dict[str, tuple[int, int]]]:
        marks, lobby = dict[str, tuple[int, int]](), self.lobby
        with self._store.database.reading() as db:
            for at in range(0, len(browsers), _BROWSERS_A_QUERY):
                marks |= listings.marks_of_browsers(db, browsers[at : at + _BROWSERS_A_QUERY])
            waiting, playing = (listings.marks_of_lobby(db, each) for each in (WAITING, PLAYING))
            mark = (waiting, list(playing), bool(playing) and time.monotonic() // _RECOUNT_SECONDS)
            if mark != self._lobby_mark or not lobby:
                lobby = to_ascii_json(lobby_lists(listings.lobby(db)))
        self._lobby_mark = mark
        return lobby, marks
