"""What a game has for a player that they have neither seen nor been told."""

from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import Connection

from pipworks.play.table import Table
from pipworks.server.push import storage
from pipworks.server.push.notices import Notice, notice_for
from pipworks.server.storage import games, keys, moderation
from pipworks.server.storage.store import find


class News(NamedTuple):
    player_id: str
    seats: list[str]
    table: Table
    """Without the name of anyone whom they have blocked."""
    notice: Notice


def news_of(db: Connection, game_id: str, ahead: float = 0) -> list[News]:
    table, owners, found = find(db, game_id).table, keys.owners(db, game_id), []
    following = games.find_game(db, table.rematch) if table.rematch else None
    rematch = following.table if following else None
    for player_id in set(owners.values()):
        seats = [seat for seat in table.players if owners.get(seat) == player_id]
        notice = notice_for(table, seats, rematch, ahead) if seats else None
        if notice and notice.rank > storage.rank_known(db, game_id, player_id):
            blocked = moderation.blocked_seats(db, player_id, game_id)
            names = {seat: name for seat, name in table.names.items() if seat not in blocked}
            found.append(News(player_id, seats, replace(table, names=names), notice))
    return found
