"""A player that tries every move, judges what results, and checks the best against replies."""

import math
import operator
import random
import time
from collections.abc import Callable
from numbers import Real

from pipworks.bots.levels import DEFAULT_LEVEL, EFFORTS, level_named
from pipworks.core import limits
from pipworks.core.errors import IllegalMoveError, LimitError, ParseError
from pipworks.core.game import LIGHT, Move, Position
from pipworks.core.text import quoted
from pipworks.games import kit_of

_WIN = 1e6


class _OutOfTimeError(Exception):
    pass


class Bot:
    """A computer player for any game and seat.

    `seconds` caps the thought for one move. Without it, equal seeds give equal games.
    """

    def __init__(
        self, level: str = DEFAULT_LEVEL, *, seconds: float | None = None, seed: int | None = None
    ) -> None:
        self.level = level_named(level)
        self._seconds = math.inf if seconds is None else _checked_seconds(seconds)
        try:
            self._rng = random.Random(None if seed is None else operator.index(seed))
        except TypeError:
            raise ParseError(f"a seed must be a whole number, not {quoted(seed)}") from None

    def choose(self, position: Position) -> Move:
        """One of `position.moves()`."""
        deadline = time.perf_counter() + self._seconds
        moves = _moves_to_choose_from(position)
        if len(moves) == 1:
            return moves[0]
        self._rng.shuffle(moves)
        outcomes = {move: position.play(move) for move in moves}
        for move, outcome in outcomes.items():
            if outcome.result and outcome.result.winner == position.team:
                return move

        effort, judge = EFFORTS[self.level], _judge_for(position, deadline)
        scores: dict[Move, float] = {}
        checked: dict[Move, float] = {}
        try:
            for move, outcome in outcomes.items():
                scores[move] = judge(outcome) + self._rng.gauss(0, effort.haze)
            for move in sorted(scores, key=scores.__getitem__, reverse=True)[: effort.second_looks]:
                checked[move] = scores[move] + _after_reply(outcomes[move], position.team, judge)
        except _OutOfTimeError:
            pass
        best = checked or scores
        return max(best, key=best.__getitem__, default=moves[0])

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def _checked_seconds(seconds: object) -> float:
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not seconds > 0:  # type: ignore[operator]
        raise ParseError(f"seconds must be a number above 0, not {quoted(seconds)}")
    if not seconds <= limits.THINKING_SECONDS:
        raise LimitError(f"a bot thinks for at most {limits.THINKING_SECONDS} seconds a move")
    return float(seconds)


def _moves_to_choose_from(position: Position) -> list[Move]:
    if not isinstance(position, Position):
        raise ParseError(f"a bot chooses in a position, not in a {type(position).__name__}")
    if position.result:
        raise IllegalMoveError("the game is over, so there is no move to choose")
    if position.rolls():
        raise IllegalMoveError("a roll is due: give the bot position.with_roll(roll)")
    return position.moves()


def _judge_for(root: Position, deadline: float) -> Callable[[Position], float]:
    """How good a position is for the team that is choosing."""
    lead, team = kit_of(root.game).lead, root.team

    def judge(position: Position) -> float:
        if time.perf_counter() > deadline:
            raise _OutOfTimeError
        if result := position.result:
            return 0 if result.winner is None else _WIN if result.winner == team else -_WIN
        return lead(position) if team == LIGHT else -lead(position)

    return judge


def _after_reply(position: Position, team: str, judge: Callable[[Position], float]) -> float:
    """The score once the next seat has made its best move, averaged over its rolls."""
    if position.result:
        return judge(position)
    if rolls := position.rolls():
        return sum(odds * _after_reply(position.with_roll(r), team, judge) for r, odds in rolls)
    best = max if position.team == team else min
    return best(judge(position.play(move)) for move in position.moves())
