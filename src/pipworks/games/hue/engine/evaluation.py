"""How good a position is for the side to move."""

import math

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel
from pipworks.core.compiled.machine import above, count, load, lowest, without_lowest
from pipworks.core.compiled.network import forward
from pipworks.games.hue.engine.features import list_features
from pipworks.games.hue.engine.rules import controlled, kind_on, pips_on
from pipworks.games.hue.engine.state import INFLUENCE, MAX_PIPS, RED
from pipworks.games.hue.engine.survey import fighters

UNIT = 400
"""A score is this many times the network's output."""
MOST = 30 * UNIT
_LOG_ODDS = {6: (2.25, 1.1), 8: (3.05, 1.35)}
"""On each size of board, the factor and the power that turn a lead into log-odds of winning.

In a long game a small lead means little. `tools/calibration.py` checks them.
"""

# The network learns a correction to this plain count of material.
_INFLUENCE_DIE, _DIE, _PIP, _SQUARE = 0.25, 0.035, 0.018, 0.003

# Between these two leads the game is as good as won. Every move then looks alike to the network,
# which knows only who wins, so its say shrinks and the hunt for the last dice takes over.
WINNING, WON, _SAY_ONCE_WON = 1.1, 1.8, 0.15
_STRETCH = 6  # About how much faster a score rises past `WINNING` than the chances do.
_TAKEN, _IN_RANGE, _STEP_AWAY, _PIP_SHORT = 0.6, 0.55, 0.025, 0.025

_FADE_AT_QUIET_LIMIT = 0.8


@inlined
def material(position: Struct) -> float:
    side, kinds, defences = position.side, position.kinds, load(position.defences, 0)
    own, theirs = controlled(position, side), controlled(position, 1 - side)
    pips = 0
    for level in range(1, MAX_PIPS):
        pips += count(own & above(defences, level)) - count(theirs & above(defences, level))
    influence = count(kinds[INFLUENCE + side]) - count(kinds[INFLUENCE + 1 - side])
    dice = count(own) - count(theirs)
    squares = count(position.zones[side]) - count(position.zones[1 - side])
    return float(_INFLUENCE_DIE * influence + _DIE * dice + _PIP * pips + _SQUARE * squares)


@kernel
def _mop_up(position: Struct, side: int) -> float:
    """Grows with each influence die taken, and as a strong enough fighter nears another."""
    prey, hunters = position.kinds[INFLUENCE + 1 - side], fighters(position, side)
    progress, most_in_range = _TAKEN * (8 - count(prey)), 0.0
    while prey:
        target, prey = lowest(prey), without_lowest(prey)
        left = hunters
        while left:
            square, left = lowest(left), without_lowest(left)
            attack = min(pips_on(position, square) + (kind_on(position, square) == RED), MAX_PIPS)
            steps = abs((square & 7) - (target & 7)) + abs((square >> 3) - (target >> 3))
            # The prey can promote too: every pip short of six counts, and those needed now twice.
            short = MAX_PIPS - attack + max(0, pips_on(position, target) - attack)
            most_in_range = max(most_in_range, _IN_RANGE - _STEP_AWAY * steps - _PIP_SHORT * short)
    return float(progress + most_in_range)


@kernel
def evaluate(
    rules: Struct, position: Struct, survey: Struct, weights: Array, overlooked: int, mops_up: bool
) -> int:
    list_features(rules, position, survey, overlooked)
    survey.lead = lead = forward(weights, survey.features, survey.size) + material(position)
    if mops_up and abs(lead) > WINNING:
        share = min(1.0, (abs(lead) - WINNING) / (WON - WINNING))
        hunt = _mop_up(position, position.side ^ (lead < 0))
        lead = math.copysign(WINNING + _SAY_ONCE_WON * (abs(lead) - WINNING) + share * hunt, lead)
    # A lead fades as the quiet limit nears, so whoever has it makes progress. It fades slowly at
    # first, or no die would ever be walked up to its prey.
    fade = 1 - _FADE_AT_QUIET_LIMIT * (position.quiet / rules.quiet_limit) ** 2
    return max(-MOST, min(MOST, int(UNIT * lead * fade)))


def chance_of(score: int, size: int) -> float:
    lead = abs(score) / UNIT
    lead = min(lead, WINNING) + max(0, lead - WINNING) / _STRETCH
    factor, power = _LOG_ODDS[size]
    return 1 / (1 + math.exp(-math.copysign(factor * lead**power, score)))
