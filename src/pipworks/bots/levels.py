"""A level is one of five names, or a rating. Each game says what effort it stands for."""

import re
from numbers import Real
from typing import Any

from pipworks.core.errors import ParseError
from pipworks.core.language import tr, tr_as
from pipworks.core.text import compact, quoted, unknown

LEVEL_NAMES = {
    "novice": tr_as("level", "novice"),
    "casual": tr_as("level", "casual"),
    "club": tr_as("level", "club"),
    "expert": tr_as("level", "expert"),
    "master": tr_as("level", "master"),
}
LEVELS = tuple(LEVEL_NAMES)
DEFAULT_LEVEL = "casual"
STRONGEST = LEVELS[-1]
_HIGHEST = 9999  # Far above every scale, like any larger number.
_NUMBER = re.compile(r"[+-]?[0-9]{1,30}(\.[0-9]{1,2})?")  # 1.200 may mean 1200, so it is refused.


def level_named(given: Any) -> str:
    """A level's name, or its rating in plain digits."""
    if isinstance(given, str):
        word = compact(given)
        if word in LEVELS:
            return word
        if not _NUMBER.fullmatch(word):
            raise unknown(tr("level"), given, (*LEVELS, tr("a rating such as 900")))
        given = float(word)
    if not isinstance(given, Real) or isinstance(given, bool) or given != given:
        raise ParseError(f"a level is a name or a rating, not {quoted(given)}")
    number: Any = given
    return str(round(max(0, min(_HIGHEST, number))))


def seconds_at_a_table(level: str) -> float | None:
    """A person can wait longer than the strongest level's default effort takes."""
    return 1.0 if level == STRONGEST else None
