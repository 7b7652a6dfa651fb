"""Setting a table up, and taking its seats."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from pipworks.app.arguments import Bounds, Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.choosing import person_at, seats_kept
from pipworks.app.tables.rematch import update_offer
from pipworks.app.tables.state import StateWithTokens
from pipworks.app.tables.store import Change, Store, Transaction, changing, set_up
from pipworks.games import load_written
from pipworks.play.choices import ANY_SEAT, MAKER
from pipworks.play.clocks import Clock
from pipworks.play.names import checked_nickname
from pipworks.play.seating import HUMAN, OPEN, level_of, seat_named
from pipworks.play.table import WAITING, Table
from pipworks.play.terms import Terms


@dataclass(frozen=True)
class Sitting:
    tokens: dict[str, str]
    invitation: str | None


@operation("tables/create", Queue.PAGES)
def create_game(
    store: Store,
    key: str | None,
    /,
    *,
    game: Notation,
    seats: dict[Notation, Notation],
    names: dict[Notation, str] | None = None,
    position: Notation | None = None,
    clock: Clock | None = None,
    public: bool = False,
    assistance: bool | None = None,
    clock_waits: bool = False,
    pace: Annotated[float, Bounds(ge=0, le=10)] = 0,
    anonymous: bool = False,
) -> StateWithTokens:
    """For example, `{"game": "hue(size=6)", "seats": {"L": "human", "D": "bot:club"}}`."""
    rules = load_written(game)
    start = rules.start() if position is None else rules.parse(position)
    terms = Terms(start, seats, names or {}, clock, public, assistance, clock_waits, pace).checked()
    with store.transaction() as transaction:
        referee, secret = set_up(_named(terms, transaction, key, anonymous))
        table = referee.table
        stored = transaction.add(referee, secret)
        invitation = transaction.invite(table.id, ANY_SEAT) if table.status == WAITING else None
        tokens = _issue(transaction, table.id, table.hosts, key)
        if invitation and not tokens:
            transaction.remember(table.id, [MAKER], key)
    return StateWithTokens(**vars(stored.state), tokens=tokens, invitation=invitation)


def _named(terms: Terms, transaction: Transaction, key: str | None, anonymous: bool) -> Terms:
    """The maker's seats get their nickname, unless they hold both sides and may pass one on."""
    game, names = terms.start.game, dict(terms.names)
    for seat, name in names.items():
        if name and not level_of(terms.seats[seat]):
            checked_nickname(name)
    if key:
        transaction.admit(key, [name for name in names.values() if name])
    own = [seat for seat, player in terms.seats.items() if player == HUMAN]
    is_one_side = len(set(map(game.team_of, own))) == 1
    nickname = transaction.nickname(key, names.get(own[0]) if is_one_side else None)
    if nickname and is_one_side and not anonymous:
        names = dict.fromkeys(own, nickname) | names
    return replace(terms, names=names)


def _issue(
    transaction: Transaction, game_id: str, seats: Sequence[str], key: str | None
) -> dict[str, str]:
    transaction.remember(game_id, seats, key)
    return {seat: transaction.issue_token(game_id, seat) for seat in seats}


@operation("tables/claim", Queue.STORE)
def claim_seat(
    store: Store,
    key: str | None,
    /,
    game_id: str,
    seat: Notation,
    *,
    invitation: Notation | None = None,
    name: str | None = None,
    randomness: Annotated[str, Bounds(pattern="^[0-9a-f]{16,64}$")] | None = None,
    anonymous: bool = False,
) -> StateWithTokens:
    """A public table needs no `invitation`. `randomness` is this seat's share in the dice.

    The first to come with an invitation to a table that has no host is its host, and so is the
    first to come to one that everybody has left.
    """
    name = None if name is None else checked_nickname(name)
    with changing(store, game_id) as change:
        table = change.table
        seat = seat_named(table.game, seat)
        person = person_at(change.transaction, table, [invitation or ""])
        if not invitation or ANY_SEAT in person.invited:  # Any other says all that it allows.
            person = person_at(change.transaction, table, [invitation or ""], key)
        person.sit(seat)
        if key:
            change.transaction.admit(key, [name] if name else [], game_id)
        # One who held both sides may have passed one on, so only its own invitation proves a seat.
        kept = {table.game.team_of(each) for each in table.players if each in person.invited}
        returns = table.is_rematch and seat in person.invited and len(kept) == 1
        teams = set(map(table.game.team_of, [seat, *change.transaction.remembered(table, key)]))
        nickname = change.transaction.nickname(key, name if len(teams) == 1 else None)
        own = nickname if len(teams) == 1 and not anonymous else None
        kept_for = table.names.get(seat)
        name = name or (kept_for if returns else None) or own
        name = name or (None if table.is_rematch else kept_for)
        is_host = not table.hosts and (person.is_invited_to(seat) or table.is_deserted)
        change.referee.seat(seat, name, randomness, is_host, returns)
        tokens = _issue(change.transaction, game_id, [seat], key)
    update_offer(store, table, change.table)
    return StateWithTokens(**vars(change.outcome.state), tokens=tokens)


@operation("tables/sit", Queue.STORE)
def sit(store: Store, key: str | None, /, game_id: str, offered: list[Notation]) -> Sitting:
    """The seats that the offered tokens hold or, failing that, those that are this player's.

    A player's other seat in the same team comes with them, as another device may have taken it.
    While the table waits, its host is given an invitation too.
    """
    with changing(store, game_id) as change:
        transaction, held = change.transaction, dict[str, str]()
        if store.is_one_screen:
            _take_open_seats(change)
        else:
            held = transaction.seats_held(game_id, offered)
        table = change.table
        own, teams = transaction.remembered(table, key), set(map(table.game.team_of, held))
        partners = {seat: own[seat] for seat in own if table.game.team_of(seat) in teams}
        held = partners | held or own or _joined(transaction, table, key)
        transaction.remember(game_id, held, key)
        if table.status != WAITING:
            return Sitting(held, None)
        hosting = [held[seat] for seat in table.hosts if seat in held]
        if key and MAKER in transaction.seats_invited(game_id, key):
            hosting.append(key)
        return Sitting(held, transaction.invite(game_id, ANY_SEAT, hosting[0]) if hosting else None)


def _joined(transaction: Transaction, table: Table, key: str | None) -> dict[str, str]:
    """The seats of a rematch that were claimed on another device that had this one's old seats."""
    kept = seats_kept(transaction, table, key)
    if all(table.players[seat] != OPEN for seat in kept):
        transaction.remember(table.id, [seat for seat in kept if seat in table.returned], key)
    return transaction.remembered(table, key)


def _take_open_seats(change: Change[Transaction]) -> None:
    """Nobody else can come. A seat is open only if a tab was closed while setting the table up."""
    for seat, player in change.table.players.items():
        if player == OPEN:
            change.referee.seat(
                seat, change.table.names.get(seat), None, False, change.table.is_rematch
            )
