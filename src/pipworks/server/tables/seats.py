"""What several people need at a table: leaving it, calling it off, and passing seats on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated

import segno
from sqlalchemy import Connection

from pipworks.app.arguments import Bounds, Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.choosing import person_at
from pipworks.app.tables.rematch import turn_down, update_offer
from pipworks.app.tables.state import StateWithTokens
from pipworks.app.tables.store import Change, changing
from pipworks.app.tables.stored import StoredTable
from pipworks.core.errors import ParseError
from pipworks.core.text import checked_name
from pipworks.play.actions import carry_out
from pipworks.play.choices import Person, SeatChoice
from pipworks.play.events import Created
from pipworks.play.seating import HUMAN, OPEN, player_named, seat_named
from pipworks.play.table import OVER, WAITING
from pipworks.server.errors import MutedError
from pipworks.server.settings import Settings
from pipworks.server.storage import keys, players, presence
from pipworks.server.storage.store import SqlTransaction, TableStore, find
from pipworks.server.tables.absence import absence_at

_TURNING_DOWN = ("withdraw_rematch", "decline_rematch")


@operation("tables/choices", Queue.STORE)
def list_choices(
    store: TableStore, settings: Settings, key: str | None, /, game_id: str, offered: list[Notation]
) -> list[SeatChoice]:
    """Of whoever has these tokens and invitations."""
    with store.database.reading() as db:
        table = find(db, game_id).table
        person = person_at(SqlTransaction(db), table, offered, key, partial(find, db))
        return _with_absence(person, db, store, settings).choices()


@operation("tables/act", Queue.STORE)
def act(
    store: TableStore,
    settings: Settings,
    key: str | None,
    /,
    *,
    game_id: str,
    offered: list[Notation],
    act: Notation,
    seats: list[Notation],
    player: Notation = "bot:club",
) -> StoredTable:
    """One of the choices. `player` is the computer, for one that gives it a seat."""

    def decide(you: Person, db: Connection) -> tuple[SeatChoice, str]:
        choice = _with_absence(you, db, store, settings).choose(act, seats)
        if choice.act not in ("fill", "hand_over", "replace"):
            return choice, ""
        if (computer := player_named(you.table.game, player)) == HUMAN:
            raise ParseError("player must be a level of the computer")
        return choice, computer

    return _do(store, game_id, offered, decide, key)


@operation("tables/leave", Queue.STORE)
def leave_seat(
    store: TableStore, tokens: list[str], /, game_id: str, seat: Notation
) -> StoredTable:
    """Before the game begins."""
    return _do(
        store, game_id, tokens, lambda you, _: (you.leave([seat_named(you.table.game, seat)]), "")
    )


@operation("tables/cancel", Queue.STORE)
def cancel_table(store: TableStore, tokens: list[str], /, game_id: str) -> StoredTable:
    """For the host of a waiting table, or anyone whose clock still waits for somebody else."""
    return _do(store, game_id, tokens, lambda you, _: (you.cancel(), ""))


@operation("tables/no-rematch", Queue.STORE)
def withdraw_or_decline_rematch(
    store: TableStore, tokens: list[str], /, game_id: str
) -> StoredTable:
    return _do(store, game_id, tokens, lambda you, _: (you.no_rematch(), ""))


@operation("tables/hand-over", Queue.STORE)
def hand_over_seat(
    store: TableStore,
    settings: Settings,
    tokens: list[str],
    /,
    game_id: str,
    seat: Notation,
    player: Notation,
) -> StoredTable:
    """Give a seat to the computer, as `bot:club`, or back to the `human` who held it.

    Someone who is absent loses all the seats that they are absent from.
    """

    def decide(you: Person, db: Connection) -> tuple[SeatChoice | None, str]:
        table = you.table
        to, named = player_named(table.game, player), seat_named(table.game, seat)
        if to == HUMAN:
            return you.come_back([named]), to
        if table.status == WAITING and table.players[named] == OPEN:
            return you.fill(named), to
        if named in you.seats:
            return you.hand_over([named]), to
        return _with_absence(you, db, store, settings).replace(named), to

    return _do(store, game_id, tokens, decide)


@operation("tables/seat-bot", Queue.STORE)
def seat_bot(
    store: TableStore,
    tokens: list[str],
    /,
    game_id: str,
    name: str,
    seats: list[Notation] | None = None,
) -> StateWithTokens:
    """Say that a program on one's own machine plays these seats, or all that the tokens hold."""
    name = checked_name(name, "a bot's name")
    with changing(store, game_id) as change:
        table, held = change.table, change.require_seats(tokens)
        wanted = [seat_named(table.game, seat) for seat in seats or held]
        owners = keys.owners(db := change.transaction.db, game_id)
        if any((own := players.by_id(db, owners.get(s, ""))) and own.is_muted for s in wanted):
            raise MutedError
        carry_out(change.referee, Person(table, list(held)).set_bot(wanted, name), name)
    return StateWithTokens(**vars(change.outcome.state), tokens={s: held[s] for s in wanted})


@operation("tables/unseat-bot", Queue.STORE)
def unseat_bot(store: TableStore, tokens: list[str], /, game_id: str) -> StoredTable:
    return _do(store, game_id, tokens, lambda you, _: (you.set_bot(you.seats, None), ""))


def _with_absence(person: Person, db: Connection, store: TableStore, settings: Settings) -> Person:
    absence = absence_at(db, person.table, settings.absence, store.database.uptime.seconds)
    return replace(person, absence=absence)


def _do(
    store: TableStore,
    game_id: str,
    secrets: Sequence[str],
    decide: Callable[[Person, Connection], tuple[SeatChoice | None, str]],
    key: str | None = None,
) -> StoredTable:
    """`decide` gives the choice, and any player that it is to seat."""
    with changing(store, game_id) as change:
        table, transaction = change.table, change.transaction
        choice, player = decide(person_at(transaction, table, secrets, key), transaction.db)
        if choice and choice.act == "leave":
            _leave(change, choice.seats)
        elif choice and table.status in OVER and choice.act in _TURNING_DOWN:
            turn_down(change, choice)
        else:
            carry_out(change.referee, choice, player)
    update_offer(store, table, change.table)
    return change.outcome


def _leave(change: Change[SqlTransaction], seats: Sequence[str]) -> None:
    """A rematch's seat is then kept for the same person as at first."""
    table, db = change.table, change.transaction.db
    created = change.transaction.log(table.id).event(1)
    kept = created.names if isinstance(created, Created) and table.is_rematch else {}
    for seat in seats:
        change.referee.vacate(seat, kept.get(seat))
        keys.revoke(db, table.id, seat)
        presence.forget_seat(db, table.id, seat)


@operation("tables/qr", Queue.PAGES)
def qr_code(link: Annotated[str, Bounds(pattern="^[!-~]{1,600}$")]) -> str:
    """As SVG. A link holds a secret, so it comes in the body and never in an address."""
    code = segno.make_qr(link, "l")
    return code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
