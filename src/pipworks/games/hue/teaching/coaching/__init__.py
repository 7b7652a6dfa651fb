"""Why a move is good or bad: lines are played out, and facts along them are put in words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, tee

from pipworks.core.contracts.coaching import Analyst, Coaching, Fault, Reason, in_turn
from pipworks.core.contracts.effort import Effort
from pipworks.games.hue.rules.moves import HueMove
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.comparison import Comparison
from pipworks.games.hue.teaching.coaching.faults import faults_with_dice
from pipworks.games.hue.teaching.coaching.lines import Line
from pipworks.games.hue.teaching.coaching.merits import merits
from pipworks.games.hue.teaching.coaching.plans import PLANS
from pipworks.games.hue.teaching.coaching.style import faults_of_style, with_second_faults
from pipworks.games.hue.teaching.coaching.threats import threats


def _faults(
    position: HuePosition, move: HueMove, better: HueMove, analyst: Analyst
) -> Iterator[Fault]:
    case = Comparison(position, move, better, analyst)
    facts = [*faults_with_dice(case), *faults_of_style(case)]
    facts.sort(key=lambda each: -each.weight)
    true, again = tee(
        f for f in facts if f.is_true_of(case.played) and not f.is_true_of(case.better)
    )
    return map(case.told, chain(true, with_second_faults(case.played, again)))


def _in_favour(position: HuePosition, move: HueMove, analyst: Analyst) -> Reason:
    line = Line(position, move, analyst)
    if not (found := merits(line, analyst)):
        return Reason(line.unexplained())
    chief, why = found[0], found[0].told(line.first)
    # How a win begins teaches more than that it wins.
    if chief.key == "forced win" and found[1:] and found[1].weight >= 1:
        why = in_turn(found[1].told(line.first), replace(chief, key="forced too").told(line.first))
        chief = replace(chief, plan=found[1].plan)
    return Reason(line.steps(chief.through), chief.plan, why.text, spots=why.spots)


COACHING = Coaching[HuePosition](
    faults=_faults,
    ranking=(Effort(work=12_000, depth=3), 32),
    in_favour=_in_favour,
    line=lambda *played: Line(*played).unexplained(),
    threats=lambda position: list(threats(position)),
    plans=PLANS,
)
