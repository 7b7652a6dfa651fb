"""Positions as observations and moves as actions, as all the environments write them."""

import operator
import random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from pipworks.bots.arguments import whole_number
from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, ParseError
from pipworks.core.game import Game, Move, Position
from pipworks.core.text import quoted, unknown
from pipworks.games import kit_of, load

__all__ = ["VERSION", "Encoding"]

VERSION = 1
MOST_FEATURE = 99


def game_from(game: Game | str, options: dict[str, object]) -> Game:
    return load(str(game) if isinstance(game, Game) else game, **options)


def checked_cap(max_turns: object) -> int:
    return whole_number(max_turns, "max_turns", 1, limits.MOVES)


def position_in(game: Game, position: object) -> Position:
    """The kernels trust what they are given."""
    if not isinstance(position, Position) or position.game != game:
        raise ParseError(f"this takes a position of {quoted(game)}")
    return position


def rolled(position: Position, dice: random.Random) -> Position:
    """With a roll, if one is due."""
    rolls = position.rolls()
    return position.with_roll(dice.choices(*zip(*rolls, strict=True))[0]) if rolls else position


def rewards_in(position: Position) -> list[float]:
    """For each seat."""
    winner, game = position.result and position.result.winner, position.game
    return [0.0 if not winner else 1.0 if game.team_of(s) == winner else -1.0 for s in game.seats]


class Encoding:
    def __init__(self, game: Game | str, **options: object) -> None:
        self.game = game_from(game, options)
        self._simulator = kit_of(self.game).require_lab().simulator(self.game)
        self.actions, self.features = self._simulator.actions, self._simulator.features

    def observe(
        self, position: Position, seat: str | None = None
    ) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """A seat's observation, and the mask of what it may do. By default the seat to play's."""
        seen, mask = self._simulator.observe(position_in(self.game, position))
        if seat not in (None, position.seat):
            if seat not in self.game.seats:
                raise unknown("seat", seat, self.game.seats)
            seen[-len(self.game.seats) :] = [each == seat for each in self.game.seats]
            mask[:] = False
        return seen, mask

    def position_of(self, observation: ArrayLike) -> Position:
        seen = np.asarray(observation).astype(np.int8)
        if seen.shape != (self.features,):
            raise ParseError(f"an observation has {self.features} numbers, not shape {seen.shape}")
        try:
            return self._simulator.position_of(seen)
        except (LookupError, TypeError):
            raise ParseError("those numbers are not an observation of this game") from None

    def action_of(self, position: Position, move: Move | str) -> int:
        parsed = kit_of(self.game).notation.parse_move(str(move))
        position_in(self.game, position).play(parsed)
        return self._simulator.action_of(position, parsed)

    def move_of(self, position: Position, action: Any) -> Move:
        """Raises `IllegalMoveError`, with the rules' reason, unless the mask allows the action."""
        try:
            move = self._simulator.move_of(position_in(self.game, position), operator.index(action))
        except TypeError:
            raise IllegalMoveError(f"an action is a whole number, not {quoted(action)}") from None
        position.play(move)
        return move

    def __reduce__(self) -> tuple[type["Encoding"], tuple[Game]]:
        return Encoding, (self.game,)
