"""Which public games the lobby shows. Clients share its places, so none can crowd others out."""

from collections import defaultdict
from itertools import chain, islice, zip_longest

from sqlalchemy import Connection, or_, select

from pipworks.app.tables.stored import StoredTable
from pipworks.play.table import PLAYING, WAITING
from pipworks.server.storage.games import PAUSED, sound_tables
from pipworks.server.storage.schema import games

_PLACES = {WAITING: 50, PLAYING: 10}
_CANDIDATES = {WAITING: 2000, PLAYING: 500}


def chosen(db: Connection) -> dict[str, list[str]]:
    """The ids of the games in it, by their status."""
    return {status: _chosen_of(db, status) for status in _PLACES}


def tables(db: Connection, game_ids: dict[str, list[str]]) -> dict[str, list[StoredTable]]:
    return {status: _in_order(db, each) for status, each in game_ids.items()}


def _chosen_of(db: Connection, status: str) -> list[str]:
    """Every client's newest game, then their next, and so on."""
    is_live = or_(games.c.lease.is_(None), games.c.lease < PAUSED)
    query = select(*games.c["id", "origin"]).where(games.c.lobby == status, is_live)
    newest = db.execute(query.order_by(games.c.created_at.desc()).limit(_CANDIDATES[status]))
    by_client = defaultdict[int | None, list[str]](list)
    for game_id, origin in newest.all():
        by_client[origin].append(game_id)
    if status == WAITING:  # Nor do a client's later tables push out the ones that waited longest.
        for own in by_client.values():
            half = _PLACES[status] // 2
            own[half:] = reversed(own[half:])
    in_turns = filter(None, chain.from_iterable(zip_longest(*by_client.values())))
    return list(islice(in_turns, _PLACES[status]))


def _in_order(db: Connection, game_ids: list[str]) -> list[StoredTable]:
    rows = db.execute(select(games).where(games.c.id.in_(game_ids))) if game_ids else ()
    return sorted(sound_tables(rows), key=lambda stored: game_ids.index(stored.table.id))
