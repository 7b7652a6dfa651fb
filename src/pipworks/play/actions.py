"""What a seated person may ask of the referee, and when."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import PASS, rival
from pipworks.games import kit_of
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.events import Event, Moved
from pipworks.play.log import Log
from pipworks.play.referee import Referee
from pipworks.play.seating import HUMAN
from pipworks.play.table import PLAYING, WAITING, Table


def require_playing(table: Table) -> None:
    if table.status == WAITING:
        raise ConflictError("the table still has open seats")
    if table.status != PLAYING:
        raise ConflictError("the game is over")


@dataclass(frozen=True)
class Player:
    """Someone who holds these seats. A refused request logs nothing."""

    referee: Referee
    log: Log
    seats: Sequence[str]

    def move(self, ply: int, text: str, seen: int | None = None) -> None:
        """`ply` and `seen`, the last event that they know of, say which turn it is meant for."""
        table = self.referee.table
        if ply < table.ply:
            return self._repeat(self.log.move_at(ply, table.event), text)
        seats = self._playing_seats()
        if ply > table.ply or not (seen is None or table.turn_event <= seen <= table.event):
            raise ConflictError(f"the game stands at ply {table.ply}, event {table.event}")
        self._require_turn(table.position.seat, seats)
        return self.referee.play(text)

    def take_back(self, ply: int | None = None) -> Moved:
        """Undo the last move that these seats chose, and all that followed it."""
        table, seats = self.referee.table, self._playing_seats()
        if not table.assistance:
            raise ForbiddenError("this table does not allow take-backs")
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
        raise IllegalMoveError("there is no move of yours to take back")

    def arrive(self) -> None:
        for seat in self.seats:
            self.referee.note_arrival(seat)

    def set_resigning(self, is_resigning: bool) -> None:
        referee = self.referee
        for seat in self._one_teams_seats():
            if referee.table.status == PLAYING:
                (referee.resign if is_resigning else referee.withdraw_resignation)(seat)

    def accept_resignation(self, offered_at: Table | None) -> None:
        """`offered_at` is the table as it was when the computer found its game hopeless."""
        table, seats = self.referee.table, self._playing_seats()
        self._require_turn(table.position.seat, seats)
        is_that_turn = offered_at and offered_at.turn_event == table.turn_event
        if not (is_that_turn and table.levels_that_may_resign):
            raise ConflictError("the computer is not offering to resign")
        self.referee.concede()

    def set_drawing(self, is_willing: bool, accepting: bool = False) -> None:
        """With `accepting`, willingness answers the other side's offer, and never makes one."""
        table, (seat, *_) = self.referee.table, self._one_teams_seats()
        if not kit_of(table.game).has_draws:
            raise IllegalMoveError(f"there is no draw in {table.game.title}")
        if not table.people_of(rival(table.game.team_of(seat))):
            raise IllegalMoveError("the computer always plays on")
        if accepting and table.offering_draw in (None, seat):
            raise ConflictError("the offer of a draw no longer stands")
        (self.referee.offer_draw if is_willing else self.referee.decline_draw)(seat)

    def _clocks_without(self, undone: Moved, before: Event) -> dict[str, float]:
        """Others have the time that they had then. These seats pay for all their own thinking."""
        table, seat = self.referee.table, undone.seat
        if not (table.clock and table.clocks and before.clocks):
            return {}
        clocks = {**before.clocks, **{own: table.clocks[own] for own in self.seats}}
        if table.clock.days:  # The move has renewed the allowance, so its cost is looked up.
            clocks[seat] = min(clocks[seat], before.clocks[seat] - self.log.seconds_for(undone))
        clocks[seat] -= table.clock.increment
        if clocks[seat] <= 0:
            raise IllegalMoveError("without what that move earned, you would have no time left")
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
            raise ForbiddenError(f"that move is for {name} to make")

    def _playing_seats(self) -> list[str]:
        table = self.referee.table
        require_playing(table)
        if people := [seat for seat in self.seats if table.players[seat] == HUMAN]:
            return people
        raise ForbiddenError("the computer is playing that seat: take it back first")

    def _one_teams_seats(self) -> list[str]:
        seats = self._playing_seats()
        if len(set(map(self.referee.table.game.team_of, seats))) > 1:
            raise ParseError("these tokens hold seats of both teams: send one team's")
        return seats
