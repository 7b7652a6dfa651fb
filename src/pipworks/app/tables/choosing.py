"""A page's choices at a table, and carrying one out. A server adds what takes several people."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from pipworks.app.arguments import Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.store import Store, Transaction, changing
from pipworks.app.tables.stored import StoredTable
from pipworks.play.actions import carry_out
from pipworks.play.choices import Person, SeatChoice
from pipworks.play.seating import swapped
from pipworks.play.table import Table


@operation("tables/choices", Queue.STORE)
def list_choices(store: Store, /, game_id: str, offered: list[Notation]) -> list[SeatChoice]:
    """Of whoever has these tokens."""
    with store.transaction() as transaction:
        return person_at(transaction, transaction.find(game_id).table, offered).choices()


@operation("tables/act", Queue.STORE)
def act(
    store: Store, /, game_id: str, offered: list[Notation], act: Notation, seats: list[Notation]
) -> StoredTable:
    with changing(store, game_id) as change:
        person = person_at(change.transaction, change.table, offered)
        carry_out(change.referee, person.choose(act, seats))
    return change.outcome


def person_at(
    transaction: Transaction,
    table: Table,
    secrets: Sequence[str],
    key: str | None = None,
    find: Callable[[str], StoredTable] | None = None,
) -> Person:
    """`secrets` are tokens or invitations. `find` reads a table that need not be locked."""
    seats, invited = list(transaction.seats_held(table.id, secrets)), set[str]()
    for secret in filter(None, {*secrets, key}):
        invited.update(transaction.seats_invited(table.id, secret))
    invited.update(seats_kept(transaction, table, key))
    following = following_table(table, find or transaction.find)
    return Person(table, seats, invited, following=following.table if following else None)


def seats_kept(transaction: Transaction, table: Table, key: str | None) -> list[str]:
    """Those of a rematch that answer to a player's seats in the game before."""
    before = transaction.seats_held(table.rematch_of, [key]) if table.rematch_of and key else ()
    return [swapped(table.game, seat) for seat in before]


def following_table(table: Table, find: Callable[[str], StoredTable]) -> StoredTable | None:
    """That of the last rematch offered, unless it is cancelled or gone."""
    if game_id := table.rematch or table.last_rematch:
        with suppress(NotFoundError):
            return None if (found := find(game_id)).table.is_cancelled else found
    return None
