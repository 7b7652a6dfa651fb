"""The number of rounds and the clock that fit an evening."""

import math

from pipworks.core.game import Game
from pipworks.games import kit_of
from pipworks.play.clocks import Clock

CHANGEOVER = 120
"""The seconds between one round's last move and the next round's first."""
_EASY, _LEAST, _MOST = 15, 6, 30
"""Seconds a turn: what rounds are counted by, what three rounds may press it to, and enough."""
_FEW_ROUNDS, _MANY_ROUNDS = 3, 7


def round_seconds(game: Game, clock: Clock) -> float:
    """For a game of the usual length in which both use all their time."""
    turns = kit_of(game).usual_turns(game)
    return len(game.seats) * clock.allowance + turns * clock.increment + CHANGEOVER


def swiss_rounds(game: Game, minutes: float, clock: Clock | None = None) -> int:
    if clock:
        fitting = _MANY_ROUNDS if clock.days else 60 * minutes // round_seconds(game, clock)
    else:
        turns = kit_of(game).usual_turns(game)
        easy, pressed = (60 * minutes // (turns * each + CHANGEOVER) for each in (_EASY, _LEAST))
        odd = easy - 1 + easy % 2  # After an odd number, sides come out even by themselves.
        fitting = max(odd, min(pressed, _FEW_ROUNDS))
    return max(1, min(int(fitting), _MANY_ROUNDS))


def fitting_clock(game: Game, minutes: float, rounds: int) -> Clock:
    """About the longest that fits. No seat has under half a minute, whatever that takes."""
    turns = kit_of(game).usual_turns(game)
    seconds = min(60 * minutes / rounds - CHANGEOVER, turns * _MOST)
    increment = max(1, min(5, math.floor(seconds / turns / 3)))
    each = (seconds - turns * increment) / len(game.seats) / 60
    step = 1 if each >= 5 else 0.5
    return Clock(max(0.5, each // step * step), increment)
