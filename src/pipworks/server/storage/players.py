"""Statements on players. A key goes in or is looked up only as its hash."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Insert, Table, bindparam, delete, select, update
from sqlalchemy.dialects import postgresql, sqlite

from pipworks.server.storage.schema import holdings, players, retired_keys, subscriptions
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed, new_key

_PLAYERS = select(*players.c["id", "name", "is_muted", "is_banned"])
_BY_KEY = _PLAYERS.where(players.c.key_hash == bindparam("key_hash"))


@dataclass(frozen=True)
class Player:
    id: str
    name: str | None
    """None until they give one."""
    is_muted: bool = False
    is_banned: bool = False


def insert_of_new(db: Connection, table: Table) -> Insert:
    """It passes over a row that is there already."""
    if db.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def insert_if_new(db: Connection, table: Table, values: Mapping[str, Any]) -> None:
    db.execute(insert_of_new(db, table).values(**values))


def find(db: Connection, key: str | None) -> Player | None:
    row = db.execute(_BY_KEY, {"key_hash": hashed(key)}).first() if key else None
    return Player(*row) if row else None


def by_id(db: Connection, player_id: str) -> Player | None:
    row = db.execute(_PLAYERS.filter_by(id=player_id)).first() if player_id.isalnum() else None
    return Player(*row) if row else None


def named(db: Connection, player_ids: Collection[str]) -> dict[str, str | None]:
    rows = db.execute(select(players.c.id, players.c.name).where(players.c.id.in_(player_ids)))
    return {row.id: row.name for row in rows}


def add(db: Connection, name: str | None, key: str | None = None) -> tuple[Player, str]:
    """The id follows from the first key, so two requests from a new browser make one player."""
    key = key or new_key()
    player = Player(hashed(hashed(key))[:16], name)
    insert_if_new(db, players, vars(player) | {"key_hash": hashed(key), "created_at": WALL_TIME})
    return player, key


def change(db: Connection, player_id: str, **values: object) -> None:
    db.execute(update(players).filter_by(id=player_id).values(**values))


def is_retired(db: Connection, key: str) -> bool:
    return db.scalar(select(retired_keys).filter_by(key_hash=hashed(key))) is not None


def renew_key(db: Connection, player_id: str) -> str:
    """The old key, and the seat tokens derived from it, open nothing. No device is notified."""
    old = db.scalar(select(players.c.key_hash).filter_by(id=player_id).with_for_update())
    insert_if_new(db, retired_keys, {"key_hash": old})
    change(db, player_id, key_hash=hashed(key := new_key()))
    db.execute(update(holdings).filter_by(player_id=player_id).values(token_hash=None))
    db.execute(delete(subscriptions).filter_by(player_id=player_id))
    return key


def remove(db: Connection, player_id: str) -> None:
    """With their key, so that neither a device nor a backup brings them back."""
    renew_key(db, player_id)
    db.execute(delete(players).filter_by(id=player_id))
