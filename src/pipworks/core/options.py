"""A game's options, declared once for parsing, help, the new-game form and the docs."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple

from pipworks.core.errors import ParseError
from pipworks.core.language import tr
from pipworks.core.text import (
    DOUBLE_QUOTES,
    SINGLE_QUOTES,
    compact,
    listed,
    plain,
    quoted,
    unknown,
)

_SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false"}
_FORM = re.compile(r"([^(\uff08]*)(?:[(\uff08](.*)[)\uff09])?", re.DOTALL)
# A comma separates options only where a name and `=` follow, so that a path may hold commas.
_BETWEEN_OPTIONS = re.compile(r"[,\uff0c](?=[^,=/\\]*=)")


def spelled(value: object) -> str:
    """An option's value as it is written in a game's text."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def shown(value: object) -> str:
    """An option's value as people are told it: a board by its name."""
    return str(getattr(value, "name", None) or spelled(value))


@dataclass(frozen=True)
class Derived:
    """A default that depends on options declared before it."""

    description: str
    value: Callable[[Mapping[str, object]], object]

    def __str__(self) -> str:
        return self.description


class Wording(NamedTuple):
    """One value of an option, as players are told it."""

    label: str
    """A few words that make sense alone, such as "no own captures"."""
    sentence: str
    """The rule that it puts in force. Guides, rulebooks and lessons quote it as `{option}`."""


@dataclass(frozen=True)
class Option:
    name: str
    values: Sequence[object]
    default: object
    meaning: str
    """What it chooses between."""
    wordings: Mapping[Any, Wording] | Callable[[Any], Wording]
    from_upload: Callable[[bytes], str] | None = None
    """Where a file may give the value: its contents, as the value's text."""
    title: str = ""
    """What a form calls it, if not by its name."""

    @property
    def choices(self) -> str:
        """The values in words."""
        if isinstance(self.values, range):
            return tr("{least} to {most}", least=self.values[0], most=self.values[-1])
        return listed(map(spelled, self.values), "or")

    def wording(self, value: object) -> Wording:
        return self.wordings(value) if callable(self.wordings) else self.wordings[value]

    def default_given(self, earlier: Mapping[str, object]) -> object:
        return self.default.value(earlier) if isinstance(self.default, Derived) else self.default

    def write(self, value: object) -> str:
        return spelled(value)

    def read(self, given: object, *, files: bool) -> object:
        """The value that `given` means. `files` says whether it may name a file to open."""
        by_text = {spelled(value): value for value in self.values}
        if isinstance(given, str):
            word = _hyphenated(given)
            word = _SPELLINGS.get(word, word)
            if word in by_text:
                return by_text[word]
            if isinstance(self.values[0], str):
                raise unknown(tr("value of {option}", option=self.name), given, by_text)
        elif isinstance(given, Integral) and given in self.values and spelled(given) in by_text:
            return by_text[spelled(given)]
        raise ParseError(
            tr(
                "{option} must be {choices}, not {given}",
                option=self.name,
                choices=self.choices,
                given=quoted(given),
            )
        )


def _hyphenated(words: str) -> str:
    return re.sub(r"[\s_-]+", "-", plain(words).strip().lower())


def split_form(text: str) -> tuple[str, list[tuple[str, object]]]:
    """`hue(size=6)` as its name and its (option, value) pairs."""
    quotes = DOUBLE_QUOTES + SINGLE_QUOTES
    form = _FORM.fullmatch(text.strip().strip(quotes))
    if not form:
        raise ParseError(
            tr("{text} has unmatched brackets: write name(option=value,...)", text=quoted(text))
        )
    pairs: list[tuple[str, object]] = []
    inside = (form[2] or "").strip().rstrip(",")
    for part in _BETWEEN_OPTIONS.split(inside) if inside else ():
        name, equals, value = part.replace("\uff1d", "=").partition("=")
        if not equals:
            raise ParseError(
                tr(
                    "the option {option} has no value: write option=value",
                    option=quoted(part.strip()),
                )
            )
        pairs.append((name, value.strip().strip(quotes)))
    return compact(form[1]), pairs


def settle(
    declared: Sequence[Option],
    preset: Mapping[str, object],
    written: Sequence[tuple[str, object]],
    overrides: Mapping[str, object],
    *,
    files: bool,
) -> dict[str, object]:
    """A value for every option: the override, else the written one, the preset's or the default."""
    names = [option.name for option in declared]

    def known(name: str) -> str:
        key = _hyphenated(name).replace("-", "_")
        if key not in names:
            raise unknown(tr("option"), name.strip(), names)
        return key

    given: dict[str, object] = {}
    for name, value in written:
        if known(name) in given:
            raise ParseError(tr("the option {option} is given twice", option=known(name)))
        given[known(name)] = value
    given = {**preset, **given} | {known(name): value for name, value in overrides.items()}

    values: dict[str, object] = {}
    for option in declared:
        wanted = given[option.name] if option.name in given else option.default_given(values)
        values[option.name] = option.read(wanted, files=files)
    return values


def changed(declared: Sequence[Option], values: Mapping[str, object]) -> list[Option]:
    """The options that differ from their defaults."""
    return [
        option
        for option in declared
        if option.write(values[option.name]) != spelled(option.default_given(values))
    ]


def written_form(name: str, declared: Sequence[Option], values: Mapping[str, object]) -> str:
    """A game's one text: its name and the options that differ from their defaults."""
    parts = [f"{each.name}={each.write(values[each.name])}" for each in changed(declared, values)]
    return f"{name}({','.join(parts)})" if parts else name
