"""Statements that list games."""

from collections.abc import Collection, Iterable
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from pipworks.app.tables.stored import OwnGame, OwnPage, StoredTable, due_first, own_page
from pipworks.play.table import OVER, PLAYING, UNDER_WAY, WAITING
from pipworks.server.storage.games import sound_tables
from pipworks.server.storage.keys import token_for_browser
from pipworks.server.storage.schema import games, seat_keys
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed

_MOST_IN_LOBBY = {WAITING: 50, PLAYING: 10}


def _in_lobby(query: Select[*tuple[Any, ...]], status: str) -> Select[*tuple[Any, ...]]:
    newest = query.where(games.c.lobby == status).order_by(games.c.created_at.desc())
    return newest.limit(_MOST_IN_LOBBY[status])


def lobby(db: Connection) -> dict[str, list[StoredTable]]:
    return {s: list(sound_tables(db.execute(_in_lobby(select(games), s)))) for s in _MOST_IN_LOBBY}


def marks_of_lobby(db: Connection, status: str) -> dict[str, int]:
    """The last event of each game in it."""
    return {
        row.id: row.event
        for row in db.execute(_in_lobby(select(games.c.id, games.c.event), status))
    }


def games_of_browser(
    db: Connection, browser: str, statuses: Iterable[str], most: int | None = None, skip: int = 0
) -> list[OwnGame]:
    """The latest games in which a browser has sat."""
    own = select(seat_keys.c.game_id).filter_by(browser_hash=hashed(browser))
    query = select(games).where(games.c.id.in_(own), games.c.status.in_(statuses))
    latest = query.order_by(games.c.updated_at.desc(), games.c.id).limit(most).offset(skip)
    found = list(sound_tables(db.execute(latest)))
    tokens: dict[str, dict[str, str]] = {stored.table.id: {} for stored in found}
    for game_id, seat in db.execute(own.add_columns(seat_keys.c.seat)):
        if game_id in tokens:
            tokens[game_id][seat] = token_for_browser(browser, game_id, seat)
    return [OwnGame(stored, tokens[stored.table.id]) for stored in found]


def own_games(db: Connection, browser: str, page: int) -> OwnPage:
    own = select(func.count(seat_keys.c.game_id.distinct())).filter_by(browser_hash=hashed(browser))
    count, under_way = (
        db.execute(own).scalar_one(),
        due_first(games_of_browser(db, browser, UNDER_WAY)),
    )
    return own_page(page, count, under_way, partial(games_of_browser, db, browser, OVER))


def marks_of_browsers(db: Connection, browsers: Collection[str]) -> dict[str, tuple[int, int]]:
    """For each browser's hash, two numbers that change whenever any of its games does."""
    whose = seat_keys.c.browser_hash
    query = select(whose, func.count(), func.sum(games.c.event)).join_from(seat_keys, games)
    rows = db.execute(query.where(whose.in_(browsers)).group_by(whose))
    return {browser: (count, events) for browser, count, events in rows}


def all_games(db: Connection, only_under_way: bool, idle_seconds: float) -> Iterable[Row[Any]]:
    """Oldest first, and a few at a time."""
    query = select(games).order_by(games.c.updated_at)
    if only_under_way:
        query = query.where(games.c.status.in_(UNDER_WAY))
    if idle_seconds:
        query = query.where(games.c.updated_at <= WALL_TIME - idle_seconds)
    return db.execute(query.execution_options(yield_per=500))
