"""When a player has been away for long enough to lose their seats to the computer."""

import math

from sqlalchemy import Connection

from pipworks.app.operations import Queue, operation
from pipworks.app.tables.store import Change
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.seating import HUMAN
from pipworks.play.table import Table
from pipworks.server.settings import Settings
from pipworks.server.storage import games, keys, presence, timekeeping
from pipworks.server.storage.store import SqlTransaction, TableStore, find


def absent_seats(
    store: TableStore, change: Change[SqlTransaction], seat: str, player: str, absence: float
) -> set[str]:
    """All those of the person in this one, if they may be given to `player`."""
    table, db = change.table, change.transaction.db
    if player == HUMAN or table.players[seat] != HUMAN:
        raise ForbiddenError("that takes the seat's own token")
    present = presence.present_seats(db, table.id)
    if seat in present:
        raise ConflictError("that player is still here")
    if seat != table.position.seat:
        raise ConflictError("a seat can be handed over only while it holds up the game")
    if table.clock and table.clock.days:
        raise ConflictError("with days for a move, a player who is away has not left")
    if (wait := absence - _seconds_away(store, db, table)) > 0:
        raise ConflictError(f"that player may yet come back: try again in {math.ceil(wait)} s")
    own = keys.seats_in_the_same_browsers(db, table.id, seat)
    if not own.isdisjoint(present):  # Somebody is still here, so these are not one person's.
        return {seat}
    return {each for each in own if table.players[each] == HUMAN}


@operation("tables/absence", Queue.STORE)
def seconds_to_wait(store: TableStore, settings: Settings, /, game_id: str) -> float:
    """Until the seat to play may be handed over, if it stays away."""
    with store.database.reading() as db:
        return max(0.0, settings.absence - _seconds_away(store, db, find(db, game_id).table))


def _seconds_away(store: TableStore, db: Connection, table: Table) -> float:
    """Nobody counts as away for longer than they could have been here."""
    turn_began = games.time_of(db, table.id, table.turn_event)
    since = max(turn_began, presence.last_seen(db, table.id, table.position.seat))
    return min(timekeeping.wall_time(db) - since, store.database.uptime.seconds)
