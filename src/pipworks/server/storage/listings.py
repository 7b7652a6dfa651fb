"""Statements that list games."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Row, Select, func, select

from pipworks.app.tables.stored import OwnGame, OwnPage, due_first, own_page
from pipworks.play.table import OVER, UNDER_WAY
from pipworks.server.storage import lobby, moderation
from pipworks.server.storage.games import sound_tables
from pipworks.server.storage.keys import IS_A_SEAT, token_for
from pipworks.server.storage.schema import blocks, games, holdings, players
from pipworks.server.storage.timekeeping import WALL_TIME
from pipworks.server.tokens import hashed

_IS_BLOCKER = blocks.c.player_id == players.c.id
_IS_BLOCKED = blocks.c.blocked_id == holdings.c.player_id


def _held_with(key: str) -> Select[str]:
    return select(holdings.c.game_id).join(players).where(players.c.key_hash == hashed(key))


def games_of_player(
    db: Connection, key: str, statuses: Iterable[str], most: int | None = None, skip: int = 0
) -> list[OwnGame]:
    """The latest games in which the player with this key holds a seat."""
    own = _held_with(key)
    query = select(games).where(games.c.id.in_(own), games.c.status.in_(statuses))
    latest = query.order_by(games.c.updated_at.desc(), games.c.id).limit(most).offset(skip)
    found = list(sound_tables(db.execute(latest)))
    tokens: dict[str, dict[str, str]] = {stored.table.id: {} for stored in found}
    seats = own.add_columns(*holdings.c["seat", "token_hash"]).where(IS_A_SEAT)
    for game_id, seat, has_come in db.execute(seats):
        if game_id in tokens:  # Until they have come to the table, only their key opens the seat.
            tokens[game_id][seat] = token_for(key, game_id, seat) if has_come else key
    return [OwnGame(stored, tokens[stored.table.id]) for stored in found]


def own_games(db: Connection, key: str, page: int) -> OwnPage:
    count = db.scalar(_held_with(key).with_only_columns(func.count(holdings.c.game_id.distinct())))
    under_way = due_first(games_of_player(db, key, UNDER_WAY))
    found = own_page(page, count or 0, under_way, partial(games_of_player, db, key, OVER))
    listed = [each.stored.table.id for each in (*under_way, *found.games)]
    return replace(found, blocked=_blocked_seats(db, key, listed))


def _blocked_seats(db: Connection, key: str, game_ids: list[str]) -> dict[str, list[str]]:
    """In those games and the lobby's."""
    blocker = db.scalar(
        select(players.c.id).join(blocks, _IS_BLOCKER).where(players.c.key_hash == hashed(key))
    )
    if blocker is None:
        return {}
    listed = [*game_ids, *chain(*lobby.chosen(db).values())]
    theirs = select(holdings.c.game_id).distinct().join(blocks, _IS_BLOCKED)
    found = db.scalars(theirs.where(blocks.c.player_id == blocker, holdings.c.game_id.in_(listed)))
    return {game_id: moderation.blocked_seats(db, blocker, game_id) for game_id in found.all()}


def marks_of_players(db: Connection, key_hashes: Collection[str]) -> dict[str, tuple[int, ...]]:
    """For each key's hash, numbers that change whenever `own_games` would."""
    whose, marks = players.c.key_hash, dict[str, tuple[int, ...]]()
    query = select(whose, func.count(), func.sum(games.c.event)).select_from(players)
    is_public = (games.c.id == holdings.c.game_id) & games.c.lobby.is_not(None)
    blocked = query.join(blocks, _IS_BLOCKER).outerjoin(holdings, _IS_BLOCKED)
    for each in (query.join(holdings).join(games), blocked.outerjoin(games, is_public)):
        for key_hash, count, events in db.execute(
            each.where(whose.in_(key_hashes)).group_by(whose)
        ):
            marks[key_hash] = (*marks.get(key_hash, ()), count, events or 0)
    return marks


def all_games(db: Connection, only_under_way: bool, idle_seconds: float) -> Iterable[Row[Any]]:
    """Oldest first, and a few at a time."""
    query = select(games).order_by(games.c.updated_at)
    if only_under_way:
        query = query.where(games.c.status.in_(UNDER_WAY))
    if idle_seconds:
        query = query.where(games.c.updated_at <= WALL_TIME - idle_seconds)
    return db.execute(query.execution_options(yield_per=500))
