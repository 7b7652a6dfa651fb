"""How good a position is: the turns that each team needs to get home, and the risk on the way."""

from collections import Counter
from functools import lru_cache

from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.paths import builder_reach, mover_endings
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import PREY, SLOTS

_SWEEPS = 30  # Also the most turns that a place is charged, should it have no way home.
_BRIDGED = 0.9  # The share of a shortcut over a bridge that is counted on.
_WALL_BESIDE = 0.15
_RISK = 0.8
_TURN = 2.0


def lead(position: MoversPosition) -> float:
    return _TURN * (_turns_needed(position, "LB") - _turns_needed(position, "DB"))


def _turns_needed(position: MoversPosition, hunter: str) -> float:
    """For the Mover that this Builder hunts."""
    game, terrain = position.game, position.game.terrain
    turns = _turns_home(game)
    threats = [_chances_to_hit(game, position.place_of(slot)) for slot in SLOTS[hunter]]
    total = 0.0
    for slot in SLOTS[PREY[hunter]]:
        place = position.place_of(slot)
        needed = turns[place]
        for crossing in terrain.crossings[place].values():
            saving = turns[place] - turns[crossing.target]
            if crossing.gap in position.bridges:
                needed = min(needed, turns[place] - _BRIDGED * saving)
            elif crossing.gap in position.walls and saving > 0:
                total += _WALL_BESIDE
        hit = min(1.0, sum(chances[place] for chances in threats))
        total += needed + _RISK * hit * max(0.0, turns[game.board.starts[slot]] - needed)
    return total


@lru_cache(maxsize=16)
def _turns_home(game: Movers) -> dict[str, float]:
    """The turns that a lone piece expects to need from each place, by value iteration."""
    places = [place for place in game.terrain.crossings if place != game.terrain.centre]
    options: dict[str, Counter[frozenset[str]]] = {place: Counter() for place in places}
    for place in places:
        for roll, hand in game.hands.items():
            ends = mover_endings(game.path_rules, place, hand, NOTHING, NOTHING)[None, NOTHING]
            # Staying is an option because another piece can usually take a bad roll.
            options[place][frozenset([place, *ends])] += round(roll.probability * 216)
    turns = dict.fromkeys(game.terrain.crossings, 0.0)
    for _ in range(_SWEEPS):
        for place in places:
            best = (
                ways * min(map(turns.__getitem__, ends)) for ends, ways in options[place].items()
            )
            turns[place] = 1 + sum(best) / 216
    return turns


@lru_cache(maxsize=1024)
def _chances_to_hit(game: Movers, origin: str) -> dict[str, float]:
    """How likely a Builder piece's next roll lets it enter each hexagon."""
    chances = dict.fromkeys(game.terrain.crossings, 0.0)
    for roll, hand in game.hands.items():
        for hexagon in builder_reach(game.path_rules, origin, hand):
            chances[hexagon] += roll.probability
    return chances
