"""Reporting a line or a name to the host, and blocking its author."""

import logging

from sqlalchemy import Connection, update

from pipworks.app.arguments import Count, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.store import changing
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.language import tr
from pipworks.play.errors import ForbiddenError
from pipworks.play.seating import seat_named
from pipworks.play.table import Table
from pipworks.server.players.accounts import KeepKey, as_a_player
from pipworks.server.storage import chat, keys, moderation, players, schema
from pipworks.server.storage.players import Player
from pipworks.server.storage.store import TableStore
from pipworks.server.tables.holders import is_a_persons, maker_of

MOST_REPORTS = 100
"""From one player, until the host has dismissed some."""
_log = logging.getLogger("pipworks")


@operation("players/report", Queue.STORE)
def report(
    store: TableStore,
    key: str | None,
    visitor: Player | None,
    keep_key: KeepKey,
    /,
    game_id: str,
    seat: Notation,
    *,
    line: Count | None = None,
    tell: bool = True,
    block: bool = False,
) -> None:
    """A line of chat, or else the seat's name: `tell` the host of it, and `block` its author."""
    player = as_a_player(store, key, visitor, keep_key)
    with changing(store, game_id) as change:
        table, db = change.table, change.transaction.db
        seat = seat_named(table.game, seat)
        if line is not None and not change.transaction.remembered(table, key):
            raise ForbiddenError(tr("only those who sit at a table can report its chat"))
        said = _name(db, table, seat) if line is None else _line(db, table, line)
        if said["author_id"] == player.id:
            raise ParseError(tr("that is your own"))
        if block and not said["author_id"]:
            raise NotFoundError(tr("its author has gone, so there is nobody to block"))
        if tell and moderation.count_reports(db, player.id) >= MOST_REPORTS:
            raise LimitError(tr("the host has yet to read the reports that you have made"))
        about = {"reporter_id": player.id, "game": game_id, "line": line, **said}
        is_new = tell and moderation.add_report(db, **about)
        if block:
            moderation.block(db, player.id, str(said["author_id"]))
    if is_new:
        _log.warning("A player has made a report. Read it with: pipworks players reports")


def _name(db: Connection, table: Table, seat: str) -> dict[str, str | None]:
    name = table.bots.get(seat) or table.names.get(seat)
    if is_a_persons(table, seat):
        return {"seat": seat, "name": name, "author_id": _player_in(db, table, seat)}
    if not name:
        raise NotFoundError(tr("nobody sits there"))
    return {"seat": seat, "name": name, "author_id": maker_of(db, table)}


def _line(db: Connection, table: Table, line: int) -> dict[str, str | None]:
    for found in chat.with_authors(db, table.id, line=line):
        seat, author_id = found["seat"], found["player_id"]
        if not author_id and is_a_persons(table, seat) and found["name"] == table.names.get(seat):
            author_id = _player_in(db, table, seat)
        return {"seat": seat, "name": found["name"], "text": found["text"], "author_id": author_id}
    raise NotFoundError(tr("there is no such line"))


def _player_in(db: Connection, table: Table, seat: str) -> str:
    """A seat that is held by a token alone gets a player now, to be blocked, muted or banned."""
    name = table.names.get(seat)
    if not (player_id := keys.owners(db, table.id).get(seat)):
        player_id = players.add(db, name)[0].id
        keys.hold(db, table.id, seat, player_id)
    theirs = {"game_id": table.id, "seat": seat, "name": name, "player_id": None}
    db.execute(update(schema.chat).filter_by(**theirs).values(player_id=player_id))
    return player_id


@operation("players/unblock", Queue.STORE)
def unblock(store: TableStore, player: Player, /, other: Notation) -> None:
    with store.database.writing() as db:
        moderation.unblock(db, player.id, other if other.isalnum() else "")


@operation("players/blocked-seats", Queue.STORE)
def blocked_seats(store: TableStore, visitor: Player | None, /, game_id: Notation) -> list[str]:
    """Those whose names the sender does not want to see."""
    if not (visitor and game_id.isalnum()):
        return []
    with store.database.reading() as db:
        return moderation.blocked_seats(db, visitor.id, game_id)
