"""The shape of a board: its hexagons, the gaps between them and the notches around them (M1, M2).

Hexagons, gaps and notches go by their names: `a1`, and `a1:b2` for the gap or notch of two.
"""

import sys
from functools import cache

Axial = tuple[int, int]
"""Hexagons east of the centre along its row, and rows south of it."""

SIDES = ("NE", "E", "SE", "SW", "W", "NW")
_OFFSETS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
_ROW_LETTERS = "abcdefghi"


def joined(a: str, b: str) -> str:
    """The name of the gap or notch of two hexagons."""
    return sys.intern(f"{a}:{b}" if a < b else f"{b}:{a}")


def gap_key(gap: str) -> str:
    """A gap's name in a scene, since one on the rim is named like the notch beside it."""
    return f"gap-{gap}"


def opposite(side: int) -> int:
    return (side + 3) % 6


class HexGrid:
    def __init__(self, radius: int) -> None:
        self.hexagons: dict[str, Axial] = {}
        for row in range(-radius, radius + 1):
            columns = range(max(-radius, -radius - row), min(radius, radius - row) + 1)
            for number, column in enumerate(columns, 1):
                self.hexagons[sys.intern(f"{_ROW_LETTERS[row + radius]}{number}")] = (column, row)
        self._names = {place: name for name, place in self.hexagons.items()}
        self.centre = self._names[0, 0]

        self.notches: dict[str, Axial] = {}
        outside = {cell for place in self._names for cell in _around(place)} - set(self._names)
        for cell in sorted(outside):
            touched = self._touched(cell)
            if len(touched) == 2:
                self.notches[joined(*touched)] = cell

        self.neighbours = {name: self._touched(place) for name, place in self.hexagons.items()}
        """For a hexagon, each neighbour and the side that one leaves by to get there."""
        self.entrances = {name: self._touched(place) for name, place in self.notches.items()}
        """The same for a notch."""
        self.gaps = frozenset(joined(a, b) for a, others in self.neighbours.items() for b in others)

    def _touched(self, place: Axial) -> dict[str, int]:
        cells = enumerate(_around(place))
        return {self._names[cell]: side for side, cell in cells if cell in self._names}


def _around(place: Axial) -> list[Axial]:
    return [(place[0] + east, place[1] + south) for east, south in _OFFSETS]


hex_grid = cache(HexGrid)
