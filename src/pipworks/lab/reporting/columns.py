"""A table as lines of text. No cell is folded: what is too wide goes on in a block below."""

import io
import re
import shutil
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from rich.align import Align
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from pipworks.core.text import printable

_GAP = 2


class _Column(NamedTuple):
    heading: str
    cells: list[str]
    width: int
    is_figure: bool


def paragraph(text: str) -> str:
    width = shutil.get_terminal_size().columns
    return textwrap.fill(printable(text), width, break_long_words=False, break_on_hyphens=False)


def in_columns(headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int) -> str:
    """The first column numbers the rows, in every block. Then come `labels` columns of words."""
    columns = [
        _column(heading, [printable(row[at]) for row in rows], is_figure=not 0 < at <= labels)
        for at, heading in enumerate(headings)
    ]
    return "\n\n".join(map(_drawn, _blocks(columns)))


def _column(heading: str, cells: list[str], *, is_figure: bool) -> _Column:
    """Its heading is broken where that makes it narrower."""
    is_narrow = len(heading) <= max(map(cell_len, cells))
    words = [heading] if is_narrow else re.split("(?<=_)| ", heading)
    return _Column("\n".join(words), cells, max(map(cell_len, words + cells)), is_figure)


def _width(block: list[_Column]) -> int:
    return sum(column.width + _GAP for column in block) - _GAP


def _blocks(columns: list[_Column]) -> list[list[_Column]]:
    room, blocks = shutil.get_terminal_size().columns, [columns[:2]]
    for column in columns[2:]:
        if _width([*blocks[-1], column]) > room:
            blocks.append(columns[:1])
        blocks[-1].append(column)
    return blocks


def _drawn(block: list[_Column]) -> str:
    table = Table(box=None, pad_edge=False)
    for column in block:
        table.add_column(Text(column.heading, justify="right" if column.is_figure else "left"))
    # Justifying would drop the space that a figure leaves for a mark beside it.
    cells = (
        [Align(Text(cell), "right" if each.is_figure else "left") for cell in each.cells]
        for each in block
    )
    for row in zip(*cells, strict=True):
        table.add_row(*row)
    console = Console(
        file=io.StringIO(), width=_width(block), height=1, force_jupyter=False, legacy_windows=False
    )
    lines = console.render_lines(table)
    return "\n".join("".join(piece.text for piece in line).rstrip() for line in lines)
