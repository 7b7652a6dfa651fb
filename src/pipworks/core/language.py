"""Text that is English, and can be said again in a reader's language.

Rules, referee and coach make it without knowing who will read it. It is translated only on its way
to a page or to paper, so whatever is stored, cached or printed in a terminal is English.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pipworks.core.serialization import fields_of

BLANK = re.compile(r"\{(\w+)\}")
_SINGLE, _SEQUENCES = (str, int, float), (list, tuple)
_PLAIN = {*_SINGLE, bool, type(None)}
"""Most of a view is these, and a server translates one for every move."""


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    direction: str = "ltr"
    plural_rule: str = "n != 1"
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The forms of each, by its English. A context comes first, as in `verb|Move`."""
    marks: str = ",."
    """What groups a number's digits, and what begins its decimals."""

    @cached_property
    def plural_form(self) -> Callable[[int], int]:
        return gettext.c2py(self.plural_rule)

    def say(self, value: Any) -> Any:
        """Anything but a `Text` is left as it is."""
        if type(value) is not Text or self is ENGLISH:
            return value
        return value.maker(self, *value.parts)

    def translated(self, value: Any) -> Any:
        """For writing as JSON: with every `Text` in it said in this language."""
        if self is ENGLISH or type(value) in _PLAIN:
            return value
        if isinstance(value, _SINGLE):
            return self.say(value)
        if isinstance(value, _SEQUENCES):
            return [each if type(each) in _PLAIN else self.translated(each) for each in value]
        if not isinstance(value, dict):
            return self.translated(fields_of(value))
        return {
            self.say(key) if type(key) is Text else key: (
                each if type(each) in _PLAIN else self.translated(each)
            )
            for key, each in value.items()
        }


ENGLISH = Language("en")


class Text(str):
    """What `maker(language, *parts)` gives. Adding to it, or changing it, leaves only English."""

    __slots__ = ("maker", "parts")
    maker: Callable[..., str]
    parts: tuple[Any, ...]

    def __new__(cls, maker: Callable[..., str], *parts: Any) -> "Text":
        text = super().__new__(cls, maker(ENGLISH, *parts))
        text.maker, text.parts = maker, parts
        return text

    def __str__(self) -> str:
        return self  # So that an error's message is still one.

    def __reduce__(self) -> tuple[Any, ...]:
        return Text, (self.maker, *self.parts)


def tr(message: str, /, **blanks: object) -> str:
    """A whole sentence or label, as in `tr("{name} has left.", name=name)`."""
    return Text(_filled, message, message, blanks)


def tr_as(context: str, message: str, /, **blanks: object) -> str:
    """For English that means two things, as in `tr_as("verb", "Move")`."""
    return Text(_filled, f"{context}|{message}", message, blanks)


def tr_count(one: str, many: str, count: int, /, **blanks: object) -> str:
    """As in `tr_count("{count} die left", "{count} dice left", left)`."""
    return Text(_filled, one, one if count == 1 else many, {"count": count} | blanks, count)


def filled(text: str, blanks: Mapping[str, object]) -> str:
    """A text that was made with its blanks left open, once it is known what goes in them."""
    return Text(_filled_later, text, {name: blanks[name] for name in BLANK.findall(text)})


def joined(texts: Iterable[object], between: str = " ") -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return Text(_joined, between, *(each for each in texts if each))


def number(value: float, decimals: int = 0) -> str:
    """With its thousands grouped."""
    return Text(_number, value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    return tr("{number}%", number=number(100 * share, decimals))


def capitalised(text: str) -> str:
    """A place's name, such as e4, keeps its case."""
    return Text(_capitalised, text)


def _filled(
    language: Language, key: str, english: str, blanks: dict[str, object], count: int | None = None
) -> str:
    if language is ENGLISH:
        return english.format_map(blanks) if blanks else english
    forms = language.messages.get(key)
    said = forms[0 if count is None else language.plural_form(count)] if forms else english
    if not blanks:
        return said
    filled = BLANK.sub(lambda blank: str(language.say(blanks.get(blank[1], blank[0]))), said)
    # A translation may open with a phrase that stood within the English sentence.
    opening = BLANK.match(said)
    if opening and english[0].isupper() and type(blanks.get(opening[1])) is Text:
        return _capitalised(language, filled)
    return filled


def _filled_later(language: Language, text: str, blanks: dict[str, object]) -> str:
    return BLANK.sub(lambda it: str(language.say(blanks.get(it[1], it[0]))), language.say(text))


def _joined(language: Language, between: str, *texts: object) -> str:
    return between.join(str(language.say(each)) for each in texts)


def _number(language: Language, value: float, decimals: int) -> str:
    return f"{value:,.{decimals}f}".translate(str.maketrans(ENGLISH.marks, language.marks))


def _capitalised(language: Language, text: str) -> str:
    said: str = language.say(text)
    start = 1 if said.startswith(("¿", "¡")) else 0
    first, rest = said[start : start + 1], said[start + 1 :]
    return said[:start] + (first if rest[:1].isdigit() else first.upper()) + rest
