"""Carrying out what a person has asked for: a move, a take-back, or one of their choices."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import PASS
from pipworks.core.language import tr
from pipworks.games import kit_of
from pipworks.play.choices import Person, SeatChoice
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.events import Event, Moved
from pipworks.play.log import Log
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN
from pipworks.play.table import CANCELLED, Table


def carry_out(referee: Referee, choice: SeatChoice | None, player: str = "") -> None:  # noqa: C901
    """One that changes this table alone. `player` is the computer's level, or a bot's name."""
    if choice is None:
        return
    if choice.wait:
        raise ConflictError(
            tr(
                "that player may yet come back: try again in {seconds} s",
                seconds=math.ceil(choice.wait),
            )
        )
    table, seats = referee.table, choice.seats
    match choice.act:
        case "cancel" | "withdraw_rematch":
            referee.stop(CANCELLED)
        case "resign" | "offer_resignation" | "agree_to_resign":
            for seat in (each for each in seats if each not in table.resigning):
                referee.resign(seat)
        case "withdraw_resignation":
            referee.play_on(table.game.team_of(seats[0]))
        case "decline_resignation":
            referee.play_on(table.game.team_of(seats[0]), declined_by=seats[0])
        case "offer_draw":
            referee.offer_draw(seats[0])
        case "accept_draw":
            referee.rule(None, "agreement")
        case "withdraw_draw" | "decline_draw":
            referee.decline_draw(seats[0])
        case "fill" | "hand_over" | "replace":
            for seat in (each for each in seats if table.players[each] != player):
                referee.hand_over(seat, player)
        case "come_back" | "seat_bot" | "unseat_bot":
            for seat in seats:
                if seat in table.away:
                    referee.hand_over(seat, HUMAN)
                if choice.act != "come_back":
                    referee.seat_bot(seat, player if choice.act == "seat_bot" else None)
        case _:
            raise ParseError(f"{choice.act} has a request of its own")


@dataclass(frozen=True)
class Player:
    """Someone who holds these seats. A refused request logs nothing."""

    referee: Referee
    log: Log
    seats: Sequence[str]

    @property
    def may(self) -> Person:
        return Person(self.referee.table, self.seats)

    def move(self, ply: int, text: str, seen: int | None = None) -> None:
        """`ply` and `seen`, the last event that they know of, say which turn it is meant for."""
        table = self.referee.table
        if ply < table.ply:
            return self._repeat(self.log.move_at(ply, table.event), text)
        seats = self.may.playing_seats()
        if ply > table.ply or not (seen is None or table.turn_event <= seen <= table.event):
            raise ConflictError(f"the game stands at ply {table.ply}, event {table.event}")
        self._require_turn(table.position.seat, seats)
        return self.referee.play(text)

    def take_back(self, ply: int | None = None) -> Moved:
        """Undo the last move that these seats chose, and all that followed it."""
        return self.undo(self.may.take_back().seats, ply)

    def undo(self, seats: Sequence[str], ply: int | None = None) -> Moved:
        """A take-back that is not counted against any limit."""
        table = self.referee.table
        if ply is not None and ply > table.ply:  # As when the same request comes twice.
            raise ConflictError(f"the game stands at ply {table.ply}")
        last = table.event
        for earlier in reversed(range(table.ply)[-limits.TAKE_BACK_MOVES :]):
            played = self.log.move_at(earlier, last)
            last = played.number - 1
            if played.seat in seats and played.move != PASS:
                before = self.log.event(last)
                self.referee.take_back(played.seat, before, self._clocks_without(played, before))
                return played
        raise IllegalMoveError(tr("there is no move of yours to take back"))

    def arrive(self) -> None:
        for seat in self.seats:
            self.referee.note_arrival(seat)

    def set_resigning(self, is_resigning: bool) -> None:
        carry_out(self.referee, self.may.resign() if is_resigning else self.may.play_on())

    def accept_resignation(self, offered_at: Table | None) -> None:
        """`offered_at` is the table as it was when the computer found its game hopeless."""
        table, seats = self.referee.table, self.may.playing_seats()
        self._require_turn(table.position.seat, seats)
        is_that_turn = offered_at and offered_at.turn_event == table.turn_event
        if not (is_that_turn and table.levels_that_may_resign):
            raise ConflictError(tr("the computer is not offering to resign"))
        self.referee.concede()

    def set_drawing(self, is_willing: bool, accepting: bool = False) -> None:
        carry_out(self.referee, self.may.draw(accepting) if is_willing else self.may.no_draw())

    def _clocks_without(self, undone: Moved, before: Event) -> dict[str, float]:
        """Others have the time that they had then. These seats pay for all their own thinking."""
        table, seat = self.referee.table, undone.seat
        if not (table.clock and table.clocks and before.clocks):
            return {}
        clocks = {**before.clocks, **{own: table.clocks[own] for own in self.seats}}
        if table.clock.days:  # The move has renewed the allowance, so its cost is looked up.
            clocks[seat] = min(clocks[seat], before.clocks[seat] - self.log.seconds_for(undone))
        if undone.clocks != before.clocks:  # The computer's moves cost nothing, and earn nothing.
            clocks[seat] -= table.clock.increment
        if clocks[seat] <= 0:
            raise IllegalMoveError(tr("without what that move earned, you would have no time left"))
        return clocks

    def _repeat(self, played: Moved, text: str) -> None:
        """A move sent again is acknowledged again. Any other comes too late."""
        try:
            is_same = str(kit_of(self.referee.table.game).notation.parse_move(text)) == played.move
        except ParseError:
            is_same = False
        if not is_same:
            raise ConflictError(f"{played.move} was already played on that turn")
        self._require_turn(played.seat, self.seats)

    def _require_turn(self, seat: str, held: Sequence[str]) -> None:
        if seat not in held:
            name = kit_of(self.referee.table.game).narration.seat_names[seat]
            raise ForbiddenError(tr("that move is for {seat} to make", seat=name))
