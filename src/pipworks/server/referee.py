"""Turning what a player does into events, and then doing all that needs no player."""

from collections.abc import Mapping

from pipworks.core import dice, limits
from pipworks.core.game import PASS, Move, Position, must_pass, rival
from pipworks.games import kit_of
from pipworks.seating import HUMAN, Seating
from pipworks.server import table as log
from pipworks.server.clocks import Clock
from pipworks.server.table import Event, Table

_PASSES_BEFORE_DOUBT = 24


class Referee:
    """Moves one table forward in memory. Nothing counts until its events are committed."""

    def __init__(self, table: Table, dice_secret: str, start: Position | None = None) -> None:
        self.table = table
        self.events: list[Event] = []
        self._secret, self._position = dice_secret, start or table.position
        self._clocks = dict(table.clocks or {})

    def create(
        self, players: Seating, names: Mapping[str, str | None], clock: Clock | None, **terms: bool
    ) -> None:
        self._clocks = dict.fromkeys(players, clock.allowance) if clock else {}
        is_rolled = kit_of(self.table.game).roll_showing is not None
        self._log(
            log.CREATED,
            game=self.table.game_text,
            players=players,
            names=names,
            hosts=[seat for seat in players if players[seat] == HUMAN],
            clock=clock and clock.model_dump(exclude_none=True),
            commitment=dice.commitment_to(self._secret) if is_rolled else None,
            **terms,
        )
        self._carry_on()

    def seat(self, seat: str, name: str | None, randomness: str | None, is_host: bool) -> None:
        self._log(
            log.SEATED,
            players={seat: HUMAN},
            names={seat: name} if name else {},
            hosts=[seat] * is_host,
            randomness={seat: randomness} if randomness and self.table.commitment else {},
        )
        self._carry_on()

    def hand_over(self, seat: str, player: str) -> None:
        self.play_on(seat)
        if self.table.offering_draw:
            self.decline_draw(seat)
        self._log(log.SEATED, players={seat: player}, names={})
        self._carry_on()

    def play(self, move: Move | str) -> None:
        seat, after = self._position.seat, self._position.play(move)
        if clock := self.table.time_control:
            self._clocks[seat] = clock.after_moving(self._clocks[seat])
        self._position = after
        self._log(log.MOVE, seat=seat, move=str(move))
        self._carry_on()

    def take_back(self, seat: str, to: Event) -> None:
        """Return to the moment just after an earlier event."""
        self._position = self.table.game.parse(to.position)
        self._log(log.TAKE_BACK, ply=to.ply, seat=seat)

    def resign(self, seat: str) -> None:
        """A team loses once every person in it has resigned."""
        if seat not in self.table.resigning:
            self._log(log.RESIGN, seat=seat)
        team = self.table.game.team_of(seat)
        if set(self.table.people_of(team)) <= set(self.table.resigning):
            self._log(log.END, winner=rival(team), reason="resignation")

    def play_on(self, seat: str) -> None:
        if seat in self.table.resigning:
            self._log(log.PLAY_ON, seat=seat)

    def offer_draw(self, seat: str) -> None:
        """An offer that meets the opponent's is an agreement."""
        if self.table.offering_draw is None:
            self._log(log.OFFER_DRAW, seat=seat)
        elif self.table.offering_draw != seat:
            self._log(log.END, winner=None, reason="agreement")

    def decline_draw(self, seat: str) -> None:
        if self.table.offering_draw:
            self._log(log.NO_DRAW, seat=seat)

    def call_time(self) -> None:
        seat = self.table.seat_on_the_clock
        if seat and self._clocks[seat] <= 0:
            self._log(log.END, winner=rival(self._position.team), reason="time")

    def stop(self, reason: str) -> None:
        self._log(log.STOP, reason=reason)

    def announce_rematch(self, seat: str, game_id: str) -> None:
        self._log(log.REMATCH, seat=seat, rematch=game_id)

    def _carry_on(self) -> None:
        """Roll and play forced passes until someone has a choice, or the game is over."""
        passes = 0
        while self.table.status == log.PLAYING:
            if result := self._position.result:
                self._log(log.END, winner=result.winner, reason=result.reason)
            elif self.table.ply >= limits.MOVES:
                self.stop("move limit")
            elif passes == _PASSES_BEFORE_DOUBT and _is_deadlocked(self._position):
                self.stop("nobody can move")
            else:
                self._roll_if_due()
                if not must_pass(self._position):
                    return
                seat, self._position = self._position.seat, self._position.play(PASS)
                self._log(log.MOVE, seat=seat, move=PASS)
                passes += 1

    def _roll_if_due(self) -> None:
        roll_showing = kit_of(self.table.game).roll_showing
        if roll_showing and self._position.rolls():
            randomness = dice.pooled(self.table.randomness)
            roll = roll_showing(dice.faces(self._secret, self.table.ply, randomness))
            self._position = self._position.with_roll(roll)
            self._log(log.ROLL, seat=self._position.seat, roll=roll)

    def _log(self, kind: str, *, ply: int | None = None, **details: object) -> None:
        if self._clocks:
            details["clocks"] = {seat: round(left, 3) for seat, left in self._clocks.items()}
        ply = self.table.ply + (kind == log.MOVE) if ply is None else ply
        event = Event(self.table.event + 1, kind, ply, log.written(self._position), details)
        self.events.append(event)
        self.table = self.table.after(event)


def _is_deadlocked(position: Position) -> bool:
    """Whether every seat must pass on every roll, as on a board that no piece can enter."""
    for _ in position.game.seats:
        rolled = [position.with_roll(roll) for roll, _ in position.rolls()]
        if not rolled or not all(map(must_pass, rolled)):
            return False
        position = rolled[0].play(PASS)
    return True
