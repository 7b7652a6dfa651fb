"""Chat among the seated, and who is present."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from pipworks.app.operations import Queue, operation
from pipworks.app.tables.messages import ChatLine, Presence
from pipworks.app.tables.store import changing
from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.text import one_line
from pipworks.play.errors import ForbiddenError
from pipworks.server.runtime.services import Services
from pipworks.server.storage import chat, games, keys, notifications, presence
from pipworks.server.storage.store import TableStore, find


@dataclass(frozen=True)
class Message:
    line: int
    seat: str
    text: str
    name: str | None
    event: int | None


@operation("tables/chat", Queue.STORE)
def say(services: Services, tokens: list[str], /, game_id: str, text: str) -> Message:
    # Spaces do not count, but a text that is mostly spaces is not worth tidying.
    is_huge = len(text) > 30 * limits.MESSAGE_LENGTH
    words = text if is_huge else " ".join(one_line(text).split())
    if not words:
        raise ParseError("a message cannot be empty")
    if len(words) > limits.MESSAGE_LENGTH:
        raise LimitError(f"a message has at most {limits.MESSAGE_LENGTH} characters")
    with changing(services.store, game_id) as change:
        table, db = change.table, change.transaction.db
        (seat, *_), last = change.require_seats(tokens), chat.last_line(db, game_id)
        if last >= limits.MESSAGES:
            raise LimitError(f"a game's chat has at most {limits.MESSAGES:,} messages")
        line = Message(last + 1, seat, words, table.names.get(seat), table.event)
        chat.add_line(db, game_id, vars(line))
        notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
    services.hear(game_id, notifications.CHAT_OR_PRESENCE)
    return line


@operation("tables/read-chat", Queue.STORE)
def read_chat(store: TableStore, tokens: list[str], /, game_id: str) -> list[Message]:
    with store.database.reading() as db:
        find(db, game_id)
        lines = chat.lines_after(db, game_id, 0)
        if not keys.opened_by(db, game_id, tokens):  # After the lines, as in `news`.
            raise ForbiddenError("that token holds no seat in this game")
    return [Message(**line) for line in lines]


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
