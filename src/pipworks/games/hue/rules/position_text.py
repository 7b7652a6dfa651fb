"""Position text: the ranks, the seat to play, the pool and the count of quiet turns."""

import re
from collections import Counter
from collections.abc import Mapping

from pipworks.core.errors import ParseError
from pipworks.core.language import tr, tr_count
from pipworks.core.text import plain, quoted, require_text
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
            tr(
                "a position has 4 fields (the ranks, the seat to play, the pool and the quiet "
                "turns), and this has {fields}",
                fields=len(fields),
            )
        )
    *ranks, seat, pool_text, quiet = fields
    if seat not in SEATS:
        raise ParseError(
            tr(
                "the seat to play, third from the end, must be L or D, not {given}",
                given=quoted(seat),
            )
        )
    if not re.fullmatch("[0-9]{7}", pool_text):
        raise ParseError(
            tr(
                "the pool must be 7 digits in the order {letters}, not {given}",
                letters="".join(COLOURS),
                given=quoted(pool_text),
            )
        )
    if not re.fullmatch("[0-9]{1,9}", quiet):
        raise ParseError(
            tr("the count of quiet turns must be a whole number, not {given}", given=quoted(quiet))
        )
    dice = _parse_ranks(grid, "".join(ranks).split("/"))
    pool = tuple(map(int, pool_text))
    _check_material(dice, pool)
    return packed(dice), seat, pool, int(quiet)


def _parse_ranks(grid: Grid, ranks: list[str]) -> dict[Square, Die]:
    if len(ranks) != grid.size:
        raise ParseError(
            tr_count(
                "the position has {count} rank, and this game's board has {size}",
                "the position has {count} ranks, and this game's board has {size}",
                len(ranks),
                size=grid.size,
            )
        )
    dice: dict[Square, Die] = {}
    for number, squares, rank in zip(range(grid.size, 0, -1), grid.ranks, ranks, strict=True):
        cells = _CELL.findall(rank)
        for cell in cells:
            if cell != "." and cell not in _DICE_BY_TEXT:
                raise ParseError(
                    tr(
                        "rank {rank}: {given} is not a die, which is one of {letters} and then 1 "
                        "to 6 pips",
                        rank=number,
                        given=quoted(cell),
                        letters=" ".join(KINDS),
                    )
                )
        if len(cells) != grid.size:
            raise ParseError(
                tr_count(
                    "rank {rank} has {count} square, not {size}",
                    "rank {rank} has {count} squares, not {size}",
                    len(cells),
                    rank=number,
                    size=grid.size,
                )
            )
        dice |= {s: _DICE_BY_TEXT[c] for s, c in zip(squares, cells, strict=True) if c != "."}
    return dice


def _check_material(dice: Mapping[Square, Die], pool: tuple[int, ...]) -> None:
    totals = Counter(die.kind for die in dice.values())
    totals.update(dict(zip(COLOURS, pool, strict=True)))
    for kind, total in totals.items():
        if total > DICE_OF_A_KIND:
            blanks = {"total": total, "colour": NAMES[kind], "most": DICE_OF_A_KIND}
            raise ParseError(
                tr(
                    "the position has {total} {colour} dice on the board and in the pool, and the "
                    "game has only {most}",
                    **blanks,
                )
                if kind in COLOURS
                else tr(
                    "the position has {total} {colour} dice, and the game has only {most}", **blanks
                )
            )
