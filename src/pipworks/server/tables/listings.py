"""Lists of games: the lobby, and a browser's own."""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import Connection

from pipworks.app.tables.stored import (
    GAMES_A_PAGE,
    NO_GAMES,
    OwnGame,
    OwnPage,
    StoredTable,
    due_first,
    own_page,
)
from pipworks.play.table import OVER, PLAYING, UNDER_WAY, WAITING
from pipworks.server.storage import keys
from pipworks.server.storage.store import TableStore
from pipworks.server.tables import queries
from pipworks.server.tokens import hashed

_MOST_IN_LOBBY = {WAITING: 50, PLAYING: 10}


def lobby(store: TableStore) -> dict[str, list[StoredTable]]:
    """The newest public games, by their status."""
    with store.database.reading() as db:
        return {kind: queries.games_in_lobby(db, kind, n) for kind, n in _MOST_IN_LOBBY.items()}


def own_games(store: TableStore, browser: str | None) -> list[OwnGame]:
    """All that are under way, with those that wait for this browser first, and the latest over."""
    if browser is None:
        return []
    with store.database.reading() as db:
        return _under_way(db, browser) + _own(db, browser, OVER, GAMES_A_PAGE)


def page_of_own_games(store: TableStore, browser: str | None, number: int) -> OwnPage:
    """In the same order."""
    if browser is None:
        return NO_GAMES
    with store.database.reading() as db:
        count = queries.count_games_of_browser(db, hashed(browser))
        return own_page(number, count, _under_way(db, browser), partial(_own, db, browser, OVER))


def _under_way(db: Connection, browser: str) -> list[OwnGame]:
    return due_first(_own(db, browser, UNDER_WAY))


def _own(
    db: Connection, browser: str, statuses: Sequence[str], most: int | None = None, skip: int = 0
) -> list[OwnGame]:
    return [
        OwnGame(stored, {s: keys.token_for_browser(browser, stored.table.id, s) for s in seats})
        for stored, seats in queries.games_of_browser(db, hashed(browser), statuses, most, skip)
    ]
