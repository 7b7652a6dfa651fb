"""Chat among the seated, and who is present."""

from collections.abc import Sequence
from typing import Any

from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.text import one_line
from pipworks.server.storage import company, keys, notices
from pipworks.server.tables import Tables, find, require_seats


def say(tables: Tables, game_id: str, tokens: Sequence[str], text: str) -> dict[str, Any]:
    words = " ".join(one_line(text).split())
    if not words:
        raise ParseError("a message cannot be empty")
    if len(words) > limits.MESSAGE_LENGTH:
        raise LimitError(f"a message has at most {limits.MESSAGE_LENGTH} characters")
    with tables.database.writing() as db:
        find(db, game_id, lock=True)
        seat, last = require_seats(db, game_id, tokens)[0], company.last_line(db, game_id)
        if last >= limits.MESSAGES:
            raise LimitError(f"a game's chat has at most {limits.MESSAGES:,} messages")
        line = {"line": last + 1, "seat": seat, "text": words}
        company.add_line(db, game_id, line)
        notices.send(db, game_id, notices.COMPANY)
    return line


def read(tables: Tables, game_id: str, tokens: Sequence[str]) -> list[dict[str, Any]]:
    with tables.database.reading() as db:
        find(db, game_id)
        require_seats(db, game_id, tokens)
        return company.lines_after(db, game_id, 0)


def seats_held(tables: Tables, game_id: str, tokens: Sequence[str]) -> list[str]:
    with tables.database.reading() as db:
        return list(keys.opened_by(db, game_id, tokens))


def news(tables: Tables, game_id: str, heard: int | None) -> list[dict[str, Any]]:
    """Who is present, and any chat after the line `heard`. Watchers, with None, get no chat."""
    with tables.database.reading() as db:
        lines = [] if heard is None else company.lines_after(db, game_id, heard)
        present = {"type": "presence", "seats": company.present_seats(db, game_id)}
    return [present, *({"type": "chat", **line} for line in lines)]
