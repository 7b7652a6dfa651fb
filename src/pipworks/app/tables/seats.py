"""Setting a table up, and taking its seats."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pipworks.app.arguments import Bounds, Notation
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.state import Rematch, StateWithTokens
from pipworks.app.tables.store import ANY_SEAT, Change, Store, Transaction, changing
from pipworks.app.tables.stored import StoredTable
from pipworks.core import dice
from pipworks.core.text import checked_name
from pipworks.games import kit_of, load_written
from pipworks.play.clocks import Clock
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.referee import Referee
from pipworks.play.seating import OPEN, seat_named, swapped
from pipworks.play.table import OVER, WAITING, Table, new_game_id
from pipworks.play.terms import Terms, rematch_terms


@dataclass(frozen=True)
class Sitting:
    tokens: dict[str, str]
    invitation: str | None


@operation("tables/create", Queue.PAGES)
def create_game(
    store: Store,
    browser: str | None,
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
) -> StateWithTokens:
    """For example, `{"game": "hue(size=6)", "seats": {"L": "human", "D": "bot:club"}}`."""
    rules = load_written(game)
    start = rules.start() if position is None else rules.parse(position)
    terms = Terms(start, seats, names or {}, clock, public, assistance, clock_waits, pace)
    referee, secret = _set_up(terms)
    table = referee.table
    with store.transaction() as transaction:
        stored = transaction.add(referee, secret)
        invitation = transaction.invite(table.id, ANY_SEAT) if table.status == WAITING else None
        tokens = _issue(transaction, table.id, table.hosts, browser)
    return StateWithTokens(**vars(stored.state), tokens=tokens, invitation=invitation)


def _set_up(terms: Terms) -> tuple[Referee, str]:
    secret = dice.new_secret()
    return Referee.for_new_table(new_game_id(), secret, terms.checked()), secret


def _issue(
    transaction: Transaction, game_id: str, seats: Sequence[str], browser: str | None
) -> dict[str, str]:
    transaction.remember(game_id, seats, browser)
    return {seat: transaction.issue_token(game_id, seat) for seat in seats}


@operation("tables/claim", Queue.STORE)
def claim_seat(
    store: Store,
    browser: str | None,
    /,
    game_id: str,
    seat: Notation,
    *,
    invitation: Notation | None = None,
    name: str | None = None,
    randomness: Annotated[str, Bounds(pattern="^[0-9a-f]{16,64}$")] | None = None,
) -> StateWithTokens:
    """A public table needs no `invitation`. `randomness` is this seat's share in the dice.

    The first to come with an invitation to a table that has no host is its host.
    """
    name = None if name is None else checked_name(name)
    with changing(store, game_id) as change:
        table = change.table
        seat = seat_named(table.game, seat)
        invited = change.transaction.seats_invited(game_id, invitation or "")
        is_invited = seat in invited or ANY_SEAT in invited
        if not is_invited and not table.public:
            raise ForbiddenError("this table is private: ask its host for the invitation link")
        if table.status != WAITING or table.players[seat] != OPEN:
            raise ConflictError(_why_not_open(table, seat))
        if not name and (seat in invited or not table.is_rematch):
            name = table.names.get(seat)
        change.referee.seat(seat, name, randomness, is_host=is_invited and not table.hosts)
        tokens = _issue(change.transaction, game_id, [seat], browser)
    return StateWithTokens(**vars(change.outcome.state), tokens=tokens)


def _why_not_open(table: Table, seat: str) -> str:
    if table.status in OVER:
        return "this table was cancelled" if table.is_cancelled else "the game is over"
    name = kit_of(table.game).narration.seat_names[seat]
    return f"{name}'s seat is taken" + ", and the table is full" * (table.status != WAITING)


@operation("tables/sit", Queue.STORE)
def sit(store: Store, browser: str | None, /, game_id: str, offered: list[Notation]) -> Sitting:
    """The seats that the offered tokens hold or, failing that, those in which this browser has sat.

    While the table waits, its host is given an invitation too.
    """
    with changing(store, game_id) as change:
        transaction, held = change.transaction, dict[str, str]()
        if store.is_one_screen:
            _take_open_seats(change)
        else:
            held = transaction.seats_held(game_id, offered)
        held = held or transaction.remembered(change.table, browser)
        transaction.remember(game_id, held, browser)
        hosting = [held[seat] for seat in change.table.hosts if seat in held]
        if hosting and change.table.status == WAITING:
            return Sitting(held, transaction.invite(game_id, ANY_SEAT, hosting[0]))
    return Sitting(held, None)


def _take_open_seats(change: Change[Transaction]) -> None:
    """Nobody else can come. A seat is open only if a tab was closed while setting the table up."""
    for seat, player in change.table.players.items():
        if player == OPEN:
            change.referee.seat(seat, change.table.names.get(seat), None, False)


@operation("tables/rematch", Queue.STORE)
def rematch(store: Store, tokens: list[str], /, game_id: str) -> Rematch:
    """The next game's table, with sides swapped, and an invitation to each of the sender's seats.

    Every person claims their seat anew, and so adds randomness after seeing the new commitment.
    """
    with changing(store, game_id) as change:
        table, held = change.table, change.require_seats(tokens)
        if table.status not in OVER:
            raise ConflictError("the game is not over yet")
        following = _next_table(change, next(iter(held)))
        own = {swapped(table.game, seat): token for seat, token in held.items()}
        invitations = {
            seat: change.transaction.invite(following.table.id, seat, own[seat]) for seat in own
        }
    return Rematch(**vars(following.state), invitations=invitations)


def _next_table(change: Change[Transaction], seat: str) -> StoredTable:
    table, transaction = change.table, change.transaction
    with suppress(NotFoundError):
        if table.rematch and not (offered := transaction.find(table.rematch)).table.is_cancelled:
            return offered
    start = table.game.parse(transaction.log(table.id).event(1).position)
    following = transaction.add(*_set_up(rematch_terms(table, start)))
    change.referee.announce_rematch(seat, following.table.id)
    return following
