"""Each game of a file as it was written, so that one which is refused can be handed back."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pipworks.records.drafts import Draft, drafts
from pipworks.records.record import GAME
from pipworks.records.scanner import Scanner

_GAME_TAG = re.compile(rf"\[\s*+{GAME}\b", re.IGNORECASE)


class Source(NamedTuple):
    text: str
    tags: dict[str, str]
    """Those that could be read, by their names with a capital."""


def sources_of(lines: Sequence[str]) -> list[Source]:
    """One for each game that `scan_lines` gives when it keeps prose."""
    text, found = "\n".join(lines), list(drafts(Scanner(lines)))
    cuts = [0, *_cuts(found, lines), len(text)]
    return [
        Source(
            text[start:end].strip() + "\n",
            {tag.name.capitalize(): tag.text for tag in draft.tags if tag.kind == "tag"},
        )
        for draft, (start, end) in zip(found, pairwise(cuts), strict=False)
    ]


def _cuts(found: Sequence[Draft], lines: Sequence[str]) -> Iterator[int]:
    """Where each game but the first begins: with its line, unless it shares that with another."""
    starts, cut = [0, *accumulate(len(line) + 1 for line in lines)], 0
    for before, draft in pairwise(found):
        line = min(token.line for token in (*draft.above, *draft.tags, *draft.body))
        start, text = starts[line - 1], lines[line - 1]
        if any(token.line == line for token in (*before.tags, *before.body)):
            tags = _GAME_TAG.finditer(text, max(0, cut - start))
            if any(tag.line == line and tag.name.lower() == GAME.lower() for tag in before.tags):
                next(tags, None)
            start += next((tag.start() for tag in tags), len(text))
        yield (cut := start)
