"""Setting a table up, and filling its seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import Connection

from pipworks.app.tables.stored import StoredTable
from pipworks.core import dice
from pipworks.core.text import checked_name
from pipworks.games import kit_of
from pipworks.play.actions import require_playing
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN, OPEN, player_named, seat_named, swapped
from pipworks.play.table import CANCELLED, OVER, WAITING, Table, new_game_id
from pipworks.play.terms import Terms, rematch_terms
from pipworks.server.storage import games, keys, presence
from pipworks.server.storage.games import StoredLog
from pipworks.server.storage.keys import ANY_SEAT, INVITATION
from pipworks.server.storage.store import Change, TableStore, find, require_seats
from pipworks.server.tables.absence import absent_seats
from pipworks.server.tokens import derived, new_token


@dataclass(frozen=True)
class Admission:
    """A table, and the secrets that someone has just been given for it."""

    stored: StoredTable
    tokens: dict[str, str]
    invitation: str | None = None


def create(store: TableStore, terms: Terms, browser: str | None) -> Admission:
    """The terms have been checked."""
    referee, secret = _set_up(terms)
    table = referee.table
    invitation = new_token() if table.status == WAITING else None
    with store.database.writing() as db:
        games.add_game(db, table, referee.events, secret)
        if invitation:
            keys.add(db, table.id, ANY_SEAT, invitation, INVITATION)
        tokens = _issue(db, table.id, table.hosts, browser)
        stored = find(db, table.id).showing(table)
    store.on_change(stored, referee.events)
    return Admission(stored, tokens, invitation)


def _set_up(terms: Terms) -> tuple[Referee, str]:
    secret = dice.new_secret()
    return Referee.for_new_table(new_game_id(), secret, terms), secret


def _issue(db: Connection, game_id: str, seats: list[str], browser: str | None) -> dict[str, str]:
    tokens = {seat: new_token() for seat in seats}
    for seat, token in tokens.items():
        keys.add(db, game_id, seat, token)
    keys.remember(db, game_id, seats, browser)
    return tokens


def claim(
    store: TableStore,
    game_id: str,
    seat: str,
    *,
    invitation: str | None,
    name: str | None,
    randomness: str | None,
    browser: str | None,
) -> Admission:
    """The first to come with an invitation to a table that has no host is its host."""
    name = None if name is None else checked_name(name)
    with store.changing(game_id) as change:
        table = change.table
        seat = seat_named(table.game, seat)
        invited = keys.opened_by(change.db, game_id, [invitation or ""], INVITATION)
        is_invited = not invited.keys().isdisjoint([seat, ANY_SEAT])
        if not is_invited and not table.public:
            raise ForbiddenError("this table is private: ask its host for the invitation link")
        if table.status != WAITING or table.players[seat] != OPEN:
            raise ConflictError(_why_not_open(table, seat))
        if not name and (seat in invited or not table.is_rematch):
            name = table.names.get(seat)
        change.referee.seat(seat, name, randomness, is_host=is_invited and not table.hosts)
        tokens = _issue(change.db, game_id, [seat], browser)
    return Admission(change.outcome, tokens)


def _why_not_open(table: Table, seat: str) -> str:
    if table.status in OVER:
        return "this table was cancelled" if table.is_cancelled else "the game is over"
    name = kit_of(table.game).narration.seat_names[seat]
    return f"{name}'s seat is taken" + ", and the table is full" * (table.status != WAITING)


def leave(store: TableStore, game_id: str, tokens: Sequence[str], seat: str) -> StoredTable:
    with store.changing(game_id) as change:
        seat = seat_named(change.table.game, seat)
        if seat not in require_seats(change.db, game_id, tokens):
            raise ForbiddenError("that takes the seat's own token")
        if change.table.status != WAITING:
            raise ConflictError("a seat can be left open only before the game begins")
        change.referee.vacate(seat)
        keys.revoke(change.db, game_id, seat)
        presence.forget_seat(change.db, game_id, seat)
    return change.outcome


def cancel(store: TableStore, game_id: str, tokens: Sequence[str]) -> StoredTable:
    """For the host of a waiting table, or anyone whose clock still waits for somebody else."""
    with store.changing(game_id) as change:
        table = change.table
        if table.status == WAITING:
            _require_host(change, tokens, "cancel the table")
        elif not (set(table.awaited) - set(require_seats(change.db, game_id, tokens))):
            raise ConflictError("a table can be cancelled only before the game begins")
        change.referee.stop(CANCELLED)
    return change.outcome


def sit(store: TableStore, game_id: str, tokens: Sequence[str], browser: str | None) -> Admission:
    """The seats that these tokens hold or, failing that, those in which this browser has sat.

    While the table waits, its host is given an invitation too. It is derived from their token,
    since the first one is stored only as a hash.
    """
    with store.changing(game_id) as change:
        seats = change.table.game.seats if browser else ()
        earlier = [keys.token_for_browser(browser or "", game_id, seat) for seat in seats]
        held = keys.opened_by(change.db, game_id, tokens)
        held = held or keys.opened_by(change.db, game_id, earlier)
        keys.remember(change.db, game_id, list(held), browser)
        hosting = [held[seat] for seat in change.table.hosts if seat in held]
        invitation = None
        if hosting and change.table.status == WAITING:
            invitation = derived(hosting[0], INVITATION)
            keys.add(change.db, game_id, ANY_SEAT, invitation, INVITATION)
    return Admission(change.outcome, held, invitation)


def hand_over(
    store: TableStore, game_id: str, tokens: Sequence[str], seat: str, player: str, absence: float
) -> StoredTable:
    """Give a seat to the computer, or back to the person who held it.

    Someone who is absent loses all the seats that they are absent from.
    """
    with store.changing(game_id) as change:
        table, player = change.table, player_named(change.table.game, player)
        seat, held = seat_named(table.game, seat), keys.opened_by(change.db, game_id, tokens)
        seats = {seat}
        if table.status == WAITING and table.players[seat] == OPEN and player != HUMAN:
            _require_host(change, tokens, "give an open seat to the computer")
        else:
            require_seats(change.db, game_id, tokens)
            require_playing(table)
            if seat not in held:
                seats = absent_seats(store, change, seat, player, absence) - held.keys()
        for each in table.game.seats:
            if each in seats and table.players[each] != player and change.table.status not in OVER:
                change.referee.hand_over(each, player)
    return change.outcome


def set_bot(
    store: TableStore,
    game_id: str,
    tokens: Sequence[str],
    name: str | None,
    only: Sequence[str] | None = None,
) -> Admission:
    """Name the bot that plays these tokens' seats, or with None take them back from it.

    Either way they are taken back from the computer, if it was standing in.
    """
    name = None if name is None else checked_name(name, "a bot's name")
    with store.changing(game_id) as change:
        table, held = change.table, keys.opened_by(change.db, game_id, tokens)
        require_seats(change.db, game_id, tokens)
        wanted = [seat_named(table.game, seat) for seat in only or held]
        if others := [seat for seat in wanted if seat not in held]:
            raise ForbiddenError(f"that takes the token of the seat {others[0]}")
        if table.status in OVER:
            raise ConflictError("the game is over")
        for seat in wanted:
            if seat in change.table.away:
                change.referee.hand_over(seat, HUMAN)
            change.referee.seat_bot(seat, name)
    return Admission(change.outcome, {seat: held[seat] for seat in wanted})


def _require_host(change: Change, tokens: Sequence[str], deed: str) -> None:
    """Until a table has a host, its invitation will do."""
    table = change.table
    if table.hosts:
        is_host = not keys.opened_by(change.db, table.id, tokens).keys().isdisjoint(table.hosts)
    else:
        is_host = ANY_SEAT in keys.opened_by(change.db, table.id, tokens, INVITATION)
    if not is_host:
        raise ForbiddenError(f"only the host may {deed}")


def rematch(
    store: TableStore, game_id: str, tokens: Sequence[str]
) -> tuple[StoredTable, dict[str, str]]:
    """The table for the next game, with sides swapped, and an invitation to each of one's seats.

    Every person claims their seat anew, and so adds randomness after seeing the new commitment.
    """
    with store.changing(game_id) as change:
        table, db = change.table, change.db
        seats, held = require_seats(db, game_id, tokens), keys.opened_by(db, game_id, tokens)
        if table.status not in OVER:
            raise ConflictError("the game is not over yet")
        offered = games.find_game(db, next_id) if (next_id := table.rematch or "") else None
        if not offered or offered.table.is_cancelled:
            start = table.game.parse(StoredLog(db, game_id).event(1).position)
            referee, secret = _set_up(rematch_terms(table, start).checked())
            next_id = referee.table.id
            games.add_game(db, referee.table, referee.events, secret)
            change.referee.announce_rematch(seats[0], next_id)
        following = find(db, next_id)
        invitations = {swapped(table.game, seat): derived(held[seat], next_id) for seat in seats}
        for seat, invitation in invitations.items():
            keys.add(db, next_id, seat, invitation, INVITATION)
    return following, invitations
