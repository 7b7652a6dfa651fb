"""Why a move is good or bad: lines are played out, facts found along them, and one put in words."""

from pipworks.core.contracts.coaching import Chooser, Coaching, Reason
from pipworks.games.hue.rules.moves import HueMove
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching import words
from pipworks.games.hue.teaching.coaching.facts import faults, merits, weightiest
from pipworks.games.hue.teaching.coaching.lines import Line
from pipworks.games.hue.teaching.coaching.threats import (
    Attack,
    ControlThreat,
    attacks,
    control_threats,
)
from pipworks.games.hue.teaching.coaching.topics import HABITS, topic_of


def _against(position: HuePosition, move: HueMove, better: HueMove, choose: Chooser) -> Reason:
    played, other = Line(position, move, choose), Line(position, better, choose)
    found = list(faults(played, other))
    if not (main := weightiest(found)):
        return Reason(played.steps(), better_line=other.steps())
    # What the move allows says more, without giving the answer away, than what it misses.
    open_fault = weightiest([f for f in found if not f.is_missed and 2 * f.weight >= main.weight])
    shown = [each.index for each in (main, open_fault) if each and not each.is_missed]
    return Reason(
        played.steps(max(shown, default=0)),
        topic_of(main),
        words.against(main, played, other),
        words.veiled(open_fault or main, played, other),
        other.steps(),
        main.is_costly,
        words.names_the_better(main, played),
    )


def _in_favour(position: HuePosition, move: HueMove, choose: Chooser) -> Reason:
    line = Line(position, move, choose)
    if not (main := weightiest(merits(line))):
        return Reason(line.steps())
    return Reason(line.steps(), topic_of(main), words.in_favour(main, line))


def _threats(position: HuePosition) -> list[str]:
    found: list[Attack | ControlThreat] = [
        *attacks(position, position.seat),
        *control_threats(position),
    ]
    return [words.threatened(each, position.seat) for each in found]


COACHING = Coaching[HuePosition](
    against=_against, in_favour=_in_favour, threats=_threats, habits=HABITS
)
