"""A move beside a better one, and how a fact about it is told."""

from dataclasses import dataclass, replace
from functools import cached_property

from pipworks.core.contracts.coaching import Analyst, Fault, Reason, Trait, in_turn, phrase
from pipworks.games.hue.rules.dice import NAMES
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.moves import HueMove, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching import traits
from pipworks.games.hue.teaching.coaching.lines import Line, Turn, turn_of
from pipworks.games.hue.teaching.coaching.merits import TRIFLE, Merit, merits, merits_at_a_glance
from pipworks.games.hue.teaching.coaching.naming import die_named
from pipworks.games.hue.teaching.coaching.words import FAULTS, REMEDIES, SECOND_FAULTS

COSTLY = 8
_RESCUES = ("flee", "toughen", "shield", "disarm", "strike")


@dataclass(frozen=True)
class Fact(Trait[Turn]):
    """Its weight is in pips."""

    about: Square | None = None
    """The die whose fate it is about, before the move."""
    remedy: Merit | None = None
    """If none is given, it is the better move's chief merit."""
    through: int = 1
    """The turn of the line that shows it."""


class Comparison:
    def __init__(
        self, position: HuePosition, move: HueMove, better: HueMove, analyst: Analyst
    ) -> None:
        self.position, self.analyst = position, analyst
        self.line, self.better_line = (Line(position, each, analyst) for each in (move, better))
        self.played, self.better = self.line.first, self.better_line.first

    @cached_property
    def missed(self) -> list[Merit]:
        """The merits of the better move that the move played lacks, the weightiest first."""
        found = merits(self.better_line, self.analyst)
        own = {(each.key, each.square) for each in merits_at_a_glance(self.played)}
        return [each for each in found if (each.key, each.square) not in own] or found

    def remedy(self, *plans: str) -> Merit:
        apt = (each for each in self.missed if not plans or each.plan in plans)
        merit = next(apt, Merit("better", "grow", 0))
        if merit.key != "freeze" or merit.weight > TRIFLE:
            return merit
        # Freezing a 1 is seldom the point of a move.
        if traits.spreads(self.better):
            return Merit("spread", "control", merit.weight)
        return replace(merit, key="freeze early")

    def _is_old_news(self, rescue: Merit, fact: Fact) -> bool:
        """Whether the fault has told of the threat, or the move played has taken the attacker."""
        taken = [die_named(self.position, square) for square in self.played.taken]
        return rescue.square == fact.about or rescue.blanks["attacker"] in taken

    def briefly(self, merit: Merit) -> Merit:
        """For a fault that has named the die to take or to win."""
        if isinstance(move := self.better.move, Step) and merit.square in self.better.taken:
            attacker = die_named(self.position, move.origin)
            return replace(merit, key="take it", blanks={"attacker": attacker})
        return replace(merit, key="gain it") if merit.key.startswith("gain") else merit

    def _is_all_in_a_lost_pip(self) -> bool:
        move = self.played.move
        is_alike = isinstance(move, Step) and self.better.move == replace(move, promotes=False)
        return is_alike and not traits.keeps_hold(self.played)

    def told(self, fact: Fact) -> Fault:
        remedy = fact.remedy or self.remedy()
        if remedy.key in _RESCUES and self._is_old_news(remedy, fact):
            remedy = replace(remedy, key="save")
        if self._is_all_in_a_lost_pip():
            remedy = Merit("unpromoted", "control", 0)
        fault = phrase(FAULTS[fact.key], rival=NAMES[self.played.rival], **fact.blanks)
        if fact.also:
            fault = in_turn(fault, phrase(SECOND_FAULTS[fact.also], rival=NAMES[self.played.rival]))
        why = in_turn(fault, remedy.told(self.better, REMEDIES))
        about = remedy.square if fact.about is None else fact.about
        about = None if about is None else self.played.carried(about)
        reason = Reason(
            self.line.steps(fact.through),
            fact.plan,
            why.text,
            fault.text,
            self.better_line.steps(remedy.through),
            is_costly=fact.weight >= COSTLY,
            spots=why.spots,
            fault_spots=fault.spots,
            standing=fact.plan if about is None else SQUARE_NAMES[about],
        )
        return Fault(reason, lambda move: fact.is_true_of(turn_of(self.position, move)))
