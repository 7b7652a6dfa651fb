"""One way that the next turns may go. Where a roll can punish the move, that roll is made."""

import zlib
from collections.abc import Callable

from pipworks.core.contracts.coaching import Analyst
from pipworks.core.game import PASS, Move
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import ROLLS
from pipworks.games.movers.rules.seats import IN_NOTCH
from pipworks.games.movers.teaching.coaching.odds import HUNTER
from pipworks.games.movers.teaching.coaching.plays import Play, movers_of

_PLAIN_ROLLS = [text for text, roll in ROLLS.items() if not roll.big]

Turn = tuple[MoversPosition, Move]
"""A position with its roll made, and the move in it."""
Goal = Callable[[MoversPosition, MoversPosition], bool]


def line_after(
    analyst: Analyst, play: Play, fault: str = "", slot: int | None = None
) -> tuple[str, ...]:
    """Up to the turn that shows a fault about a piece, or else of the next turn alone."""
    seat, goal = _punishment(play, fault, slot)
    position, steps = play.after, list[str]()
    while not position.result and (seat or not steps):
        turn = None
        if goal and position.seat == seat:
            turn, seat = _reaching(position, goal, analyst), None
        rolled, move = turn or _ordinary(position, analyst)
        steps += [str(rolled.roll), str(move)]
        position = rolled.play(move)
    return tuple(steps)


def _punishment(play: Play, fault: str, slot: int | None) -> tuple[str | None, Goal | None]:
    """The opposing seat whose turn shows a fault, and what that turn brings about."""
    own, theirs = movers_of(play.before.seat)
    if fault == "exposure" and slot is not None:
        return HUNTER[own], lambda _, after: after.places[slot] == IN_NOTCH
    if fault == "their homing":
        return theirs, lambda before, after: Play(before, after).comes_home
    return None, None


def _reaching(position: MoversPosition, goal: Goal, analyst: Analyst) -> Turn | None:
    for roll in ROLLS:  # The likelier ones come first.
        rolled = position.with_roll(roll)
        if moves := [move for move in rolled.moves() if goal(rolled, rolled.play(move))]:
            best = analyst.choose(rolled)
            return rolled, best if best in moves else moves[0]
    return None


def _ordinary(position: MoversPosition, analyst: Analyst) -> Turn:
    """With a roll that is no double, and can be played if any such can."""
    first = zlib.crc32(str(position).encode()) % len(_PLAIN_ROLLS)
    for roll in _PLAIN_ROLLS[first:] + _PLAIN_ROLLS[:first]:
        rolled = position.with_roll(roll)
        if PASS not in rolled.plays:
            break
    return rolled, analyst.choose(rolled)
