"""Which moves to try first. With some 350 a turn, this decides what is searched at all."""

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel, wide
from pipworks.games.hue.engine.features import move_features
from pipworks.games.hue.engine.moves import list_moves
from pipworks.games.hue.engine.rules import blasted, controlled
from pipworks.games.hue.engine.state import INFLUENCE, PLACES, PROMOTES

# A ranked move is `rank << 16 | move`, so that the largest number is the one to try.
_PER_LOG_ODDS = 512
_HINTED, _KILLER_BONUS, _MOST_RANK = 30_000, 900, 20_000
_MOST_HISTORY = 1200


@inlined
def _removed(rules: Struct, position: Struct, move: int) -> int:
    origin, target = move & 63, move >> 6 & 63
    if move & PLACES or (origin == target and move & PROMOTES):
        return 0
    return blasted(rules, position, origin) if origin == target else 1 << target


@inlined
def is_tactical(rules: Struct, position: Struct, move: int) -> bool:
    """Whether a move removes a die that the opponent controls."""
    return bool(_removed(rules, position, move) & controlled(position, 1 - position.side))


@inlined
def may_win(rules: Struct, position: Struct, move: int) -> bool:
    return bool(
        position.kinds[INFLUENCE + 1 - position.side] & ~_removed(rules, position, move) == 0
    )


@inlined
def move_priority(own: Struct, position: Struct, survey: Struct, move: int) -> int:
    """How likely the learned policy finds it that this is the best move."""
    who, landing, change = move_features(position, survey, move)
    log_odds = own.policy[who] + own.policy[landing] + own.policy[change]
    return max(-_MOST_RANK, min(_MOST_RANK, int(_PER_LOG_ODDS * log_odds)))


@kernel
def rank_moves(own: Struct, position: Struct, here: Struct, hinted: int) -> int:
    """List and rank the moves, but for placements that would hand the opponent a die."""
    size = list_moves(own.rules, position, here.moves, ~position.zones[1 - position.side])
    for index in range(size):
        move = here.moves[index] & 0xFFFF
        rank = move_priority(own, position, here.survey, move) + own.history[position.side, move]
        rank += _KILLER_BONUS * (move == here.killer)
        here.moves[index] = (_HINTED if move == hinted else rank) << 16 | move
    return size


@kernel
def rank_captures(own: Struct, position: Struct, here: Struct) -> int:
    prey = here.survey.takes[0] & controlled(position, 1 - position.side)
    if prey == 0:  # A blast hits only what its orange could capture.
        return 0
    kept = 0
    for index in range(list_moves(own.rules, position, here.moves, prey)):
        move = here.moves[index] & 0xFFFF
        if is_tactical(own.rules, position, move):
            wins = may_win(own.rules, position, move)
            rank = _HINTED if wins else move_priority(own, position, here.survey, move)
            here.moves[kept], kept = rank << 16 | move, kept + 1
    return kept


@inlined
def take_best(moves: Array, size: int) -> int:
    """Remove and return the best of the first `size` ranked moves."""
    best = moves[0]
    for index in range(size):
        best = max(best, moves[index])
    index = 0
    while moves[index] != best:
        index += 1
    moves[index], moves[size - 1] = moves[size - 1], best
    return wide(best & 0xFFFF)


@inlined
def _nudge(own: Struct, side: int, move: int, amount: int) -> None:
    """History moves less the nearer it already is to its bound."""
    old = own.history[side, move]
    own.history[side, move] = old + amount - old * abs(amount) // _MOST_HISTORY


@kernel
def learn(own: Struct, side: int, here: Struct, first: int, last: int, depth: int) -> None:
    """`moves[first]` refuted the opponent's play, after those behind it up to `last` had failed."""
    amount = min(40 * depth * depth + 40, 500)
    here.killer = here.moves[first] & 0xFFFF
    _nudge(own, side, here.killer, amount)
    for index in range(first + 1, last):
        _nudge(own, side, here.moves[index] & 0xFFFF, -amount // 2)
