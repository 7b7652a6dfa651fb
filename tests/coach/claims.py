"""Reads the coach's sentences as a player would, and replays what they claim on the readable rules.

It shares only the wording with the coach. A sentence of a form that it does not know is false.
"""

import re
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace

SPOT = r"\b[a-i][1-9]\b"
NOTATION = re.compile(r"[A-Z]@[a-h]|[a-i1-9][-x=][a-i][1-9]|[a-h][1-8][+*]")


@dataclass
class Move:
    """A move in a position, with the steps said to follow it."""

    before: object
    text: str
    line: tuple = ()

    @cached_property
    def after(self):
        return self.before.play(self.text)

    @cached_property
    def positions(self):
        positions = [self.before, self.after]
        for step in self.line:
            last = positions[-1]
            positions.append(last.with_roll(step) if last.rolls() else last.play(step))
        return positions


def sentences(text):
    return re.split(r"(?<=\.) ", text)


def statements(text, forms):
    """Its sentences, but for those that stay together because one form has them both."""
    found = []
    while text:
        longer = (form for form in forms.values() if ". " in form)
        opening = sentences(text)[0]
        count = next((len(sentences(f)) for f in longer if _match(sentences(f)[0], opening)), 1)
        found.append(" ".join(sentences(text)[:count]))
        text = text.removeprefix(found[-1]).lstrip()
    return found


def _match(template, text):
    pattern, seen = "", set()
    for words, name in re.findall(r"([^{]*)(?:\{(\w+)\})?", template):
        blank = f"(?P={name})" if name in seen else f"(?P<{name}>[^,:.]+?)"
        pattern += re.escape(words) + blank * bool(name)
        seen.add(name)
    return re.fullmatch(pattern, text, re.IGNORECASE)


def read(text, forms):
    """Each way to take a sentence for one of these: its key, and its blanks."""
    matches = {key: _match(template, text) for key, template in forms.items()}
    found = [(key, SimpleNamespace(**each.groupdict())) for key, each in matches.items() if each]
    assert found, f"unknown form: {text}"
    return found


def spots_in(text):
    return re.findall(SPOT, text)


def assert_plain(text, spots):
    assert not NOTATION.search(text)
    assert {*spots_in(text)} <= {*spots}
