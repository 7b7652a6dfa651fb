"""Becoming a player, and what is done to one by themselves, an organiser or the host."""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import select, update

from pipworks.app.operations import Queue, operation
from pipworks.play.names import checked_nickname
from pipworks.server.clubs.access import locked_club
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
        _set_name(store, player.id, name)
        holders.rename_seats(store, player.id, name, only=(player.name,))
    return Player(player.id, name, player.is_muted)


def rename(store: TableStore, player_id: str, name: str) -> None:
    """For an organiser or the host. No other name that the player has used stays on show."""
    _set_name(store, player_id, name := checked_nickname(name))
    holders.rename_seats(store, player_id, name)


def _set_name(store: TableStore, player_id: str, name: str) -> None:
    with store.database.writing() as db:
        players.change(db, player_id, name=name)
        db.execute(update(schema.chat).filter_by(player_id=player_id).values(name=name))
        own = select(schema.members.c.club_id).filter_by(player_id=player_id)
        for club_id in db.scalars(own.order_by(schema.members.c.club_id)).all():
            locked_club(db, club_id)  # It counts as a change, so the club's pages are told.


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
