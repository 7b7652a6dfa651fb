"""The ways to print a set. This module does not load the PDF library."""

import unicodedata

from pipworks.core.errors import LimitError
from pipworks.core.language import tr
from pipworks.core.text import compact, unknown
from pipworks.games import KITS
from pipworks.locale import language_named

PAPERS, INKS = ("a4", "letter"), ("full", "low")
_CHOICES = {"paper": PAPERS, "ink": INKS, "layout": ("auto", "sheet", "tiled")}
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")


def checked_choices(paper: str, ink: str, layout: str) -> list[str]:
    given = dict(zip(_CHOICES, (paper, ink, layout), strict=True))
    for name, value in given.items():
        if compact(value) not in _CHOICES[name]:
            raise unknown(name, value, _CHOICES[name])
    return list(map(compact, given.values()))


def is_printable(language: str) -> bool:
    """Whether the fonts can draw the language with this code, going by the rulebooks' prefaces."""
    say = language_named(language).say
    letters = {each for kit in KITS.values() if kit.book for each in say(kit.book.preface)}
    names = (unicodedata.name(each, "") for each in letters if each.isalpha())
    return all(name.startswith((*_SCRIPTS, "MODIFIER")) or "ORDINAL" in name for name in names)


def require_printable(language: str) -> None:
    if not is_printable(language):
        raise LimitError(
            tr(
                "the printed set has only Latin, Greek and Cyrillic letters, so it cannot be made "
                "in this language ({code}). Choose another language, or print the rulebook's page "
                "from your browser",
                code=language,
            )
        )
