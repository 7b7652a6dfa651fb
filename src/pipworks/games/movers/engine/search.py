"""Expectimax over the real odds of the rolls. Values run from -1 to 1, for Light."""

import math

from pipworks.core.compiled.budget import BUDGET, begin, deepest, exhausted
from pipworks.core.compiled.jit import (
    Array,
    Struct,
    allocate,
    constants,
    entry,
    inlined,
    kernel,
    struct,
    wide,
)
from pipworks.core.compiled.machine import count
from pipworks.core.compiled.rng import normal, uniform
from pipworks.core.contracts.lab import GOING, LIGHT_WON
from pipworks.games.movers.engine.board_tables import BOARD_TABLES
from pipworks.games.movers.engine.evaluation import evaluate
from pipworks.games.movers.engine.features import SURVEY, VALUE
from pipworks.games.movers.engine.moves import list_moves
from pipworks.games.movers.engine.rules import ending, is_light, play
from pipworks.games.movers.engine.state import POSITION, ROLL_COUNT, RULES, SCRATCH, WAYS

MOST_DEPTH = 6
MOST_ROOT_MOVES = 256
NO_MOVE = -1
# At each depth, how many moves are looked at again, and how far behind the best they may be.
_CANDIDATES = constants([0, 0, 10, 4, 3, 2, 2])
_MARGINS = constants([0, 0, 0.16, 0.06, 0.04, 0.03, 0.03])
_CERTAIN = 1.001  # A game won now ranks above any that merely looks won.

_WORKSPACE = struct(
    weights=VALUE.table,
    rules=RULES,
    tables=BOARD_TABLES,
    budget=BUDGET,
    survey=SURVEY,
    root_moves=("i8", MOST_ROOT_MOVES + 1),
    root_values=("f8", MOST_ROOT_MOVES + 1),  # for the team that is choosing
    root_size="i8",
    careless="?",
)


def new_workspace(value: Array) -> tuple[Array, Array, Array]:
    """For the parents of the network."""
    fields = allocate(_WORKSPACE, 1)
    fields[0]["weights"] = VALUE.weights(value)
    return fields, allocate(POSITION, MOST_DEPTH + 2), allocate(SCRATCH, MOST_DEPTH + 1)


@inlined
def sign_of(position: Struct) -> float:
    return 1.0 if is_light(position.seat) else -1.0


@kernel
def static_score(own: Struct, position: Struct) -> float:
    end = ending(own.rules, position)
    if end != GOING:
        return _CERTAIN if end == LIGHT_WON else -_CERTAIN
    own.budget.spent += 1
    return sign_of(position) * evaluate(
        own.rules, own.tables, position, own.survey, own.weights, own.careless
    )


@inlined
def _make_move(own: Struct, stack: Array, ply: int, move: int) -> None:
    stack[ply + 1] = stack[ply]
    play(own.rules, stack[ply + 1], move)


@kernel
def expectimax(own: Struct, stack: Array, scratch: Array, ply: int, reach: float) -> float:
    """The value before a roll. A line is followed while `reach` times its chance is at least 1.

    Each seat is taken to make the move that looks best at first sight. So the work goes into the
    likely rolls, and not into comparing moves that are far off.
    """
    position, out = stack[ply], scratch[ply]
    if reach < 1 or ending(own.rules, position) != GOING:
        return static_score(own, position)
    sign, total = sign_of(position), 0.0
    for roll in range(ROLL_COUNT):
        if exhausted(own.budget):
            return 0.0
        position.roll, chance = roll, WAYS[roll] / 216
        size = list_moves(own.rules, position, out)
        goes_on, best, best_move = reach * chance >= 1, -2.0, wide(out.moves[0])
        for index in range(0 if goes_on and size == 1 else size):
            _make_move(own, stack, ply, wide(out.moves[index]))
            value = sign * static_score(own, stack[ply + 1])
            if value > best:
                best, best_move = value, wide(out.moves[index])
        if goes_on:
            _make_move(own, stack, ply, best_move)
            best = sign * expectimax(own, stack, scratch, ply + 1, reach * chance)
        total += chance * best
    return sign * total


@inlined
def _reach_at(depth: int) -> float:
    """Depth 2 sees every reply. Each depth after it follows the plain rolls one turn further."""
    return float(18.01 ** (depth - 2)) if depth > 1 else 0.0


@kernel
def _place(own: Struct, index: int, move: int, value: float) -> None:
    """Put a move at `index`, or ahead of the worse ones before it."""
    while index > 0 and own.root_values[index - 1] < value:
        own.root_moves[index], own.root_values[index] = (
            own.root_moves[index - 1],
            own.root_values[index - 1],
        )
        index -= 1
    own.root_moves[index], own.root_values[index] = move, value


@inlined
def _appeal(own: Struct, position: Struct, move: int) -> float:
    """How much better a move looks to an erring player than it is, in log-odds."""
    comes_home = move >> 4 & 63 == own.rules.centre and not position.seat & 1
    lure = count(move >> 10 & 15) + 2 * comes_home
    return float(own.budget.greed * lure + own.budget.noise * normal(own.budget))


@kernel
def _first_look(own: Struct, stack: Array, scratch: Array) -> None:
    """Rank the moves by the evaluation. Nobody overlooks a win."""
    size, own.root_size = list_moves(own.rules, stack[0], scratch[0]), 0
    own.careless = uniform(own.budget) < own.budget.carelessness
    for index in range(size):
        move = wide(scratch[0].moves[index])
        _make_move(own, stack, 0, move)
        value = sign_of(stack[0]) * static_score(own, stack[1])
        if own.budget.noise and abs(value) < 1:
            value = math.tanh(math.atanh(value) + _appeal(own, stack[0], move) / 2)
        _place(own, own.root_size, move, value)
        own.root_size = min(own.root_size + 1, MOST_ROOT_MOVES - 1)


@inlined
def _include(own: Struct, stack: Array, move: int) -> None:
    """Add a move that a very long list has pushed off its end."""
    for index in range(own.root_size):
        if own.root_moves[index] == move:
            return
    _make_move(own, stack, 0, move)
    _place(own, own.root_size, move, sign_of(stack[0]) * static_score(own, stack[1]))
    own.root_size += 1


@kernel
def think(own: Struct, stack: Array, scratch: Array, wanted: int, also: int) -> None:
    """Sort `root_moves` for `stack[0]`, best first. With none wanted, only `also` is searched."""
    begin(own.budget)
    _first_look(own, stack, scratch)
    if also != NO_MOVE:
        _include(own, stack, also)
    for depth in range(2, min(deepest(own.budget), MOST_DEPTH) + 1):
        floor, looked_at = own.root_values[0] - _MARGINS[depth], 0
        for index in range(own.root_size):
            move = own.root_moves[index]
            is_close = wanted > 0 and index < _CANDIDATES[depth] and own.root_values[index] >= floor
            if own.root_values[0] >= _CERTAIN or not (is_close or index < wanted or move == also):
                continue
            _make_move(own, stack, 0, move)
            value = sign_of(stack[0]) * expectimax(own, stack, scratch, wide(1), _reach_at(depth))
            if own.budget.stopped:
                return
            # Values from different depths do not compare, so those looked at again go first.
            own.root_moves[index], own.root_values[index] = (
                own.root_moves[looked_at],
                own.root_values[looked_at],
            )
            _place(own, looked_at, move, min(value, 1.0))
            looked_at += 1
        if wanted > 0 and looked_at < 2:
            return


@entry
def analyse(own: Array, stack: Array, scratch: Array, wanted: int, also: int) -> None:
    think(own[0], stack, scratch, wanted, also)


@entry
def before_the_roll(own: Array, stack: Array, scratch: Array) -> float:
    """The value for the team to roll: the mean of what `analyse` finds after each roll."""
    total = 0.0
    for roll in range(ROLL_COUNT):
        stack[0].roll = roll
        think(own[0], stack, scratch, wide(1), wide(NO_MOVE))
        total += WAYS[roll] / 216 * min(own[0].root_values[0], 1.0)
    return total
