"""Why a move is good or bad: the odds are counted, a fact put in words, and a line shows it."""

from itertools import chain, islice

from pipworks.core.contracts.coaching import Chooser, Coaching, Reason
from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.teaching.coaching import words
from pipworks.games.movers.teaching.coaching.facts import Play, dangers, differences, weightiest
from pipworks.games.movers.teaching.coaching.habits import HABITS
from pipworks.games.movers.teaching.coaching.lines import line_after

_OTHERS_COMPARED = 6


def _against(
    position: MoversPosition, move: MoversMove, better: MoversMove, choose: Chooser
) -> Reason:
    played, other = Play.of(position, move), Play.of(position, better)
    main = weightiest(differences(played, other))
    line, better_line = line_after(played, main, choose), line_after(other, None, choose)
    if not main:
        return Reason(line, better_line=better_line)
    said = words.Comparison(main, played, other)
    return Reason(line, said.topic, said.against(), said.veiled(), better_line, main.is_costly)


def _in_favour(position: MoversPosition, move: MoversMove, choose: Chooser) -> Reason:
    """A move that gains nothing may still be the least harmful."""
    played = Play.of(position, move)
    line = line_after(played, None, choose)
    others = (Play.of(position, MoversMove(text)) for text in position.plays)
    for worse in chain([Play(position, position)], islice(others, _OTHERS_COMPARED)):
        if main := weightiest(differences(worse, played)):
            said = words.Comparison(main, worse, played)
            return Reason(line, said.topic, said.in_favour())
    return Reason(line)


def _threats(position: MoversPosition) -> list[str]:
    return [words.threatened(position, danger) for danger in dangers(position)]


COACHING = Coaching[MoversPosition](
    against=_against, in_favour=_in_favour, threats=_threats, habits=HABITS
)
