"""The top of the search: which moves are considered, and deepening until the budget is spent."""

from pipworks.core.compiled.budget import begin, deepest, exhausted
from pipworks.core.compiled.jit import Array, Struct, entry, kernel, wide
from pipworks.core.compiled.rng import draw_below, gumbel, normal, uniform
from pipworks.games.hue.engine.evaluation import UNIT
from pipworks.games.hue.engine.finishing import raise_effort
from pipworks.games.hue.engine.habits import appeal, is_self_destructive, looks_pointless
from pipworks.games.hue.engine.moves import list_moves
from pipworks.games.hue.engine.ordering import PER_LOG_ODDS, may_win, rank_by_policy, take_best
from pipworks.games.hue.engine.rules import fill_in
from pipworks.games.hue.engine.search import make_move, reduction, search, static_score
from pipworks.games.hue.engine.survey import NOBODY
from pipworks.games.hue.engine.workspace import DECIDED, NO_MOVE, WIN

_OLDEST = 30_000
_SLOTS_A_POSITION = 4
_BREADTH, _BREADTH_BY_DEPTH = 10, 2
_WORK_A_MOVE = 16  # A small search considers only as many moves as it has this much work for.
_UNSEEN = -WIN - 1


@kernel
def _prepare(own: Struct, plies: Array, table: Array) -> None:
    """Forget the last search, so that this one depends on its position and seed alone."""
    begin(own.budget)
    own.age = own.age % _OLDEST + 1
    if own.age == 1:
        for slot in range(len(table)):
            table[slot].age = 0
    # A small search keeps to the start of the table, which stays in the processor's cache.
    own.table_mask = 1023
    while own.table_mask < len(table) - 1 and own.table_mask // _SLOTS_A_POSITION < own.budget.work:
        own.table_mask = own.table_mask * 2 + 1
    for side in range(2):
        for move in range(own.history.shape[1]):
            own.history[side, move] = 0
    for ply in range(len(plies)):
        plies[ply].killer = NO_MOVE


@kernel
def _list_thinkable(own: Struct, position: Struct, here: Struct) -> int:
    """The legal moves, less each kind that this effort shuns, as long as that leaves any."""
    size = list_moves(own.rules, position, here.moves, own.rules.board)
    for is_first in (True, False):
        kept, shuns = 0, own.budget.spares_own if is_first else own.budget.greed > 0
        for index in range(size if shuns else 0):
            move = wide(here.moves[index])
            if not (
                is_self_destructive(own.rules, position, move)
                if is_first
                else looks_pointless(own.rules, position, move)
            ):
                here.moves[kept], kept = move, kept + 1
        size = kept or size
    return size


@kernel
def _gather(own: Struct, position: Struct, here: Struct, also: int) -> None:
    """The moves that come to mind, most promising first. No player overlooks a win."""
    budget, own.overlooked = own.budget, NOBODY
    static_score(own, position, here)
    if own.mops_up:
        raise_effort(own.rules, budget, position, here.survey)
    if uniform(budget) < budget.carelessness:
        own.overlooked = 1 - position.side
        static_score(own, position, here)
    size = _list_thinkable(own, position, here)
    rank_by_policy(own, position, here, size)
    for index in range(size):
        move, rank = here.moves[index] & 0xFFFF, here.moves[index] >> 16
        if budget.temperature:
            bias = gumbel(budget) + (appeal(own, position, here, move) if budget.greed else 0.0)
            rank = int((rank + PER_LOG_ODDS * budget.temperature * bias) / (1 + budget.temperature))
        rank = WIN if move == also or may_win(own.rules, position, move) else rank
        here.moves[index] = rank << 16 | move
    most = min(int(budget.candidates + uniform(budget)), _BREADTH + budget.work // _WORK_A_MOVE)
    own.root_size = min(size, most)
    for index in range(own.root_size):
        own.root_moves[index], own.root_scores[index] = take_best(here.moves, size - index), _UNSEEN


@kernel
def _place(own: Struct, index: int, score: int) -> None:
    """Give a move its new score, and bring it ahead of the worse ones before it."""
    move = own.root_moves[index]
    while index > 0 and own.root_scores[index - 1] < score:
        own.root_moves[index], own.root_scores[index] = (
            own.root_moves[index - 1],
            own.root_scores[index - 1],
        )
        index -= 1
    own.root_moves[index], own.root_scores[index] = move, score


@kernel
def _tie_break(own: Struct, move: int) -> int:
    """A small bonus, the same in every pass, so that seeds vary the play among near equals."""
    return draw_below(own.budget.seed, move, int(UNIT * own.budget.tolerance) + 1)


@kernel
def _deepen(
    own: Struct, stack: Array, plies: Array, table: Array, depth: int, wanted: int, also: int
) -> None:
    """One pass over the moves. Cut short, it still leaves the best known move first."""
    top, ply = wide(WIN), wide(1)
    breadth = wanted + _BREADTH + _BREADTH_BY_DEPTH * depth * depth
    for index in range(own.root_size):
        move = own.root_moves[index]
        is_exact = index < wanted or move == also or own.budget.noise > 0
        if index >= breadth and depth > 1 and not is_exact and own.root_scores[0] > -DECIDED:
            own.root_scores[index] = min(own.root_scores[index], own.root_scores[index - 1])
            continue
        if index >= wanted and exhausted(own.budget):
            return
        make_move(own, stack, ply - 1, move)
        alpha, score = -top if is_exact else own.root_scores[wanted - 1], top
        bonus = _tie_break(own, move)
        needed = alpha - bonus if abs(alpha) < DECIDED else alpha
        if not is_exact and depth > 1:
            shallower = max(depth - 1 - max(reduction(depth, index) - 1, 0), 1)
            score = -search(own, stack, plies, table, ply, shallower, -needed - 1, -needed)
        if score > needed:
            score = -search(own, stack, plies, table, ply, depth - 1, -top, -needed)
        if own.budget.stopped and depth > 1:
            return
        if abs(score) < DECIDED:
            score += bonus + int(UNIT * own.budget.noise * normal(own.budget))
        # Past the first pass a failed probe is only a bound, and a poorer guide than the old order.
        if is_exact or score > alpha or depth == 1:
            _place(own, index, score)
        else:
            own.root_scores[index] = min(score, own.root_scores[index - 1])


@kernel
def think(own: Struct, stack: Array, plies: Array, table: Array, wanted: int, also: int) -> int:
    """Sort `root_moves` for `stack[0]`, best first, and return the depth reached."""
    _prepare(own, plies, table)
    _gather(own, stack[0], plies[0], also)
    depth, most = 0, deepest(own.budget)
    while depth < most and not own.budget.stopped:
        depth += 1
        _deepen(own, stack, plies, table, depth, wanted, also)
        if WIN - abs(own.root_scores[min(wanted, own.root_size) - 1]) <= depth:
            break
    return depth


@entry
def analyse(own: Array, stack: Array, plies: Array, table: Array, wanted: int, also: int) -> int:
    fill_in(own[0].rules, stack[0])
    return think(own[0], stack, plies, table, wanted, also)
