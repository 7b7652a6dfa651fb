"""The ways to print a set. This module does not load the PDF library."""

from pipworks.core.text import compact, unknown

_CHOICES = {"paper": ("a4", "letter"), "ink": ("full", "low"), "layout": ("auto", "sheet", "tiled")}


def checked_choices(paper: str, ink: str, layout: str) -> list[str]:
    given = dict(zip(_CHOICES, (paper, ink, layout), strict=True))
    for name, value in given.items():
        if compact(value) not in _CHOICES[name]:
            raise unknown(name, value, _CHOICES[name])
    return list(map(compact, given.values()))
