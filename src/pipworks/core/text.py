"""Text as people type it, and text that is safe to show them."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.language import Language, Text, capitalised, joined, tr

DOUBLE_QUOTES = '"\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\uff02'
SINGLE_QUOTES = "'\u2018\u2019\u201a\u201b\u2032\uff07"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN = str.maketrans(
    dict.fromkeys(DOUBLE_QUOTES, '"')
    | dict.fromkeys(SINGLE_QUOTES, "'")
    | dict.fromkeys(_DASHES, "-")
    | dict.fromkeys(_INVISIBLE, "")
    | {"×": "x", "\u2217": "*"}
)
# Control codes, line separators, direction overrides and halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTED_LENGTH = 60
_PIECE = re.compile(".{1,128}", re.DOTALL)
_MOST_COMPOSED = 4  # No character is composed of more.


def plain(text: str) -> str:
    """Undo what word processors and web pages do to punctuation and spaces."""
    if text.isascii():
        return text
    # Normalising sorts each run of accents in quadratic time, so no run may be long.
    pieces = _PIECE.findall(text.translate(_PLAIN))
    return "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)


def compact(text: str) -> str:
    """Notation without its spacing, letter case and fancy punctuation."""
    return "".join(plain(text).split()).lower()


def require_text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise ParseError(f"{what} must be text, not {type(value).__name__}")
    return value


def printable(text: str) -> str:
    """Spell out the characters that could steer a terminal."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def one_line(text: str) -> str:
    """The text with line breaks and control codes turned into spaces."""
    return _UNPRINTABLE.sub(" ", text).strip()


def quoted(value: object) -> str:
    """A user's value, made short and harmless enough for an error message."""
    if isinstance(value, int) and value.bit_length() > 4 * _QUOTED_LENGTH:
        return "a huge number"  # Python refuses to print the longest integers.
    text = str(value)
    if len(text) > _QUOTED_LENGTH:
        text = text[: _QUOTED_LENGTH - 3] + "..."
    return f"'{printable(text)}'"


def listed(words: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """`a, b and c`."""
    *most, last = map(str, words)
    if not most:
        return last
    if joiner == "or":
        return tr("{others} or {last}", others=joined(most, ", "), last=last)
    return tr("{others} and {last}", others=joined(most, ", "), last=last)


def counted(number: int, one: str, many: str = "") -> str:
    """`1 sphere`, `2 spheres`, for what stays in English. A player's text takes `tr_count`."""
    return f"{number} {one if number == 1 else many or one + 's'}"


def sentence(text: str) -> str:
    """A clause with a capital and a full stop. A place's name, such as e4, keeps its case."""
    return Text(_stopped, capitalised(text))


def _stopped(language: Language, text: str) -> str:
    said: str = language.say(text)
    return said if said.endswith(("?", ".", "!")) else f"{said}."


def nearest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is probably a misspelling of."""
    by_lower_case = {each.lower(): each for each in known}
    close = difflib.get_close_matches(name[:_QUOTED_LENGTH].lower(), by_lower_case, 1, 0.65)
    return by_lower_case[close[0]] if close else None


def unknown(what: str, name: object, known: Iterable[str]) -> ParseError:
    """The error for a name that is none of the known ones, suggesting the nearest."""
    choices = list(known)
    guess = nearest(name, choices) if isinstance(name, str) else None
    sentences = [
        tr("unknown {what} {name}.", what=what, name=quoted(name)),
        guess and tr("Did you mean '{guess}'?", guess=guess),
        tr("Choose from {choices}", choices=listed(choices, "or")),
    ]
    return ParseError(joined(sentences))


_A_NAME = tr("a name")


def checked_name(value: object, what: str = _A_NAME) -> str:
    """The name of a player or a board: one line, neither empty nor too long."""
    name = " ".join(require_text(value, what).split())
    if len(name) <= _MOST_COMPOSED * limits.NAME_LENGTH:
        name = unicodedata.normalize("NFC", name)
    if not name:
        raise ParseError(tr("{what} cannot be empty", what=what))
    if len(name) > limits.NAME_LENGTH:
        raise LimitError(
            tr(
                "{what} has at most {most} characters, not {length}",
                what=what,
                most=limits.NAME_LENGTH,
                length=len(name),
            )
        )
    if _UNPRINTABLE.search(name):
        raise ParseError(
            tr("{what} cannot hold control characters: {name}", what=what, name=quoted(name))
        )
    return name
