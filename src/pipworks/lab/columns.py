"""A table as lines of text. No cell is folded: what is too wide goes on in a block below."""

import re
import shutil
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.cells import cell_len

from pipworks.core.text import printable

_GAP = "  "


def paragraph(text: str) -> str:
    width = shutil.get_terminal_size().columns
    return textwrap.fill(printable(text), width, break_long_words=False, break_on_hyphens=False)


def in_columns(headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int) -> str:
    """The first column numbers the rows, in every block. Then come `labels` columns of words."""
    columns = [
        _column(heading, [printable(row[at]) for row in rows], is_figure=not 0 < at <= labels)
        for at, heading in enumerate(headings)
    ]
    return "\n\n".join("\n".join(_lines(block)) for block in _blocks(columns))


def _column(heading: str, cells: list[str], *, is_figure: bool) -> list[str]:
    """From the bottom up, and padded. Its heading is broken where that makes it narrower."""
    width = max(map(cell_len, cells))
    words = [heading] if len(heading) <= width else re.split("(?<=_)| ", heading)
    texts = [*words, *cells][::-1]
    width = max(map(cell_len, texts))
    pads = [" " * (width - cell_len(text)) for text in texts]
    return [pad + text if is_figure else text + pad for text, pad in zip(texts, pads, strict=True)]


def _blocks(columns: list[list[str]]) -> list[list[list[str]]]:
    room, blocks = shutil.get_terminal_size().columns, [columns[:2]]
    for column in columns[2:]:
        if cell_len(_GAP.join(each[0] for each in [*blocks[-1], column])) > room:
            blocks.append(columns[:1])
        blocks[-1].append(column)
    return blocks


def _lines(block: list[list[str]]) -> Iterator[str]:
    blanks = [" " * cell_len(column[0]) for column in block]
    for cells in reversed(list(zip_longest(*block))):
        yield _GAP.join(cell or blank for cell, blank in zip(cells, blanks, strict=True)).rstrip()
