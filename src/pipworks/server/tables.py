"""The table service: every read and change of a game, each change one transaction."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from pipworks.core import dice
from pipworks.core.errors import ParseError
from pipworks.core.game import Game, Move
from pipworks.core.text import checked_name, listed
from pipworks.games import kit_of
from pipworks.records import Record
from pipworks.seating import HUMAN, OPEN, player_named, seat_named
from pipworks.server.errors import ConflictError, ForbiddenError, NotFoundError
from pipworks.server.referee import Referee
from pipworks.server.storage import queries
from pipworks.server.storage.database import Database
from pipworks.server.table import PLAYING, WAITING, Event, Table, record_of
from pipworks.server.tokens import hashed, new_game_id, new_token, token_for_browser


@dataclass(frozen=True)
class Admission:
    """A table, and the secrets that someone has just been given for it."""

    table: Table
    tokens: dict[str, str]
    invitation: str | None = None


@dataclass(frozen=True)
class Listing:
    table: Table
    tokens: dict[str, str]
    updated_at: datetime


class Tables:
    """Safe to call from any thread. `on_change` hears of each change after it is committed."""

    def __init__(self, database: Database, on_change: Callable[[Table], None]) -> None:
        self._database, self._on_change = database, on_change

    def create(
        self, game: Game, seats: Mapping[str, str], names: Mapping[str, str], browser: str | None
    ) -> Admission:
        given = {seat_named(game, seat): player_named(who, [OPEN]) for seat, who in seats.items()}
        if len(seats) != len(game.seats) or len(given) != len(game.seats):
            raise ParseError(f"seats must say, once each, who takes {listed(game.seats)}")
        players = {seat: given[seat] for seat in game.seats}
        known_as = {seat_named(game, seat): checked_name(name) for seat, name in names.items()}
        secret, invitation = dice.new_secret(), new_token() if OPEN in players.values() else None
        referee = Referee(Table(new_game_id(), str(game)), secret)
        referee.create(players, known_as)
        table = referee.table
        with self._database.writing() as db:
            queries.add_game(db, table, secret, invitation and hashed(invitation))
            queries.add_events(db, table.id, referee.events)
            tokens = _issue(db, table.id, [s for s in players if players[s] == HUMAN], browser)
        self._on_change(table)
        return Admission(table, tokens, invitation)

    def claim(
        self, game_id: str, seat: str, invitation: str, name: str | None, browser: str | None
    ) -> Admission:
        with self._changing(game_id) as (db, stored, referee):
            seat = seat_named(stored.table.game, seat)
            if hashed(invitation) != stored.invitation_hash:
                raise ForbiddenError("that is not this table's invitation")
            if stored.table.players[seat] != OPEN:
                raise ConflictError(f"the seat {seat} is taken", stored.table)
            referee.seat(seat, None if name is None else checked_name(name))
            tokens = _issue(db, game_id, [seat], browser)
        return Admission(referee.table, tokens)

    def sit(self, game_id: str, tokens: Sequence[str], browser: str | None) -> dict[str, str]:
        """The seats that these tokens hold. The browser lists the game as its own from now on."""
        with self._changing(game_id) as (db, _, _):
            held = _held(db, game_id, tokens)
            _remember(db, game_id, list(held), browser)
        return held

    def move(
        self, game_id: str, tokens: Sequence[str], ply: int, text: str, seen: int | None
    ) -> Table:
        with self._changing(game_id) as (db, stored, referee):
            table, seats = stored.table, _require_seats(db, game_id, tokens)
            if ply < table.ply:
                _require_repeat(queries.move_at(db, game_id, ply), table, seats, text)
                return table
            _require_playing(table)
            if ply > table.ply or seen not in (None, table.event):
                raise ConflictError(
                    f"the game stands at ply {table.ply}, event {table.event}", table
                )
            _require_turn(table, table.position.seat, seats)
            referee.play(kit_of(table.game).parse_move(text))
        return referee.table

    def move_for_computer(self, game_id: str, position: str, ply: int, move: Move | str) -> None:
        """Play a bot's move, unless the game has left the position that it thought about."""
        with self._changing(game_id) as (_, stored, referee):
            table = stored.table
            if table.level_to_move and (table.position_text, table.ply) == (position, ply):
                referee.play(move)

    def set_resigning(self, game_id: str, tokens: Sequence[str], resigning: bool) -> Table:
        with self._changing(game_id) as (db, stored, referee):
            table, seats = stored.table, _require_seats(db, game_id, tokens)
            _require_playing(table)
            if len({table.game.team_of(seat) for seat in seats}) > 1:
                raise ParseError("these tokens hold seats of both teams: send one team's")
            for seat in seats:
                if referee.table.status == PLAYING:
                    (referee.resign if resigning else referee.play_on)(seat)
        return referee.table

    def get(self, game_id: str) -> Table:
        with self._database.reading() as db:
            return _find(db, game_id).table

    def events(self, game_id: str, after: int, last: int) -> list[Event]:
        with self._database.reading() as db:
            return queries.events_between(db, game_id, after, last)

    def record(self, game_id: str) -> Record:
        with self._database.reading() as db:
            stored = _find(db, game_id)
            events = queries.events_between(db, game_id, 0, stored.table.event)
        return record_of(stored.table, events, stored.created_at.date().isoformat())

    def awaiting_computer(self) -> Sequence[str]:
        with self._database.reading() as db:
            return queries.games_awaiting_computer(db)

    def of_browser(self, browser: str, statuses: Sequence[str], most: int) -> list[Listing]:
        with self._database.reading() as db:
            found = queries.games_of_browser(db, hashed(browser), statuses, most)
        return [
            Listing(
                stored.table,
                {seat: token_for_browser(browser, stored.table.id, seat) for seat in seats},
                stored.updated_at,
            )
            for stored, seats in found
        ]

    @contextmanager
    def _changing(self, game_id: str) -> Iterator[tuple[Connection, queries.Stored, Referee]]:
        """Lock a game, and commit whatever its referee logs."""
        with self._database.writing() as db:
            stored = _find(db, game_id, lock=True)
            referee = Referee(stored.table, stored.dice_secret)
            yield db, stored, referee
            if referee.events:
                queries.add_events(db, game_id, referee.events)
                queries.update_game(db, referee.table)
        if referee.events:
            self._on_change(referee.table)


def _find(db: Connection, game_id: str, *, lock: bool = False) -> queries.Stored:
    stored = queries.find_game(db, game_id, lock=lock) if re.fullmatch(r"\w+", game_id) else None
    if stored is None:
        raise NotFoundError("there is no such game on this server")
    return stored


def _issue(db: Connection, game_id: str, seats: list[str], browser: str | None) -> dict[str, str]:
    tokens = {seat: new_token() for seat in seats}
    for seat, token in tokens.items():
        queries.add_key(db, hashed(token), game_id, seat)
    _remember(db, game_id, seats, browser)
    return tokens


def _remember(db: Connection, game_id: str, seats: list[str], browser: str | None) -> None:
    if browser is None:
        return
    known = queries.seats_by_token_hash(db, game_id)
    for seat in seats:
        token_hash = hashed(token_for_browser(browser, game_id, seat))
        if token_hash not in known:
            queries.add_key(db, token_hash, game_id, seat, hashed(browser))


def _held(db: Connection, game_id: str, tokens: Sequence[str]) -> dict[str, str]:
    seats = queries.seats_by_token_hash(db, game_id)
    return {seats[hashed(token)]: token for token in tokens if hashed(token) in seats}


def _require_seats(db: Connection, game_id: str, tokens: Sequence[str]) -> list[str]:
    if seats := list(_held(db, game_id, tokens)):
        return seats
    raise ForbiddenError("that token holds no seat in this game")


def _require_playing(table: Table) -> None:
    if table.status != PLAYING:
        waiting = table.status == WAITING
        raise ConflictError(
            "the table still has open seats" if waiting else "the game is over", table
        )


def _require_turn(table: Table, seat: str, held: list[str]) -> None:
    if seat not in held:
        raise ForbiddenError(f"that move is for {kit_of(table.game).seat_names[seat]} to make")


def _require_repeat(played: Event, table: Table, seats: list[str], text: str) -> None:
    """A move sent again is acknowledged again. Any other comes too late."""
    try:
        is_same = str(kit_of(table.game).parse_move(text)) == played.details["move"]
    except ParseError:
        is_same = False
    if not is_same:
        raise ConflictError(f"{played.details['move']} was already played on that turn", table)
    _require_turn(table, played.details["seat"], seats)
