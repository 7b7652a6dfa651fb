"""Statements on subscriptions, the server's keys, and what each player knows of a game."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, cast

from sqlalchemy import ColumnElement, Connection, Row, Select, delete, insert, select, update
from sqlalchemy.dialects import postgresql, sqlite

from pipworks.server.storage.schema import (
    games,
    holdings,
    players,
    push_keys,
    push_ranks,
    subscriptions,
)
from pipworks.server.storage.timekeeping import PLAYING_TIME, WALL_TIME
from pipworks.server.tokens import hashed

MOST_DEVICES = 10
"""For one player. Past that, the oldest subscription goes."""


def public_key(db: Connection) -> str | None:
    """A restore may bring another. Each subscription is signed for with the one that it named."""
    oldest = select(push_keys.c.public_key).order_by(*push_keys.c["created_at", "public_key"])
    return cast(str | None, db.scalar(oldest.limit(1)))


def add_keys(db: Connection, public: str, private: str) -> None:
    db.execute(
        insert(push_keys).values(public_key=public, private_key=private, created_at=WALL_TIME)
    )


def has_key(db: Connection, public: str) -> bool:
    return db.scalar(select(push_keys.c.public_key).filter_by(public_key=public)) is not None


def subscribe(db: Connection, player_id: str, endpoint: str, **parts: str) -> None:
    """In place of any subscription with that address."""
    own = {"player_id": player_id, "endpoint": endpoint, "created_at": WALL_TIME, **parts}
    added = _dialect(db).insert(subscriptions).values(endpoint_hash=hashed(endpoint), **own)
    db.execute(added.on_conflict_do_update(index_elements=["endpoint_hash"], set_=own))
    newest = select(subscriptions.c.endpoint_hash).filter_by(player_id=player_id)
    surplus = newest.order_by(subscriptions.c.created_at.desc()).offset(MOST_DEVICES)
    db.execute(delete(subscriptions).where(subscriptions.c.endpoint_hash.in_(surplus)))


def set_language(db: Connection, endpoint: str, language: str) -> None:
    own = update(subscriptions).filter_by(endpoint_hash=hashed(endpoint))
    db.execute(own.values(language=language))


def unsubscribe(db: Connection, endpoint: str) -> None:
    db.execute(delete(subscriptions).filter_by(endpoint_hash=hashed(endpoint)))


def subscriptions_of(db: Connection, player_id: str) -> Sequence[Row[Any]]:
    query = select(subscriptions, push_keys.c.private_key).join_from(subscriptions, push_keys)
    own = query.join(players).where(players.c.id == player_id, ~players.c.is_banned)
    return db.execute(own).all()


def quiet_among(db: Connection, game_ids: Collection[str], quiet: float) -> Sequence[str]:
    return db.scalars(_subscribed(games.c.id.in_(game_ids), _is_quiet(quiet))).all()


def short_of_time(db: Connection, left: float, quiet: float) -> Sequence[str]:
    return db.scalars(_short_of_time(left, quiet)).all()


@cache  # It is asked every few seconds, and takes longer to build than to answer.
def _short_of_time(left: float, quiet: float) -> Select[*tuple[Any, ...]]:
    return _subscribed(games.c.deadline <= PLAYING_TIME + left, _is_quiet(quiet))


def changed_within(db: Connection, seconds: float, quiet: float) -> Sequence[str]:
    theirs = select(holdings.c.game_id).where(holdings.c.player_id == subscriptions.c.player_id)
    changed = _subscribed(games.c.id.in_(theirs), ~_is_quiet(seconds), _is_quiet(quiet))
    return db.scalars(changed).all()


def _is_quiet(seconds: float) -> ColumnElement[bool]:
    return games.c.updated_at <= WALL_TIME - seconds


def _subscribed(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    """Such games, in which somebody with a subscription holds a seat."""
    is_theirs = holdings.c.player_id == subscriptions.c.player_id
    held = select(holdings.c.game_id).where(holdings.c.game_id == games.c.id, is_theirs)
    return select(games.c.id).where(*conditions, held.exists())


def rank_known(db: Connection, game_id: str, player_id: str) -> int:
    query = select(push_ranks.c.rank).filter_by(game_id=game_id, player_id=player_id)
    return db.scalar(query) or 0


def raise_rank(db: Connection, game_id: str, player_id: str, rank: int) -> bool:
    """Whether it was lower. Of several processes that try at once, one is told so."""
    added = _dialect(db).insert(push_ranks).values(game_id=game_id, player_id=player_id, rank=rank)
    raised = added.on_conflict_do_update(
        index_elements=["game_id", "player_id"], set_={"rank": rank}, where=push_ranks.c.rank < rank
    )
    return db.scalar(raised.returning(push_ranks.c.rank)) is not None


def _dialect(db: Connection) -> Any:
    return postgresql if db.dialect.name == "postgresql" else sqlite
