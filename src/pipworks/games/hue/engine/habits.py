"""How a weak level errs: as a learner does, with a plan but with narrow attention."""

from pipworks.core.compiled.jit import Struct, inlined, kernel
from pipworks.core.compiled.machine import count
from pipworks.games.hue.engine.evaluation import WINNING, WON
from pipworks.games.hue.engine.ordering import removed_by
from pipworks.games.hue.engine.rules import controlled, kind_on, pips_on
from pipworks.games.hue.engine.state import MAX_PIPS, PLACES, PROMOTES, VIOLET
from pipworks.games.hue.engine.survey import NOBODY

# In log-odds. However freely moves are drawn, nobody plays those that are plainly pointless.
_POINTLESS, _AIMLESS, _UNSEEN = -25.0, -4.0, -3.0
_CAPTURE_LURE, _SPHERE_LURE = 2.0, -1.0

_OUTNUMBERED = 3
_STALLED = 6
"""Quiet turns after which a player who is winning stops to think."""
_FINISHING_WORK, _FINISHING_DEPTH, _FINISHING_CANDIDATES = 300, 3, 30


@kernel
def appeal(own: Struct, position: Struct, move: int) -> float:
    """How much sooner a move comes to a learner's mind than to the policy's, in log-odds.

    Taking dice is tempting, if they are noticed. The slow work of growing spheres is not.
    """
    origin, target, side = move & 63, move >> 6 & 63, position.side
    taken = removed_by(own.rules, position, move) & position.occupied
    if taken & controlled(position, 1 - side):
        is_seen = own.overlooked == NOBODY or taken & own.rules.around[origin]
        return float(_CAPTURE_LURE * own.budget.greed) if is_seen else _UNSEEN
    is_blast = origin == target and not move & (PLACES | PROMOTES)
    if is_blast or taken & controlled(position, side):
        return _POINTLESS
    kind = origin if move & PLACES else kind_on(position, origin)
    liking = _SPHERE_LURE * own.budget.greed * (kind >= VIOLET)
    if kind <= VIOLET and not position.zones[side] >> target & 1:  # It gives the die away.
        liking += _POINTLESS if position.zones[1 - side] >> target & 1 else _AIMLESS
    if not move & (PLACES | PROMOTES) and pips_on(position, origin) < MAX_PIPS:
        liking += _AIMLESS
    return float(liking)


@inlined
def concentrate_if_won(budget: Struct, position: Struct, lead: float) -> None:
    """Every level finishes a won game: it thinks clearly once play stalls or resistance is over."""
    mine, theirs = controlled(position, position.side), controlled(position, 1 - position.side)
    is_over = lead > WON and count(mine) > _OUTNUMBERED * count(theirs)
    is_stalled = lead > WINNING and position.quiet >= _STALLED
    if (is_over or is_stalled) and budget.work < _FINISHING_WORK:
        budget.temperature = budget.noise = budget.carelessness = 0
        budget.work, budget.depth = _FINISHING_WORK, max(budget.depth, _FINISHING_DEPTH)
        budget.candidates = _FINISHING_CANDIDATES
