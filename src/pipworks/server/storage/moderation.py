"""Statements on reports, and on whom each player has blocked."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, Row, delete, func, select, update

from pipworks.server.storage import keys
from pipworks.server.storage.players import insert_if_new
from pipworks.server.storage.schema import blocks, players, reports
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed


def has_blocked(db: Connection, player_ids: Collection[str], other_id: str) -> bool:
    """Whether any of these has."""
    query = select(blocks).filter_by(blocked_id=other_id).where(blocks.c.player_id.in_(player_ids))
    return db.execute(query).first() is not None


def blocked_by(db: Connection, player_id: str) -> dict[str, str | None]:
    """Each with their name."""
    query = select(players.c.id, players.c.name).join(blocks, blocks.c.blocked_id == players.c.id)
    rows = db.execute(query.where(blocks.c.player_id == player_id).order_by(players.c.id))
    return {row.id: row.name for row in rows}


def blocked_seats(db: Connection, player_id: str, game_id: str) -> list[str]:
    """Those whose names this player does not want to see."""
    blocked = blocked_by(db, player_id)
    owners = keys.owners(db, game_id) if blocked else {}
    return [seat for seat, owner in owners.items() if owner in blocked]


def block(db: Connection, player_id: str, other_id: str) -> None:
    insert_if_new(db, blocks, {"player_id": player_id, "blocked_id": other_id})


def unblock(db: Connection, player_id: str, other_id: str) -> None:
    db.execute(delete(blocks).filter_by(player_id=player_id, blocked_id=other_id))


def add_report(db: Connection, **report: object) -> bool:
    """Whether it is new. The same one again adds nothing."""
    named = {"id": hashed(repr(report))[:12]}
    is_new = db.scalar(select(reports.c.id).filter_by(**named)) is None
    insert_if_new(db, reports, report | named | {"at": WALL_TIME})
    return is_new


def count_reports(db: Connection, reporter_id: str) -> int:
    return db.scalar(select(func.count()).where(reports.c.reporter_id == reporter_id)) or 0


def all_reports(db: Connection) -> Sequence[Row[Any]]:
    return db.execute(select(reports).order_by(reports.c.at, reports.c.id)).all()


def delete_report(db: Connection, report_id: str) -> bool:
    """Whether there was one."""
    return db.execute(delete(reports).filter_by(id=report_id)).rowcount > 0


def pass_on(db: Connection, old: str, new: str) -> None:
    """The blocks and reports, by and of one player, hold for another."""
    for column in reports.c["reporter_id", "author_id"]:
        db.execute(update(reports).where(column == old).values({column: new}))
    query = select(blocks).where((blocks.c.player_id == old) | (blocks.c.blocked_id == old))
    for row in db.execute(query).all():
        if len(set(pair := [new if each == old else each for each in row])) == 2:
            block(db, *pair)
