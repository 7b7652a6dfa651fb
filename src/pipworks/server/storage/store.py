"""The database as the operations' store."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field

from sqlalchemy import Connection

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.stored import NO_GAMES, OwnPage, StoredTable
from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.play.events import Event
from pipworks.play.referee import Referee
from pipworks.play.table import Table
from pipworks.records import Record
from pipworks.server.errors import BannedError, MutedError
from pipworks.server.storage import (
    club_games,
    games,
    keys,
    listings,
    lobby,
    moderation,
    notifications,
    players,
    timekeeping,
)
from pipworks.server.storage.database import Database
from pipworks.server.storage.games import StoredLog
from pipworks.server.storage.keys import INVITATION
from pipworks.server.tokens import derived, new_token

NO_GAME = tr("there is no such game on this server")
Listener = Callable[[StoredTable, Sequence[Event]], None]


@dataclass(frozen=True)
class SqlTransaction:
    db: Connection
    changes: list[tuple[StoredTable, Sequence[Event]]] = field(default_factory=list)

    def find(self, game_id: str) -> StoredTable:
        return find(self.db, game_id, lock=True)

    def add(self, referee: Referee, dice_secret: str) -> StoredTable:
        games.add_game(self.db, referee.table, referee.events, dice_secret)
        club_games.note_new_table(self.db, referee.table)
        stored = find(self.db, referee.table.id).showing(referee.table)
        self.changes.append((stored, referee.events))
        return stored

    def add_all(self, new: Sequence[tuple[Referee, str]]) -> None:
        """Private tables, each with its dice's secret."""
        if new:
            games.add_private_games(self.db, [(r.table, r.events, secret) for r, secret in new])
            now = timekeeping.wall_time(self.db)
            self.changes.extend((StoredTable(r.table, s, now, now), r.events) for r, s in new)

    def append(self, stored: StoredTable, referee: Referee) -> None:
        games.update_game(self.db, referee.table, referee.events)
        club_games.note_events(self.db, referee.table, referee.events)
        notifications.send(self.db, referee.table.id, referee.table.event)
        self.changes.append((stored.showing(referee.table), referee.events))

    def log(self, game_id: str) -> StoredLog:
        return StoredLog(self.db, game_id)

    def seats_held(self, game_id: str, tokens: Sequence[str]) -> dict[str, str]:
        return keys.opened_by(self.db, game_id, tokens)

    def issue_token(self, game_id: str, seat: str) -> str:
        keys.add(self.db, game_id, seat, token := new_token())
        return token

    def admit(self, key: str, names: Collection[str], game_id: str | None = None) -> None:
        if not (player := players.find(self.db, key)):
            return
        if player.is_banned:
            raise BannedError
        if player.is_muted and {*names} - {player.name}:
            raise MutedError
        seated = keys.owners(self.db, game_id).values() if game_id else ()
        if seated and moderation.has_blocked(self.db, {*seated}, player.id):
            raise ForbiddenError(tr("this table is not open to you"))

    def nickname(self, key: str | None, offered: str | None = None) -> str | None:
        player = players.find(self.db, key)
        if key and offered and not (player and player.name):
            players.change(self.db, (player or players.add(self.db, None, key)[0]).id, name=offered)
        return offered or (player.name if player else None)

    def remember(self, game_id: str, seats: Collection[str], key: str | None) -> None:
        if key and seats:
            player = players.find(self.db, key) or players.add(self.db, None, key)[0]
            if player.is_banned:
                raise BannedError
            for seat in seats:
                keys.hold(self.db, game_id, seat, player.id, key)

    def remembered(self, table: Table, key: str | None) -> dict[str, str]:
        seats = self.seats_held(table.id, [key]) if key else ()
        return {seat: keys.token_for(key or "", table.id, seat) for seat in seats}

    def invite(self, game_id: str, seat: str, token: str | None = None) -> str:
        """It is stored only as a hash, so one that is to be given again is derived."""
        invitation = derived(token, f"{INVITATION}:{game_id}:{seat}") if token else new_token()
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
                raise NotFoundError(tr("this game has been deleted"))
            return games.events_between(db, game_id, after, last)

    def history(self, game_id: str) -> tuple[StoredTable, list[Event]]:
        stored = self.get(game_id)
        return stored, self.events(game_id, 0, stored.table.event)

    def record(self, game_id: str) -> Record:
        return games.stored_record(*self.history(game_id))

    def flaw_of(self, game_id: str) -> None:
        """A server's logs tell all."""

    def own_games(self, key: str | None, page: int) -> OwnPage:
        if key is None:
            return NO_GAMES
        with self.database.reading() as db:
            return listings.own_games(db, key, page)

    def lobby(self) -> dict[str, list[StoredTable]]:
        with self.database.reading() as db:
            return lobby.tables(db, lobby.chosen(db))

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
    raise NotFoundError(NO_GAME)
