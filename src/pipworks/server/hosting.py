"""Setting a table up, and filling its seats."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from pipworks.core import dice
from pipworks.core.errors import ParseError
from pipworks.core.game import Position
from pipworks.core.text import checked_name, listed
from pipworks.seating import HUMAN, OPEN, Seating, level_of, player_named, seat_named, swapped
from pipworks.server.clocks import Clock
from pipworks.server.errors import ForbiddenError
from pipworks.server.referee import Referee
from pipworks.server.storage import company, keys, queries, timekeeping
from pipworks.server.storage.keys import ANY_SEAT, INVITATION
from pipworks.server.storage.queries import Stored
from pipworks.server.table import OVER, WAITING, Table
from pipworks.server.tables import Change, Tables, find, require_seats
from pipworks.server.tokens import derived, new_game_id, new_token


@dataclass(frozen=True)
class Plan:
    """What a new table is to be."""

    start: Position
    seats: Mapping[str, str]
    names: Mapping[str, str | None] = field(default_factory=dict)
    clock: Clock | None = None
    public: bool = False
    assistance: bool | None = None
    """If not given, it is allowed unless both teams have people."""


@dataclass(frozen=True)
class Admission:
    """A table, and the secrets that someone has just been given for it."""

    stored: Stored
    tokens: dict[str, str]
    invitation: str | None = None


def create(tables: Tables, plan: Plan, browser: str | None) -> Admission:
    referee, secret = _set_up(plan)
    table = referee.table
    invitation = new_token() if table.status == WAITING else None
    with tables.database.writing() as db:
        queries.add_game(db, table, referee.events, secret)
        if invitation:
            keys.add(db, table.id, ANY_SEAT, invitation, INVITATION)
        tokens = _issue(db, table.id, table.hosts, browser)
        stored = find(db, table.id).showing(table)
    tables.on_change(table, referee.events)
    return Admission(stored, tokens, invitation)


def _set_up(plan: Plan) -> tuple[Referee, str]:
    game, secret = plan.start.game, dice.new_secret()
    given = {seat_named(game, seat): player_named(who, [OPEN]) for seat, who in plan.seats.items()}
    if len(plan.seats) != len(game.seats) or len(given) != len(game.seats):
        raise ParseError(f"seats must say, once each, who takes {listed(game.seats)}")
    if plan.start.result:
        raise ParseError("the game is already over in that position")
    names = {seat_named(game, seat): checked_name(name) for seat, name in plan.names.items()}
    teams = {game.team_of(seat) for seat in given if not level_of(given[seat])}
    assistance = len(teams) < 2 if plan.assistance is None else plan.assistance
    referee = Referee(Table(new_game_id(), str(game)), secret, plan.start)
    players = {seat: given[seat] for seat in game.seats}
    referee.create(players, names, plan.clock, public=plan.public, assistance=assistance)
    return referee, secret


def _issue(db: Connection, game_id: str, seats: list[str], browser: str | None) -> dict[str, str]:
    tokens = {seat: new_token() for seat in seats}
    for seat, token in tokens.items():
        keys.add(db, game_id, seat, token)
    keys.remember(db, game_id, seats, browser)
    return tokens


def claim(
    tables: Tables,
    game_id: str,
    seat: str,
    *,
    invitation: str | None,
    name: str | None,
    randomness: str | None,
    browser: str | None,
) -> Admission:
    """The first to come with an invitation to a table that has no host is its host."""
    with tables.changing(game_id) as change:
        table = change.table
        seat = seat_named(table.game, seat)
        invited = keys.opened_by(change.db, game_id, [invitation or ""], INVITATION)
        is_invited = not invited.keys().isdisjoint([seat, ANY_SEAT])
        if not is_invited and not table.public:
            raise ForbiddenError("this table is private: ask its host for the invitation link")
        if table.status != WAITING or table.players[seat] != OPEN:
            is_over = table.status in OVER
            raise change.conflict("the game is over" if is_over else f"the seat {seat} is taken")
        name = None if name is None else checked_name(name)
        change.referee.seat(seat, name, randomness, is_host=is_invited and not table.hosts)
        tokens = _issue(change.db, game_id, [seat], browser)
    return Admission(change.outcome, tokens)


def sit(tables: Tables, game_id: str, tokens: Sequence[str], browser: str | None) -> Admission:
    """The seats that these tokens hold. The browser lists the game as its own from now on.

    While the table waits, its host is given an invitation too. It is derived from their token,
    since the first one is stored only as a hash.
    """
    with tables.changing(game_id) as change:
        held = keys.opened_by(change.db, game_id, tokens)
        keys.remember(change.db, game_id, list(held), browser)
        hosting = [held[seat] for seat in change.table.hosts if seat in held]
        invitation = None
        if hosting and change.table.status == WAITING:
            invitation = derived(hosting[0], INVITATION)
            keys.add(change.db, game_id, ANY_SEAT, invitation, INVITATION)
    return Admission(change.outcome, held, invitation)


def hand_over(
    tables: Tables, game_id: str, tokens: Sequence[str], seat: str, player: str, absence: float
) -> Stored:
    """Give a seat to the computer, or back to the person who held it."""
    with tables.changing(game_id) as change:
        table, player = change.table, player_named(player)
        seat, held = seat_named(table.game, seat), keys.opened_by(change.db, game_id, tokens)
        if table.status == WAITING and table.players[seat] == OPEN and player != HUMAN:
            _require_host(change, tokens)
        else:
            require_seats(change.db, game_id, tokens)
            change.require_playing()
            if seat not in held:
                _require_absent(change, seat, player, absence)
        if table.players[seat] != player:
            change.referee.hand_over(seat, player)
    return change.outcome


def _require_host(change: Change, tokens: Sequence[str]) -> None:
    """Until a table has a host, its invitation will do."""
    table = change.table
    if table.hosts:
        is_host = not keys.opened_by(change.db, table.id, tokens).keys().isdisjoint(table.hosts)
    else:
        is_host = ANY_SEAT in keys.opened_by(change.db, table.id, tokens, INVITATION)
    if not is_host:
        raise ForbiddenError("only the host may give an open seat to the computer")


def _require_absent(change: Change, seat: str, player: str, absence: float) -> None:
    table, db = change.table, change.db
    if player == HUMAN or table.players[seat] != HUMAN:
        raise ForbiddenError("that takes the seat's own token")
    if seat in company.present_seats(db, table.id):
        raise change.conflict("that player is still here")
    if seat != table.position.seat:
        raise change.conflict("a seat can be handed over only while it holds up the game")
    if (clock := table.time_control) and clock.days:
        raise change.conflict("with days for a move, a player who is away has not left")
    since = max(
        queries.time_of(db, table.id, table.turn_event), company.last_seen(db, table.id, seat)
    )
    if (wait := since + absence - timekeeping.wall_time(db)) > 0:
        raise change.conflict(f"that player may yet come back: try again in {math.ceil(wait)} s")


def rematch(tables: Tables, game_id: str, tokens: Sequence[str]) -> tuple[Stored, dict[str, str]]:
    """The table for the next game, with sides swapped, and an invitation to each of one's seats.

    Every person claims their seat anew, and so adds randomness after seeing the new commitment.
    """
    with tables.changing(game_id) as change:
        table, db = change.table, change.db
        seats, held = require_seats(db, game_id, tokens), keys.opened_by(db, game_id, tokens)
        if table.status not in OVER:
            raise change.conflict("the game is not over yet")
        if not (next_id := table.rematch):
            start = table.game.parse(queries.events_between(db, game_id, 0, 1)[0].position)
            referee, secret = _set_up(_swapped_plan(table, start))
            next_id = referee.table.id
            queries.add_game(db, referee.table, referee.events, secret)
            change.referee.announce_rematch(seats[0], next_id)
        following = find(db, next_id)
        invitations = {swapped(table.game, seat): derived(held[seat], next_id) for seat in seats}
        for seat, invitation in invitations.items():
            keys.add(db, next_id, seat, invitation, INVITATION)
    return following, invitations


def _swapped_plan(table: Table, start: Position) -> Plan:
    people: Seating = {
        seat: player if level_of(player) and seat not in table.away else OPEN
        for seat, player in table.players.items()
    }
    seats = {swapped(table.game, seat): player for seat, player in people.items()}
    names = {swapped(table.game, seat): name for seat, name in table.names.items()}
    return Plan(start, seats, names, table.time_control, assistance=table.assistance)
