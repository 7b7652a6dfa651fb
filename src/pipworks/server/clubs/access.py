"""Opening a club or a tournament for one of its members. To anyone else there is no such thing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, Update, select, update

from pipworks.app.errors import NotFoundError, StaleRequestError
from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.server.errors import MutedError
from pipworks.server.storage.club_games import IS_IN, ORGANISER
from pipworks.server.storage.players import Player
from pipworks.server.storage.schema import club_games, clubs, entries, members, tournaments
from pipworks.server.storage.store import SqlTransaction, TableStore

AnyRow = Row[*tuple[Any, ...]]
NO_CLUB = tr("there is no such club, or you are not one of its members")


def conflict(reason: str) -> StaleRequestError:
    return StaleRequestError(reason, {})


@dataclass(frozen=True)
class Access:
    """A member's to their club, within one transaction."""

    transaction: SqlTransaction
    club: AnyRow
    you: AnyRow

    @property
    def db(self) -> Connection:
        return self.transaction.db

    def require_organiser(self) -> None:
        if self.you.role != ORGANISER:
            raise ForbiddenError(tr("only an organiser may do that"))

    def member(self, player_id: str) -> AnyRow:
        if found := member_of(self.db, self.club.id, player_id):
            return found
        raise NotFoundError(tr("this club has no such member"))

    def change_of(self, player_id: str) -> Update:
        return update(members).filter_by(club_id=self.club.id, player_id=player_id)


def require_unmuted(player: Player) -> None:
    """Before they name a club, a tournament or a member."""
    if player.is_muted:
        raise MutedError


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def member_of(db: Connection, club_id: str, player_id: str) -> AnyRow | None:
    query = select(members).filter_by(club_id=club_id, player_id=player_id).where(IS_IN)
    return db.execute(query).first() if is_id(club_id + player_id) else None


def played_by(*player_ids: str) -> ColumnElement[bool]:
    return club_games.c.light.in_(player_ids) | club_games.c.dark.in_(player_ids)


def entered_in(club_id: str, player_id: str) -> ColumnElement[bool]:
    own = select(tournaments.c.id).filter_by(club_id=club_id)
    return (entries.c.player_id == player_id) & entries.c.tournament_id.in_(own)


def tables_of(club_id: str) -> Select[str]:
    return select(club_games.c.game_id).filter_by(club_id=club_id)


def locked_club(db: Connection, club_id: str) -> AnyRow | None:
    """Its changes take turns, and each is counted so that open pages notice it.

    The locks are always taken in one order: the club, then a game, then that game's result.
    """
    counted = update(clubs).filter_by(id=club_id).values(version=clubs.c.version + 1)
    return db.execute(counted.returning(clubs)).first() if is_id(club_id) else None


def tell_clubs_of(db: Connection, player_id: str) -> None:
    """Have the open pages of a player's clubs notice a change to that player."""
    own = select(members.c.club_id).filter_by(player_id=player_id).order_by(members.c.club_id)
    for club_id in db.scalars(own).all():
        locked_club(db, club_id)


def club_of_tournament(store: TableStore, tournament_id: str) -> str:
    with store.database.reading() as db:
        query = select(tournaments.c.club_id).filter_by(id=tournament_id)
        return (db.scalar(query) if is_id(tournament_id) else None) or ""


@contextmanager
def read_as_member(store: TableStore, player: Player, club_id: str) -> Iterator[Access]:
    with store.database.snapshot() as db:
        if not (you := member_of(db, club_id, player.id)):
            raise NotFoundError(NO_CLUB)
        yield Access(SqlTransaction(db), db.execute(select(clubs).filter_by(id=club_id)).one(), you)


@contextmanager
def change_as_member(store: TableStore, player: Player, club_id: str) -> Iterator[Access]:
    with store.transaction() as transaction:
        club = locked_club(transaction.db, club_id)
        if not (club and (you := member_of(transaction.db, club_id, player.id))):
            raise NotFoundError(NO_CLUB)
        yield Access(transaction, club, you)


@contextmanager
def change_as_organiser(store: TableStore, player: Player, club_id: str) -> Iterator[Access]:
    with change_as_member(store, player, club_id) as access:
        access.require_organiser()
        yield access
