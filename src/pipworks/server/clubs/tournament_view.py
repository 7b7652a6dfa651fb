"""A tournament as its members see it. All of it follows from the entries and the stored results."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, Self

from sqlalchemy import Connection, select

from pipworks.app.errors import NotFoundError
from pipworks.clubs import round_robin, timetable
from pipworks.clubs.rounds import COMPUTER, VOID, History, Pairing, Result
from pipworks.clubs.standings import Standing, standings
from pipworks.core.game import Game
from pipworks.core.language import tr
from pipworks.games import load_written
from pipworks.games.rule_sets import title_of
from pipworks.play.clocks import Clock
from pipworks.server.clubs.access import AnyRow
from pipworks.server.clubs.roster import Roster, roster_of
from pipworks.server.storage.schema import club_games, entries, tournaments

Format = Literal["swiss", "round-robin"]
Status = Literal["open", "playing", "finished"]
Wait = Literal["results", "players", "opponents"]
_FEWEST_PLANNED_FOR = 4
"""An evening is planned for at least so many, since others may be on their way."""


@dataclass(frozen=True)
class Rules:
    game: str
    name: str
    title: str
    variant: str

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls(str(game), game.name, game.title, title_of(game, 60))


@dataclass(frozen=True)
class ClubGame:
    id: str
    light: str
    dark: str
    game: str | None
    """Its table's id. On a real board, it has none."""
    result: Result | None
    reason: str | None
    level: int | None
    """The computer's rating, where it plays."""
    round: int | None
    board: int | None

    @classmethod
    def of(cls, row: AnyRow) -> Self:
        told = (row.result, row.reason, row.level, row.round, row.board)
        return cls(row.id, row.light, row.dark, row.game_id, *told)


@dataclass(frozen=True)
class Bye:
    light: str


@dataclass(frozen=True)
class Tournament:
    id: str
    club: str
    name: str | None
    game: str
    rules: Rules
    format: Format
    status: Status
    waiting_for: Wait | None
    """What keeps the next round from being paired."""
    clock: Clock
    round_count: int
    """Until the first round, this and the clock may change with the number of entrants."""
    computer: bool
    real_boards: bool
    entrants: list[str]
    """Those who are to be paired in the next round."""
    names: dict[str, str]
    rounds: list[list[ClubGame | Bye]]
    void: list[ClubGame]
    """The pairings that nobody came to, or that were struck out. They are in no round."""
    standings: list[Standing]


@dataclass(frozen=True)
class StoredTournament:
    row: AnyRow
    entries: list[AnyRow]
    pairings: list[AnyRow]
    roster: Roster

    @classmethod
    def read(cls, db: Connection, tournament_id: str, roster: Roster | None = None) -> Self:
        if not (row := db.execute(select(tournaments).filter_by(id=tournament_id)).first()):
            raise NotFoundError(tr("this tournament has been called off"))
        entered = select(entries).filter_by(tournament_id=row.id).order_by(entries.c.number)
        paired = select(club_games).filter_by(tournament_id=row.id)
        pairings = db.execute(paired.order_by(*club_games.c["round", "board"])).all()
        roster = roster or roster_of(db, row.club_id)
        return cls(row, [*db.execute(entered)], [*pairings], roster)

    @property
    def game(self) -> Game:
        return load_written(self.row.game)

    @cached_property
    def here(self) -> list[str]:
        current = {each.id for each in self.roster.members}
        return [e.player_id for e in self.entries if e.is_here and e.player_id in current]

    @cached_property
    def players(self) -> list[str]:
        """Those who are here, and those who have been paired."""
        paired = (player for row in self.pairings for player in (row.light, row.dark))
        return [each for each in dict.fromkeys([*self.here, *paired]) if each and each != COMPUTER]

    @cached_property
    def rounds(self) -> list[list[Pairing]]:
        found = [list[Pairing]() for _ in range(self.pairings[-1].round if self.pairings else 0)]
        for row in self.pairings:
            found[row.round - 1].append(Pairing(row.light, row.dark, row.result))
        return found

    @cached_property
    def history(self) -> History:
        return History.of(self.rounds)

    def _can_play(self, players: list[str]) -> bool:
        return any(self.history.unmet(players))

    @property
    def round_count(self) -> int:
        row, done = self.row, len(self.rounds)
        if row.format == "swiss":
            given = row.clock and Clock(**row.clock)
            most = round_robin.rounds_for(max(_FEWEST_PLANNED_FOR, len(self.here)))
            return int(
                row.rounds or min(most, timetable.swiss_rounds(self.game, row.minutes, given))
            )
        first = 2 * len(self.rounds[0]) if done else len(self.here)
        count = max(done + self._rounds_to_meet_everyone(), round_robin.rounds_for(first))
        return min(count, row.rounds or count)

    def _rounds_to_meet_everyone(self) -> int:
        left = dict.fromkeys(self.here, 0)
        for pair in self.history.unmet(self.here):
            left |= {each: left[each] + 1 for each in pair}
        tables = max(1, len(left) // 2)
        return max(0, *left.values(), -(-sum(left.values()) // (2 * tables)))

    @property
    def clock(self) -> Clock:
        if self.row.clock:
            return Clock(**self.row.clock)
        return timetable.fitting_clock(self.game, self.row.minutes, self.round_count)

    @property
    def waiting_for(self) -> Wait | None:
        if not all(each.is_settled for pairings in self.rounds for each in pairings):
            return "results"
        if len(self.here) < 2:
            return "players"
        return None if self._can_play(self.here) else "opponents"

    @cached_property
    def status(self) -> Status:
        if not self.rounds:
            return "open"
        is_done = len(self.rounds) >= self.round_count or not self._can_play(self.players)
        return "finished" if is_done and self.waiting_for != "results" else "playing"

    def view(self) -> Tournament:
        row, is_over = self.row, self.status == "finished"
        rounds: list[list[Any]] = [[] for _ in self.rounds]
        for each in (each for each in self.pairings if each.result != VOID):
            rounds[each.round - 1].append(ClubGame.of(each) if each.dark else Bye(each.light))
        names = self.roster.names
        return Tournament(
            id=row.id,
            club=row.club_id,
            name=row.name,
            game=row.game,
            rules=Rules.of(self.game),
            format=row.format,
            status=self.status,
            waiting_for=None if is_over else self.waiting_for,
            clock=self.clock,
            round_count=len(rounds) if is_over else self.round_count,
            computer=row.computer,
            real_boards=row.real_boards,
            entrants=self.here,
            names={each: names[each] for each in self.players if each in names},
            rounds=rounds,
            void=[ClubGame.of(each) for each in self.pairings if each.result == VOID],
            standings=standings(self.players, self.rounds),
        )
