"""Removing old games a few at a time, since on SQLite live moves wait for each transaction."""

import time
from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Row, and_, delete, or_, select

from pipworks.play.table import FINISHED, OVER
from pipworks.server.settings import UNSTARTED_DAYS
from pipworks.server.storage.database import Database
from pipworks.server.storage.schema import club_games, games
from pipworks.server.storage.timekeeping import WALL_TIME

_DAY = 24 * 3600
_ROWS_AT_ONCE, _ROWS_A_GAME = 5000, 20


def remove_unstarted(database: Database) -> int:
    is_idle = games.c.updated_at < WALL_TIME - UNSTARTED_DAYS * _DAY
    return _remove(database, and_(games.c.spared_until < WALL_TIME, is_idle))


def remove_over(database: Database, days: float) -> int:
    """Those that ended at least this long ago. A club keeps its results without them."""
    is_old = games.c.updated_at <= WALL_TIME - days * _DAY
    return _remove(database, and_(games.c.status.in_(OVER), is_old))


def _remove(database: Database, condition: ColumnElement[bool]) -> int:
    """But for any that a club has yet to score."""
    is_due = or_(club_games.c.tournament_id.is_not(None), games.c.status == FINISHED)
    unscored = select(club_games.c.id).filter_by(result=None, game_id=games.c.id).where(is_due)
    condition &= ~unscored.exists()
    with database.reading() as db:
        found = db.execute(select(games.c.id, games.c.event).where(condition)).all()
    removed = 0
    for game_ids in _batches(found):
        began = time.monotonic()
        with database.writing() as db:  # One may have changed meanwhile, so ask again.
            removed += db.execute(delete(games).where(games.c.id.in_(game_ids), condition)).rowcount
        if database.has_one_writer:
            time.sleep(min(time.monotonic() - began, 0.1))
    return removed


def _batches(found: Sequence[Row[Any, Any]]) -> Iterator[list[str]]:
    batch, size = list[str](), 0
    for game_id, events in found:
        batch.append(game_id)
        if (size := size + _ROWS_A_GAME + (events if type(events) is int else 0)) >= _ROWS_AT_ONCE:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
