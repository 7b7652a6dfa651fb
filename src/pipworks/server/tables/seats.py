"""What several people need at a table: leaving it, calling it off, and passing seats on."""

from collections.abc import Sequence
from typing import Annotated

import segno

from pipworks.app.arguments import Bounds, Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.state import StateWithTokens
from pipworks.app.tables.store import ANY_SEAT, Change, changing
from pipworks.app.tables.stored import StoredTable
from pipworks.core.text import checked_name
from pipworks.play.actions import require_playing
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.seating import HUMAN, OPEN, player_named, seat_named
from pipworks.play.table import CANCELLED, OVER, WAITING
from pipworks.server.settings import Settings
from pipworks.server.storage import keys, presence
from pipworks.server.storage.store import SqlTransaction, TableStore
from pipworks.server.tables.absence import absent_seats


@operation("tables/leave", Queue.STORE)
def leave_seat(
    store: TableStore, tokens: list[str], /, game_id: str, seat: Notation
) -> StoredTable:
    """Before the game begins."""
    with changing(store, game_id) as change:
        seat = seat_named(change.table.game, seat)
        if seat not in change.require_seats(tokens):
            raise ForbiddenError("that takes the seat's own token")
        if change.table.status != WAITING:
            raise ConflictError("a seat can be left open only before the game begins")
        change.referee.vacate(seat)
        keys.revoke(change.transaction.db, game_id, seat)
        presence.forget_seat(change.transaction.db, game_id, seat)
    return change.outcome


@operation("tables/cancel", Queue.STORE)
def cancel_table(store: TableStore, tokens: list[str], /, game_id: str) -> StoredTable:
    """For the host of a waiting table, or anyone whose clock still waits for somebody else."""
    with changing(store, game_id) as change:
        table = change.table
        if table.status == WAITING:
            if not _is_host(change, tokens):
                raise ForbiddenError("only the host may cancel the table")
        elif not (set(table.awaited) - set(change.require_seats(tokens))):
            raise ConflictError("a table can be cancelled only before the game begins")
        change.referee.stop(CANCELLED)
    return change.outcome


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
    with changing(store, game_id) as change:
        table, player = change.table, player_named(change.table.game, player)
        seat = seat_named(table.game, seat)
        seats = {seat}
        if table.status == WAITING and table.players[seat] == OPEN and player != HUMAN:
            if not _is_host(change, tokens):
                raise ForbiddenError("only the host may give an open seat to the computer")
        else:
            held = change.require_seats(tokens)
            require_playing(table)
            if seat not in held:
                seats = absent_seats(store, change, seat, player, settings.absence) - held.keys()
        for each in table.game.seats:
            if each in seats and table.players[each] != player and change.table.status not in OVER:
                change.referee.hand_over(each, player)
    return change.outcome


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
    stored, held = _set_bot(store, tokens, game_id, checked_name(name, "a bot's name"), seats)
    return StateWithTokens(**vars(stored.state), tokens=held)


@operation("tables/unseat-bot", Queue.STORE)
def unseat_bot(store: TableStore, tokens: list[str], /, game_id: str) -> StoredTable:
    return _set_bot(store, tokens, game_id, None, None)[0]


def _set_bot(
    store: TableStore, tokens: list[str], game_id: str, name: str | None, only: list[str] | None
) -> tuple[StoredTable, dict[str, str]]:
    """With a name or without, the seats are taken back from the computer, if it was standing in."""
    with changing(store, game_id) as change:
        table, held = change.table, change.require_seats(tokens)
        wanted = [seat_named(table.game, seat) for seat in only or held]
        if others := [seat for seat in wanted if seat not in held]:
            raise ForbiddenError(f"that takes the token of the seat {others[0]}")
        if table.status in OVER:
            raise ConflictError("the game is over")
        for seat in wanted:
            if seat in change.table.away:
                change.referee.hand_over(seat, HUMAN)
            change.referee.seat_bot(seat, name)
    return change.outcome, {seat: held[seat] for seat in wanted}


def _is_host(change: Change[SqlTransaction], tokens: Sequence[str]) -> bool:
    """Until a table has a host, its invitation will do."""
    table, transaction = change.table, change.transaction
    if table.hosts:
        return not transaction.seats_held(table.id, tokens).keys().isdisjoint(table.hosts)
    return any(ANY_SEAT in transaction.seats_invited(table.id, token) for token in tokens)


@operation("tables/qr", Queue.PAGES)
def qr_code(link: Annotated[str, Bounds(pattern="^[!-~]{1,600}$")]) -> str:
    """As SVG. A link holds a secret, so it comes in the body and never in an address."""
    code = segno.make_qr(link, "l")
    return code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)
