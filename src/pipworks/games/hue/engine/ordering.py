"""Which moves to try first. With some 350 a turn, this decides what is searched at all."""

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel, wide
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.games.hue.engine.moves import list_moves, targets
from pipworks.games.hue.engine.policy import context, log_odds, look_ahead
from pipworks.games.hue.engine.rules import blasted, controlled, kind_on, pips_on
from pipworks.games.hue.engine.state import INFLUENCE, PLACES, PROMOTES, VIOLET
from pipworks.games.hue.engine.survey import fighters

# A ranked move is `rank << 16 | move`, so that the largest number is the one to try.
PER_LOG_ODDS = 512
_HINTED, _KILLER_BONUS, _MOST_RANK = 30_000, 900, 20_000
_MOST_HISTORY = 1200


@inlined
def removed_by(rules: Struct, position: Struct, move: int) -> int:
    """The squares that a move clears of any die, but for a blasting orange."""
    origin, target = move & 63, move >> 6 & 63
    if move & PLACES or (origin == target and move & PROMOTES):
        return 0
    return blasted(rules, position, origin) if origin == target else 1 << target


@inlined
def may_win(rules: Struct, position: Struct, move: int) -> bool:
    spared = position.kinds[INFLUENCE + 1 - position.side] & ~removed_by(rules, position, move)
    return bool(count(spared) <= rules.lose_at)


@kernel
def rank_by_policy(own: Struct, position: Struct, here: Struct, size: int) -> None:
    """Rank the first `size` of the listed moves of a surveyed position."""
    look_ahead(own.rules, position, here.survey, here.outlook)
    sums = context(own.policy, here.survey)
    for index in range(size):
        move = wide(here.moves[index])
        rank = int(PER_LOG_ODDS * log_odds(own, position, here, sums, move))
        here.moves[index] = max(-_MOST_RANK, min(_MOST_RANK, rank)) << 16 | move


@kernel
def rank_moves(own: Struct, position: Struct, here: Struct, hinted: int) -> int:
    """List and rank the moves, but for placements that would hand the opponent a die."""
    size = list_moves(own.rules, position, here.moves, ~position.zones[1 - position.side])
    rank_by_policy(own, position, here, size)
    for index in range(size):
        move, rank = here.moves[index] & 0xFFFF, here.moves[index] >> 16
        rank += own.history[position.side, move] + _KILLER_BONUS * (move == here.killer)
        here.moves[index] = (_HINTED if move == hinted else rank) << 16 | move
    return size


@inlined
def _worth(position: Struct, dice: int) -> int:
    """A rough price of some dice, for ordering captures."""
    total = 0
    while dice:
        square, dice = lowest(dice), without_lowest(dice)
        kind = kind_on(position, square)
        total += 16 + 8 * pips_on(position, square) + 24 * (kind >= VIOLET) + 64 * (kind > VIOLET)
    return total


@kernel
def rank_captures(own: Struct, position: Struct, here: Struct) -> int:
    """The dearest victims first, by the cheapest takers. A taker is promoted if it can be."""
    rules, side = own.rules, position.side
    mine, prey = controlled(position, side), here.survey.takes[0] & controlled(position, 1 - side)
    left, size = fighters(position, side) if prey else 0, 0
    while left:
        origin, left = lowest(left), without_lowest(left)
        plain, raised = targets(rules, position, origin, mine)
        taken, pips = (plain | raised) & prey, pips_on(position, origin)
        if plain >> origin & 1 and count(rules.straight[origin] & taken) > 1:
            hit = blasted(rules, position, origin)
            gain = _worth(position, hit & prey) - _worth(position, hit & mine | 1 << origin)
            here.moves[size], size = gain << 16 | origin << 6 | origin, size + 1
        while taken:
            target, taken = lowest(taken), without_lowest(taken)
            move = origin | target << 6 | PROMOTES * (raised >> target & 1)
            here.moves[size], size = _worth(position, 1 << target) - pips << 16 | move, size + 1
    return size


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
