"""The words of a game's moves. A kit says how its own moves and rolls are written.

    line      = { NUMBER | ROLL | MOVE | MARK | COMMENT | variation } { RESULT }
    variation = "(" line ")"

Spaces, commas, colons and dots only separate these. Any other word is `stray`.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pipworks.core.game import PASS
from pipworks.games import KITS
from pipworks.records.results import RESULT_TEXT
from pipworks.records.steps import MARK

_APART = r"\s,:.()"
_ENDS = rf"(?=[{_APART}]|\Z)"
# In b3+= the plus could be the move's or the sign's, so that is not read as either.
_ENDS_OR_IS_MARKED = rf"(?:{_ENDS}|(?!(?<=\+)=)(?={MARK}))"
_NOTHING = "(?!)"


class Word(NamedTuple):
    kind: str
    """result, move, number, roll, mark, open, close or stray."""
    text: str
    start: int


def words_of(text: str, game: str) -> Iterator[Word]:
    """`text` is plain, and `game` is a kit's name."""
    for found in _grammar(game).finditer(text):
        yield Word(str(found.lastgroup), found[0], found.start())


@cache
def _grammar(game: str) -> re.Pattern[str]:
    kit = KITS[game]
    kinds = {
        "result": rf"(?>{RESULT_TEXT})(?![.:][0-9]){_ENDS}",
        "move": f"(?>{kit.notation.move}|{PASS}){_ENDS_OR_IS_MARKED}",
        "number": r"(?!0++\b)[0-9]{1,6}+ ?(?:\.++\)?|\))",
        "roll": f"(?>{kit.dice.roll if kit.dice else _NOTHING}){_ENDS_OR_IS_MARKED}",
        "mark": rf"{MARK}(?![-+=/]){_ENDS_OR_IS_MARKED}|(?:[!?#]++|n)(?={MARK})",
        "open": r"\(",
        "close": r"\)",
        "stray": f"[^{_APART}]++",
    }
    either = "|".join(f"(?P<{kind}>{form})" for kind, form in kinds.items())
    return re.compile(either, re.IGNORECASE)


def is_a_roll(text: str, game: str) -> bool:
    return [word.kind for word in words_of(text, game)] == ["roll"]
