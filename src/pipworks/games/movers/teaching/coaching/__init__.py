"""Why a move is good or bad: the odds are counted, a fact put in words, and a line shows it."""

from pipworks.core.contracts.coaching import Chooser, Coaching, Reason
from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.teaching.coaching import words
from pipworks.games.movers.teaching.coaching.findings import Play, dangers, differences, weightiest
from pipworks.games.movers.teaching.coaching.lines import line_after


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
    unplayed, played = Play(position, position), Play.of(position, move)
    line = line_after(played, None, choose)
    if not (main := weightiest(differences(unplayed, played))):
        return Reason(line)
    said = words.Comparison(main, unplayed, played)
    return Reason(line, said.topic, said.in_favour())


def _threats(position: MoversPosition) -> list[str]:
    return [words.threatened(position, danger) for danger in dangers(position)]


COACHING = Coaching[MoversPosition](
    against=_against, in_favour=_in_favour, threats=_threats, habits=words.HABITS
)
