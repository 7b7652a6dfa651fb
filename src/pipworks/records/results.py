"""The ways in which people write a result."""

import re
from typing import NamedTuple

from pipworks.core.errors import ParseError
from pipworks.core.game import DARK, LIGHT, Game
from pipworks.core.language import tr
from pipworks.core.text import plain, quoted, unknown
from pipworks.records.record import DRAW, UNFINISHED

_ONE, _NIL, _HALF, _TO = r"1(?:[.,]0)?", r"0(?:[.,]0)?", "(?:1[/\u2044]2|0[.,]5)", r"\s*+[-:]\s*+"
_WIN, _LOSS = f"{_ONE}{_TO}{_NIL}", f"{_NIL}{_TO}{_ONE}"
SCORE = f"{_WIN}|{_LOSS}|{_HALF}{_TO}{_HALF}|1[/\u2044]2"
_HOW = r"\s++(?:by|on)\s++(?:resignation|time|agreement)"
RESULT_TEXT = (
    rf"(?:result[\s:=]++)?(?:{SCORE}|\*|drawn?(?:\s++agreed|{_HOW})?"
    rf"|(?:light|dark)(?:\s++(?:resigns|resigned)|(?:\s++(?:wins|won))?(?:{_HOW})?))"
)
"""A pattern for a result after the moves, in lower case."""

_IN_A_TAG = {
    **dict.fromkeys(("", "?", "-", "unknown", "unfinished", "ongoing"), UNFINISHED),
    **dict.fromkeys(("=", "0.5", "0,5", "tie"), DRAW),
}
_REASONS = {"resign": "resignation", "time": "time", "agree": "agreement"}


class Claim(NamedTuple):
    word: str
    """As the Result tag has it when Pipworks writes it."""
    reason: str = ""


def claimed(text: str, game: Game) -> Claim:
    said = plain(text).strip().lower()
    if (word := "".join(said.split())) in (*_IN_A_TAG, LIGHT, DARK, DRAW):
        return Claim(_IN_A_TAG.get(word, word))
    if not re.fullmatch(RESULT_TEXT, said):
        raise unknown(tr("result"), plain(text), (LIGHT, DARK, DRAW, UNFINISHED))
    reason = next((name for stem, name in _REASONS.items() if stem in said), "")
    if team := re.search(r"(light|dark)(\s+resign)?", said):
        return Claim(LIGHT if (team[1] == LIGHT) != bool(team[2]) else DARK, reason)
    if not (score := re.search(f"({_WIN})$|{_LOSS}$", said)):
        return Claim(UNFINISHED if UNFINISHED in said else DRAW, reason)
    if game.start().team != LIGHT:
        raise ParseError(
            tr(
                "Dark starts this game, so {score} could mean a win for either side. Write light "
                "or dark",
                score=quoted(score[0]),
            )
        )
    return Claim(LIGHT if score[1] else DARK)
