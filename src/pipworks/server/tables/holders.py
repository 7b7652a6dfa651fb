"""What becomes of a player's seats when they are renamed, signed out, forgotten or banned.

Each game is changed in a transaction of its own, so that live moves get their turn between them.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, select, tuple_, update

from pipworks.app.errors import NotFoundError
from pipworks.app.tables.rematch import update_offer
from pipworks.app.tables.store import Change, changing
from pipworks.bots import DEFAULT_LEVEL
from pipworks.games import kit_of
from pipworks.play.choices import FIRST_REPEATS, MAKER
from pipworks.play.events import BotSeated, Created, Named, Seated
from pipworks.play.seating import BOT, HUMAN, swapped
from pipworks.play.table import CANCELLED, PLAYING, UNDER_WAY, WAITING, Table
from pipworks.server.errors import DamagedGameError
from pipworks.server.storage import keys, notifications, presence
from pipworks.server.storage.schema import chat, events, games, holdings, seat_keys
from pipworks.server.storage.store import SqlTransaction, TableStore, find

IS_UNDER_WAY = games.c.status.in_(UNDER_WAY)
_NAMELESS_BOT = "unnamed"
_NAMING = [each.type for each in (Created, Seated, Named, BotSeated)]


def games_of(db: Connection, player_id: str, among: ColumnElement[bool] | None = None) -> list[str]:
    held = select(holdings.c.game_id).filter_by(player_id=player_id)
    query = select(games.c.id).where(games.c.id.in_(held)).order_by(games.c.created_at, games.c.id)
    return list(db.scalars(query if among is None else query.where(among)))


def is_a_persons(table: Table, seat: str) -> bool:
    return table.players[seat] == HUMAN or seat in table.away


def maker_of(db: Connection, table: Table) -> str | None:
    """The player who gave any names to its open seats and the computer's. A rematch has none."""
    hosts = select(holdings.c.player_id).filter_by(game_id=table.id).order_by(holdings.c.since)
    first = hosts.where(holdings.c.seat.in_([MAKER, *table.hosts])).limit(1)
    return None if table.is_rematch else db.scalar(first)


def _own_seats(change: Change[SqlTransaction], player_id: str) -> list[str]:
    owners = keys.owners(change.transaction.db, change.table.id)
    return [seat for seat in change.table.game.seats if owners.get(seat) == player_id]


def rename_seats(
    store: TableStore,
    player_id: str,
    name: str | None,
    only: tuple[str | None] | None = None,
    among: ColumnElement[bool] | None = None,
) -> None:
    """In past games too. With `only`, their former name, it spares friends at the same screen.

    With `among`, it is done only in the games that meet that condition.
    """
    with store.database.reading() as db:
        game_ids = games_of(db, player_id, among)
    for game_id in game_ids:
        with suppress(NotFoundError, DamagedGameError), changing(store, game_id) as change:
            table, seats = change.table, _own_seats(change, player_id)
            if only and len(seats) > 1:
                is_one_side = len(set(map(table.game.team_of, seats))) == 1
                theirs = {*only, None} if is_one_side else set(only) - {None}
                seats = [seat for seat in seats if table.names.get(seat) in theirs]
            for seat in filter(table.names.get, seats):  # Lines from before the seat was theirs.
                said = update(chat).filter_by(game_id=game_id, seat=seat, name=table.names[seat])
                claimed = said.filter_by(player_id=None).values(player_id=player_id, name=name)
                change.transaction.db.execute(claimed)
            _rename(change, seats, name, with_bots=not only)
            if not only and maker_of(change.transaction.db, table) == player_id:
                empty = [seat for seat in table.names if not is_a_persons(table, seat)]
                _rename(change, empty, None, with_bots=True)


def _rename(
    change: Change[SqlTransaction], seats: list[str], name: str | None, *, with_bots: bool
) -> None:
    table, db = change.table, change.transaction.db
    former = {seat: old for seat in seats if (old := table.names.get(seat)) not in (None, name)}
    bots = seats if with_bots else []
    change.referee.table = _rewritten(db, table, former, name, bots)
    with suppress(NotFoundError):  # A seat in the rematch is kept under the same name.
        if table.last_rematch and former:
            kept = {swapped(table.game, seat): old for seat, old in former.items()}
            _rewritten(db, find(db, table.last_rematch, lock=True).table, kept, name, [])
    for seat in seats if table.status in UNDER_WAY else ():  # Those who follow it are told.
        is_news = table.names.get(seat) != name or table.bots != change.table.bots
        if is_news and (with_bots or table.times(seat, "name") < FIRST_REPEATS):
            change.referee.rename(seat, name)


def _rewritten(
    db: Connection, table: Table, former: Mapping[str, Any], name: str | None, bots: list[str]
) -> Table:
    """Replace seats' former names, and their bots', in a game's log and in its state."""

    def renamed(names: Mapping[str, str | None]) -> dict[str, str | None]:
        return {seat: name if old == former.get(seat, 0) else old for seat, old in names.items()}

    bots = [seat for seat in bots if table.times(seat, "bot") or seat in table.bots]
    if not (former or bots):
        return table
    query = select(events).filter_by(game_id=table.id).where(events.c.type.in_(_NAMING))
    for row in db.execute(query).all():
        details = dict(row.details)
        if "names" in details:
            details["names"] = renamed(details["names"])
        elif row.type == Named.type and details["seat"] in former:
            details["name"] = name
        elif row.type == BotSeated.type and details["name"] and details["seat"] in bots:
            details["name"] = _NAMELESS_BOT
        if details != row.details:
            event = update(events).filter_by(game_id=table.id, number=row.number)
            db.execute(event.values(details=details))
    new: dict[str, Any] = {
        "names": renamed(table.names),
        "bots": {seat: _NAMELESS_BOT if seat in bots else old for seat, old in table.bots.items()},
    }
    summary = db.execute(select(games.c.summary).filter_by(id=table.id)).scalar_one()
    db.execute(update(games).filter_by(id=table.id).values(summary=summary | new))
    return replace(table, **new)


def close_seats(db: Connection, player_id: str) -> None:
    """End all that opens a player's seats but their key. A guest keeps one that was passed on."""
    held = select(*holdings.c["game_id", "seat"]).filter_by(player_id=player_id)
    tokens = delete(seat_keys).filter_by(kind=keys.TOKEN)
    db.execute(tokens.where(tuple_(*seat_keys.c["game_id", "seat"]).in_(held)))
    others = select(holdings.c.game_id).where(holdings.c.player_id != player_id)
    shared = others.where(tuple_(*holdings.c["game_id", "seat"]).in_(held.correlate(None)))
    for game_id in db.scalars(shared.distinct()).all():
        for seat, owner in keys.owners(db, game_id).items():
            if owner == player_id:
                keys.revoke(db, game_id, seat, but=player_id)


def give_up_seats(store: TableStore, player_id: str) -> None:
    """In each game under way, so that whoever else plays it can go on."""
    with store.database.reading() as db:
        game_ids = games_of(db, player_id, IS_UNDER_WAY)
    for game_id in game_ids:
        with suppress(NotFoundError, DamagedGameError):
            with changing(store, game_id) as change:
                seats, db = _own_seats(change, player_id), change.transaction.db
                _give_up(
                    change, seats, is_alone={*keys.owners(db, game_id).values()} <= {player_id}
                )
                for seat in seats:
                    if change.table.status == WAITING:
                        keys.revoke(db, game_id, seat)
                    presence.forget_seat(db, game_id, seat)
                notifications.send(db, game_id, notifications.CHAT_OR_PRESENCE)
            update_offer(store, change.stored.table, change.table)


def _give_up(change: Change[SqlTransaction], seats: list[str], *, is_alone: bool) -> None:
    table, referee = change.table, change.referee
    people = {seat for seat, player in table.players.items() if player == HUMAN} | {*table.away}
    if table.status in UNDER_WAY and is_alone and people <= {*seats} and not table.club:
        referee.stop(CANCELLED if table.status == WAITING else "abandoned")
    for seat in seats:
        if change.table.players[seat] != HUMAN:
            continue
        if change.table.status == WAITING:
            referee.vacate(seat)
        elif change.table.status == PLAYING:
            if table.club or not kit_of(table.game).computer:
                referee.resign(seat)
            else:
                referee.hand_over(seat, BOT + DEFAULT_LEVEL)
