"""Statements that list games."""

from collections.abc import Iterable, Iterator

from sqlalchemy import Connection, select

from pipworks.server.storage.games import StoredTable, stored_table
from pipworks.server.storage.schema import games, seat_keys
from pipworks.server.storage.timekeeping import WALL_TIME


def games_in_lobby(db: Connection, status: str, most: int) -> list[StoredTable]:
    query = select(games).filter_by(lobby=status).order_by(games.c.created_at.desc())
    return list(map(stored_table, db.execute(query.limit(most))))


def games_of_browser(
    db: Connection, browser_hash: str, statuses: Iterable[str], most: int
) -> list[tuple[StoredTable, list[str]]]:
    """The latest games in which a browser has sat, each with its seats there."""
    own = select(seat_keys.c.game_id).filter_by(browser_hash=browser_hash)
    query = select(games).where(games.c.id.in_(own), games.c.status.in_(statuses))
    found = list(
        map(stored_table, db.execute(query.order_by(games.c.updated_at.desc()).limit(most)))
    )
    seats: dict[str, list[str]] = {stored.table.id: [] for stored in found}
    for game_id, seat in db.execute(own.add_columns(seat_keys.c.seat)):
        seats.get(game_id, []).append(seat)
    return [(stored, seats[stored.table.id]) for stored in found]


def all_games(
    db: Connection, statuses: Iterable[str], idle_seconds: float
) -> Iterator[StoredTable]:
    """Oldest first, and a few at a time."""
    query = select(games).where(games.c.status.in_(statuses)).order_by(games.c.updated_at)
    if idle_seconds:
        query = query.where(games.c.updated_at <= WALL_TIME - idle_seconds)
    return map(stored_table, db.execute(query.execution_options(yield_per=500)))
