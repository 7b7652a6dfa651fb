"""A move with the engine's play after it, and what becomes of each die along the way."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import cast

from pipworks.core.contracts.coaching import Analyst
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import OPPONENT, SEATS, VIOLET, Die
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.rules.validation import why_illegal

_TURNS, _LEAST_UNEXPLAINED = 5, 3
_DIE, _INFLUENCE_DIE = 2, 14


def worth(die: Die) -> int:
    """In pips, much as the engine counts material."""
    if die.kind in SEATS:
        return _INFLUENCE_DIE + die.pips
    return _DIE + die.pips * (2 if die.kind == VIOLET else 1)


@dataclass(frozen=True)
class Turn:
    before: HuePosition
    move: HueMove

    @cached_property
    def after(self) -> HuePosition:
        return self.before.after(self.move)

    @cached_property
    def taken(self) -> list[Square]:
        return victims(self.before, self.move)

    @property
    def seat(self) -> str:
        return self.before.seat

    @property
    def rival(self) -> str:
        return OPPONENT[self.before.seat]

    @property
    def acts_on(self) -> Square | None:
        """Where the die that is placed, moved or promoted stands afterwards."""
        move = self.move
        if isinstance(move, Place | Step):
            return move.target
        return move.origin if isinstance(move, Promote) else None

    @property
    def promotes(self) -> bool:
        return isinstance(self.move, Promote) or (
            isinstance(self.move, Step) and self.move.promotes
        )

    def carried(self, square: Square) -> Square | None:
        """Where the die of a square stands afterwards, unless it is removed."""
        if square in self.taken or self.move == Blast(square):
            return None
        is_moved = isinstance(self.move, Step) and self.move.origin == square
        return self.acts_on if is_moved else square

    def source(self, square: Square) -> Square | None:
        """Where the die that is then on a square stood before, unless it is placed."""
        if square != self.acts_on:
            return square
        return self.move.origin if isinstance(self.move, Step | Promote) else None

    def holder(self, square: Square) -> str | None:
        """Who then controls the die of a square, unless it is removed."""
        now = self.carried(square)
        return None if now is None else self.after.owners[now]

    def then(self, reply: HueMove) -> "Turn | None":
        """If the reply is legal."""
        return None if why_illegal(self.after, reply) else turn_of(self.after, reply)


turn_of = lru_cache(maxsize=256)(Turn)  # Each fault is tried on the same few moves.


class Line:
    def __init__(self, position: HuePosition, move: HueMove, analyst: Analyst) -> None:
        self.first, self._choose = turn_of(position, move), analyst.choose
        self._turns = [self.first]

    def turn(self, index: int) -> Turn | None:
        """The engine is asked only for as many turns as are looked at."""
        while len(self._turns) <= index and not (last := self._turns[-1].after).result:
            self._turns.append(turn_of(last, cast(HueMove, self._choose(last))))
        return self._turns[index] if index < len(self._turns) else None

    @property
    def turns(self) -> list[Turn]:
        self.turn(_TURNS - 1)
        return self._turns

    def fall(self, square: Square, since: int) -> int | None:
        """The turn that removes the die which stands on a square before the turn `since`."""
        for index in range(since, _TURNS):
            if not (turn := self.turn(index)):
                break
            if (now := turn.carried(square)) is None:
                return index
            square = now
        return None

    def steps(self, through: int = 1) -> tuple[str, ...]:
        """The moves after the first, up to a turn, and on to the end of any trade."""
        shown: list[Turn] = []
        while turn := self.turn(len(shown) + 1):
            takes_back = shown and shown[-1].taken and shown[-1].acts_on in turn.taken
            if len(shown) >= max(through, 1) and not takes_back:
                break
            shown.append(turn)
            if len(shown) >= through and not turn.taken:
                break
        return tuple(str(turn.move) for turn in shown)

    def unexplained(self) -> tuple[str, ...]:
        """Up to the last turn in which a die is removed or changes hands."""
        eventful = [
            index
            for index, turn in enumerate(self.turns)
            if any(
                turn.holder(square) != turn.before.owners[square] for square in turn.before.dice()
            )
        ]
        return self.steps(max(eventful, default=0) or _LEAST_UNEXPLAINED)


def standing_of(holder: str | None, seat: str) -> int:
    """1 if a seat has a die, -1 if the opponent has it, and 0 if it is frozen or gone."""
    return {seat: 1, NOBODY: 0, None: 0}.get(holder, -1)
