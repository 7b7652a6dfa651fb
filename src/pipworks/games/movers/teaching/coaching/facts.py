"""The facts that make one position better than another, each weighed in steps of the race."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, Self

from pipworks.games.movers.rules.moves import NOTHING, MoversMove
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import PREY, SLOTS
from pipworks.games.movers.teaching.coaching.odds import (
    ALL_WAYS,
    HUNTER,
    hitting_rolls,
    prospects,
    steps_home,
    ways,
)

Measure = Literal["steps", "homing", "advancing"]

_THE_GAME, _HOME, _ENTRY = 100, 3, 1.5
_WEIGHTS: dict[Measure, float] = {"steps": -0.8, "homing": 5 / ALL_WAYS, "advancing": 2 / ALL_WAYS}
_AIM = 0.6  # The prey moves before a Builder's next roll, so aiming at it is less than a threat.
_LEAST_WAYS = 12  # A smaller difference in the odds explains nothing.
_BARE_MARKER, _COSTLY_STEPS = 0.15, 2


def movers_of(seat: str) -> tuple[str, str]:
    """The Mover of a seat's team, and the other."""
    return ("LM", "DM") if seat.startswith("L") else ("DM", "LM")


@dataclass(frozen=True)
class Play:
    """A move and what it changes. Without one, it stands for the position as it is."""

    before: MoversPosition
    after: MoversPosition
    move: MoversMove | None = None
    hit: tuple[int, ...] = ()
    """The slots of the pieces that it sends back."""

    @classmethod
    def of(cls, position: MoversPosition, move: MoversMove) -> Self:
        raided = position.outcome(move)[3]
        return cls(position, position.play(move), move, tuple(position.captured(raided)))

    @property
    def marker(self) -> str | None:
        """The gap in which it leaves or breaks a marker."""
        changed = self.before.bridges ^ self.after.bridges | self.before.walls ^ self.after.walls
        return min(changed, default=None)

    @property
    def unmarked(self) -> MoversPosition:
        """The position after it, with the markers as they were."""
        after, before = self.after, self.before
        return MoversPosition(
            after.game, after.places, before.bridges, before.walls, after.seat, None
        )


@dataclass(frozen=True)
class Homecoming:
    slot: int


@dataclass(frozen=True)
class Capture:
    """The better move hits more, or dearer pieces."""


@dataclass(frozen=True)
class Exposure:
    """The ways in which one piece can be hit, in the worse position and in the better."""

    slot: int
    worse: int
    better: int


@dataclass(frozen=True)
class Aim:
    """The ways in which the team's Builder can hit any piece."""

    worse: int
    better: int


@dataclass(frozen=True)
class Race:
    mover: str
    measure: Measure
    worse: int
    better: int


@dataclass(frozen=True)
class Marker:
    """The better move leaves or breaks one, though no count shows what that is worth."""


@dataclass(frozen=True)
class WeighedFact:
    fact: Homecoming | Capture | Exposure | Aim | Race | Marker
    weight: float
    is_costly: bool = False


def weightiest(facts: Iterable[WeighedFact]) -> WeighedFact | None:
    return max(facts, key=lambda each: each.weight, default=None)


def differences(worse: Play, better: Play) -> Iterator[WeighedFact]:
    own, theirs = movers_of(worse.before.seat)
    centre = worse.before.game.terrain.centre
    at_home = [[s for s in SLOTS[own] if p.after.places[s] == centre] for p in (worse, better)]
    if len(at_home[1]) > len(at_home[0]):
        (slot,) = {*at_home[1]} - {*at_home[0]}
        yield WeighedFact(Homecoming(slot), _THE_GAME if better.after.result else _HOME, True)
    if worse.after.result or better.after.result:
        return
    taken = [sum(_stake(play.before, slot) for slot in play.hit) for play in (worse, better)]
    if taken[1] > taken[0]:
        yield WeighedFact(Capture(), _HOME + taken[1] - taken[0], True)
    yield from _exposure(worse.after, better.after, own)
    if worse.before.seat in PREY and worse.hit == better.hit:
        yield from _aim(worse.after, better.after, theirs)
    if len(at_home[1]) == len(at_home[0]):
        yield from _race(worse.after, better.after, own, 1)
    if worse.hit == better.hit:
        yield from _race(worse.after, better.after, theirs, -1)
    if better.marker and better.marker != worse.marker:
        yield WeighedFact(Marker(), _BARE_MARKER)


def _stake(position: MoversPosition, slot: int) -> float:
    """What a piece loses by being hit."""
    steps = steps_home(position.game, position.bridges, NOTHING)
    start, place = position.game.board.starts[slot], position.place_of(slot)
    return _ENTRY + max(0, steps.get(start, 0) - steps.get(place, 0))


def _risks(position: MoversPosition, mover: str) -> dict[int, tuple[int, float]]:
    """For each piece, the ways in which it can be hit, and the loss to expect from that."""
    odds = {slot: ways(hitting_rolls(position, HUNTER[mover], slot)) for slot in SLOTS[mover]}
    return {slot: (n, n / ALL_WAYS * _stake(position, slot)) for slot, n in odds.items()}


def _exposure(worse: MoversPosition, better: MoversPosition, mover: str) -> Iterator[WeighedFact]:
    high, low = _risks(worse, mover), _risks(better, mover)
    total = sum(high[slot][1] - low[slot][1] for slot in high)
    for slot in high:
        if total > 0 and high[slot][0] - low[slot][0] >= _LEAST_WAYS:
            weight = _ENTRY * min(total, high[slot][1] - low[slot][1])
            yield WeighedFact(Exposure(slot, high[slot][0], low[slot][0]), weight)


def _any_hit(position: MoversPosition, mover: str) -> int:
    rolls = (hitting_rolls(position, HUNTER[mover], slot) for slot in SLOTS[mover])
    return ways(set().union(*rolls))


def _aim(worse: MoversPosition, better: MoversPosition, mover: str) -> Iterator[WeighedFact]:
    fact = Aim(_any_hit(worse, mover), _any_hit(better, mover))
    if fact.better - fact.worse >= _LEAST_WAYS:
        stake = max(_stake(better, slot) for slot in SLOTS[mover])
        yield WeighedFact(fact, _AIM * stake * (fact.better - fact.worse) / ALL_WAYS)


def _race(
    worse: MoversPosition, better: MoversPosition, mover: str, sign: int
) -> Iterator[WeighedFact]:
    states = [([p.places[s] for s in SLOTS[mover]], p.bridges, p.walls) for p in (worse, better)]
    if states[0] == states[1]:
        return
    both = prospects(worse, mover), prospects(better, mover)
    for measure, unit in _WEIGHTS.items():
        low, high = (getattr(each, measure) for each in both)
        if None in (low, high) or (measure != "steps" and abs(high - low) < _LEAST_WAYS):
            continue
        if (weight := sign * unit * (high - low)) > 0:
            is_costly = measure == "steps" and abs(high - low) >= _COSTLY_STEPS
            yield WeighedFact(Race(mover, measure, low, high), weight, is_costly)


def is_caused_by_marker(race: Race, play: Play, towards: int) -> bool:
    """Whether a move's marker shifts the count in that direction, the pieces standing alike."""
    if not play.marker:
        return False
    without, within = (
        getattr(prospects(each, race.mover), race.measure) for each in (play.unmarked, play.after)
    )
    return without is not None and (within - without) * towards > 0


@dataclass(frozen=True)
class Danger:
    ways: int
    slot: int | None
    """Of the piece that can be hit. None stands for an opposing piece coming home."""


def dangers(position: MoversPosition) -> list[Danger]:
    if position.result:
        return []
    own, theirs = movers_of(position.seat)
    found = [Danger(n, slot) for slot, (n, _) in _risks(position, own).items()]
    found.append(Danger(prospects(position, theirs).homing, None))
    return sorted((each for each in found if each.ways), key=lambda each: -each.ways)
