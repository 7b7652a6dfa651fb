"""Opening a club's tables, ending them by a ruling, and noticing who has not come."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import insert, select, update

from pipworks.app.tables.stored import StoredTable
from pipworks.clubs.rounds import COMPUTER, VOID, Pairing, Result
from pipworks.core import dice
from pipworks.core.game import DARK, LIGHT, Game, rival
from pipworks.games import kit_of
from pipworks.play.clocks import Clock
from pipworks.play.referee import Referee
from pipworks.play.seating import BOT, HUMAN
from pipworks.play.table import UNDER_WAY, WAITING, new_game_id
from pipworks.play.terms import Terms
from pipworks.server.clubs.access import AnyRow, locked_club, played_by
from pipworks.server.errors import DamagedGameError
from pipworks.server.storage import direct
from pipworks.server.storage.club_games import ADD, NO_SHOW, REAL_BOARD, WITHDRAWAL, new_id, sit_out
from pipworks.server.storage.schema import club_games, holdings
from pipworks.server.storage.store import SqlTransaction, TableStore
from pipworks.server.storage.timekeeping import WALL_TIME, wall_time

SECONDS_TO_COME = 180
_HOLD = insert(holdings).values(since=WALL_TIME)


def seconds_to_come(clock: Clock) -> float:
    return clock.allowance if clock.days else min(SECONDS_TO_COME, clock.allowance)


@dataclass
class NewGames:
    """Games that are made ready beforehand, so that storing a round takes a few statements."""

    club_id: str
    game: Game
    clock: Clock
    names: Mapping[str, str]
    tournament_id: str | None = None
    round: int | None = None
    level: int | None = None
    """The computer's."""
    _rows: list[dict[str, Any]] = field(default_factory=list)
    _tables: list[tuple[Referee, str]] = field(default_factory=list)
    _holdings: list[dict[str, str]] = field(default_factory=list)

    def add(self, pairing: Pairing, *, has_table: bool = True) -> None:
        row = {
            "id": new_id(),
            "club_id": self.club_id,
            "tournament_id": self.tournament_id,
            "round": self.round,
            "board": len(self._rows) + 1,
            "game": str(self.game),
            "light": pairing.light,
            "dark": pairing.dark,
            "level": self.level if COMPUTER in (pairing.light, pairing.dark) else None,
            "game_id": self._set_up(pairing) if has_table else None,
        }
        self._rows.append(row)

    def store(self, transaction: SqlTransaction) -> None:
        db = transaction.db
        transaction.add_all(self._tables)
        if self._holdings:
            direct.write(db, _HOLD, self._holdings)
        due = wall_time(db) + seconds_to_come(self.clock)
        rows = [row | {"due": due if row["game_id"] else None} for row in self._rows]
        direct.write(db, ADD, rows)

    def _set_up(self, pairing: Pairing) -> str:
        game, game_id, secret = self.game, new_game_id(), dice.new_secret()
        whose = {seat: getattr(pairing, game.team_of(seat)) for seat in game.seats}
        people = {seat: player for seat, player in whose.items() if player != COMPUTER}
        terms = Terms(
            game.start(),
            {seat: HUMAN if seat in people else f"{BOT}{self.level}" for seat in game.seats},
            {seat: self.names[player] for seat, player in people.items()},
            self.clock,
            assistance=False,
            clock_waits=True,
            club=self.club_id,
            tournament=self.tournament_id,
        )
        self._tables.append((Referee.for_new_table(game_id, secret, terms.checked()), secret))
        self._holdings += [
            {"game_id": game_id, "seat": seat, "player_id": player}
            for seat, player in people.items()
        ]
        return game_id


def _referee(transaction: SqlTransaction, row: AnyRow) -> tuple[StoredTable, Referee] | None:
    """If the game has a table that is under way, which is then locked."""
    with suppress(DamagedGameError):
        if row.game_id and (stored := transaction.find(row.game_id)).table.status in UNDER_WAY:
            return stored, Referee(stored.table, stored.dice_secret)
    return None


def settle(transaction: SqlTransaction, row: AnyRow, result: Result, reason: str) -> None:
    """Whatever its result was. A game that is still going ends at its table too."""
    if found := _referee(transaction, row):
        stored, referee = found
        if result in (LIGHT, DARK) or (result != VOID and kit_of(stored.table.game).has_draws):
            referee.rule(result if result in (LIGHT, DARK) else None, reason)
        else:
            referee.stop(reason)
        transaction.append(stored, referee)
    settled = update(club_games).filter_by(id=row.id)
    ended_at = row.ended_at or WALL_TIME
    transaction.db.execute(
        settled.values(result=result, reason=reason, ended_at=ended_at, due=None)
    )


def move_to_a_real_board(transaction: SqlTransaction, row: AnyRow) -> bool:
    """Unless its table is no longer under way. A void game keeps that table in the club."""
    if not (found := _referee(transaction, row)):
        return False
    stored, referee = found
    referee.stop(REAL_BOARD)
    transaction.append(stored, referee)
    unplayed = dict.fromkeys(("game_id", "result", "reason", "ended_at"))
    transaction.db.execute(update(club_games).filter_by(id=row.id).values(unplayed))
    same = {name: getattr(row, name) for name in ("club_id", "game", "game_id", "light", "dark")}
    transaction.db.execute(
        ADD.values(**same, id=new_id(), result=VOID, reason=REAL_BOARD, ended_at=WALL_TIME)
    )
    return True


def forfeit_games(transaction: SqlTransaction, player_id: str, **where: str) -> None:
    """Those at a table. One on a real board may be over already, so it is left to the organiser."""
    own = select(club_games).filter_by(result=None, **where).where(played_by(player_id))
    for row in transaction.db.execute(own).all():
        if found := _referee(transaction, row):
            table, team = found[0].table, LIGHT if row.light == player_id else DARK
            is_begun = table.status != WAITING and not table.awaited
            result: Any = rival(team) if is_begun or row.tournament_id else VOID
            settle(transaction, row, result, WITHDRAWAL if is_begun else NO_SHOW)


def call_no_shows(store: TableStore) -> None:
    """Whoever has not come in time loses, and is not paired until they are back.

    Nobody is late who could not have come, so after an outage everyone has their time again.
    """
    with store.database.reading() as db:
        late = db.execute(select(club_games).where(club_games.c.due <= WALL_TIME)).all()
    for row in late:
        if store.database.uptime.seconds >= min(SECONDS_TO_COME, row.due - row.created_at):
            with store.transaction() as transaction:
                _call_no_show(transaction, row)


def _call_no_show(transaction: SqlTransaction, row: AnyRow) -> None:
    locked_club(transaction.db, row.club_id)
    found = _referee(transaction, row)
    absent = {found[0].table.game.team_of(seat) for seat in found[0].table.awaited} if found else ()
    if not absent:
        transaction.db.execute(update(club_games).filter_by(id=row.id).values(due=None))
        return
    result: Any = rival(*absent) if len(absent) == 1 and row.tournament_id else VOID
    settle(transaction, row, result, NO_SHOW)
    sit_out(transaction.db, row.tournament_id or "", [getattr(row, team) for team in absent])
