"""The squares, and what is near what. Both sizes number squares as the 8×8 board does."""

from functools import cache

from pipworks.games.hue.rules.dice import BLUE, INDIGO, KINDS, MAX_PIPS, YELLOW

Square = int
Line = tuple[Square, ...]

WIDTH = 8
AREA = WIDTH * WIDTH
FILES = "abcdefgh"
SQUARE_NAMES = tuple(f"{file}{rank}" for rank in range(1, WIDTH + 1) for file in FILES)
SQUARES = {name: square for square, name in enumerate(SQUARE_NAMES)}

_STRAIGHT = ((0, 1), (1, 0), (0, -1), (-1, 0))
_DIAGONAL = ((1, 1), (1, -1), (-1, -1), (-1, 1))
# The directions that a kind moves in, and how far. The rest take one straight step.
_MOVEMENTS = {
    YELLOW: (_STRAIGHT + _DIAGONAL, 1),
    BLUE: (_STRAIGHT, WIDTH),
    INDIGO: (_DIAGONAL, WIDTH),
}


def square_at(file: int, rank: int) -> Square:
    return rank * WIDTH + file


def offset(a: Square, b: Square) -> tuple[int, int]:
    """How many files and how many ranks apart two squares are."""
    return abs(a % WIDTH - b % WIDTH), abs(a // WIDTH - b // WIDTH)


class Grid:
    """Tables for one board size and one way of measuring distance."""

    def __init__(self, size: int, king_distance: bool) -> None:
        self.size = size
        self._king_distance = king_distance
        self.ranks = tuple(
            tuple(square_at(file, rank) for file in range(size)) for rank in reversed(range(size))
        )
        """The rows as they are written and drawn: Dark's side first."""
        self.squares = tuple(sorted(square for rank in self.ranks for square in rank))
        self.on_board = [square in self.squares for square in range(AREA)]
        self.lines = {kind: {s: self._lines(kind, s) for s in self.squares} for kind in KINDS}
        """For a kind and a square, the squares that it may pass along in each direction."""
        self.neighbours = {
            s: [t for t in self.squares if sum(offset(s, t)) == 1] for s in self.squares
        }
        self.sphere_squares = cache(self._sphere_squares)
        self.spheres = {
            s: [self._sphere(s, pips) for pips in range(MAX_PIPS + 1)] for s in self.squares
        }
        """Each sphere as an integer with a byte for every square: 1 where it covers."""

    def distance(self, a: Square, b: Square) -> int:
        """H2: dice in between make no difference."""
        return max(offset(a, b)) if self._king_distance else sum(offset(a, b))

    def _sphere_squares(self, centre: Square, pips: int) -> list[Square]:
        return [square for square in self.squares if 1 <= self.distance(centre, square) <= pips]

    def _sphere(self, centre: Square, pips: int) -> int:
        return sum(1 << 8 * square for square in self.sphere_squares(centre, pips))

    def _lines(self, kind: str, origin: Square) -> tuple[Line, ...]:
        directions, reach = _MOVEMENTS.get(kind, (_STRAIGHT, 1))
        rank, file = divmod(origin, WIDTH)
        lines = (
            tuple(
                square_at(file + across * n, rank + up * n)
                for n in range(1, reach + 1)
                if 0 <= file + across * n < self.size and 0 <= rank + up * n < self.size
            )
            for across, up in directions
        )
        return tuple(line for line in lines if line)


grid_for = cache(Grid)
