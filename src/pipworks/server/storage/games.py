"""Statements on games and their events. Those that run most often are built once."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic import TypeAdapter
from sqlalchemy import Connection, Double, Row, bindparam, delete, func, insert, select, update

from pipworks.app.tables.stored import StoredTable
from pipworks.core.language import tr
from pipworks.play.events import Event, Moved, event_from
from pipworks.play.seating import OPEN, player_named
from pipworks.play.table import WAITING, Table
from pipworks.records import Record
from pipworks.server.errors import DamagedGameError, TooManyError
from pipworks.server.storage import direct
from pipworks.server.storage.clients import client, client_digest
from pipworks.server.storage.damage import json_object, reading_part
from pipworks.server.storage.schema import events, games
from pipworks.server.storage.timekeeping import PLAYING_TIME, WALL_TIME, playing_time

LEASE_SECONDS = 4.0
"""How long the process that last changed a game has the computer's turn to itself."""
PAUSED = math.inf
"""The lease of a game that nobody plays or watches. No process takes it up."""

MOST_IN_LOBBY = 200
"""The public tables that one client may have waiting."""

_TABLE = TypeAdapter(Table)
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
_LASTS = select(games.c.id, games.c.event).where(games.c.id.in_(bindparam("game_ids")))
_READ = (
    select(events)
    .where(events.c.game_id == bindparam("game_id"))
    .where(events.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(events.c.number)
)


def stored_record(stored: StoredTable, log: Sequence[Event]) -> Record:
    with reading_part(stored.table.id, "its log"):
        return stored.record(log)


def stored_table(row: Row[Any]) -> StoredTable:
    with reading_part(row.id, "its state"):
        own = {"id": row.id, "game_text": row.game, "status": row.status, "event": row.event}
        table = _TABLE.validate_python(json_object(row.summary) | own)
        seats = {table.position.seat, *table.game.seats}
        if seats != table.players.keys() or (table.clock and seats != set(table.clocks or ())):
            raise ValueError("its seats are not those of its game")
        for player in table.players.values():
            player_named(table.game, player, [OPEN])
        return StoredTable(table, row.dice_secret, float(row.created_at), float(row.updated_at))


def sound_tables(rows: Iterable[Row[Any]]) -> Iterator[StoredTable]:
    for row in rows:
        with suppress(DamagedGameError):
            yield stored_table(row)


def event_of(row: Row[Any]) -> Event:
    with reading_part(row.game_id, f"its event {row.number}"):
        return event_from(row.type, row.number, row.ply, row.position, json_object(row.details))


def _columns(table: Table) -> dict[str, Any]:
    seat = table.seat_on_the_clock
    return {
        "status": table.status,
        "event": table.event,
        "summary": {name: value for name, value in vars(table).items() if name not in _OWN_COLUMNS},
        "lobby": table.status if table.is_listed else None,
        "spared_until": 0 if _is_unstarted(table) else None,
        "seconds_left": table.clocks[seat] if seat and table.clocks else None,
        "lease_seconds": LEASE_SECONDS if table.level_to_move else None,
    }


def _rows(table: Table, log: Sequence[Event]) -> list[dict[str, Any]]:
    return [{"game_id": table.id, **event.as_row()} for event in log]


def _is_unstarted(table: Table) -> bool:
    """A tournament's table is for its organiser to settle."""
    is_called_off_or_awaited = (table.is_cancelled or bool(table.awaited)) and not table.ply
    return (table.status == WAITING or is_called_off_or_awaited) and not table.tournament


def add_game(db: Connection, table: Table, log: Sequence[Event], dice_secret: str) -> None:
    fixed = {"id": table.id, "game": table.game_text, "dice_secret": dice_secret}
    origin = client_digest() if table.public else None
    if table.public and table.status == WAITING and client.get():
        waiting = select(func.count()).select_from(games).filter_by(lobby=WAITING, origin=origin)
        if db.execute(waiting).scalar_one() >= MOST_IN_LOBBY:
            raise TooManyError(
                tr("one address may have {number} public tables waiting", number=MOST_IN_LOBBY)
            )
    db.execute(_ADD, fixed | _columns(table) | {"origin": origin})
    db.execute(_LOG, _rows(table, log))


def add_private_games(db: Connection, new: Sequence[tuple[Table, Sequence[Event], str]]) -> None:
    """Each with its log and its dice's secret, as quickly as can be, since moves wait meanwhile."""
    fixed = [{"id": t.id, "game": t.game_text, "dice_secret": s} | _columns(t) for t, _, s in new]
    direct.write(db, _ADD, fixed)
    direct.write(db, _LOG, [row for table, log, _ in new for row in _rows(table, log)])


def update_game(db: Connection, table: Table, new: Sequence[Event]) -> None:
    direct.write(db, _LOG, _rows(table, new))
    direct.write(db, _UPDATE, [{"game_id": table.id, **_columns(table)}])


def find_game(db: Connection, game_id: str, *, lock: bool = False) -> StoredTable | None:
    """With its clocks as they stand now."""
    if not (rows := direct.read(db, _LOCK if lock else _FIND, {"game_id": game_id})):
        return None
    stored = stored_table(row := rows[0])
    table, seat = stored.table, stored.table.seat_on_the_clock
    if seat and table.clocks and row.deadline is not None:
        left = max(0.0, min(table.clocks[seat], round(row.deadline - playing_time(db), 3)))
        return stored.showing(replace(table, clocks={**table.clocks, seat: left}))
    return stored


def delete_game(db: Connection, game_id: str) -> bool:
    """Whether there was one, damaged or not."""
    return db.execute(delete(games).filter_by(id=game_id)).rowcount > 0


def events_between(db: Connection, game_id: str, after: int, last: int) -> list[Event]:
    """`last` is no later than the game's last event."""
    rows = db.execute(_READ, {"game_id": game_id, "first": after + 1, "last": last}).all()
    return whole_log(game_id, rows, last - after)


def whole_log(game_id: str, rows: Sequence[Row[Any]], length: int) -> list[Event]:
    with reading_part(game_id, "its log"):
        if len(rows) != length:
            raise ValueError("events are missing")
    return list(map(event_of, rows))


@dataclass(frozen=True)
class StoredLog:
    db: Connection
    game_id: str

    def event(self, number: int) -> Event:
        return events_between(self.db, self.game_id, number - 1, number)[0]

    def move_at(self, ply: int, last: int) -> Moved:
        moves = select(events).filter_by(game_id=self.game_id, ply=ply + 1, type=Moved.type)
        latest = moves.where(events.c.number <= last).order_by(events.c.number.desc()).limit(1)
        rows = self.db.execute(latest).all()
        with reading_part(self.game_id, f"its move {ply + 1}"):
            return cast(Moved, event_of(rows[0]))

    def seconds_for(self, move: Moved) -> float:
        before, at = (time_of(self.db, self.game_id, move.number - back) for back in (1, 0))
        return at - before


def time_of(db: Connection, game_id: str, number: int) -> float:
    query = select(events.c.at).filter_by(game_id=game_id, number=number)
    return float(db.execute(query).scalar_one())


def last_events(db: Connection, game_ids: Collection[str]) -> dict[str, int]:
    return {row.id: row.event for row in db.execute(_LASTS, {"game_ids": list(game_ids)})}


def is_waiting(db: Connection, game_id: str) -> bool:
    return db.scalar(select(games.c.id).filter_by(id=game_id, status=WAITING)) is not None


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


def pause(db: Connection, game_id: str) -> None:
    waits = update(games).filter_by(id=game_id).where(games.c.lease.is_not(None))
    db.execute(waits.values(lease=PAUSED))


def paused_among(db: Connection, game_ids: Collection[str]) -> Sequence[str]:
    query = select(games.c.id).filter_by(lease=PAUSED).where(games.c.id.in_(game_ids))
    return db.scalars(query).all()
