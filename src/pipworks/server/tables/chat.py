"""Chat among the seated, and who is present."""

from collections.abc import Sequence
from typing import Any

from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.text import one_line
from pipworks.server.storage import chat, keys, notifications, presence
from pipworks.server.storage.store import TableStore, find, require_seats
from pipworks.views.messages import ChatLine, Presence


def say(store: TableStore, game_id: str, tokens: Sequence[str], text: str) -> dict[str, Any]:
    # Spaces do not count, but a text that is mostly spaces is not worth tidying.
    is_huge = len(text) > 30 * limits.MESSAGE_LENGTH
    words = text if is_huge else " ".join(one_line(text).split())
    if not words:
        raise ParseError("a message cannot be empty")
    if len(words) > limits.MESSAGE_LENGTH:
        raise LimitError(f"a message has at most {limits.MESSAGE_LENGTH} characters")
    with store.database.writing() as db:
        find(db, game_id, lock=True)
        seat, last = require_seats(db, game_id, tokens)[0], chat.last_line(db, game_id)
        if last >= limits.MESSAGES:
            raise LimitError(f"a game's chat has at most {limits.MESSAGES:,} messages")
        line = {"line": last + 1, "seat": seat, "text": words}
        chat.add_line(db, game_id, line)
        notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
    return line


def read(store: TableStore, game_id: str, tokens: Sequence[str]) -> list[dict[str, Any]]:
    with store.database.reading() as db:
        find(db, game_id)
        require_seats(db, game_id, tokens)
        return chat.lines_after(db, game_id, 0)


def seats_held(store: TableStore, game_id: str, tokens: Sequence[str]) -> list[str]:
    with store.database.reading() as db:
        return list(keys.opened_by(db, game_id, tokens))


def news(store: TableStore, game_id: str, heard: int | None) -> list[Presence | ChatLine]:
    """Who is present, and any chat after the line `heard`. Watchers, with None, get no chat."""
    with store.database.reading() as db:
        lines = [] if heard is None else chat.lines_after(db, game_id, heard)
        present = Presence(seats=presence.present_seats(db, game_id))
    return [present, *(ChatLine(**line) for line in lines)]
