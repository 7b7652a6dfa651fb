"""In-Hue-Ence against itself, logged as samples for the evaluation and lessons for the policy."""

import threading

import numba
import numpy as np

from pipworks.core.compiled.budget import set_budget
from pipworks.core.compiled.jit import Array, Struct, struct, wide
from pipworks.core.compiled.rng import number_below, uniform
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.lab import DRAWN, GOING, LIGHT_WON
from pipworks.games.hue.engine.evaluation import UNIT, material
from pipworks.games.hue.engine.moves import random_move
from pipworks.games.hue.engine.root import think
from pipworks.games.hue.engine.rules import ending, fill_in, play
from pipworks.games.hue.engine.state import POSITION, pack, rules_of
from pipworks.games.hue.engine.survey import MOST_FEATURES
from pipworks.games.hue.engine.workspace import NO_MOVE, new_workspace
from pipworks.games.hue.rules.game import Hue

DISCOUNT = 0.999  # It makes a quick win worth more than a slow one.
RANDOM_MOVES, SECOND_CHOICES, OPENING = 0.008, 0.03, 7
LONG_LOOKS, LONG_LOOK_WORK = 0.06, 250
MOST_TURNS, MOST_QUIET = 600, 8
WON, TURNS_WON, PLAYED_OUT = 0.93, 6, 0.3
"""A game stops after so many turns above that score, unless it is among those played out."""

_TURN = struct(
    features=("u2", MOST_FEATURES), size="i2", prior="f4", target="f4", quiet="i2", explored="?"
)
LESSON = struct(position=POSITION, best="i8", game="i8")


class SelfPlay(threading.local):
    def __init__(self, value: Array, policy: Array, work: int, blend: float) -> None:
        self._space, self._work, self._blend = new_workspace(value, policy), work, blend

    def play(self, wanted: int, number: int, game: Hue, seed: int) -> tuple[Array, Array]:
        """Whole games of at least `wanted` turns in all. The lessons carry `number`."""
        fields = self._space[0]
        fields["rules"], fields["mops_up"] = rules_of(game), False
        set_budget(fields[0]["budget"], Effort(work=self._work, temperature=0.6), seed)
        turns, lessons = (np.zeros(wanted + MOST_TURNS, kind) for kind in (_TURN, LESSON))
        played, taught = _play(*self._space, pack(game.start()), turns, lessons, self._blend)
        lessons["game"], turns = number, turns[:played]
        return turns[turns["quiet"] <= MOST_QUIET], lessons[:taught].copy()


@numba.njit(nogil=True)
def _play(
    fields: Array,
    stack: Array,
    plies: Array,
    table: Array,
    start: Array,
    turns: Array,
    lessons: Array,
    blend: float,
) -> tuple[int, int]:
    own, usual_work, played, taught = fields[0], fields[0].budget.work, 0, 0
    fill_in(own.rules, start[0])
    while played < len(turns) - MOST_TURNS:
        stack[0], first, opening = start[0], played, number_below(own.budget, OPENING)
        patience, won = MOST_TURNS if uniform(own.budget) < PLAYED_OUT else TURNS_WON, 0
        while (
            ending(own.rules, stack[0]) == GOING and played - first < MOST_TURNS and won < patience
        ):
            turn, looks_long = turns[played], uniform(own.budget) < LONG_LOOKS
            own.budget.work = LONG_LOOK_WORK + 4 * usual_work if looks_long else usual_work
            think(own, stack, plies, table, wide(1), wide(NO_MOVE))
            _log(own, stack[0], plies[0].survey, turn)
            won, move = (won + 1) * (abs(turn.target) > WON), own.root_moves[0]
            if looks_long and own.root_size > 1:
                lessons["position"][taught], lessons[taught].best = stack[0], move
                taught += 1
            if played - first < opening or uniform(own.budget) < RANDOM_MOVES:
                move = random_move(own.rules, stack[0], own.budget, plies[0].moves)
            elif uniform(own.budget) < SECOND_CHOICES:
                move = own.root_moves[number_below(own.budget, min(own.root_size, 10))]
            turn.explored = move != own.root_moves[0]
            play(own.rules, stack[0], move)
            played += 1
        _look_back(ending(own.rules, stack[0]), stack[0].side, turns[first:played], blend)
    return played, taught


@numba.njit(nogil=True)
def _log(own: Struct, position: Struct, survey: Struct, turn: Struct) -> None:
    turn.size, turn.prior, turn.quiet = survey.size, material(position), position.quiet
    for index in range(survey.size):
        turn.features[index] = survey.features[index]
    turn.target = np.tanh(own.root_scores[0] / UNIT)


@numba.njit(nogil=True)
def _look_back(end: int, side: int, turns: Array, blend: float) -> None:
    """Blend each turn's score with what came after. `side` is to move when the game stops."""
    later = 0.0 if end == DRAWN else 1.0 if end == LIGHT_WON + side else -1.0
    later = -turns[-1].target if end == GOING else later
    for index in range(len(turns) - 1, -1, -1):
        turn = turns[index]
        if not turn.explored:  # What follows another move says nothing of the best one.
            turn.target += blend * (-DISCOUNT * later - turn.target)
        later = turn.target
