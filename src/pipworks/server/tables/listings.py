"""Lists of games: the lobby, and a browser's own."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.play.table import OVER, PLAYING, UNDER_WAY, WAITING
from pipworks.server.storage import keys
from pipworks.server.storage.games import StoredTable
from pipworks.server.storage.store import TableStore
from pipworks.server.tables import queries
from pipworks.server.tokens import hashed

_MOST_IN_LOBBY = {WAITING: 50, PLAYING: 10}
_MOST_OWN: dict[Sequence[str], int] = {UNDER_WAY: 500, OVER: 10}


@dataclass(frozen=True)
class OwnGame:
    stored: StoredTable
    tokens: dict[str, str]

    @property
    def is_due(self) -> bool:
        table = self.stored.table
        is_a_persons_turn = table.status == PLAYING and not table.level_to_move
        return is_a_persons_turn and table.position.seat in self.tokens


def lobby(store: TableStore) -> dict[str, list[StoredTable]]:
    """The newest public games, by their status."""
    with store.database.reading() as db:
        return {kind: queries.games_in_lobby(db, kind, n) for kind, n in _MOST_IN_LOBBY.items()}


def own_games(store: TableStore, browser: str | None) -> list[OwnGame]:
    """Those that wait for this browser come first, and those that are over last."""
    if browser is None:
        return []
    with store.database.reading() as db:
        found = [
            OwnGame(stored, {s: keys.token_for_browser(browser, stored.table.id, s) for s in seats})
            for statuses, most in _MOST_OWN.items()
            for stored, seats in queries.games_of_browser(db, hashed(browser), statuses, most)
        ]
    return sorted(found, key=lambda own: not own.is_due)
