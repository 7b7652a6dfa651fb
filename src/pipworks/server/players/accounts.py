"""Becoming a player, and what is done to one by themselves or the host."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exists, select, update

from pipworks.app.operations import Queue, operation
from pipworks.play.names import checked_nickname
from pipworks.server.clubs.access import tell_clubs_of
from pipworks.server.clubs.membership import leave_every_club
from pipworks.server.errors import BannedError, MutedError
from pipworks.server.storage import players, schema
from pipworks.server.storage.chat import ERASED
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore
from pipworks.server.tables import holders
from pipworks.server.tokens import new_key

KeepKey = Callable[[str], None]


@dataclass(frozen=True)
class NewPlayer:
    id: str
    name: str
    key: str


@operation("players/create", Queue.STORE)
def create_player(store: TableStore, /, name: str) -> NewPlayer:
    """The `key` is not given again. It stands for every seat that is claimed with it."""
    name = checked_nickname(name)
    with store.database.writing() as db:
        player, key = players.add(db, name)
    return NewPlayer(player.id, name, key)


@operation("players/me", Queue.STORE)
def who_am_i(visitor: Player | None, /) -> Player | None:
    return visitor


def as_a_player(
    store: TableStore, key: str | None, visitor: Player | None, keep_key: KeepKey
) -> Player:
    """Whoever is not yet a player becomes one."""
    if not visitor:
        with store.database.writing() as db:
            visitor, key = players.add(db, None, key)
        keep_key(key)
    if visitor.is_banned:
        raise BannedError
    return visitor


@operation("players/name", Queue.STORE)
def take_name(
    store: TableStore, key: str | None, visitor: Player | None, keep_key: KeepKey, /, name: str
) -> Player:
    name = checked_nickname(name)
    player = as_a_player(store, key, visitor, keep_key)
    if name != player.name:
        if player.is_muted:
            raise MutedError
        with store.database.writing() as db:
            tell_clubs_of(db, player.id)
            _set_name(db, player.id, name)
        among = _shows_nickname(schema.games.c.id, player.id)
        holders.rename_seats(store, player.id, name, only=(player.name,), among=among)
    return Player(player.id, name, player.is_muted)


def rename(store: TableStore, player_id: str, name: str) -> None:
    """For the host. No other name that the player has used stays on show, even in a club."""
    name = checked_nickname(name)
    with store.database.writing() as db:
        tell_clubs_of(db, player_id)
        db.execute(update(schema.members).filter_by(player_id=player_id).values(name=None))
        _set_name(db, player_id, name)
    holders.rename_seats(store, player_id, name)


def _set_name(db: Connection, player_id: str, name: str) -> None:
    players.change(db, player_id, name=name)
    said = update(schema.chat).filter_by(player_id=player_id)
    db.execute(said.where(_shows_nickname(schema.chat.c.game_id, player_id)).values(name=name))


def _shows_nickname(game_id: ColumnElement[str], player_id: str) -> ColumnElement[bool]:
    """Whether that game does. It does not in a club that has another name for the player."""
    members, club_games = schema.members, schema.club_games
    own = select(members.c.club_id).filter_by(player_id=player_id)
    clubs = own.where(members.c.name.is_not(None))
    return ~exists().where(club_games.c.game_id == game_id, club_games.c.club_id.in_(clubs))


def ban(store: TableStore, player_id: str) -> None:
    """Their games stay, and others play on in them."""
    with store.transaction() as transaction:
        leave_every_club(transaction, player_id)
        players.change(transaction.db, player_id, is_banned=True)
    holders.give_up_seats(store, player_id)
    with store.database.writing() as db:
        holders.close_seats(db, player_id)


@operation("players/forget", Queue.STORE)
def forget_me(store: TableStore, visitor: Player | None, keep_key: KeepKey, /) -> None:
    """The player goes last, so that one who is cut short can ask again."""
    if visitor:
        holders.rename_seats(store, visitor.id, None)
        holders.give_up_seats(store, visitor.id)
        with store.transaction() as transaction:
            leave_every_club(transaction, visitor.id)
            db, said = transaction.db, update(schema.chat).filter_by(player_id=visitor.id)
            db.execute(said.values(text=ERASED, name=None, nonce=None))
            holders.close_seats(db, visitor.id)
            players.remove(db, visitor.id)
        keep_key(new_key())
