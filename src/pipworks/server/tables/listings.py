"""Lists of games: the lobby, and a browser's own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from pipworks.play.seating import HUMAN
from pipworks.play.table import OVER, PLAYING, UNDER_WAY, WAITING
from pipworks.server.storage import keys
from pipworks.server.storage.games import StoredTable
from pipworks.server.storage.store import TableStore
from pipworks.server.tables import queries
from pipworks.server.tokens import hashed

_MOST_IN_LOBBY = {WAITING: 50, PLAYING: 10}
_PAGE = 10


@dataclass(frozen=True)
class OwnGame:
    stored: StoredTable
    tokens: dict[str, str]

    @property
    def is_due(self) -> bool:
        table, seat = self.stored.table, self.stored.table.position.seat
        is_a_persons_turn = table.status == PLAYING and table.actual_players[seat] == HUMAN
        return is_a_persons_turn and seat in self.tokens


@dataclass(frozen=True)
class OwnPage:
    games: list[OwnGame]
    number: int
    last: int
    under_way: list[OwnGame]
    """Those of every page."""


def lobby(store: TableStore) -> dict[str, list[StoredTable]]:
    """The newest public games, by their status."""
    with store.database.reading() as db:
        return {kind: queries.games_in_lobby(db, kind, n) for kind, n in _MOST_IN_LOBBY.items()}


def own_games(store: TableStore, browser: str | None) -> list[OwnGame]:
    """All that are under way, with those that wait for this browser first, and the latest over."""
    if browser is None:
        return []
    with store.database.reading() as db:
        return _under_way(db, browser) + _own(db, browser, OVER, _PAGE)


def page_of_own_games(store: TableStore, browser: str | None, number: int) -> OwnPage:
    """In the same order. A number past the last page gives the last."""
    if browser is None:
        return OwnPage([], 1, 1, [])
    with store.database.reading() as db:
        last = max(1, math.ceil(queries.count_games_of_browser(db, hashed(browser)) / _PAGE))
        number, under_way = min(number, last), _under_way(db, browser)
        skip = (number - 1) * _PAGE
        listed = under_way[skip : skip + _PAGE]
        listed += _own(db, browser, OVER, _PAGE - len(listed), max(0, skip - len(under_way)))
    return OwnPage(listed, number, last, under_way)


def _under_way(db: Connection, browser: str) -> list[OwnGame]:
    return sorted(_own(db, browser, UNDER_WAY), key=lambda own: not own.is_due)


def _own(
    db: Connection, browser: str, statuses: Sequence[str], most: int | None = None, skip: int = 0
) -> list[OwnGame]:
    return [
        OwnGame(stored, {s: keys.token_for_browser(browser, stored.table.id, s) for s in seats})
        for stored, seats in queries.games_of_browser(db, hashed(browser), statuses, most, skip)
    ]
