"""How hard a puzzle is: the rating of the weakest bots that solve it."""

from pipworks.bots.ratings import rung_ratings
from pipworks.coach.puzzles.puzzle import Line, Puzzle, continuation, position_after
from pipworks.core.contracts.effort import Effort
from pipworks.games import kit_of

_TRIES = 12
_NEEDED = 8
_A_FURTHER_MOVE = 1 / 6
"""Of the scale."""


def rating_of(puzzle: Puzzle) -> int:
    return max(_weakest_solver(puzzle), least_rating(puzzle))


def least_rating(puzzle: Puzzle) -> int:
    """Far ahead, even the weakest bot looks further to finish a game, as no beginner can."""
    least, *_, most = rung_ratings(puzzle.position.game)
    return least + round(_A_FURTHER_MOVE * (most - least) * (len(puzzle.solution) // 2))


def _weakest_solver(puzzle: Puzzle) -> int:
    """Where the ladder's bots begin to solve it in two tries of three, or else the ladder's top.

    The next rung must solve it too, lest luck decide. Between rungs, the rating is interpolated.
    """
    rungs = kit_of(puzzle.position.game).require_computer().ladder.rungs
    ratings, solved = rung_ratings(puzzle.position.game), list[int]()
    for number, effort in enumerate(rungs):
        seeds = range(number * _TRIES, (number + 1) * _TRIES)
        solved.append(sum(_solves(puzzle, effort, seed) for seed in seeds))
        if number and min(solved[-2:]) >= _NEEDED:
            break
    last_failed = max((n for n, times in enumerate(solved) if times < _NEEDED), default=None)
    if last_failed is None:
        return ratings[0]
    if last_failed == len(rungs) - 1:
        return ratings[-1]
    below, above = solved[last_failed : last_failed + 2]
    weaker, stronger = ratings[last_failed : last_failed + 2]
    return round(weaker + (stronger - weaker) * (_NEEDED - below) / (above - below))


def _solves(puzzle: Puzzle, effort: Effort, seed: int) -> bool:
    engine = kit_of(puzzle.position.game).require_computer().engine()
    played: Line = ()
    while True:
        move = engine.search(position_after(puzzle.position, played), effort, seed)[0].move
        line = continuation(puzzle, played, move)
        if line is None or len(line) <= len(played) + 2:
            return line is not None
        played = line[: len(played) + 2]
