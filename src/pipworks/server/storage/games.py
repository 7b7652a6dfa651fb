"""Statements on games and their events. Those that every move runs are built once."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, cast

from sqlalchemy import Connection, Double, Row, bindparam, delete, insert, select, update

from pipworks.play.clocks import Clock
from pipworks.play.events import Event, Moved, event_from
from pipworks.play.table import UNDER_WAY, Table
from pipworks.server.storage.schema import events, games
from pipworks.server.storage.timekeeping import PLAYING_TIME, WALL_TIME, playing_time
from pipworks.views.state import State, Summary, state_of, summary_of

LEASE_SECONDS = 4.0
"""How long the process that last changed a game has the computer's turn to itself."""

_OWN_COLUMNS = ("id", "game_text", "status", "event")
_DERIVED = {
    "updated_at": WALL_TIME,
    "deadline": PLAYING_TIME + bindparam("seconds_left", type_=Double),
    "lease": WALL_TIME + bindparam("lease_seconds", type_=Double),
}
_FIND = select(games).where(games.c.id == bindparam("game_id"))
_LOCK = _FIND.with_for_update(key_share=True)
_ADD = insert(games).values(created_at=WALL_TIME, **_DERIVED)
_UPDATE = update(games).where(games.c.id == bindparam("game_id")).values(_DERIVED)
_LOG = insert(events).values(at=WALL_TIME)
_READ = (
    select(events)
    .where(events.c.game_id == bindparam("game_id"))
    .where(events.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.number)
)


@dataclass(frozen=True)
class StoredTable:
    """A table with what only the server may know of it."""

    table: Table
    dice_secret: str
    created_at: float
    updated_at: float

    def showing(self, table: Table) -> "StoredTable":
        return StoredTable(table, self.dice_secret, self.created_at, self.updated_at)

    @property
    def summary(self) -> Summary:
        return summary_of(self.table, self.dice_secret)

    @property
    def state(self) -> State:
        return state_of(self.table, self.dice_secret)


def stored_table(row: Row[Any]) -> StoredTable:
    summary = row.summary | {"clock": (clock := row.summary["clock"]) and Clock(**clock)}
    table = Table(id=row.id, game_text=row.game, status=row.status, event=row.event, **summary)
    return StoredTable(table, row.dice_secret, row.created_at, row.updated_at)


def _event(row: Row[Any]) -> Event:
    return event_from(row.type, row.number, row.ply, row.position, row.details)


def _columns(table: Table) -> dict[str, Any]:
    seat = table.seat_on_the_clock
    return {
        "status": table.status,
        "event": table.event,
        "summary": {name: value for name, value in vars(table).items() if name not in _OWN_COLUMNS},
        "lobby": table.status if table.public and table.status in UNDER_WAY else None,
        "seconds_left": table.clocks[seat] if seat and table.clocks else None,
        "lease_seconds": LEASE_SECONDS if table.level_to_move else None,
    }


def add_game(db: Connection, table: Table, log: Sequence[Event], dice_secret: str) -> None:
    fixed = {"id": table.id, "game": table.game_text, "dice_secret": dice_secret}
    db.execute(_ADD, fixed | _columns(table))
    db.execute(_LOG, [{"game_id": table.id, **event.as_row()} for event in log])


def update_game(db: Connection, table: Table, new: Sequence[Event]) -> None:
    db.execute(_LOG, [{"game_id": table.id, **event.as_row()} for event in new])
    db.execute(_UPDATE, {"game_id": table.id, **_columns(table)})


def find_game(db: Connection, game_id: str, *, lock: bool = False) -> StoredTable | None:
    """With its clocks as they stand now."""
    row = db.execute(_LOCK if lock else _FIND, {"game_id": game_id}).first()
    if row is None:
        return None
    stored = stored_table(row)
    table, seat = stored.table, stored.table.seat_on_the_clock
    if seat and table.clocks:
        left = max(0.0, min(table.clocks[seat], round(row.deadline - playing_time(db), 3)))
        return stored.showing(replace(table, clocks={**table.clocks, seat: left}))
    return stored


def delete_game(db: Connection, game_id: str) -> None:
    db.execute(delete(games).filter_by(id=game_id))


def events_between(db: Connection, game_id: str, after: int, last: int) -> list[Event]:
    rows = db.execute(_READ, {"game_id": game_id, "first": after + 1, "last": last})
    return list(map(_event, rows))


@dataclass(frozen=True)
class StoredLog:
    db: Connection
    game_id: str

    def event(self, number: int) -> Event:
        return events_between(self.db, self.game_id, number - 1, number)[0]

    def move_at(self, ply: int, last: int) -> Moved:
        moves = select(events).filter_by(game_id=self.game_id, ply=ply + 1, type=Moved.type)
        latest = moves.where(events.c.number <= last).order_by(events.c.number.desc()).limit(1)
        return cast(Moved, _event(self.db.execute(latest).one()))


def time_of(db: Connection, game_id: str, number: int) -> float:
    query = select(events.c.at).filter_by(game_id=game_id, number=number)
    return float(db.execute(query).scalar_one())


def last_events(db: Connection, game_ids: Collection[str]) -> dict[str, int]:
    query = select(games.c.id, games.c.event).where(games.c.id.in_(game_ids))
    return {row.id: row.event for row in db.execute(query)}


def is_any_clock_running(db: Connection) -> bool:
    query = select(games.c.deadline).where(games.c.deadline.is_not(None)).limit(1)
    return db.scalar(query) is not None


def games_out_of_time(db: Connection) -> Sequence[str]:
    return db.scalars(select(games.c.id).where(games.c.deadline <= playing_time(db))).all()


def games_awaiting_computer(db: Connection, lease_ended_by: float) -> Sequence[str]:
    return db.scalars(select(games.c.id).where(games.c.lease < lease_ended_by)).all()


def renew_leases(db: Connection, game_ids: Collection[str], ended_by: float) -> Sequence[str]:
    """Of these games, those whose lease had ended and is now this process's."""
    ended = select(games.c.id).where(games.c.id.in_(game_ids), games.c.lease < ended_by)
    free = ended.with_for_update(key_share=True, skip_locked=True)
    renewal = update(games).where(games.c.id.in_(free)).values(lease=WALL_TIME + LEASE_SECONDS)
    return db.scalars(renewal.returning(games.c.id)).all()
