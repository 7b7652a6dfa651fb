"""The names of our tags, and telling a slip in one from a tag of the user's own."""

import re

from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.game import Game
from pipworks.core.language import tr
from pipworks.core.text import quoted
from pipworks.games import load_written
from pipworks.records.record import GAME, POSITION, RESULT, TERMINATION, UNFINISHED
from pipworks.records.results import claimed

_OURS = (
    *(GAME, POSITION, RESULT, TERMINATION, "Light", "Dark", "Date", "Clock", "Seats"),
    *("DiceCommitment", "DiceRandomness", "DiceSecret", "TerminalDice"),
)
SPELLINGS = {name.lower(): name for name in _OURS}
_LONG_NAME = 8
# These are as near to our names as slips are, but may well be meant.
_WORDS = {
    *("dale", "dame", "dank", "dare", "darn", "dart", "data", "dated", "dates", "dave", "dirk"),
    *("click", "cloak", "clocks", "lights", "results", "seals", "seat", "sets", "stats"),
    *("petition", "portion", "terminator", "terminology"),
}


def check_spelling(name: str, value: str, game: Game) -> None:
    """Refuse a tag that is not ours, but was most likely meant to be."""
    key = re.sub("[-_]", "", name.lower())
    for known, meant in SPELLINGS.items():
        edits = 2 if len(known) >= _LONG_NAME else 1
        if (
            key[:1] == known[0]
            and _is_near(key, known, edits)
            and _is_a_slip(key, meant, value, game)
        ):
            raise ParseError(
                tr(
                    "is {tag} meant to be {meant}? Mend it, or give it a name less like that",
                    tag=quoted(name),
                    meant=meant,
                )
            )


def _is_a_slip(key: str, meant: str, value: str, game: Game) -> bool:
    try:
        if meant == GAME:  # There is a Game tag, or this would not be asked.
            return load_written(value) != game
        if meant == RESULT and key in _WORDS:
            return claimed(value, game).word != UNFINISHED
    except PipworksError:
        return False
    is_numbered = key[-1].isdigit() and key.rstrip("0123456789") == meant.lower()
    return key not in _WORDS and not is_numbered


def _is_near(one: str, other: str, edits: int) -> bool:
    """An edit adds, drops or changes a letter, or swaps two."""
    if abs(len(one) - len(other)) > edits:
        return False
    while one and one[:1] == other[:1]:
        one, other = one[1:], other[1:]
    if one == other or not edits:
        return one == other
    mended = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    mended += [(one[2:], other[2:])] * (one[:2] == other[1::-1])
    return any(_is_near(*pair, edits - 1) for pair in mended)
