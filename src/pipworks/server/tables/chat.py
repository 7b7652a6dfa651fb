"""Chat among the seated, and who is present."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from sqlalchemy import Connection

from pipworks.app.arguments import Bounds
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.messages import ChatLine, Presence, Unseated
from pipworks.app.tables.store import changing
from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.language import number, tr
from pipworks.core.text import one_line
from pipworks.play.errors import ForbiddenError
from pipworks.server.errors import MutedError
from pipworks.server.runtime.services import Services
from pipworks.server.storage import chat, games, keys, notifications, players, presence
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore, find


@dataclass(frozen=True)
class Message:
    line: int
    seat: str
    text: str
    name: str | None
    event: int | None


@operation("tables/chat", Queue.STORE)
def say(
    services: Services,
    tokens: list[str],
    visitor: Player | None,
    /,
    game_id: str,
    text: str,
    nonce: Annotated[str, Bounds(pattern="^[!-~]{1,64}$")] | None = None,
) -> Message:
    """A line that is sent again with the same `nonce` is answered again, and stored once."""
    words = _tidied(text)
    with changing(services.store, game_id) as change:
        table, db = change.table, change.transaction.db
        held = change.require_seats(tokens)
        seat, author = _speaker(db, game_id, [s for s in table.game.seats if s in held], visitor)
        for sent in chat.with_authors(db, game_id, seat=seat, nonce=nonce) if nonce else ():
            del sent["player_id"]
            return Message(**sent)
        if (last := chat.last_line(db, game_id)) >= limits.MESSAGES:
            raise LimitError(
                tr("a game's chat has at most {most} messages", most=number(limits.MESSAGES))
            )
        line = Message(last + 1, seat, words, table.names.get(seat), table.event)
        chat.add_line(db, game_id, vars(line) | {"player_id": author, "nonce": nonce})
        notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
    services.hear(game_id, notifications.CHAT_OR_PRESENCE)
    return line


def _tidied(text: str) -> str:
    # Spaces do not count, but a text that is mostly spaces is not worth tidying.
    is_huge = len(text) > 30 * limits.MESSAGE_LENGTH
    words = text if is_huge else " ".join(one_line(text).split())
    if not words:
        raise ParseError(tr("a message cannot be empty"))
    if len(words) > limits.MESSAGE_LENGTH:
        raise LimitError(tr("a message has at most {most} characters", most=limits.MESSAGE_LENGTH))
    return words


def _speaker(
    db: Connection, game_id: str, held: list[str], visitor: Player | None
) -> tuple[str, str | None]:
    """The seat that speaks, and the line's author. A host does not speak for a seat passed on."""
    if not held:
        raise ForbiddenError(tr("that token holds no seat in this game"))
    owners = keys.owners(db, game_id)
    seat = next((each for each in held if visitor and owners.get(each) == visitor.id), held[0])
    author = players.by_id(db, owners.get(seat, ""))
    if any(each and (each.is_muted or each.is_banned) for each in (author, visitor)):
        raise MutedError
    return seat, owners.get(seat)


@operation("tables/read-chat", Queue.STORE)
def read_chat(store: TableStore, tokens: list[str], /, game_id: str) -> list[Message]:
    with store.database.reading() as db:
        find(db, game_id)
        lines = chat.lines_after(db, game_id, 0, keys.opened_by(db, game_id, tokens))
        if not keys.opened_by(db, game_id, tokens):  # After the lines too, as in `news`.
            raise ForbiddenError(tr("that token holds no seat in this game"))
    return [Message(**line) for line in lines]


@dataclass(frozen=True)
class Place:
    """What a socket's tokens hold."""

    seats: list[str]
    may_change: bool
    """Whether seats can yet be taken or left, which is only while the table waits."""


def place_of(store: TableStore, game_id: str, tokens: Sequence[str]) -> Place:
    with store.database.reading() as db:
        return _place(db, game_id, tokens)


def _place(db: Connection, game_id: str, tokens: Sequence[str]) -> Place:
    is_waiting = games.is_waiting(db, game_id)
    seats = list(keys.opened_by(db, game_id, tokens))
    return Place(seats, is_waiting and bool(tokens))


def news(
    store: TableStore, game_id: str, tokens: Sequence[str], place: Place, heard: int
) -> tuple[Place, list[Presence | Unseated | ChatLine]]:
    """A socket's place as it is now, who is present and, for the seated, the chat after `heard`."""
    with store.database.reading() as db:
        lines = chat.lines_after(db, game_id, heard, place.seats) if place.seats else []
        # After the lines, so that none of them was said since the seat was lost.
        now = _place(db, game_id, tokens) if tokens else place
        present = Presence(seats=presence.present_seats(db, game_id))
    lost = [Unseated()] if {*place.seats} - {*now.seats} else []
    return now, [present, *lost, *(ChatLine(**line) for line in lines if now.seats)]
