"""Statements on chat, which is outside a game's log."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Select, func, insert, or_, select

from pipworks.server.storage import keys
from pipworks.server.storage.schema import blocks, chat

ERASED = ""
"""The text of a line whose author is forgotten. It keeps its number, which sockets count by."""
_FIELDS = ("line", "seat", "text", "name", "event")


def _lines(game_id: str) -> Select[*tuple[Any, ...]]:
    return select(*chat.c[_FIELDS]).where(chat.c.game_id == game_id, chat.c.text != ERASED)


def lines_after(
    db: Connection, game_id: str, line: int, seats: Collection[str] = ()
) -> list[dict[str, Any]]:
    """Without those of anyone whom the players in these seats have blocked."""
    query = _lines(game_id).where(chat.c.line > line).order_by(chat.c.line)
    rows = db.execute(query).all()
    if rows and (readers := _players_in(db, game_id, seats)):
        blocked = select(blocks.c.blocked_id).where(blocks.c.player_id.in_(readers))
        heard = or_(chat.c.player_id.is_(None), chat.c.player_id.not_in(blocked))
        rows = db.execute(query.where(heard)).all()
    return [row._asdict() for row in rows]


def _players_in(db: Connection, game_id: str, seats: Collection[str]) -> set[str]:
    """Their holders, but for a host who has passed them on and plays another."""
    if not seats:
        return set()
    holders, owners = keys.holders(db, game_id), keys.owners(db, game_id)
    elsewhere = {owner for seat, owner in owners.items() if seat not in seats}
    own = {owners[seat] for seat in seats if seat in owners}
    return own | ({each for seat in seats for each in holders.get(seat, ())} - elsewhere)


def with_authors(db: Connection, game_id: str, **which: object) -> list[dict[str, Any]]:
    query = _lines(game_id).add_columns(chat.c.player_id).filter_by(**which).order_by(chat.c.line)
    return [row._asdict() for row in db.execute(query)]


def last_line(db: Connection, game_id: str) -> int:
    return db.scalar(select(func.max(chat.c.line)).filter_by(game_id=game_id)) or 0


def add_line(db: Connection, game_id: str, line: dict[str, Any]) -> None:
    db.execute(insert(chat), {"game_id": game_id, **line})
