"""Position text: the ranks, the seat to play, the pool and the count of quiet turns."""

import re
from collections import Counter
from collections.abc import Mapping

from pipworks.core.errors import ParseError
from pipworks.core.text import counted, plain, quoted, require_text
from pipworks.games.hue.rules.cells import Cells, packed
from pipworks.games.hue.rules.dice import COLOURS, DICE, DICE_OF_A_KIND, KINDS, NAMES, SEATS, Die
from pipworks.games.hue.rules.grid import Grid, Square

_CELL = re.compile(r"\.|[^.][0-9]*")
_DICE_BY_TEXT = {str(die): die for die in DICE.values()}


def write_position(
    grid: Grid, dice: Mapping[Square, Die], seat: str, pool: tuple[int, ...], quiet: int
) -> str:
    ranks = "/".join("".join(str(dice.get(square, ".")) for square in rank) for rank in grid.ranks)
    return f"{ranks} {seat} {''.join(map(str, pool))} {quiet}"


def parse_position(grid: Grid, text: str) -> tuple[Cells, str, tuple[int, ...], int]:
    fields = plain(require_text(text, "a position")).upper().split()
    if len(fields) < 4:
        raise ParseError(
            "a position has 4 fields (the ranks, the seat to play, the pool and the quiet turns), "
            f"and this has {len(fields)}"
        )
    *ranks, seat, pool_text, quiet = fields
    if seat not in SEATS:
        raise ParseError(
            f"the seat to play, third from the end, must be L or D, not {quoted(seat)}"
        )
    if not re.fullmatch("[0-9]{7}", pool_text):
        raise ParseError(
            f"the pool must be 7 digits in the order {''.join(COLOURS)}, not {quoted(pool_text)}"
        )
    if not re.fullmatch("[0-9]{1,9}", quiet):
        raise ParseError(f"the count of quiet turns must be a whole number, not {quoted(quiet)}")
    dice = _parse_ranks(grid, "".join(ranks).split("/"))
    pool = tuple(map(int, pool_text))
    _check_material(dice, pool)
    return packed(dice), seat, pool, int(quiet)


def _parse_ranks(grid: Grid, ranks: list[str]) -> dict[Square, Die]:
    if len(ranks) != grid.size:
        raise ParseError(
            f"the position has {counted(len(ranks), 'rank')}, and this game's board has {grid.size}"
        )
    dice: dict[Square, Die] = {}
    for number, squares, rank in zip(range(grid.size, 0, -1), grid.ranks, ranks, strict=True):
        cells = _CELL.findall(rank)
        for cell in cells:
            if cell != "." and cell not in _DICE_BY_TEXT:
                raise ParseError(
                    f"rank {number}: {quoted(cell)} is not a die, "
                    f"which is one of {' '.join(KINDS)} and then 1 to 6 pips"
                )
        if len(cells) != grid.size:
            raise ParseError(f"rank {number} has {counted(len(cells), 'square')}, not {grid.size}")
        dice |= {s: _DICE_BY_TEXT[c] for s, c in zip(squares, cells, strict=True) if c != "."}
    return dice


def _check_material(dice: Mapping[Square, Die], pool: tuple[int, ...]) -> None:
    totals = Counter(die.kind for die in dice.values())
    totals.update(dict(zip(COLOURS, pool, strict=True)))
    for kind, total in totals.items():
        if total > DICE_OF_A_KIND:
            where = " on the board and in the pool" if kind in COLOURS else ""
            raise ParseError(
                f"the position has {total} {NAMES[kind]} dice{where}, "
                f"and the game has only {DICE_OF_A_KIND}"
            )
