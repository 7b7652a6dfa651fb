"""The database as the operations' store."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from sqlalchemy import Connection

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.store import ANY_SEAT
from pipworks.app.tables.stored import NO_GAMES, OwnPage, StoredTable
from pipworks.play.events import Event
from pipworks.play.referee import Referee
from pipworks.play.table import Table
from pipworks.records import Record
from pipworks.server.storage import games, keys, listings, notifications
from pipworks.server.storage.database import Database
from pipworks.server.storage.games import StoredLog
from pipworks.server.storage.keys import INVITATION
from pipworks.server.tokens import derived, new_token

Listener = Callable[[StoredTable, Sequence[Event]], None]


@dataclass(frozen=True)
class SqlTransaction:
    db: Connection
    changes: list[tuple[StoredTable, Sequence[Event]]] = field(default_factory=list)

    def find(self, game_id: str) -> StoredTable:
        return find(self.db, game_id, lock=True)

    def add(self, referee: Referee, dice_secret: str) -> StoredTable:
        games.add_game(self.db, referee.table, referee.events, dice_secret)
        stored = find(self.db, referee.table.id).showing(referee.table)
        self.changes.append((stored, referee.events))
        return stored

    def append(self, stored: StoredTable, referee: Referee) -> None:
        games.update_game(self.db, referee.table, referee.events)
        notifications.send(self.db, referee.table.id, referee.table.event)
        self.changes.append((stored.showing(referee.table), referee.events))

    def log(self, game_id: str) -> StoredLog:
        return StoredLog(self.db, game_id)

    def seats_held(self, game_id: str, tokens: Sequence[str]) -> dict[str, str]:
        return keys.opened_by(self.db, game_id, tokens)

    def issue_token(self, game_id: str, seat: str) -> str:
        keys.add(self.db, game_id, seat, token := new_token())
        return token

    def remember(self, game_id: str, seats: Collection[str], browser: str | None) -> None:
        keys.remember(self.db, game_id, seats, browser)

    def remembered(self, table: Table, browser: str | None) -> dict[str, str]:
        seats = table.game.seats if browser else ()
        earlier = [keys.token_for_browser(browser or "", table.id, seat) for seat in seats]
        return self.seats_held(table.id, earlier)

    def invite(self, game_id: str, seat: str, token: str | None = None) -> str:
        """It is stored only as a hash, so one that is to be given again is derived."""
        purpose = INVITATION if seat == ANY_SEAT else game_id
        invitation = derived(token, purpose) if token else new_token()
        keys.add(self.db, game_id, seat, invitation, INVITATION)
        return invitation

    def seats_invited(self, game_id: str, invitation: str) -> Collection[str]:
        return keys.opened_by(self.db, game_id, [invitation], INVITATION)


class TableStore:
    """Safe to call from any thread. `on_change` hears of each change after it is committed."""

    is_one_screen = False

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

    def record(self, game_id: str) -> Record:
        return games.stored_record(*self.history(game_id))

    def flaw_of(self, game_id: str) -> None:
        """A server's logs tell all."""

    def own_games(self, browser: str | None, page: int) -> OwnPage:
        if browser is None:
            return NO_GAMES
        with self.database.reading() as db:
            return listings.own_games(db, browser, page)

    def lobby(self) -> dict[str, list[StoredTable]]:
        with self.database.reading() as db:
            return listings.lobby(db)

    @contextmanager
    def transaction(self) -> Iterator[SqlTransaction]:
        with nullcontext(self._within) if self._within else self.database.writing() as db:
            transaction = SqlTransaction(db)
            yield transaction
        for change in transaction.changes:
            self.on_change(*change)


def find(db: Connection, game_id: str, *, lock: bool = False) -> StoredTable:
    is_an_id = re.fullmatch("[a-z0-9]{1,32}", game_id)
    if is_an_id and (stored := games.find_game(db, game_id, lock=lock)):
        return stored
    raise NotFoundError("there is no such game on this server")
