"""Where the squares and the pool are in the picture."""

from dataclasses import dataclass

from pipworks.games.hue.rules.dice import COLOURS
from pipworks.games.hue.rules.grid import WIDTH, Square

CELL, MARGIN, TRAY = 100, 26, 104


@dataclass(frozen=True)
class Layout:
    size: int
    flipped: bool

    @property
    def width(self) -> int:
        return CELL * self.size + 2 * MARGIN

    @property
    def height(self) -> int:
        return self.width + TRAY + 12

    @property
    def slot_width(self) -> float:
        return CELL * self.size / len(COLOURS)

    def centre_of(self, square: Square) -> tuple[float, float]:
        rank, file = divmod(square, WIDTH)
        x, y = MARGIN + CELL * (file + 0.5), MARGIN + CELL * (self.size - rank - 0.5)
        return (self.width - x, self.width - y) if self.flipped else (x, y)

    def slot_of(self, colour: str) -> tuple[float, float]:
        """The centre of a colour's place in the tray, which is always below the board."""
        return MARGIN + self.slot_width * (COLOURS.index(colour) + 0.5), self.width + TRAY / 2


def pool_key(colour: str) -> str:
    return f"pool-{colour}"
