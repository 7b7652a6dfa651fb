"""Turning what a player does into events, and then doing all that needs no player."""

from pipworks.core import dice, limits
from pipworks.core.game import PASS, Move, must_pass, rival
from pipworks.games import kit_of
from pipworks.seating import HUMAN, Seating, seats_of
from pipworks.server import table as log
from pipworks.server.table import Event, Table


class Referee:
    """Moves one table forward in memory. Nothing counts until its events are committed."""

    def __init__(self, table: Table, dice_secret: str) -> None:
        self.table = table
        self.events: list[Event] = []
        self._secret = dice_secret
        self._position = table.position if table.event else table.game.start()

    def create(self, players: Seating, names: dict[str, str]) -> None:
        self._log(log.CREATED, game=self.table.game_text, players=players, names=names)
        self._carry_on()

    def seat(self, seat: str, name: str | None) -> None:
        self._log(log.SEATED, players={seat: HUMAN}, names={seat: name})
        self._carry_on()

    def play(self, move: Move | str) -> None:
        self._move(move)
        self._carry_on()

    def resign(self, seat: str) -> None:
        """A team loses once every person in it has resigned."""
        if seat not in self.table.resigning:
            self._log(log.RESIGN, seat=seat)
        table, team = self.table, self.table.game.team_of(seat)
        people = {each for each in seats_of(table.game, team) if table.players[each] == HUMAN}
        if people <= set(table.resigning):
            self._log(log.END, winner=rival(team), reason="resignation")

    def play_on(self, seat: str) -> None:
        if seat in self.table.resigning:
            self._log(log.PLAY_ON, seat=seat)

    def _move(self, move: Move | str) -> None:
        before = self._position
        self._position = before.play(move)
        self._log(log.MOVE, seat=before.seat, move=str(move))

    def _carry_on(self) -> None:
        """Roll and play forced passes until someone has a choice, or the game is over."""
        roll_showing = kit_of(self.table.game).roll_showing
        while self.table.status == log.PLAYING:
            position = self._position
            if result := position.result:
                self._log(log.END, winner=result.winner, reason=result.reason)
            elif self.table.ply >= limits.MOVES:
                self._log(log.STOP, reason="move limit")
            elif roll_showing and position.rolls():
                roll = roll_showing(dice.faces(self._secret, self.table.ply))
                self._position = position.with_roll(roll)
                self._log(log.ROLL, seat=position.seat, roll=roll)
            elif must_pass(position):
                self._move(PASS)
            else:
                return

    def _log(self, kind: str, **details: object) -> None:
        ply = self.table.ply + (kind == log.MOVE)
        event = Event(self.table.event + 1, kind, ply, str(self._position), details)
        self.events.append(event)
        self.table = self.table.after(event)
