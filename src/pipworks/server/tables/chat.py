"""Chat among the seated, and who is present."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from pipworks.app.tables.messages import ChatLine, Presence
from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.text import one_line
from pipworks.server.storage import chat, games, keys, notifications, presence
from pipworks.server.storage.store import TableStore, find, require_seats


def say(store: TableStore, game_id: str, tokens: Sequence[str], text: str) -> dict[str, Any]:
    # Spaces do not count, but a text that is mostly spaces is not worth tidying.
    is_huge = len(text) > 30 * limits.MESSAGE_LENGTH
    words = text if is_huge else " ".join(one_line(text).split())
    if not words:
        raise ParseError("a message cannot be empty")
    if len(words) > limits.MESSAGE_LENGTH:
        raise LimitError(f"a message has at most {limits.MESSAGE_LENGTH} characters")
    with store.database.writing() as db:
        table = find(db, game_id, lock=True).table
        seat, last = require_seats(db, game_id, tokens)[0], chat.last_line(db, game_id)
        if last >= limits.MESSAGES:
            raise LimitError(f"a game's chat has at most {limits.MESSAGES:,} messages")
        line = {"line": last + 1, "seat": seat, "text": words}
        line |= {"name": table.names.get(seat), "event": table.event}
        chat.add_line(db, game_id, line)
        notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
    return line


def read(store: TableStore, game_id: str, tokens: Sequence[str]) -> list[dict[str, Any]]:
    with store.database.reading() as db:
        find(db, game_id)
        lines = chat.lines_after(db, game_id, 0)
        require_seats(db, game_id, tokens)
    return lines


@dataclass(frozen=True)
class Place:
    """What a socket's tokens hold."""

    seats: list[str]
    may_change: bool
    """Whether they can yet be left, which is only while the table waits."""


def place_of(store: TableStore, game_id: str, tokens: Sequence[str]) -> Place:
    with store.database.reading() as db:
        return _place(db, game_id, tokens)


def _place(db: Connection, game_id: str, tokens: Sequence[str]) -> Place:
    is_waiting = games.is_waiting(db, game_id)
    seats = list(keys.opened_by(db, game_id, tokens))
    return Place(seats, is_waiting and bool(seats))


def news(
    store: TableStore, game_id: str, tokens: Sequence[str], place: Place, heard: int
) -> tuple[Place, list[Presence | ChatLine]]:
    """A socket's place as it is now, who is present and, for the seated, the chat after `heard`."""
    with store.database.reading() as db:
        lines = chat.lines_after(db, game_id, heard) if place.seats else []
        # After the lines, so that none of them was said since the seat was left.
        place = _place(db, game_id, tokens) if place.may_change else place
        present = Presence(seats=presence.present_seats(db, game_id))
    return place, [present, *(ChatLine(**line) for line in lines if place.seats)]
