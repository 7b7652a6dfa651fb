"""Sprint: run as far as one die shows, or take one step. The first to land on the line wins."""

import re
from dataclasses import dataclass

from pipworks import Game, IllegalMoveError, Move, ParseError, Position, Result
from pipworks.core.text import compact, quoted

SEATS, FINISH = ("N", "S"), 7


@dataclass(frozen=True, repr=False)
class Run(Move):
    squares: int

    def __str__(self):
        return f"go{self.squares}"


def parse_move(text):
    if found := re.fullmatch("go([1-6])", compact(text)):
        return Run(int(found[1]))
    raise ParseError(f"{quoted(text)} is not a move, as go3 is")


class SprintPosition(Position):
    def __init__(self, game, places, seat, roll=0):
        self._game, self.places, self._seat, self.roll = game, places, seat, roll

    @property
    def here(self):
        return self.places[SEATS.index(self.seat)]

    @property
    def result(self):
        if FINISH in self.places:
            return Result(self.game.team_of(SEATS[self.places.index(FINISH)]), "finish")
        return None

    def rolls(self):
        return [] if self.roll or self.result else [(f"d{face}", 1 / 6) for face in range(1, 7)]

    def with_roll(self, roll):
        if compact(roll) not in dict(self.rolls()):
            raise IllegalMoveError(f"{quoted(roll)} cannot be rolled now")
        return SprintPosition(self.game, self.places, self.seat, int(roll[-1]))

    def moves(self):
        return [Run(n) for n in sorted({1, self.roll}) if self.roll and self.here + n <= FINISH]

    def play(self, move):
        if (run := parse_move(str(move))) not in self.moves():
            raise IllegalMoveError("run by the roll or by one, and not past the line")
        own, places = SEATS.index(self.seat), list(self.places)
        places[own] += run.squares
        return SprintPosition(self.game, tuple(places), SEATS[1 - own])

    def _contents(self):
        return self.places, self.roll

    def __str__(self):
        return f"{self.places[0]} {self.places[1]} {self.seat} {self.roll}"


class Sprint(Game):
    name = "sprint"
    title = "Sprint"
    seats = SEATS
    _light_seats = ("N",)

    def start(self):
        return SprintPosition(self, (0, 0), "N")

    def parse(self, text):
        if found := re.fullmatch("([0-7]) ([0-7]) ([NS]) ([0-6])", text):
            return SprintPosition(self, (int(found[1]), int(found[2])), found[3], int(found[4]))
        raise ParseError(f"{quoted(text)} is not a position, as '0 3 N 0' is")
