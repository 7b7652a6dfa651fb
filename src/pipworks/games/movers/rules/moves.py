"""Moves, their notation, and what one leaves behind."""

import re
from dataclasses import dataclass

from pipworks.core.contracts.notation import Notation
from pipworks.core.errors import ParseError
from pipworks.core.game import PASS, Move
from pipworks.core.language import tr
from pipworks.core.text import compact, quoted

CROSS, MARK, BREAK = "-", "=", "x"
_HEXAGON = "[a-i][1-9]"
_MOVE = re.compile(f"[1-9](?:(?:[-=]{_HEXAGON})+|x{_HEXAGON})")
LINK_LENGTH = len("-a1")
_LONGEST_KEPT = len("1-a1-a2-a3")


@dataclass(frozen=True, slots=True, repr=False)
class MoversMove(Move):
    text: str

    @property
    def piece(self) -> int:
        return int(self.text[0])

    @property
    def links(self) -> list[tuple[str, str]]:
        """`2-a2=b3` as `[("-", "a2"), ("=", "b3")]`."""
        starts = range(1, len(self.text), LINK_LENGTH) if self.text != PASS else ()
        return [(self.text[i], self.text[i + 1 : i + LINK_LENGTH]) for i in starts]

    def __str__(self) -> str:
        return self.text


class _CommonMoves(dict[str, MoversMove]):
    """Short moves are few and recur. Long ones hardly do, so keeping them would not pay."""

    def __missing__(self, text: str) -> MoversMove:
        move = MoversMove(text)
        if len(text) <= _LONGEST_KEPT:
            self[text] = move
        return move


move_written = _CommonMoves().__getitem__

NOTHING: frozenset[str] = frozenset()

# A plain tuple, because listing moves makes so many of them.
Outcome = tuple[tuple[int, str] | None, str | None, str | None, frozenset[str]]
"""All that a move changes: the piece's slot and new hexagon (unless it ends where it began), the
gap marked, the gap cleared, and the hexagons in which it captures."""
NO_CHANGE: Outcome = (None, None, None, NOTHING)


def parse_move(text: str) -> MoversMove:
    word = compact(text)
    if word != PASS and not _MOVE.fullmatch(word):
        raise ParseError(
            tr(
                "{text} is not a move. Write the piece and each hexagon it enters, as in 2-a2-b3, "
                "with = where it leaves a marker (1=a1); or 1xb2 to break a marker; or pass",
                text=quoted(text),
            )
        )
    return MoversMove(word)


NOTATION = Notation(
    parse_move=parse_move,
    move=rf"[0-9](?:\s*+x\s*+{_HEXAGON}|(?:(?:\s*+[-=]\s*+)?{_HEXAGON})++)",
    place=_HEXAGON,
    readings=lambda move: [re.sub(f"(?<=[0-9])(?={_HEXAGON})", CROSS, compact(move))],
)
