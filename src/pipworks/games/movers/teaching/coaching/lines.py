"""One way that the next turns may go. Where a roll can punish the move, that roll is made."""

import zlib
from collections.abc import Callable

from pipworks.core.contracts.coaching import Chooser
from pipworks.core.game import PASS, Move
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import ROLLS
from pipworks.games.movers.rules.seats import IN_NOTCH, PIECES, SLOTS
from pipworks.games.movers.teaching.coaching.facts import Exposure, Play, Race, WeighedFact
from pipworks.games.movers.teaching.coaching.odds import HUNTER

_LEAST_TURNS = 2
_PLAIN_ROLLS = [text for text, roll in ROLLS.items() if not roll.big]

Turn = tuple[MoversPosition, Move]
"""A position with its roll made, and the move in it."""
Goal = Callable[[MoversPosition, MoversPosition], bool]


def line_after(play: Play, weighed: WeighedFact | None, choose: Chooser) -> tuple[str, ...]:
    seat, goal = _punishment(play, weighed)
    position, steps = play.after, list[str]()
    while not position.result and (seat or len(steps) < 2 * _LEAST_TURNS):
        turn = None
        if goal and position.seat == seat:
            turn, seat = _reaching(position, goal, choose), None
        rolled, move = turn or _ordinary(position, choose)
        steps += [str(rolled.roll), str(move)]
        position = rolled.play(move)
    return tuple(steps)


def _punishment(play: Play, weighed: WeighedFact | None) -> tuple[str | None, Goal | None]:
    """The opposing seat whose turn shows a fact, and what that turn brings about."""
    centre = play.after.game.terrain.centre
    match weighed and weighed.fact:
        case Exposure(slot):
            return HUNTER[PIECES[slot].seat], lambda _, after: after.places[slot] == IN_NOTCH
        case Race(mover, "homing") if play.after.game.team_of(mover) != play.before.team:
            return mover, lambda before, after: any(
                before.places[slot] != after.places[slot] == centre for slot in SLOTS[mover]
            )
    return None, None


def _reaching(position: MoversPosition, goal: Goal, choose: Chooser) -> Turn | None:
    for roll in ROLLS:  # The likelier ones come first.
        rolled = position.with_roll(roll)
        if moves := [move for move in rolled.moves() if goal(rolled, rolled.play(move))]:
            best = choose(rolled)
            return rolled, best if best in moves else moves[0]
    return None


def _ordinary(position: MoversPosition, choose: Chooser) -> Turn:
    """With a roll that is no double, and can be played if any such can."""
    first = zlib.crc32(str(position).encode()) % len(_PLAIN_ROLLS)
    for roll in _PLAIN_ROLLS[first:] + _PLAIN_ROLLS[:first]:
        rolled = position.with_roll(roll)
        if PASS not in rolled.plays:
            break
    return rolled, choose(rolled)
