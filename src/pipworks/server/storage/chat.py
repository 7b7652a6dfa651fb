"""Statements on chat, which is outside a game's log."""

from typing import Any

from sqlalchemy import Connection, func, insert, select

from pipworks.server.storage.schema import chat


def lines_after(db: Connection, game_id: str, line: int) -> list[dict[str, Any]]:
    query = select(*chat.c["line", "seat", "text", "name", "event"]).filter_by(game_id=game_id)
    rows = db.execute(query.where(chat.c.line > line).order_by(chat.c.line))
    return [row._asdict() for row in rows]


def last_line(db: Connection, game_id: str) -> int:
    return db.scalar(select(func.max(chat.c.line)).filter_by(game_id=game_id)) or 0


def add_line(db: Connection, game_id: str, line: dict[str, Any]) -> None:
    db.execute(insert(chat), {"game_id": game_id, **line})
