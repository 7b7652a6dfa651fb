"""Forced plans: a level plays as usual, except that one simple idea overrides its judgement.

If such a plan beats the level itself, the engine misjudges those rules.
"""

from pipworks.core.compiled.jit import Struct, kernel, wide
from pipworks.games.hue.engine.moves import list_moves
from pipworks.games.hue.engine.ordering import removed_by
from pipworks.games.hue.engine.state import INFLUENCE
from pipworks.games.movers.engine.state import MARKS

NO_PLAN = 0
_CAPTURE = _HOME = 1
_HIT, _BUILD, _BRIDGE, _WALL, _NEVER_BUILD, _NEVER_BRIDGE, _NEVER_WALL = range(2, 9)
PLANS = {
    "hue": {"always capture an influence die": _CAPTURE},
    "movers": {
        "always go home": _HOME,
        "always hit": _HIT,
        "always build": _BUILD,
        "always bridge": _BRIDGE,
        "always wall": _WALL,
        "never build": _NEVER_BUILD,
        "never bridge": _NEVER_BRIDGE,
        "never wall": _NEVER_WALL,
    },
}


@kernel
def hue_choice(own: Struct, position: Struct, here: Struct, plan: int) -> int:
    """After a search: its best move that keeps to the plan, or else any that does."""
    prey = position.kinds[INFLUENCE + 1 - position.side] * (plan == _CAPTURE)
    for index in range(own.root_size if prey else 0):
        if removed_by(own.rules, position, own.root_moves[index]) & prey:
            return wide(own.root_moves[index])
    for index in range(list_moves(own.rules, position, here.moves, 0) if prey else 0):
        if removed_by(own.rules, position, wide(here.moves[index])) & prey:
            return wide(here.moves[index])
    return wide(own.root_moves[0])


@kernel
def _keeps_to(plan: int, centre: int, is_builder: bool, move: int) -> bool:
    if plan == _HOME:
        return not is_builder and move >> 4 & 63 == centre
    if plan == _HIT:
        return move >> 10 & 15 != 0
    exempt = (_BRIDGE, _NEVER_BRIDGE) if is_builder else (_WALL, _NEVER_WALL)
    return plan == NO_PLAN or plan in exempt or (move & MARKS != 0) == (plan < _NEVER_BUILD)


@kernel
def movers_choice(own: Struct, position: Struct, plan: int) -> int:
    """After a search, which ranks every move: the best that keeps to the plan, if any does."""
    for index in range(own.root_size):
        if _keeps_to(plan, own.rules.centre, position.seat & 1 != 0, own.root_moves[index]):
            return wide(own.root_moves[index])
    return wide(own.root_moves[0])
