"""When a player has been away for long enough to lose their seats to the computer."""

from sqlalchemy import Connection

from pipworks.play.choices import Absence
from pipworks.play.table import PLAYING, Table
from pipworks.server.storage import games, keys, presence, timekeeping


def absence_at(db: Connection, table: Table, patience: float, uptime: float) -> Absence | None:
    """Nobody counts as away for longer than the server has been up."""
    seat = table.position.seat
    if table.status != PLAYING or seat in (present := presence.present_seats(db, table.id)):
        return None
    turn_began = games.time_of(db, table.id, table.turn_event)
    away = timekeeping.wall_time(db) - max(turn_began, presence.last_seen(db, table.id, seat))
    own = keys.seats_of_the_same_player(db, table.id, seat)
    # If somebody is still here, these are not one person's.
    return Absence(own if own.isdisjoint(present) else {seat}, max(0, patience - min(away, uptime)))
