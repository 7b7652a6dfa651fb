"""Reading a catalogue with Babel, for Python and for the page."""

import json
import re
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Message
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

from pipworks.core.errors import ParseError
from pipworks.core.files import read_lines
from pipworks.core.language import BLANK, Language, capitalised

_MOST_BYTES = 8 << 20
_ISOLATED = "\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"


def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code, sep="-")
    except (ValueError, UnknownLocaleError):
        raise ParseError(f"the catalogue {code}.po is not named by a language's code") from None


def own_name(code: str) -> str:
    return capitalised(locale_of(code).display_name or code)


def forms_of(message: Message) -> list[str]:
    found = message.string or ""
    return [found] if isinstance(found, str) else list(found)


def key_of(message: Message) -> str:
    english = message.id if isinstance(message.id, str) else message.id[0]
    return f"{message.context}|{english}" if message.context else english


@cache
def _translations(code: str, file: Path) -> tuple[str, list[Message]]:
    """Its plural rule, and the messages that are ready. The others are shown in English."""
    try:
        lines = read_lines(file, "a catalogue", _MOST_BYTES)
        catalogue = read_po(lines, locale_of(code), abort_invalid=True)
    except PoFileError as error:
        raise ParseError(f"cannot read {file}: {error}") from None
    ready = [each for each in catalogue if each.id and not each.fuzzy and all(forms_of(each))]
    return catalogue.plural_expr, ready


def _forms_shown(code: str, messages: list[Message]) -> dict[str, list[str]]:
    """In text that runs from right to left, a move such as 1-a2 would be turned round.

    So each blank is isolated, and takes its direction from what fills it.
    """
    forms = {key_of(each): forms_of(each) for each in messages}
    if locale_of(code).text_direction == "ltr":
        return forms
    return {key: [BLANK.sub(_ISOLATED, form) for form in each] for key, each in forms.items()}


def language_in(code: str, file: Path) -> Language:
    locale, (plural_rule, ready) = locale_of(code), _translations(code, file)
    messages = _forms_shown(code, ready)
    marks = get_group_symbol(locale) + get_decimal_symbol(locale)
    language = Language(code, locale.text_direction, plural_rule, messages, marks)
    try:
        language.plural_form(1)
    except ValueError as error:
        raise ParseError(f"cannot read the Plural-Forms of {file}: {error}") from None
    return language


def keys_only_in(code: str, file: Path, sources: re.Pattern[str]) -> frozenset[str]:
    """Of the messages that no other source files use."""
    return frozenset(
        key_of(each)
        for each in _translations(code, file)[1]
        if each.locations and all(sources.match(path) for path, _ in each.locations)
    )


@cache
def page_script(code: str, file: Path, without: frozenset[str] = frozenset()) -> bytes:
    """What `lib/language.js` reads: only the messages that scripts use."""
    used = [
        each
        for each in _translations(code, file)[1]
        if any(path.endswith(".js") for path, _ in each.locations) and key_of(each) not in without
    ]
    messages = json.dumps(_forms_shown(code, used), ensure_ascii=False)
    rule = language_in(code, file).plural_rule  # Checked to be arithmetic, as in C and JavaScript.
    parts = f'code: "{code}", pluralForm: (n) => Number({rule}), messages: {messages}'
    return f"globalThis.catalogue = {{{parts}}};\n".encode()
