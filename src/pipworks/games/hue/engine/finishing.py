"""When a level thinks harder than it usually does, so that no game drags on."""

from pipworks.core.compiled.jit import Struct, inlined
from pipworks.core.compiled.machine import count
from pipworks.games.hue.engine.evaluation import WINNING, WON
from pipworks.games.hue.engine.habits import STUCK
from pipworks.games.hue.engine.rules import beaten_by, controlled, lives
from pipworks.games.hue.engine.state import INFLUENCE, MAX_PIPS, MOST_MOVES
from pipworks.games.hue.engine.workspace import MOST_PLIES

_OUTNUMBERED, _ALERT = 3, 0.5
_STALLED = 6
"""Quiet turns after which a player who is winning stops to think."""
_CLEAR_WORK, _CLEAR_DEPTH, _CLEAR_CANDIDATES = 200, 3, 22
_CLOSING_FACTOR, _CLOSING_WORK = 8, 1600
_AHEAD, _CORNERING_WORK = 0.5, 4000
_FULL_GROWN, _MOST_WHIM = 2, 2.0
"""With more sixes than this, building up dice has run its course, and a learner looks further."""


@inlined
def _needs_a_clear_head(rules: Struct, budget: Struct, position: Struct, survey: Struct) -> bool:
    """Resistance is over, play has stalled, or a level that is alert is about to lose."""
    mine, theirs = controlled(position, position.side), controlled(position, 1 - position.side)
    is_over = survey.lead > WON and count(mine) >= _OUTNUMBERED * count(theirs)
    is_stalled = position.quiet >= (_STALLED if survey.lead > WINNING else STUCK)
    is_attacked = survey.takes[1] & position.kinds[INFLUENCE + position.side] != 0
    is_alarmed = is_attacked and lives(rules, position, position.side) == 1
    return bool(is_over or is_stalled or (is_alarmed and budget.carelessness <= _ALERT))


@inlined
def raise_effort(rules: Struct, budget: Struct, position: Struct, survey: Struct) -> None:
    sixes = count(controlled(position, position.side) & ~beaten_by(position, MAX_PIPS - 1))
    whim = min(max(budget.temperature - 1, 0.0), _MOST_WHIM)  # From `club` up there is none.
    budget.temperature /= 1 + whim * max(0, sixes - _FULL_GROWN)
    if survey.lead > WINNING and budget.depth > 1 and budget.work < _CLOSING_WORK:
        budget.work = min(_CLOSING_FACTOR * budget.work, _CLOSING_WORK)  # It looks for a quick end.
    if budget.work < _CLEAR_WORK and _needs_a_clear_head(rules, budget, position, survey):
        budget.temperature = budget.noise = budget.carelessness = budget.haste = 0
        budget.work, budget.depth = _CLEAR_WORK, max(budget.depth, _CLEAR_DEPTH)
        budget.candidates = _CLEAR_CANDIDATES
    if survey.lead > _AHEAD and position.quiet >= STUCK and budget.work < _CORNERING_WORK:
        # Cornering a die that keeps running away takes a real search.
        budget.work, budget.depth, budget.candidates = _CORNERING_WORK, MOST_PLIES, MOST_MOVES
