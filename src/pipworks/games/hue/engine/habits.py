"""How a weak level errs: as a learner does, with a plan but with narrow attention."""

from pipworks.core.compiled.jit import Struct, inlined, kernel
from pipworks.core.compiled.machine import count
from pipworks.games.hue.engine.evaluation import WINNING, WON
from pipworks.games.hue.engine.ordering import removed_by
from pipworks.games.hue.engine.rules import controlled, kind_on, pips_on
from pipworks.games.hue.engine.state import (
    GREEN,
    INFLUENCE,
    MAX_PIPS,
    MOST_MOVES,
    PLACES,
    PROMOTES,
    VIOLET,
)
from pipworks.games.hue.engine.survey import NOBODY
from pipworks.games.hue.engine.workspace import MOST_PLIES

# In log-odds.
_AIMLESS, _RECKLESS, _UNSEEN, _ADVANCING = -5.0, -8.0, -3.0, 1.0
_CAPTURE_LURE, _SPHERE_LURE = 1.5, -1.0

_OUTNUMBERED, _ALERT = 3, 0.5
_STALLED = 6
"""Quiet turns after which a player who is winning stops to think."""
_DESPERATE = 16
"""Quiet turns after which any player does, and even a pointless move is worth a thought."""
_FINISHING_WORK, _FINISHING_DEPTH, _FINISHING_CANDIDATES = 200, 3, 22
_AHEAD, _CORNERING_WORK = 0.5, 4000
"""Cornering a die that keeps running away takes a real search."""


@inlined
def looks_pointless(rules: Struct, position: Struct, move: int) -> bool:
    """Whether a move hands the opponent a die, or destroys only one's own. No learner plays it."""
    origin, target, side = move & 63, move >> 6 & 63, position.side
    taken = removed_by(rules, position, move) & position.occupied
    if taken & controlled(position, 1 - side) or position.quiet >= _DESPERATE:
        return False
    is_blast = origin == target and not move & (PLACES | PROMOTES)
    is_coloured = move & PLACES != 0 or kind_on(position, origin) <= VIOLET
    is_gift = is_coloured and position.zones[1 - side] >> target & 1 != 0
    return bool(is_blast or is_gift or taken & controlled(position, side) != 0)


@kernel
def appeal(own: Struct, position: Struct, here: Struct, move: int) -> float:
    """How much sooner a move comes to a learner's mind than to the policy's, in log-odds.

    Its plan is to build up fighters and march them at the opponent's influence dice. Taking dice
    is tempting, if they are noticed. The slow work of growing spheres is not.
    """
    origin, target, side = move & 63, move >> 6 & 63, position.side
    taken = removed_by(own.rules, position, move) & controlled(position, 1 - side)
    if taken:
        is_seen = own.overlooked == NOBODY or taken & own.rules.around[origin]
        return float(_CAPTURE_LURE * own.budget.greed) if is_seen else _UNSEEN
    kind = origin if move & PLACES else kind_on(position, origin)
    pips = 1 if move & PLACES else pips_on(position, origin) + (move & PROMOTES != 0)
    liking = _SPHERE_LURE * own.budget.greed * (kind >= VIOLET)
    is_arriving = move & PLACES != 0 or origin != target
    if is_arriving and here.outlook.dangers[target] >= pips + (kind == GREEN):
        liking += _RECKLESS
    if kind <= VIOLET and not position.zones[side] >> target & 1:  # It leaves the die to nobody.
        liking += _AIMLESS
    if is_arriving and not move & PLACES:
        advances = here.survey.ground[target] // 3 < here.survey.ground[origin] // 3
        is_idle = not move & PROMOTES and (pips < MAX_PIPS or not advances)
        liking += _ADVANCING * advances + _AIMLESS * is_idle
    return float(liking)


@inlined
def concentrate_if_needed(budget: Struct, position: Struct, survey: Struct) -> None:
    """Every level finishes a won game: it thinks clearly once play stalls or resistance is over.

    All but the most careless also wake up when their last influence die is attacked.
    """
    mine, theirs = controlled(position, position.side), controlled(position, 1 - position.side)
    is_over = survey.lead > WON and count(mine) >= _OUTNUMBERED * count(theirs)
    is_stalled = position.quiet >= (_STALLED if survey.lead > WINNING else _DESPERATE)
    influence = position.kinds[INFLUENCE + position.side]
    is_alarmed = count(influence) == 1 and survey.takes[1] & influence != 0
    is_alarmed &= budget.carelessness <= _ALERT
    if (is_over or is_stalled or is_alarmed) and budget.work < _FINISHING_WORK:
        budget.temperature = budget.noise = budget.carelessness = budget.haste = 0
        budget.work, budget.depth = _FINISHING_WORK, max(budget.depth, _FINISHING_DEPTH)
        budget.candidates = _FINISHING_CANDIDATES
    if survey.lead > _AHEAD and position.quiet >= _DESPERATE and budget.work < _CORNERING_WORK:
        budget.work, budget.depth, budget.candidates = _CORNERING_WORK, MOST_PLIES, MOST_MOVES
