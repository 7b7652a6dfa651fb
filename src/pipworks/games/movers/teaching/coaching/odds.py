"""What the next roll may bring, counted in the 216 ways that the dice can fall."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.paths import (
    PathRules,
    builder_endings,
    mover_endings,
)
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import PREY, SLOTS

ALL_WAYS = 216
HUNTER = {mover: builder for builder, mover in PREY.items()}

Gaps = frozenset[str]


def ways(rolls: Iterable[Roll]) -> int:
    return sum(round(ALL_WAYS * roll.probability) for roll in rolls)


@lru_cache(maxsize=256)
def steps_home(game: Movers, bridges: Gaps, walls: Gaps) -> dict[str, int]:
    """The fewest crossings to pay for, from each place that has a way home. A bridge is free."""
    terrain = game.terrain
    steps, pending = {terrain.centre: 0}, deque([terrain.centre])
    while pending:
        target = pending.popleft()
        for place in _beside(game)[target]:
            crossing = terrain.crossings[place][target]
            is_free = crossing.gap in bridges
            is_open = is_free or (crossing.costs and crossing.gap not in walls)
            total = steps[target] + (not is_free)
            if is_open and total < steps.get(place, total + 1):
                steps[place] = total
                pending.append(place)
    return steps


@lru_cache(maxsize=16)
def _beside(game: Movers) -> dict[str, list[str]]:
    crossings = game.terrain.crossings
    return {target: [p for p in crossings if target in crossings[p]] for target in crossings}


@lru_cache(maxsize=256)
def distances(game: Movers, origin: str) -> dict[str, int]:
    """In hexagons, whatever the numbers and the markers."""
    found, pending = {origin: 0}, deque([origin])
    while pending:
        place = pending.popleft()
        for other in {*game.terrain.crossings[place], *_beside(game)[place]} - found.keys():
            found[other] = found[place] + 1
            pending.append(other)
    return found


@dataclass(frozen=True)
class Prospects:
    """A Mover's, were it to roll now."""

    steps: int | None
    """Of all its pieces together, unless one is shut in."""
    homing: int
    """The ways to roll that can bring a piece home."""
    advancing: int
    """The ways to roll that can bring a piece nearer."""


def prospects(position: MoversPosition, mover: str) -> Prospects:
    game, markers = position.game, (position.bridges, position.walls)
    places = [position.place_of(slot) for slot in SLOTS[mover]]
    steps = steps_home(game, *markers)
    rolls = [_good_rolls(game, place, *markers) for place in {*places} - {game.terrain.centre}]
    return Prospects(
        sum(steps[place] for place in places) if steps.keys() >= {*places} else None,
        ways({roll for homing, _ in rolls for roll in homing}),
        ways({roll for _, advancing in rolls for roll in advancing}),
    )


def homing_from(position: MoversPosition, place: str) -> int:
    """The ways to roll that can bring a piece home from a place."""
    if place == position.game.terrain.centre:
        return 0
    return ways(_good_rolls(position.game, place, position.bridges, position.walls)[0])


@lru_cache(maxsize=16)
def _unmarking(game: Movers) -> PathRules:
    """Pieces get to the same places under these rules, which have fewer endings to list."""
    return Movers({**game.options, "building": "pair"}).path_rules


@lru_cache(maxsize=1024)
def _good_rolls(
    game: Movers, place: str, bridges: Gaps, walls: Gaps
) -> tuple[list[Roll], list[Roll]]:
    steps = steps_home(game, bridges, walls)
    nearer = {end for end in steps if steps[end] < steps.get(place, 0)}
    homing, advancing = [], []
    for roll, hand in game.hands.items():
        ends = mover_endings(_unmarking(game), place, hand, bridges, walls)[None, NOTHING]
        homing += [roll] * (game.terrain.centre in ends)
        advancing += [roll] * (not nearer.isdisjoint(ends))
    return homing, advancing


def chief_hunter(position: MoversPosition, hunter: str, place: str) -> int:
    """The slot of the Builder that the most rolls would bring there."""
    reach = {slot: _reach(position.game, position.place_of(slot)) for slot in SLOTS[hunter]}
    return max(reach, key=lambda slot: ways(reach[slot].get(place, ())))


def hitting_rolls(position: MoversPosition, hunter: str, slot: int) -> set[Roll]:
    """The rolls with which a Builder can hit a piece where it stands."""
    game, place = position.game, position.place_of(slot)
    if place == game.terrain.centre or place in game.terrain.shape.notches:
        return set()
    origins = [position.place_of(each) for each in SLOTS[hunter]]
    return {roll for origin in origins for roll in _reach(game, origin).get(place, ())}


@lru_cache(maxsize=512)
def _reach(game: Movers, origin: str) -> dict[str, list[Roll]]:
    found, everywhere = dict[str, list[Roll]](), frozenset(game.terrain.shape.hexagons)
    for roll, hand in game.hands.items():
        endings = builder_endings(_unmarking(game), origin, hand, everywhere)
        for place in {place for _, raided in endings for place in raided}:
            found.setdefault(place, []).append(roll)
    return found
