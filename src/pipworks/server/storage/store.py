"""The stored tables: reading them, and changing one in a transaction."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from sqlalchemy import Connection

from pipworks.app.tables.stored import StoredTable
from pipworks.play.actions import Player
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.events import Event
from pipworks.play.referee import Referee
from pipworks.play.table import Table
from pipworks.server.errors import NotFoundError, StaleRequestError
from pipworks.server.storage import games, keys, notifications
from pipworks.server.storage.database import Database
from pipworks.server.storage.games import StoredLog

Listener = Callable[[StoredTable, Sequence[Event]], None]


@dataclass
class Change:
    """A game that is locked for one transaction."""

    db: Connection
    stored: StoredTable
    referee: Referee

    @property
    def table(self) -> Table:
        return self.referee.table

    @property
    def outcome(self) -> StoredTable:
        return self.stored.showing(self.table)


class TableStore:
    """Safe to call from any thread. `on_change` hears of each change after it is committed."""

    def __init__(
        self,
        database: Database,
        on_change: Listener = lambda stored, events: None,
        within: Connection | None = None,
    ) -> None:
        """With `within`, changes join that transaction, and its owner commits them."""
        self.database, self.on_change, self._within = database, on_change, within

    def get(self, game_id: str) -> StoredTable:
        with self.database.reading() as db:
            return find(db, game_id)

    def events(self, game_id: str, after: int, last: int) -> list[Event]:
        with self.database.reading() as db:
            if not games.last_events(db, [game_id]):
                raise NotFoundError("this game has been deleted")
            return games.events_between(db, game_id, after, last)

    def history(self, game_id: str) -> tuple[StoredTable, list[Event]]:
        stored = self.get(game_id)
        return stored, self.events(game_id, 0, stored.table.event)

    def act(
        self, game_id: str, tokens: Sequence[str], action: Callable[[Player], object]
    ) -> StoredTable:
        """Do something as the player who holds these tokens."""
        with self.changing(game_id) as change:
            seats = require_seats(change.db, game_id, tokens)
            action(Player(change.referee, StoredLog(change.db, game_id), seats))
        return change.outcome

    @contextmanager
    def changing(self, game_id: str) -> Iterator[Change]:
        """Lock a game, and commit whatever its referee logs.

        A clock that has run out ends the game first, whatever then becomes of the request.
        """
        is_late = True
        while is_late:
            with nullcontext(self._within) if self._within else self.database.writing() as db:
                stored = find(db, game_id, lock=True)
                referee = Referee(stored.table, stored.dice_secret)
                referee.call_time()
                if not (is_late := bool(referee.events)):
                    try:
                        yield Change(db, stored, referee)
                    except ConflictError as conflict:
                        raise StaleRequestError(str(conflict), stored.state) from None
                if referee.events:
                    games.update_game(db, referee.table, referee.events)
                    notifications.send(db, game_id, referee.table.event)
            if referee.events:
                self.on_change(stored.showing(referee.table), referee.events)


def find(db: Connection, game_id: str, *, lock: bool = False) -> StoredTable:
    is_an_id = re.fullmatch("[a-z0-9]{1,32}", game_id)
    if is_an_id and (stored := games.find_game(db, game_id, lock=lock)):
        return stored
    raise NotFoundError("there is no such game on this server")


def require_seats(db: Connection, game_id: str, tokens: Sequence[str]) -> list[str]:
    if seats := list(keys.opened_by(db, game_id, tokens)):
        return seats
    raise ForbiddenError("that token holds no seat in this game")
