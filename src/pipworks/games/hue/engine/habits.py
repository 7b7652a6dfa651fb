"""How a weak level errs: as a learner does, with a plan but with narrow attention."""

from pipworks.core.compiled.jit import Struct, inlined, kernel
from pipworks.core.compiled.machine import count
from pipworks.games.hue.engine.ordering import may_win, removed_by
from pipworks.games.hue.engine.rules import beaten_by, controlled, kind_on, lives, pips_on, reach
from pipworks.games.hue.engine.state import (
    GREEN,
    INFLUENCE,
    MAX_PIPS,
    PLACES,
    PROMOTES,
    RED,
    VIOLET,
)
from pipworks.games.hue.engine.survey import NOBODY, fighters

STUCK = 16
"""Quiet turns after which even a pointless move is worth a thought."""

# In log-odds. The lures grow with a level's greed.
_CAPTURE_LURE, _VIOLET_LURE, _SPHERE_LURE = 1.5, -2.0, -1.2
_AIMLESS, _RECKLESS, _UNSEEN, _PRIZE = -5.0, -8.0, -3.0, 2.0
_A_FIGHTER_MORE, _FIGHTERS_COUNTED = -0.8, 6
_A_PIP, _AIMING, _THREATENING = 0.3, 1.5, 1.0
_ADVANCING, _DRIFTING, _SPREADING = 1.0, -1.5, 2.0


@inlined
def is_self_destructive(rules: Struct, position: Struct, move: int) -> bool:
    """Whether a move removes more of one's own influence dice than of theirs, or loses by it."""
    taken, side = removed_by(rules, position, move), position.side
    lost = count(taken & position.kinds[INFLUENCE + side])
    loses = lost >= lives(rules, position, side) and not may_win(rules, position, move)
    return bool(loses or lost > count(taken & position.kinds[INFLUENCE + 1 - side]))


@inlined
def looks_pointless(rules: Struct, position: Struct, move: int) -> bool:
    """Whether a move hands the opponent a die, or destroys only one's own. No learner plays it."""
    origin, target, side = move & 63, move >> 6 & 63, position.side
    taken = removed_by(rules, position, move) & position.occupied
    if taken & controlled(position, 1 - side) or position.quiet >= STUCK:
        return False
    is_blast = origin == target and not move & (PLACES | PROMOTES)
    is_coloured = move & PLACES != 0 or kind_on(position, origin) <= VIOLET
    is_gift = is_coloured and position.zones[1 - side] >> target & 1 != 0
    return bool(is_blast or is_gift or taken & controlled(position, side) != 0)


@kernel
def appeal(own: Struct, position: Struct, here: Struct, move: int) -> float:
    """How much sooner a move comes to a learner's mind than to the policy's, in log-odds.

    Its plan is to build up a few fighters and aim them at the opponent's influence dice. Taking
    dice is tempting, if they are noticed. The slow work of growing spheres is not.
    """
    origin, target, side, greed = move & 63, move >> 6 & 63, position.side, own.budget.greed
    taken = removed_by(own.rules, position, move) & controlled(position, 1 - side)
    if taken:
        is_seen = own.overlooked == NOBODY or taken & own.rules.around[origin]
        is_prize = taken & position.kinds[INFLUENCE + 1 - side] != 0
        return float((_CAPTURE_LURE * greed if is_seen else _UNSEEN) + _PRIZE * is_prize)
    kind = origin if move & PLACES else kind_on(position, origin)
    pips = 1 if move & PLACES else pips_on(position, origin) + (move & PROMOTES != 0)
    liking = greed * (_VIOLET_LURE * (kind == VIOLET) + _SPHERE_LURE * (kind > VIOLET))
    is_arriving = move & PLACES != 0 or origin != target
    if is_arriving and here.outlook.dangers[target] >= pips + (kind == GREEN):
        liking += _RECKLESS
    if kind <= VIOLET and not position.zones[side] >> target & 1:  # It leaves the die to nobody.
        liking += _AIMLESS
    if move & PLACES:
        return float(
            liking + _A_FIGHTER_MORE * min(count(fighters(position, side)), _FIGHTERS_COUNTED)
        )
    return float(liking + _progress(own.rules, position, here.survey, move, kind, pips))


@inlined
def _progress(
    rules: Struct, position: Struct, survey: Struct, move: int, kind: int, pips: int
) -> float:
    """How far a step or a promotion, after which the die has these pips, serves the plan."""
    origin, target, promotes = move & 63, move >> 6 & 63, move & PROMOTES != 0
    prey = position.kinds[INFLUENCE + 1 - position.side] * (kind < VIOLET)
    others = position.occupied & ~(1 << origin)
    aimed, aims = (
        reach(rules, kind, origin, others) & prey,
        reach(rules, kind, target, others) & prey,
    )
    liking = _AIMING * (aims != 0) + _A_PIP * pips * (promotes and kind < VIOLET)
    liking += _THREATENING * (aims & beaten_by(position, pips + (kind == RED)) != 0)
    if origin == target:
        return float(liking)
    is_nearer = survey.ground[target] // 3 < survey.ground[origin] // 3
    advances = is_nearer if (aims != 0) == (aimed != 0) else aims != 0
    is_idle = not promotes and (pips < MAX_PIPS or not advances)
    liking += (_ADVANCING if advances else _DRIFTING) + _AIMLESS * is_idle
    return float(liking + _SPREADING * (kind > VIOLET and is_nearer))
