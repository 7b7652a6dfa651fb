"""Views as JSON, quickly. The games keep a view's parts, so each part is written only once.

A list of parts is written as `{"fields": [...], "rows": [[...], ...]}`, at half the length.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from pydantic_core import to_json

from pipworks.app.tables.messages import StepView
from pipworks.core.language import ENGLISH, Language, Text

_LISTS, _MOST_KEPT = ("sprites", "spots", "choices", "rolls"), 40_000


@dataclass(frozen=True, eq=False)
class _Remembering(Language):
    """It says each text once. New labels are mostly made of old phrases."""

    said: dict[int, tuple[Text, str]] = field(kw_only=True)

    def say(self, value: Any) -> Any:
        if type(value) is not Text:
            return value
        if not (known := self.said.get(id(value))):
            known = self.said[id(value)] = value, value.maker(self, *value.parts)
        return known[1]


class _Writer:
    """It knows a part by its identity, which no other value can take while the part is kept."""

    def __init__(self, language: Language) -> None:
        own = (getattr(language, each.name) for each in fields(language))
        self._said: dict[int, tuple[Text, str]] = {}
        self._language = language if language is ENGLISH else _Remembering(*own, said=self._said)
        self._written: dict[int, bytes] = {}
        self._kept: list[object] = []

    @property
    def is_full(self) -> bool:
        return max(len(self._kept), len(self._said)) > _MOST_KEPT

    def step(self, step: StepView) -> bytes:
        view, sprites, centres = step.view, step.view.flipped.sprites, step.view.flipped.centres
        lists = {name: self._list(getattr(view, name)) for name in _LISTS}
        places = self._written.get(id(centres)) or self._keep(centres, centres)
        flipped = b'{"sprites":%b,"centres":%b}' % (self._list(sprites), places)
        return self._object(step, view=self._object(view, flipped=flipped, **lists))

    def _object(self, value: object, **ready: bytes) -> bytes:
        rest = {name: each for name, each in vars(value).items() if name not in ready}
        named = (b'"%b":%b' % (name.encode(), text) for name, text in ready.items())
        return b"{%b,%b" % (b",".join(named), to_json(self._language.translated(rest))[1:])

    def _list(self, parts: Sequence[object]) -> bytes:
        known, names = self._written.get, to_json([*vars(parts[0])] if parts else [])
        rows = [known(id(each)) or self._keep(each, [*vars(each).values()]) for each in parts]
        return b'{"fields":%b,"rows":[%b]}' % (names, b",".join(rows))

    def _keep(self, part: object, written_as: object) -> bytes:
        self._kept.append(part)
        text = self._written[id(part)] = to_json(self._language.translated(written_as))
        return text


_writers: dict[Language, _Writer] = {}


def views_json(language: Language, steps: Iterable[StepView]) -> bytes:
    writer = _writers.get(language)
    if not writer or writer.is_full:
        writer = _writers[language] = _Writer(language)
    return b"[%b]" % b",".join(map(writer.step, steps))
