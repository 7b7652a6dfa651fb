"""Every statement that the server runs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, func, insert, select, update

from pipworks.server.storage.schema import events, games, seat_keys
from pipworks.server.table import MOVE, Event, Table

_SUMMARISED = ("position_text", "ply", "event", "players", "names", "resigning", "winner", "reason")


@dataclass(frozen=True)
class Stored:
    """A table with what only the server may know of it."""

    table: Table
    dice_secret: str
    invitation_hash: str | None
    created_at: datetime
    updated_at: datetime


def _stored(row: Row[Any]) -> Stored:
    summary = row.summary | {"resigning": tuple(row.summary["resigning"])}
    table = Table(row.id, row.game, status=row.status, **summary)
    return Stored(
        table, row.dice_secret, row.invitation_hash, _utc(row.created_at), _utc(row.updated_at)
    )


def _utc(time: datetime) -> datetime:
    """SQLite keeps UTC without saying so."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)


def _derived(table: Table) -> dict[str, Any]:
    return {
        "updated_at": func.now(),
        "status": table.status,
        "awaits_computer": table.level_to_move is not None,
        "summary": {name: getattr(table, name) for name in _SUMMARISED},
    }


def _event(row: Row[Any]) -> Event:
    return Event(row.number, row.type, row.ply, row.position, row.details)


def add_game(db: Connection, table: Table, dice_secret: str, invitation_hash: str | None) -> None:
    fixed = {"id": table.id, "game": table.game_text, "created_at": func.now()}
    secrets = {"dice_secret": dice_secret, "invitation_hash": invitation_hash}
    db.execute(insert(games).values(fixed | secrets | _derived(table)))


def update_game(db: Connection, table: Table) -> None:
    db.execute(update(games).where(games.c.id == table.id).values(_derived(table)))


def find_game(db: Connection, game_id: str, *, lock: bool = False) -> Stored | None:
    query = select(games).where(games.c.id == game_id)
    row = db.execute(query.with_for_update() if lock else query).first()
    return _stored(row) if row else None


def games_awaiting_computer(db: Connection) -> Sequence[str]:
    return db.scalars(select(games.c.id).filter_by(awaits_computer=True)).all()


def games_of_browser(
    db: Connection, browser_hash: str, statuses: Iterable[str], most: int
) -> list[tuple[Stored, list[str]]]:
    """The latest games in which a browser has sat, each with its seats there."""
    own = select(seat_keys.c.game_id).filter_by(browser_hash=browser_hash)
    query = select(games).where(games.c.id.in_(own), games.c.status.in_(statuses))
    found = [
        _stored(row) for row in db.execute(query.order_by(games.c.updated_at.desc()).limit(most))
    ]
    seats: dict[str, list[str]] = {stored.table.id: [] for stored in found}
    keys = own.add_columns(seat_keys.c.seat).where(seat_keys.c.game_id.in_(seats))
    for game_id, seat in db.execute(keys):
        seats[game_id].append(seat)
    return [(stored, seats[stored.table.id]) for stored in found]


def add_events(db: Connection, game_id: str, new: Sequence[Event]) -> None:
    rows = [{"game_id": game_id, **vars(event)} for event in new]
    db.execute(insert(events).values(at=func.now()), rows)


def events_between(db: Connection, game_id: str, after: int, last: int) -> list[Event]:
    query = (
        select(events).filter_by(game_id=game_id).where(events.c.number.between(after + 1, last))
    )
    return [_event(row) for row in db.execute(query.order_by(events.c.number))]


def move_at(db: Connection, game_id: str, ply: int) -> Event:
    """The latest move that was played when `ply` moves had gone before."""
    query = select(events).filter_by(game_id=game_id, ply=ply + 1, type=MOVE)
    return max(map(_event, db.execute(query)), key=lambda event: event.number)


def add_key(
    db: Connection, token_hash: str, game_id: str, seat: str, browser_hash: str | None = None
) -> None:
    key = {"token_hash": token_hash, "game_id": game_id, "seat": seat, "browser_hash": browser_hash}
    db.execute(insert(seat_keys), key)


def seats_by_token_hash(db: Connection, game_id: str) -> dict[str, str]:
    query = select(seat_keys.c.token_hash, seat_keys.c.seat).filter_by(game_id=game_id)
    return {row.token_hash: row.seat for row in db.execute(query)}
