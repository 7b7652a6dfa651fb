"""What a person may do at a table now, apart from moving.

Each request has one method, which says what it would do or refuses it. `choices` lists those that
are not refused, and a page offers that list and nothing else. A method that gives None has been
asked for what is so already, as when a request is sent twice.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pipworks.core.errors import IllegalMoveError, LimitError, ParseError, PipworksError
from pipworks.core.game import DARK, LIGHT, rival
from pipworks.core.language import tr
from pipworks.games import kit_of
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.seating import HUMAN, OPEN, swapped
from pipworks.play.table import OVER, PLAYING, WAITING, Repeat, Table

Act = Literal[
    "sit",
    "leave",
    "fill",
    "cancel",
    "hint",
    "take_back",
    "resign",
    "offer_resignation",
    "agree_to_resign",
    "withdraw_resignation",
    "decline_resignation",
    "offer_draw",
    "accept_draw",
    "withdraw_draw",
    "decline_draw",
    "hand_over",
    "replace",
    "come_back",
    "seat_bot",
    "unseat_bot",
    "offer_rematch",
    "join_rematch",
    "go_to_rematch",
    "watch_rematch",
    "withdraw_rematch",
    "decline_rematch",
]

ANY_SEAT = "*"
"""In place of a seat, for an invitation to them all."""
MAKER = "maker"
"""In place of a seat, for whoever has set a table up and has yet to sit. They are a host."""

MOST_TAKE_BACKS = 300
FIRST_REPEATS, MOST_REPEATS = 20, 200
"""How often a seat may do anything else that can be undone. Each move played allows one more."""


@dataclass(frozen=True)
class SeatChoice:
    act: Act
    seats: list[str]
    """Those that it is done for, or to."""
    wait: float = 0
    """The seconds until it may be done."""


@dataclass(frozen=True)
class Absence:
    """Of the person whose turn it is."""

    seats: Collection[str]
    wait: float


@dataclass(frozen=True)
class Person:
    table: Table
    seats: Sequence[str]
    invited: Collection[str] = ()
    absence: Absence | None = None
    following: Table | None = None
    """The table of the last rematch offered, unless it is cancelled or gone."""

    def choices(self) -> list[SeatChoice]:
        found: list[SeatChoice] = []
        for request in self._requests():
            with suppress(PipworksError):
                if (choice := request()) and choice not in found:
                    found.append(choice)
        return found

    def choose(self, act: str, seats: Sequence[str]) -> SeatChoice:
        """One that a page has offered, if it would still do just what the page said."""
        if not self.invited:
            self._require_own(self.seats)
        for choice in self.choices():
            if (choice.act, choice.seats) == (act, list(seats)):
                return choice
        raise ConflictError(tr("the table had already changed, so nothing was done"))

    def _requests(self) -> Iterator[Callable[[], SeatChoice | None]]:
        table, game, own = self.table, self.table.game, self._own(self.table.players)
        playing = [seat for seat in own if table.actual_players[seat] == HUMAN]
        if table.status == WAITING:
            yield from (partial(ask, seat) for seat in game.seats for ask in (self.sit, self.fill))
            yield from (partial(self.leave, own), self.cancel)
        elif table.status == PLAYING:
            yield from (self.cancel, self.replace, partial(self.come_back, own))
            if lent := [seat for seat in own if seat in table.bots and seat not in table.away]:
                yield partial(self.set_bot, lent, None)
            if set(own) < {*table.people_of(LIGHT), *table.people_of(DARK), *table.away}:
                yield partial(self.hand_over, playing)
            yield from (Person(table, playing).hint, Person(table, playing).take_back)
            for team in (LIGHT, DARK):
                side = Person(table, [seat for seat in playing if game.team_of(seat) == team])
                yield from (side.resign, side.play_on, side.draw, side.no_draw)
        elif not table.is_cancelled:
            yield from (self.rematch, self.no_rematch)

    # Before the game

    def sit(self, seat: str) -> SeatChoice:
        table = self.table
        if not (table.public or self.is_invited_to(seat)):
            raise ForbiddenError(tr("this table is private: ask its host for the invitation link"))
        self._require_open(seat)
        return SeatChoice("sit", [seat])

    def is_invited_to(self, seat: str) -> bool:
        return not {seat, ANY_SEAT, MAKER}.isdisjoint(self.invited)

    def leave(self, seats: Sequence[str]) -> SeatChoice:
        self._require_own(seats)
        if self.table.status != WAITING:
            raise ConflictError("a seat can be left open only before the game begins")
        self._require_spare(seats, "leave", "this seat has been left too often")
        return SeatChoice("leave", self._own(seats))

    def fill(self, seat: str) -> SeatChoice:
        kit_of(self.table.game).require_computer()
        if not self.is_host:
            raise ForbiddenError("only the host may give an open seat to the computer")
        self._require_open(seat)
        return SeatChoice("fill", [seat])

    def cancel(self) -> SeatChoice:
        """For the host of a waiting table, or anyone whose clock still waits for somebody else."""
        table = self.table
        self._require_casual("only the organiser can call off a tournament's game")
        if table.status == WAITING:
            if not self.is_host:
                raise ForbiddenError("only the host may cancel the table")
            return SeatChoice("withdraw_rematch" if table.is_rematch else "cancel", [])
        self._require_own(self.seats)
        if not (missing := [seat for seat in table.awaited if seat not in self.seats]):
            raise ConflictError("a table can be cancelled only before the game begins")
        return SeatChoice("cancel", missing)

    @property
    def is_host(self) -> bool:
        """Until a table has a host, its invitation will do."""
        hosts = self.table.hosts
        return MAKER in self.invited or bool(
            self._own(hosts) if hosts else ANY_SEAT in self.invited
        )

    # During the game

    def playing_seats(self) -> list[str]:
        self._require_playing()
        if people := [seat for seat in self.seats if self.table.players[seat] == HUMAN]:
            return self._own(people)
        raise ForbiddenError(tr("the computer is playing that seat: take it back first"))

    def hint(self) -> SeatChoice:
        kit_of(self.table.game).require_computer()
        return SeatChoice("hint", self._assisted_seats("this table does not allow hints"))

    def take_back(self) -> SeatChoice:
        seats = self._assisted_seats("this table does not allow take-backs")
        if any(self.table.times(seat, "take_back") >= MOST_TAKE_BACKS for seat in seats):
            raise LimitError(
                tr("a seat may take back at most {most} moves in a game", most=MOST_TAKE_BACKS)
            )
        return SeatChoice("take_back", seats)

    def resign(self) -> SeatChoice | None:
        seats, resigning = self._one_teams_seats(), self.table.resigning
        partners = self._partners(seats)
        if set(partners) <= set(resigning):
            return SeatChoice("agree_to_resign" if partners else "resign", seats)
        if set(seats) <= set(resigning):
            return None
        self._require_spare(seats, "resign", "you have asked your partner to resign too often")
        return SeatChoice("offer_resignation", seats)

    def play_on(self) -> SeatChoice | None:
        seats, resigning = self._one_teams_seats(), set(self.table.resigning)
        if resigning.intersection(seats):
            return SeatChoice("withdraw_resignation", seats)
        is_asked = resigning.intersection(self._partners(seats))
        return SeatChoice("decline_resignation", seats) if is_asked else None

    def draw(self, accepting: bool = False) -> SeatChoice | None:
        """With `accepting`, it answers the other side's offer, and never makes one."""
        seats, offering = self._drawing_seats(), self.table.offering_draw
        if offering and offering not in seats:
            return SeatChoice("accept_draw", seats)
        if accepting:
            raise ConflictError("the offer of a draw no longer stands")
        if offering:
            return None
        self._require_spare(seats, "draw", "you have offered a draw too often")
        return SeatChoice("offer_draw", seats)

    def no_draw(self) -> SeatChoice | None:
        seats, offering = self._drawing_seats(), self.table.offering_draw
        if offering in seats:
            self._require_one_table("an offer that may have been sent cannot be withdrawn")
        act: Act = "withdraw_draw" if offering in seats else "decline_draw"
        return SeatChoice(act, seats) if offering else None

    def hand_over(self, seats: Sequence[str]) -> SeatChoice:
        self._require_own(seats)
        self._require_stand_ins()
        self._require_spare(seats, "hand_over", "this seat has been handed over too often")
        return SeatChoice("hand_over", self._own(seats))

    def come_back(self, seats: Sequence[str]) -> SeatChoice | None:
        self._require_own(seats)
        self._require_playing()
        away = [seat for seat in self._own(seats) if seat in self.table.away]
        return SeatChoice("come_back", away) if away else None

    def replace(self, seat: str | None = None) -> SeatChoice:
        """It has no bound, since the game could not go on without it."""
        table, due = self.table, self.table.position.seat
        self._require_own(self.seats)
        self._require_stand_ins()
        if table.players[seat or due] != HUMAN:
            raise ForbiddenError("that takes the seat's own token")
        if seat not in (None, due):
            raise ConflictError("a seat can be handed over only while it holds up the game")
        if not self.absence or due in self.seats:
            raise ConflictError("that player is still here")
        if table.clock and table.clock.days:
            raise ConflictError("with days for a move, a player who is away has not left")
        gone = [s for s in table.game.seats if s in self.absence.seats and s not in self.seats]
        return SeatChoice(
            "replace", [s for s in gone if table.players[s] == HUMAN], self.absence.wait
        )

    def set_bot(self, seats: Sequence[str], name: str | None) -> SeatChoice:
        self._require_own(seats)
        if self.table.status in OVER:
            raise ConflictError(tr("the game is over"))
        if name is None:
            return SeatChoice("unseat_bot", self._own(seats))
        self._require_casual("a tournament's games are for its players to play")
        changing = [seat for seat in seats if self.table.bots.get(seat) != name]
        self._require_spare(changing, "bot", "this seat has been given to a bot too often")
        return SeatChoice("seat_bot", self._own(seats))

    # After the game

    def rematch(self) -> SeatChoice:
        table, following = self.table, self.following
        if table.status not in OVER:
            raise ConflictError("the game is not over yet")
        self._require_casual("a tournament's games have no rematch")
        self._require_one_table("start a new game by link for a rematch")
        if not (table.rematch and following):
            self._require_own(self.seats)
            self._require_spare(self.seats, "rematch", tr("you have offered a rematch too often"))
            return SeatChoice("offer_rematch", self._own(self.seats))
        if waiting := self._kept_seats(following):
            return SeatChoice("join_rematch", waiting)
        joined = [s for s in self._own(table.players) if self._next(s) in following.returned]
        return SeatChoice("go_to_rematch" if joined else "watch_rematch", joined)

    def no_rematch(self) -> SeatChoice | None:
        table, following = self.table, self.following
        self._require_own(self.seats)
        if not (table.rematch and following):
            return None
        if following.status != WAITING:
            raise ConflictError("the rematch has begun")
        hosts = [self._next(seat) for seat in following.hosts if seat in following.returned]
        if self._own(hosts) or (not following.hosts and table.offering_rematch in self.seats):
            return SeatChoice("withdraw_rematch", self._own(self.seats))
        if not (kept := self._kept_seats(following)):
            raise ConflictError("no seat at the rematch is waiting for you")
        undecided = [seat for seat in kept if self._next(seat) not in following.declined]
        return SeatChoice("decline_rematch", undecided) if undecided else None

    def _kept_seats(self, following: Table) -> list[str]:
        own = self._own(self.seats) if following.status == WAITING else []
        return [seat for seat in own if following.players[self._next(seat)] == OPEN]

    def _next(self, seat: str) -> str:
        return swapped(self.table.game, seat)

    # What several requests need

    def _own(self, seats: Collection[str]) -> list[str]:
        """In the order of play."""
        return [seat for seat in self.table.game.seats if seat in seats and seat in self.seats]

    def _partners(self, seats: Sequence[str]) -> list[str]:
        people = self.table.people_of(self.table.game.team_of(seats[0]))
        return [seat for seat in people if seat not in seats]

    def _one_teams_seats(self) -> list[str]:
        seats = self.playing_seats()
        if len(set(map(self.table.game.team_of, seats))) > 1:
            raise ParseError("these tokens hold seats of both teams: send one team's")
        return seats

    def _drawing_seats(self) -> list[str]:
        seats, game = self._one_teams_seats(), self.table.game
        if not kit_of(game).has_draws:
            raise IllegalMoveError(f"there is no draw in {game.title}")
        if not self.table.people_of(rival(game.team_of(seats[0]))):
            raise IllegalMoveError("the computer always plays on")
        return seats

    def _assisted_seats(self, refusal: str) -> list[str]:
        seats = self.playing_seats()
        if not self.table.assistance:
            raise ForbiddenError(refusal)
        return seats

    def _require_own(self, seats: Sequence[str]) -> None:
        if not self.seats:
            raise ForbiddenError(tr("that token holds no seat in this game"))
        if not seats or not set(seats) <= set(self.seats):
            raise ForbiddenError("that takes the seat's own token")

    def _require_open(self, seat: str) -> None:
        table, name = self.table, kit_of(self.table.game).narration.seat_names[seat]
        if table.status in OVER:
            raise ConflictError(
                tr("this table was cancelled") if table.is_cancelled else tr("the game is over")
            )
        if table.status == PLAYING:
            raise ConflictError(tr("{seat}'s seat is taken, and the table is full", seat=name))
        if table.players[seat] != OPEN:
            raise ConflictError(tr("{seat}'s seat is taken", seat=name))

    def _require_playing(self) -> None:
        if self.table.status == WAITING:
            raise ConflictError(tr("the table still has open seats"))
        if self.table.status != PLAYING:
            raise ConflictError(tr("the game is over"))

    def _require_casual(self, refusal: str) -> None:
        if self.table.tournament:
            raise ForbiddenError(refusal)

    def _require_one_table(self, refusal: str) -> None:
        if self.table.is_by_link:
            raise ForbiddenError(refusal)

    def _require_stand_ins(self) -> None:
        self._require_playing()
        self._require_one_table("the computer has no part in a game by link")
        self._require_casual("a tournament's games are for its players to play")
        kit_of(self.table.game).require_computer()

    def _require_spare(self, seats: Sequence[str], what: Repeat, refusal: str) -> None:
        """Only the first half of a pair is bounded, so whatever has been begun can be answered."""
        most = min(FIRST_REPEATS + self.table.ply, MOST_REPEATS)
        if any(self.table.times(seat, what) >= most for seat in seats):
            raise LimitError(refusal)
