"""Alpha-beta below the root. Scores are for the side to move."""

import math

from pipworks.core.compiled.budget import exhausted
from pipworks.core.compiled.jit import Array, Struct, constants, inlined, kernel, wide
from pipworks.core.contracts.lab import DRAWN, GOING, LIGHT_WON
from pipworks.games.hue.engine.evaluation import evaluate
from pipworks.games.hue.engine.ordering import learn, rank_captures, rank_moves, take_best
from pipworks.games.hue.engine.rules import ending, play
from pipworks.games.hue.engine.state import INFLUENCE, PASS
from pipworks.games.hue.engine.survey import NOBODY
from pipworks.games.hue.engine.workspace import (
    DECIDED,
    EXACT,
    LOWER,
    MOST_PLIES,
    NO_MOVE,
    UPPER,
    WIN,
    from_table,
    key_of,
    remember,
)

_CAPTURE_PLIES, _CAPTURES_TRIED = 4, 3
_SAFE_MARGIN, _SAFE_DEPTH = 45, 4  # A lead of this much a ply is trusted, this near the leaves.
_PASS_DEPTH, _PASS_REDUCTION = 3, 3
_BREADTH, _BREADTH_BY_DEPTH = 4, 2  # Moves tried: the first, plus the second times depth squared.
_REDUCTIONS = constants(
    [[int(0.6 + math.log(d + 1) * math.log(n + 1) / 2.4) for n in range(64)] for d in range(64)]
)


@inlined
def reduction(depth: int, tried: int) -> int:
    """How much shallower a move is searched for coming late in the order."""
    return int(_REDUCTIONS[min(depth, 63), min(tried, 63)])


@inlined
def _final_score(end: int, side: int, ply: int) -> int:
    return 0 if end == DRAWN else WIN - ply if end == LIGHT_WON + side else ply - WIN


@inlined
def make_move(own: Struct, stack: Array, ply: int, move: int) -> None:
    stack[ply + 1] = stack[ply]
    play(own.rules, stack[ply + 1], move)


@kernel
def static_score(own: Struct, position: Struct, here: Struct) -> int:
    own.budget.spent += 1
    return evaluate(own.rules, position, here.survey, own.weights, own.overlooked, own.mops_up)


@kernel
def _quiesce(
    own: Struct, stack: Array, plies: Array, ply: int, depth: int, alpha: int, beta: int
) -> int:
    """Play out the best few captures, so that no position is judged halfway through a trade."""
    position, here = stack[ply], plies[ply]
    end = ending(own.rules, position)
    if end != GOING:
        return _final_score(end, position.side, ply)
    best = static_score(own, position, here)
    if (
        best >= beta
        or depth <= -_CAPTURE_PLIES
        or ply >= MOST_PLIES - 1
        or own.overlooked != NOBODY
    ):
        return best
    size = rank_captures(own, position, here)
    for tried in range(min(size, _CAPTURES_TRIED)):
        make_move(own, stack, ply, take_best(here.moves, size - tried))
        best = max(best, -_quiesce(own, stack, plies, ply + 1, depth - 1, -beta, -max(alpha, best)))
        if best >= beta:
            break
    return best


@inlined
def _decides(entry: Struct, score: int, alpha: int, beta: int) -> bool:
    return bool((entry.bound & LOWER and score >= beta) or (entry.bound & UPPER and score <= alpha))


@kernel
def search(  # noqa: C901 - Numba can compile a recursion only within one function.
    own: Struct,
    stack: Array,
    plies: Array,
    table: Array,
    ply: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    # 1. Stop at the horizon or the end of the game.
    position, here = stack[ply], plies[ply]
    if depth <= 0 or ply >= MOST_PLIES - 1 or ending(own.rules, position) != GOING:
        return _quiesce(own, stack, plies, ply, wide(0), alpha, beta)
    if exhausted(own.budget):
        return 0

    # 2. Use what an earlier visit found.
    key, hinted, is_probe = key_of(position), NO_MOVE, beta - alpha == 1
    entry = table[key & own.table_mask]
    if entry.key == key and entry.age == own.age:
        hinted, score = entry.move, from_table(entry.score, ply)
        if is_probe and entry.depth >= depth and _decides(entry, score, alpha, beta):
            return score

    # 3. When safely ahead, trust the evaluation, or see whether even a pass holds.
    static = static_score(own, position, here)
    in_danger = here.survey.takes[1] & position.kinds[INFLUENCE + position.side] != 0
    if is_probe and static >= beta and not in_danger and abs(beta) < DECIDED:
        if depth <= _SAFE_DEPTH and static - _SAFE_MARGIN * depth >= beta:
            return static
        if depth >= _PASS_DEPTH:
            make_move(own, stack, ply, wide(PASS))
            shallower = depth - _PASS_REDUCTION - depth // 4
            if -search(own, stack, plies, table, ply + 1, shallower, -beta, -alpha) >= beta:
                return beta

    # 4. Try the most promising moves: the first in full, the rest by a shallower probe.
    size = rank_moves(own, position, here, hinted)
    breadth = (_BREADTH + _BREADTH_BY_DEPTH * depth * depth) * (1 if is_probe else 2)
    best, best_move, bound = -WIN, NO_MOVE, UPPER
    for tried in range(size):
        if tried >= breadth and best > -DECIDED:
            break
        move = take_best(here.moves, size - tried)
        make_move(own, stack, ply, move)
        score, less = WIN, min(reduction(depth, tried), depth - 1)
        if tried > 0:
            score = -search(own, stack, plies, table, ply + 1, depth - 1 - less, -alpha - 1, -alpha)
        if score > alpha and (tried == 0 or less > 0 or score < beta):
            score = -search(own, stack, plies, table, ply + 1, depth - 1, -beta, -alpha)
        if own.budget.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, best_move, bound = score, move, EXACT
        if score >= beta:
            learn(own, position.side, here, size - tried - 1, size, depth)
            bound = LOWER
            break

    # 5. Leave the answer for later visits.
    remember(
        own,
        entry,
        key,
        best_move if bound != UPPER else hinted,
        from_table(best, -ply),
        depth,
        bound,
    )
    return best
