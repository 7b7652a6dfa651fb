"""Telling notation from the titles and sign-offs that stand around games.

Only text that holds nothing that could be a move, a roll or a result is ever skipped. Text that
mentions one is refused if the game above it could be missing it, and is otherwise a comment.
"""

import re
from functools import cache
from itertools import islice
from typing import Literal

from pipworks.core.game import DARK, LIGHT, PASS
from pipworks.core.text import compact, plain
from pipworks.games import KITS, kit_of
from pipworks.records.grammar import Word, words_of
from pipworks.records.record import UNFINISHED, Record
from pipworks.records.results import SCORE
from pipworks.records.steps import NOVELTY

_ORDINARY = re.compile(r"[^\W\d_]{2}|[^\W\d_a-zA-Z]|^[aA]$|[1-9][0-9]{2}")
_LIKE_NOTATION = re.compile(r"[a-z][0-9]|[0-9][a-z]|@", re.IGNORECASE)
_LIKE_A_NAME = re.compile(r"[^\W\d]{3}|[0-9]{3}")
_RULE = re.compile(r"(?:[-_=*~#] ?){2,}+|-")
_LIKE_A_SCORE = re.compile(r"\W*+[0-9]\W++[0-9]\W*+")
_LIKE_A_RESULT = re.compile(r"\b(?:resign|(?:white|black)\s++(?:wins|won)\b)", re.IGNORECASE)
_NAMES_A_TAG = re.compile(r"\W*+(?:game|light|dark|termination)\s*+[:=]", re.IGNORECASE)


def is_a_rule(text: str) -> bool:
    """A line across the page, as above a mail's signature."""
    return bool(_RULE.fullmatch(plain(text).strip()))


def could_be_an_initial(text: str) -> bool:
    """Alone on a line, the novelty mark may also end a sign-off."""
    return text.strip(" .").upper() == NOVELTY


def is_notation(text: str, game: str | None) -> bool:
    """Whether it must be read as more of a game, which has this name if one is under way."""
    text = plain(text)
    if _opens_with_a_move(text) or len(list(islice(_any_move().finditer(text), 2))) == 2:
        return True
    if game is None or is_a_rule(text):
        return False
    words = list(words_of(text, game))
    if len(words) == 2 and words[0].kind == "number" and not words[1].text.isdigit():
        return True  # Such as "4. pas".
    if not words or any(map(_is_ordinary, words)):
        return False
    is_signs = all(word.kind in ("mark", "open", "close") or word.text == "+" for word in words)
    return is_signs or bool(_LIKE_A_SCORE.fullmatch(text)) or any(map(_could_count, words))


def hides_play(comment: str, game: str) -> bool:
    """Whether what follows a `;` was more likely meant as moves, or a score, than as a remark."""
    words = list(words_of(text := plain(comment), game))
    is_play = any(w.kind in ("move", "roll") or re.fullmatch(SCORE, w.text) for w in words)
    return _opens_with_a_move(text) or (is_play and not any(map(_is_ordinary, words)))


def mentions_play(text: str, game: str) -> bool:
    words = words_of(text := plain(text), game)
    is_told = any(word.kind in ("move", "roll") or _tells_a_result(word) for word in words)
    return is_told or "[" in text or bool(_any_move().search(text))


def runs_on(before: str, text: str, game: str) -> bool:
    """Whether a word is wrapped from one line to the next, as "Dark resigns" may be."""
    end = len(before := plain(before))
    words = words_of(f"{before}\n{plain(text)}", game)
    return any(word.start < end < word.start + len(word.text) for word in words)


def ends_with_a_result(text: str, game: str) -> bool:
    return [word.kind for word in words_of(plain(text), game)][-1:] == ["result"]


def fate_of(
    text: str, above: Record | None, *, is_closed: bool, is_signature: bool
) -> Literal["skipped", "kept", "refused"]:
    """For prose below a game, which `is_closed` if a result was written after its moves."""
    text, game = plain(text), above.game.name if above else next(iter(KITS))
    words = list(words_of(text, game))
    has_move = _any_move().search(text)
    has_result = any(map(_tells_a_result, words)) or _LIKE_A_RESULT.search(text)
    if above and has_result and not above.result:
        return "refused"
    if above and not is_closed and not above.position.result:
        place = re.compile(kit_of(above.game).notation.place, re.IGNORECASE)
        places = [word.text for word in words if _is_garbled(word) and place.search(word.text)]
        is_mistyped = len(places) > 1 or not all(map(place.fullmatch, places))
        steps = [word for word in words if _could_come_next(word, above)]
        is_step = len(steps) > 1 or not all(_is_in_a_title(word, text) for word in steps)
        if has_move or ((is_mistyped or is_step) and not is_signature):
            return "refused"
        rolls = [word for word in words if word.kind == "roll" and not word.text.isdigit()]
        if (places or steps or rolls) and not is_signature:
            return "kept"
    return "kept" if has_move or has_result or _NAMES_A_TAG.match(text) else "skipped"


def _opens_with_a_move(text: str) -> bool:
    """Of any game, after a move number or a roll."""
    for game in KITS:
        first = list(islice((word for word in words_of(text, game) if not _is_numeric(word)), 2))
        is_move = bool(first) and first[0].kind == "move"
        if is_move and (first[0].text.lower() != PASS or not any(map(_is_ordinary, first))):
            return True
    return False


@cache
def _any_move() -> re.Pattern[str]:
    moves = "|".join(kit.notation.move for kit in KITS.values())
    return re.compile(rf"(?<!\w)(?>{moves})(?!\w)", re.IGNORECASE)


def _is_numeric(word: Word) -> bool:
    return word.kind in ("number", "roll") or word.text.isdigit()


def _is_ordinary(word: Word) -> bool:
    return word.kind == "stray" and bool(_ORDINARY.search(word.text)) and not _is_garbled(word)


def _is_garbled(word: Word) -> bool:
    is_mixed = word.kind == "stray" and _LIKE_NOTATION.search(word.text)
    return bool(is_mixed) and not _LIKE_A_NAME.search(word.text)


def _could_count(word: Word) -> bool:
    is_glyph = word.kind == "mark" and word.text[0] == "$"
    return word.kind in ("move", "roll", "result") or is_glyph or _is_garbled(word)


def _tells_a_result(word: Word) -> bool:
    """A team's name alone does not, as in the title "Light against Dark"."""
    return word.kind == "result" and word.text.lower() not in (LIGHT, DARK, UNFINISHED)


def _is_in_a_title(word: Word, text: str) -> bool:
    """As the number is in "Round 12" and "12 May", and the word in "Pass the dice"."""
    before = text[max(0, word.start - 20) : word.start].split()[-1:]
    after = text[word.start + len(word.text) :][:20].split()[:1]
    is_plain = word.text.isdigit() or word.text.isalpha()
    return is_plain and any(each[0].isupper() for each in (*before, word.text, *after))


def _could_come_next(word: Word, record: Record) -> bool:
    if word.kind == "move":  # A pass.
        return PASS in map(str, record.position.moves())
    rolls = (sorted(roll) for roll, _ in record.position.rolls())
    return word.kind == "roll" and sorted(re.sub(r"\W", "", compact(word.text))) in rolls
