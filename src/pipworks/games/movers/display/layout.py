"""Where the hexagons, gaps and notches are in the picture."""

import math
from dataclasses import dataclass
from functools import cache

from pipworks.games.movers.rules.hex_grid import hex_grid

Point = tuple[float, float]

PITCH = 120
"""From one hexagon's centre to the next."""
ROW = PITCH * math.sqrt(3) / 2
_NOTCH_DEPTH = 0.86  # Of the way from the two hexagons to where a third would be centred.


@dataclass(frozen=True)
class Layout:
    radius: int
    flipped: bool

    @property
    def width(self) -> int:
        return PITCH * (2 * self.radius + 1) + 68

    @property
    def height(self) -> int:
        return round(2 * ROW * self.radius) + 272

    @property
    def corner_scale(self) -> float:
        """For what is drawn in the table's empty corners, which grow with the board."""
        return 1 + 0.3 * (self.radius - 2)

    def _point(self, east: float, south: float) -> Point:
        sign = -1 if self.flipped else 1
        across, down = PITCH * (east + south / 2), ROW * south
        return self.width / 2 + sign * across, self.height / 2 + sign * down

    def between(self, pair: str) -> Point:
        """The point halfway between the two hexagons of a gap's or a notch's name."""
        (x1, y1), (x2, y2) = map(self.centre_of, pair.split(":"))
        return (x1 + x2) / 2, (y1 + y2) / 2

    @cache  # noqa: B019 - there are only six layouts.
    def centre_of(self, place: str) -> Point:
        shape = hex_grid(self.radius)
        if place in shape.hexagons:
            return self._point(*shape.hexagons[place])
        (x, y), (far_x, far_y) = self.between(place), self._point(*shape.notches[place])
        return x + (far_x - x) * _NOTCH_DEPTH, y + (far_y - y) * _NOTCH_DEPTH

    def angle_across(self, gap: str) -> int:
        (x1, y1), (x2, y2) = map(self.centre_of, gap.split(":"))
        return round(math.degrees(math.atan2(y2 - y1, x2 - x1)))
