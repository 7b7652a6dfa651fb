"""Statements that list games."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row, func, select

from pipworks.app.tables.stored import StoredTable
from pipworks.play.table import UNDER_WAY
from pipworks.server.storage.games import sound_tables
from pipworks.server.storage.schema import games, seat_keys
from pipworks.server.storage.timekeeping import WALL_TIME


def games_in_lobby(db: Connection, status: str, most: int) -> list[StoredTable]:
    query = select(games).filter_by(lobby=status).order_by(games.c.created_at.desc())
    return list(sound_tables(db.execute(query.limit(most))))


def games_of_browser(
    db: Connection, browser_hash: str, statuses: Iterable[str], most: int | None, skip: int = 0
) -> list[tuple[StoredTable, list[str]]]:
    """The latest games in which a browser has sat, each with its seats there."""
    own = select(seat_keys.c.game_id).filter_by(browser_hash=browser_hash)
    query = select(games).where(games.c.id.in_(own), games.c.status.in_(statuses))
    latest = query.order_by(games.c.updated_at.desc(), games.c.id).limit(most).offset(skip)
    found = list(sound_tables(db.execute(latest)))
    seats: dict[str, list[str]] = {stored.table.id: [] for stored in found}
    for game_id, seat in db.execute(own.add_columns(seat_keys.c.seat)):
        seats.get(game_id, []).append(seat)
    return [(stored, seats[stored.table.id]) for stored in found]


def count_games_of_browser(db: Connection, browser_hash: str) -> int:
    own = select(func.count(seat_keys.c.game_id.distinct())).filter_by(browser_hash=browser_hash)
    return db.execute(own).scalar_one()


def all_games(db: Connection, only_under_way: bool, idle_seconds: float) -> Iterable[Row[Any]]:
    """Oldest first, and a few at a time."""
    query = select(games).order_by(games.c.updated_at)
    if only_under_way:
        query = query.where(games.c.status.in_(UNDER_WAY))
    if idle_seconds:
        query = query.where(games.c.updated_at <= WALL_TIME - idle_seconds)
    return db.execute(query.execution_options(yield_per=500))
