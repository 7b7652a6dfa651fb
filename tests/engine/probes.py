"""Ways into the kernels that only other kernels call."""

import numba
import numpy as np

from pipworks.core.compiled.batch import new_batch
from pipworks.core.compiled.cache import keep_compiled
from pipworks.games.hue.engine import moves as hue_moves
from pipworks.games.hue.engine import rules as hue_rules
from pipworks.games.hue.engine import state as hue
from pipworks.games.movers.engine import moves as movers_moves
from pipworks.games.movers.engine import rules as movers_rules
from pipworks.games.movers.engine import state as movers


def _cached(function):
    compiled = numba.njit(function)
    keep_compiled(compiled)
    return compiled


@_cached
def _hue_children(rules, start):
    hue_rules.fill_in(rules[0], start[0])
    moves = np.zeros(hue.MOST_MOVES, np.int32)
    size = hue_moves.list_moves(rules[0], start[0], moves, rules[0].board)
    children, endings = np.repeat(start, size), np.zeros(size, np.int64)
    for index in range(size):
        hue_rules.play(rules[0], children[index], np.int64(moves[index]))
        endings[index] = hue_rules.ending(rules[0], children[index])
    return moves[:size], children, endings


@_cached
def _hue_draws(rules, start, source, how_many):
    hue_rules.fill_in(rules[0], start[0])
    spare = np.zeros(hue.MOST_MOVES, np.int32)
    return [hue_moves.random_move(rules[0], start[0], source[0], spare) for _ in range(how_many)]


@_cached
def _movers_children(rules, start, scratch):
    size = movers_moves.list_moves(rules[0], start[0], scratch[0])
    children, endings = np.repeat(start, size), np.zeros(size, np.int64)
    for index in range(size):
        movers_rules.play(rules[0], children[index], np.int64(scratch[0].moves[index]))
        endings[index] = movers_rules.ending(rules[0], children[index])
    return scratch[0].moves[:size].copy(), children, endings


def hue_children(position):
    """The code of each move, the position that it leads to, and whether that ends the game."""
    return _hue_children(hue.rules_of(position.game), hue.pack(position))


def hue_draws(position, how_many):
    return _hue_draws(hue.rules_of(position.game), hue.pack(position), new_batch(0, 0, 0), how_many)


def movers_children(position):
    scratch = np.zeros(1, movers.SCRATCH)
    return _movers_children(movers.rules_of(position.game), movers.packed(position), scratch)
