"""The coach's sentences. "You" is the team whose move is judged."""

from dataclasses import dataclass

from pipworks.core.text import counted, listed, sentence
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import PIECES, SEAT_NAMES, broken_by, marker_of
from pipworks.games.movers.teaching.coaching.facts import (
    Aim,
    Capture,
    Danger,
    Exposure,
    Homecoming,
    Play,
    Race,
    WeighedFact,
    is_caused_by_marker,
    movers_of,
)
from pipworks.games.movers.teaching.coaching.odds import ALL_WAYS, HUNTER

_ROLLS = 36

_TOPICS = {"steps": "race", "homing": "home", "advancing": "rolls"}


def _number(ways: int) -> str:
    """So many of 36. A double's big die can make it a fraction."""
    whole, rest = divmod(ways * _ROLLS, ALL_WAYS)
    if not rest:
        return str(whole)
    nearest = whole + (2 * rest >= ALL_WAYS)
    return f"about {min(nearest, _ROLLS - 1)}" if whole else "less than 1"


def _rolls(ways: int) -> str:
    number = _number(ways)
    if not ways:
        return "no roll"
    return f"{number} {'roll' if number.split()[-1] == '1' else 'rolls'} in {_ROLLS}"


def _team(position: MoversPosition, seat: str) -> str:
    return position.game.team_of(seat).title()


def _piece(position: MoversPosition, slot: int) -> str:
    return f"piece {PIECES[slot].number} on {position.place_of(slot)}"


def _hits(play: Play) -> str:
    team = _team(play.before, PIECES[play.hit[0]].seat)
    return f"{team}'s {listed(_piece(play.before, slot) for slot in play.hit)}"


def _marker_kind(play: Play) -> str:
    is_left = len(play.after.bridges | play.after.walls) > len(
        play.before.bridges | play.before.walls
    )
    return (marker_of if is_left else broken_by)(play.before.seat)


def _marker_deed(play: Play, article: str) -> str:
    kind = _marker_kind(play)
    return f"leaves a {kind}" if kind == marker_of(play.before.seat) else f"breaks {article} {kind}"


def _marking(play: Play) -> str:
    return f"{_marker_deed(play, 'the')} between {listed(str(play.marker).split(':'))}"


def threatened(position: MoversPosition, danger: Danger) -> str:
    own, theirs = movers_of(position.seat)
    if danger.slot is None:
        return f"{_team(position, theirs)} can bring a piece home with {_rolls(danger.ways)}."
    target = _piece(position, danger.slot)
    return f"The {SEAT_NAMES[HUNTER[own]]} can hit your {target} with {_rolls(danger.ways)}."


@dataclass(frozen=True)
class Comparison:
    weighed: WeighedFact
    worse: Play
    better: Play

    @property
    def cause(self) -> Play | None:
        """The move whose marker makes the difference, if one does."""
        fact = self.weighed.fact
        if not isinstance(fact, Race):
            return None if isinstance(fact, Homecoming | Capture | Exposure | Aim) else self.better
        towards = fact.better - fact.worse
        for play, sign in ((self.better, 1), (self.worse, -1)):
            is_shared = self.worse.marker == self.better.marker
            if not is_shared and is_caused_by_marker(fact, play, sign * towards):
                return play
        return None

    @property
    def topic(self) -> str:
        if cause := self.cause:
            return _marker_kind(cause) + "s"
        match self.weighed.fact:
            case Race(measure=measure):
                return _TOPICS[measure]
            case Homecoming():
                return "home"
            case Exposure():
                return "hits"
        return "captures"

    def against(self) -> str:
        other, fact = str(self.better.move), self.weighed.fact
        if isinstance(fact, Capture) and self.worse.hit:
            return f"This hits only {_hits(self.worse)}, where {other} {self._deed()}."
        if isinstance(fact, Race) and self.cause is self.better:
            counts = f"{self._count(fact, fact.better)}, not {self._bare(fact, fact.worse)}"
            return f"This misses {other}, which {_marking(self.better)}: then {counts}."
        if isinstance(fact, Exposure | Aim | Race):
            return self._contrast(fact, other)
        return f"This misses {other}, which {self._deed()}."

    def veiled(self) -> str:
        """What is wrong, without naming the better move."""
        match fact := self.weighed.fact:
            case Exposure():
                return f"{self._exposed(fact)}."
            case Aim() | Race():
                return self._contrast(fact, "another move")
            case Homecoming():
                return "This misses a move that brings a piece home."
            case Capture():
                return f"This misses a {'better ' * bool(self.worse.hit)}move that hits a piece."
        return f"This misses a move that {_marker_deed(self.better, 'a')}."

    def in_favour(self) -> str:
        """Beside the position as it stood, or else beside a worse move."""
        other = self.worse.move
        match fact := self.weighed.fact:
            case Exposure(slot, worse, better):
                piece, left = _piece(self.worse.after, slot), _number(better) if better else "none"
                if other:
                    return f"This avoids {other}, after which {_rolls(worse)} can hit your {piece}."
                return (
                    f"This moves your {piece}, where {_rolls(worse)} can hit it, "
                    f"to {self.better.after.place_of(slot)}, where {left} can."
                )
            case Aim() | Race():
                is_marked = self.cause is self.better
                lead = f"This {_marking(self.better)}: now" if is_marked else "After this,"
                instead = f"; {other} makes it" if other else ", where it was"
                counts = self._count(fact, fact.better), self._bare(fact, fact.worse)
                return f"{lead} {counts[0]}{instead} {counts[1]}."
        return f"This {self._deed()}."

    def _deed(self) -> str:
        match self.weighed.fact:
            case Homecoming(slot):
                wins = ", and wins" * bool(self.better.after.result)
                return f"brings piece {PIECES[slot].number} home{wins}"
            case Capture():
                return f"hits {_hits(self.better)}"
        return _marking(self.better)

    def _exposed(self, fact: Exposure) -> str:
        place, number = self.worse.after.place_of(fact.slot), PIECES[fact.slot].number
        return f"On {place} your piece {number} can be hit by {_rolls(fact.worse)}"

    def _contrast(self, fact: Exposure | Aim | Race, other: str) -> str:
        if isinstance(fact, Exposure):
            place, terrain = self.better.after.place_of(fact.slot), self.better.after.game.terrain
            if place == terrain.centre or place in terrain.shape.notches:
                safe = "brings it home" if place == terrain.centre else "leaves it in its notch"
                return f"{self._exposed(fact)}; {other} {safe}."
            return f"{self._exposed(fact)}; on {place}, after {other}, by {_number(fact.better)}."
        lead = f"This {_marking(self.worse)}: now" if self.cause is self.worse else "After this,"
        counts = self._count(fact, fact.worse), self._bare(fact, fact.better)
        return sentence(f"{lead} {counts[0]}; {other} makes it {counts[1]}")

    def _count(self, fact: Aim | Race, count: int) -> str:
        position = self.worse.before
        if isinstance(fact, Aim):
            return f"{_rolls(count)} would let your Builders hit a piece where it stands"
        is_own = fact.mover == movers_of(position.seat)[0]
        whose = "your" if is_own else f"{_team(position, fact.mover)}'s"
        if fact.measure == "steps":
            return f"{whose} pieces are {counted(count, 'step')} from home in all"
        goal = "home" if fact.measure == "homing" else "nearer home"
        return f"{_rolls(count)} can bring one of {whose} pieces {goal}"

    def _bare(self, fact: Aim | Race, count: int) -> str:
        if isinstance(fact, Race) and fact.measure == "steps":
            return str(count)
        return f"{_number(count)} in {_ROLLS}" if count else "none"
