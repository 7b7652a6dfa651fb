"""The contents of the board as 64 bytes, one die's code or 0 for each square.

Bytes are frozen and hashable, and `translate` answers a question about every square at once.
"""

from collections.abc import Callable, Iterator, Mapping
from itertools import compress

from pipworks.games.hue.rules.dice import DICE, Die
from pipworks.games.hue.rules.grid import AREA, Square

Cells = bytes

DIE_WITH_CODE = {die.code: die for die in DICE.values()}


def table(fact: Callable[[Die], int]) -> bytes:
    """For `cells.translate`: turns each die into a fact about it, and leaves empty squares 0."""
    return bytes(fact(DIE_WITH_CODE[code]) if code in DIE_WITH_CODE else 0 for code in range(256))


def squares_where(facts: bytes) -> Iterator[Square]:
    return compress(range(AREA), facts)


def packed(dice: Mapping[Square, Die]) -> Cells:
    return bytes(dice[square].code if square in dice else 0 for square in range(AREA))


def unpacked(cells: Cells) -> dict[Square, Die]:
    return {square: DIE_WITH_CODE[cells[square]] for square in squares_where(cells)}
