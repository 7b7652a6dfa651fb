"""Statements on which seats have a socket open, on any process."""

from collections.abc import Collection

from sqlalchemy import Connection, delete, func, insert, select, update

from pipworks.server.storage.notifications import PROCESS
from pipworks.server.storage.schema import presence
from pipworks.server.storage.timekeeping import WALL_TIME

RENEWAL_SECONDS = 10
_STALE_SECONDS = 25  # A process that dies cannot say that its players have gone.


def set_present(db: Connection, game_id: str, seats: Collection[str]) -> None:
    """These are all the seats of a game that have a socket on this process."""
    ours = {"game_id": game_id, "process": PROCESS}
    here = update(presence).filter_by(**ours, is_here=True)
    db.execute(here.values(is_here=False, seen_at=WALL_TIME))
    for seat in seats:
        db.execute(delete(presence).filter_by(game_id=game_id, seat=seat, is_here=False))
        db.execute(insert(presence).values(**ours, seat=seat, is_here=True, seen_at=WALL_TIME))


def forget_seat(db: Connection, game_id: str, seat: str) -> None:
    """For one that has been left, whatever sockets its holder still has."""
    db.execute(delete(presence).filter_by(game_id=game_id, seat=seat))


def renew_presence(db: Connection, game_ids: Collection[str]) -> None:
    ours = update(presence).filter_by(process=PROCESS, is_here=True)
    db.execute(ours.where(presence.c.game_id.in_(game_ids)).values(seen_at=WALL_TIME))


def present_seats(db: Connection, game_id: str) -> list[str]:
    query = select(presence.c.seat).filter_by(game_id=game_id, is_here=True)
    return sorted(set(db.scalars(query.where(presence.c.seen_at > WALL_TIME - _STALE_SECONDS))))


def last_seen(db: Connection, game_id: str, seat: str) -> float:
    query = select(func.max(presence.c.seen_at)).filter_by(game_id=game_id, seat=seat)
    return db.scalar(query) or 0.0
