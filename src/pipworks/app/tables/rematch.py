"""The next game's table, and the offer of it that stands in the game before.

A transaction that changes both locks the earlier game first.
"""

from contextlib import suppress

from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.choosing import following_table
from pipworks.app.tables.state import Rematch
from pipworks.app.tables.store import Change, Store, Transaction, changing, set_up
from pipworks.core.language import tr
from pipworks.play.choices import Person, SeatChoice
from pipworks.play.errors import ConflictError
from pipworks.play.referee import Referee
from pipworks.play.seating import swapped
from pipworks.play.table import CANCELLED, Table
from pipworks.play.terms import rematch_terms


@operation("tables/rematch", Queue.STORE)
def rematch(
    store: Store, tokens: list[str], key: str | None, /, game_id: str, accepting: bool = False
) -> Rematch:
    """The next game's table, with sides swapped, and an invitation to each of the sender's seats.

    Every person claims their seat anew, and so adds randomness after seeing the new commitment.
    With `accepting`, it only answers an offer, and never makes one.
    """
    with changing(store, game_id) as change:
        table, transaction, held = change.table, change.transaction, change.require_seats(tokens)
        found = following_table(table, transaction.find)
        choice = Person(table, list(held), following=found.table if found else None).rematch()
        if accepting and choice.act == "offer_rematch":
            raise ConflictError(tr("the offer of a rematch no longer stands"))
        terms = rematch_terms(table, table.game.parse(transaction.log(game_id).event(1).position))
        if (
            found
            and not table.rematch
            and (found.table.players != terms.seats or found.table.declined)
        ):
            found = None  # A new offer is made at the old one's table only if that is as it was.
        stored = found or transaction.add(*set_up(terms))
        following = stored.table
        if choice.act == "offer_rematch":
            change.referee.announce_rematch(choice.seats[0], following.id)
        own = {swapped(table.game, seat): token for seat, token in held.items()}
        invitations = {seat: transaction.invite(following.id, seat, own[seat]) for seat in own}
        joined = [seat for seat in own if seat in following.returned]  # Perhaps on another device.
        transaction.remember(following.id, joined, key)
        remembered = transaction.remembered(following, key)
    seated = {seat: token for seat, token in remembered.items() if seat in joined}
    return Rematch(**vars(stored.state), invitations=invitations, tokens=seated)


def turn_down(change: Change[Transaction], choice: SeatChoice) -> None:
    """Withdraw or decline the rematch of this game."""
    stored = change.transaction.find(change.table.rematch or "")
    referee, is_declined = (
        Referee(stored.table, stored.dice_secret),
        choice.act == "decline_rematch",
    )
    for seat in choice.seats if is_declined else ():
        if not referee.table.is_cancelled:
            referee.decline_seat(swapped(change.table.game, seat))
    if not is_declined:
        referee.stop(CANCELLED)
    change.transaction.append(stored, referee)
    if referee.table.is_cancelled:
        change.referee.call_off_rematch(choice.seats[0] if is_declined else None)


def update_offer(store: Store, before: Table, after: Table) -> None:
    """After a change to a rematch's table. One that is cancelled or left empty is not on offer."""
    if not after.rematch_of or _is_on(before) == _is_on(after):
        return
    with suppress(NotFoundError), changing(store, after.rematch_of) as change:
        table, now = change.table, change.transaction.find(after.id).table
        if table.last_rematch != now.id or _is_on(now) == bool(table.rematch):
            return
        if _is_on(now):
            change.referee.announce_rematch(swapped(now.game, now.hosts[0]), now.id)
        else:
            change.referee.call_off_rematch(None)


def _is_on(table: Table) -> bool:
    return not (table.is_cancelled or table.is_deserted)
