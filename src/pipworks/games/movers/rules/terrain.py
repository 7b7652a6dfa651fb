"""Which numbers carry a piece across which gap, on one board under one crossing rule (M5)."""

from dataclasses import dataclass
from functools import lru_cache

from pipworks.games.movers.rules.board import Board
from pipworks.games.movers.rules.hex_grid import hex_grid, joined, opposite
from pipworks.games.movers.rules.moves import CROSS
from pipworks.games.movers.rules.rolls import COSTS, Cost


@dataclass(frozen=True, slots=True)
class Crossing:
    target: str
    link: str
    """How it is written in a move."""
    gap: str
    """Empty on the way in from a notch, where nothing can stand."""
    facing: tuple[int, ...]
    """The numbers that face each other here."""
    costs: tuple[Cost, ...]
    """Any one of these pays for the crossing."""
    is_open: bool
    """Whether a marker may stand here: between two hexagons, neither of them the centre."""


def _payable(*costs: Cost) -> tuple[Cost, ...]:
    """No roll plays a 12, or a pair with a number above 6."""
    return tuple(cost for cost in costs if cost in COSTS)


class Terrain:
    def __init__(self, board: Board, crossing_rule: str) -> None:
        self.shape = shape = hex_grid(board.radius)
        self.centre = shape.centre
        self._sides = {hexagon: board.sides_of(hexagon) for hexagon in shape.hexagons}
        self._rule = crossing_rule
        self.crossings = {
            place: {target: self._crossing(place, target, side) for target, side in beside.items()}
            for place, beside in (shape.neighbours | shape.entrances).items()
        }
        """From each hexagon and notch to each hexagon beside it."""
        self.exits = {
            cost: {
                place: [crossing for crossing in beside.values() if cost in crossing.costs]
                for place, beside in self.crossings.items()
            }
            for cost in COSTS
        }
        """For each cost and place, the crossings that it pays for."""
        self.gaps_of = {
            place: frozenset(crossing.gap for crossing in beside.values())
            for place, beside in self.crossings.items()
        }

    def _crossing(self, place: str, target: str, side: int) -> Crossing:
        far = self._sides[target][opposite(side)]
        if place in self.shape.notches:
            return Crossing(target, CROSS + target, "", (far,), _payable(far), False)
        near = self._sides[place][side]
        steps = {"leave": {near}, "enter": {far}, "either": {near, far}}[self._rule]
        pair = (max(near, far), min(near, far))
        costs = _payable(*sorted(steps), pair)
        is_open = self.centre not in (place, target)
        return Crossing(target, CROSS + target, joined(place, target), (near, far), costs, is_open)


terrain_for = lru_cache(maxsize=64)(Terrain)
