"""Turning what a player does into events, and then doing all that needs no player."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Self

from pipworks.core import dice, limits
from pipworks.core.game import DARK, PASS, Move, Position, must_pass, rival
from pipworks.games import kit_of
from pipworks.play import events
from pipworks.play.events import Event
from pipworks.play.seating import HUMAN, OPEN, level_of, seats_of
from pipworks.play.table import CANCELLED, MOST_MOVES_BY_LINK, PLAYING, Table, written
from pipworks.play.terms import Terms
from pipworks.records import FORFEIT, Record, Step
from pipworks.records.record import TERMINATION

_PASSES_BEFORE_DOUBT = 24


class Referee:
    """Moves one table forward in memory. Whoever holds it stores the `events` that it logs.

    It does as it is told. `choices.py` decides what a person may ask of it.
    """

    def __init__(self, table: Table, dice_secret: str, start: Position | None = None) -> None:
        self.table = table
        self.events: list[Event] = []
        self._secret, self._position = dice_secret, start or table.position
        self._clocks = dict(table.clocks or {})
        self._kit = kit_of(self._position.game)

    @classmethod
    def for_new_table(
        cls, table_id: str, dice_secret: str, terms: Terms, so_far: Iterable[Step] = ()
    ) -> Self:
        """`so_far` are the steps of a game that is being resumed, whatever its dice were."""
        has_dice = kit_of(terms.start.game).dice
        commitment = dice.commitment_to(dice_secret) if has_dice else None
        referee = cls._at(table_id, dice_secret, terms, so_far, commitment)
        referee._carry_on()
        return referee

    @classmethod
    def for_record(
        cls, table_id: str, dice_secret: str, terms: Terms, record: Record
    ) -> tuple[Self, int]:
        """A table as far as a record goes, and the number of the last event that it accounts for.

        The secret did not make the record's rolls, so nothing is promised of it.
        """
        referee = cls._at(table_id, dice_secret, terms, record.steps, None)
        if record.result:
            referee._log(events.Ended(winner=record.result.winner, reason=record.result.reason))
        elif reason := record.tags.get(TERMINATION):
            referee.stop(reason)
        last = referee.table.event
        referee._carry_on()
        return referee, last

    @classmethod
    def _at(
        cls, table_id: str, secret: str, terms: Terms, steps: Iterable[Step], commitment: str | None
    ) -> Self:
        game, seats, clock = terms.start.game, terms.seats, terms.clock
        referee = cls(Table(id=table_id, game_text=str(game)), secret, terms.start)
        referee._clocks = dict.fromkeys(seats, clock.allowance) if clock else {}
        created = events.Created(
            game=str(game),
            players=seats,
            names=terms.names,
            hosts=[seat for seat in seats if seats[seat] == HUMAN],
            clock=clock,
            commitment=commitment,
            public=terms.public,
            assistance=bool(terms.assistance),
            clock_waits=terms.clock_waits or None,
            pace=terms.pace or None,
            is_rematch=bool(terms.rematch_of) or None,
            rematch_of=terms.rematch_of,
            club=terms.club,
            tournament=terms.tournament,
        )
        referee._log(created)
        for step in steps:
            (referee._roll if step.kind == "roll" else referee._move)(step.text)
        return referee

    def seat(
        self,
        seat: str,
        name: str | None,
        randomness: str | None,
        is_host: bool,
        returns: bool = False,
    ) -> None:
        """`name` replaces any that the seat was kept under."""
        claimed = events.Seated(
            players={seat: HUMAN},
            names={seat: name} if name or self.table.names.get(seat) else {},
            hosts=[seat] * is_host,
            randomness={seat: randomness} if randomness and self.table.commitment else {},
            returns=returns or None,
        )
        self._log(claimed)
        self._carry_on()

    def hand_over(self, seat: str, player: str) -> None:
        """Offers lapse, since they were made to, or by, someone who no longer plays."""
        self.play_on(self.table.game.team_of(seat))
        self.decline_draw(seat)
        was_kept = self.table.players[seat] == OPEN and self.table.names.get(seat)
        self._log(events.Seated(players={seat: player}, names={seat: None} if was_kept else {}))
        self._carry_on()

    def seat_bot(self, seat: str, name: str | None) -> None:
        if self.table.bots.get(seat) != name:
            self._log(events.BotSeated(seat=seat, name=name))

    def rename(self, seat: str, name: str | None) -> None:
        self._log(events.Named(seat=seat, name=name))

    def vacate(self, seat: str, kept_for: str | None = None) -> None:
        """Before the game. If that leaves no host, the first person still seated becomes one."""
        table = self.table
        others = [each for each, who in table.players.items() if who == HUMAN and each != seat]
        heirs = others[:1] if table.hosts == [seat] else []
        self._log(events.Seated(players={seat: OPEN}, names={seat: kept_for}, hosts=heirs))

    def decline_seat(self, seat: str) -> None:
        """Of a rematch. It is off once a team has nobody left who might come."""
        self._log(events.SeatDeclined(seat=seat))
        table = self.table
        team = seats_of(table.game, table.game.team_of(seat))
        if all(each in table.declined or level_of(table.players[each]) for each in team):
            self.stop(CANCELLED)

    def note_arrival(self, seat: str) -> None:
        if seat in self.table.awaited:
            self._log(events.Arrived(seat=seat))

    def play(self, move: Move | str) -> None:
        seat, parsed = self._position.seat, self._kit.notation.parse_move(str(move))
        self._position = self._position.play(parsed)
        clock = self.table.clock
        if clock and (clock.days or self.table.players[seat] == HUMAN):  # No increment otherwise.
            self._clocks[seat] = clock.after_moving(self._clocks[seat])
        self._log(events.Moved(seat=seat, move=str(parsed)), self.table.ply + 1)
        self.note_arrival(seat)
        self._carry_on()

    def play_for_computer(self, move: str, turn_event: int) -> None:
        """Unless the turn is no longer the one that it thought about."""
        if self.table.level_to_move and self.table.turn_event == turn_event:
            self.play(move)

    def take_back(self, seat: str, to: Event, clocks: Mapping[str, float]) -> None:
        """Return to the moment just after an earlier event."""
        self._clocks = dict(clocks)
        self._position = self.table.game.parse(to.position)
        self._log(events.TakenBack(seat=seat), to.ply)

    def resign(self, seat: str) -> None:
        """A team loses once every person in it has resigned."""
        self._log(events.Resigned(seat=seat))
        team = self.table.game.team_of(seat)
        if set(self.table.people_of(team)) <= set(self.table.resigning):
            self.rule(rival(team), "resignation")

    def rule(self, winner: str | None, reason: str) -> None:
        """End the game, whatever its position."""
        self._log(events.Ended(winner=winner, reason=reason))

    def concede(self) -> None:
        """For the team that is not to play, which is the computer's."""
        team = self._position.team
        for seat in seats_of(self.table.game, rival(team)):
            self._log(events.Resigned(seat=seat))
        self.rule(team, "resignation")

    def forfeit(self) -> None:
        """For the team to play."""
        self.rule(rival(self._position.team), FORFEIT)

    def play_on(self, team: str, declined_by: str | None = None) -> None:
        for seat in seats_of(self.table.game, team):
            if seat in self.table.resigning:
                self._log(events.ResignationWithdrawn(seat=seat, by=declined_by))

    def offer_draw(self, seat: str) -> None:
        self._log(events.DrawOffered(seat=seat))

    def decline_draw(self, seat: str) -> None:
        if self.table.offering_draw:
            self._log(events.DrawDeclined(seat=seat))

    def call_time(self) -> None:
        seat = self.table.seat_on_the_clock
        if seat and self._clocks[seat] <= 0:
            self.rule(rival(self._position.team), "time")

    def stop(self, reason: str) -> None:
        self._log(events.Stopped(reason=reason))

    def announce_rematch(self, seat: str, game_id: str) -> None:
        self._log(events.RematchOffered(seat=seat, rematch=game_id))

    def call_off_rematch(self, declined_by: str | None) -> None:
        self._log(events.RematchOff(by=declined_by))

    def _carry_on(self) -> None:
        """Roll and play forced passes until someone has a choice, or the game is over."""
        passes = 0
        while self.table.status == PLAYING:
            if result := self._position.result:
                self._log(events.Ended(winner=result.winner, reason=result.reason))
            elif self._is_at_move_limit():
                self.stop("move limit")
            elif passes == _PASSES_BEFORE_DOUBT and _is_deadlocked(self._position):
                self.stop("nobody can move")
            else:
                if self._kit.dice and self._position.rolls():
                    self._roll(self._next_roll())
                if not must_pass(self._position):
                    return
                self._move(PASS)
                passes += 1

    def _next_roll(self) -> str:
        assert self._kit.dice
        secret, table = self._secret, self.table
        if table.is_by_link:  # There are two: one for Light's rolls, and one for Dark's.
            secret = secret.split(" ")[self._position.team == DARK]
        faces = dice.faces(secret, table.ply, dice.pooled(table.randomness))
        return self._kit.dice.roll_showing(faces)

    def _is_at_move_limit(self) -> bool:
        table = self.table
        if table.is_by_link:
            return table.ply >= MOST_MOVES_BY_LINK
        is_long = table.ply >= limits.TURN_CAP
        return table.ply >= limits.MOVES or (is_long and table.is_unattended and not table.away)

    def _roll(self, roll: str) -> None:
        self._position = self._position.with_roll(roll)
        self._log(events.Rolled(seat=self._position.seat, roll=roll))

    def _move(self, move: str) -> None:
        """One that nobody has spent time on, and that earns none."""
        seat, self._position = self._position.seat, self._position.play(move)
        self._log(events.Moved(seat=seat, move=move), self.table.ply + 1)

    def _log(self, event: Event, ply: int | None = None) -> None:
        noted = replace(
            event,
            number=self.table.event + 1,
            ply=self.table.ply if ply is None else ply,
            position=written(self._position),
            clocks={seat: round(left, 3) for seat, left in self._clocks.items()} or None,
        )
        self.events.append(noted)
        self.table = self.table.after(noted)


def _is_deadlocked(position: Position) -> bool:
    """Whether every seat must pass on every roll, as on a board that no piece can enter."""
    for _ in position.game.seats:
        rolled = [position.with_roll(roll) for roll, _ in position.rolls()]
        if not rolled or not all(map(must_pass, rolled)):
            return False
        position = rolled[0].play(PASS)
    return True
