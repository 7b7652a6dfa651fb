"""The stored tables: reading them, and changing one in a transaction."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from sqlalchemy import Connection

from pipworks.records import Record
from pipworks.seating import HUMAN
from pipworks.server.errors import ConflictError, ForbiddenError, NotFoundError
from pipworks.server.history import record_of
from pipworks.server.referee import Referee
from pipworks.server.storage import keys, notices, queries
from pipworks.server.storage.database import Database
from pipworks.server.storage.queries import Stored
from pipworks.server.table import PLAYING, WAITING, Event, Table

Listener = Callable[[Table, Sequence[Event]], None]


@dataclass
class Change:
    """A game that is locked for one transaction."""

    db: Connection
    stored: Stored
    referee: Referee

    @property
    def table(self) -> Table:
        return self.referee.table

    @property
    def outcome(self) -> Stored:
        return self.stored.showing(self.table)

    def playing_seats(self, tokens: Sequence[str]) -> list[str]:
        """The seats of these tokens, in a game that is being played."""
        seats = require_seats(self.db, self.table.id, tokens)
        self.require_playing()
        if people := [seat for seat in seats if self.table.players[seat] == HUMAN]:
            return people
        raise ForbiddenError("the computer is playing that seat: take it back first")

    def require_playing(self) -> None:
        if self.table.status == WAITING:
            raise self.conflict("the table still has open seats")
        if self.table.status != PLAYING:
            raise self.conflict("the game is over")

    def conflict(self, reason: str) -> ConflictError:
        return ConflictError(reason, self.stored)


class Tables:
    """Safe to call from any thread. `on_change` hears of each change after it is committed."""

    def __init__(
        self,
        database: Database,
        on_change: Listener = lambda table, events: None,
        within: Connection | None = None,
    ) -> None:
        """With `within`, changes join that transaction, and its owner commits them."""
        self.database, self.on_change, self._within = database, on_change, within

    def get(self, game_id: str) -> Stored:
        with self.database.reading() as db:
            return find(db, game_id)

    def events(self, game_id: str, after: int, last: int) -> list[Event]:
        with self.database.reading() as db:
            return queries.events_between(db, game_id, after, last)

    def record(self, game_id: str) -> Record:
        stored = self.get(game_id)
        return record_of(stored, self.events(game_id, 0, stored.table.event))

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
                    yield Change(db, stored, referee)
                if referee.events:
                    queries.update_game(db, referee.table, referee.events)
                    notices.send(db, game_id, referee.table.event)
            if referee.events:
                self.on_change(referee.table, referee.events)


def find(db: Connection, game_id: str, *, lock: bool = False) -> Stored:
    is_an_id = re.fullmatch("[a-z0-9]{1,32}", game_id)
    if is_an_id and (stored := queries.find_game(db, game_id, lock=lock)):
        return stored
    raise NotFoundError("there is no such game on this server")


def require_seats(db: Connection, game_id: str, tokens: Sequence[str]) -> list[str]:
    if seats := list(keys.opened_by(db, game_id, tokens)):
        return seats
    raise ForbiddenError("that token holds no seat in this game")
