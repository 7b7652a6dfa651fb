"""Views as JSON, quickly. The games keep a view's parts, so each part is written only once.

A list of parts is written as `{"fields": [...], "rows": [[...], ...]}`, at half the length.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pydantic_core import to_json

from pipworks.app.tables.messages import StepView
from pipworks.core.language import ENGLISH, Language

_LISTS, _MOST_KEPT = ("sprites", "spots", "choices", "rolls"), 40_000
_written: defaultdict[Language, dict[int, tuple[object, bytes]]] = defaultdict(dict)
"""By its identity, which no other value can take while it is kept here."""


def views_json(language: Language, steps: Iterable[StepView]) -> bytes:
    if len(_written[language]) > _MOST_KEPT:
        _written[language].clear()
    return b"[%b]" % b",".join(_step(language, each) for each in steps)


def _step(language: Language, step: StepView) -> bytes:
    view = step.view
    lists = {name: _list(language, getattr(view, name)) for name in _LISTS}
    flipped = _object(ENGLISH, view.flipped, sprites=_list(language, view.flipped.sprites))
    return _object(language, step, view=_object(language, view, flipped=flipped, **lists))


def _object(language: Language, value: object, **ready: bytes) -> bytes:
    rest = {name: each for name, each in vars(value).items() if name not in ready}
    fields = (b'"%b":%b' % (name.encode(), text) for name, text in ready.items())
    return b"{%b,%b" % (b",".join(fields), to_json(language.translated(rest))[1:])


def _list(language: Language, parts: Sequence[object]) -> bytes:
    known, fields = _written[language].get, to_json([*vars(parts[0])] if parts else [])
    rows = b",".join([(known(id(each)) or _write(language, each))[1] for each in parts])
    return b'{"fields":%b,"rows":[%b]}' % (fields, rows)


def _write(language: Language, part: object) -> tuple[object, bytes]:
    found = part, to_json(language.translated([*vars(part).values()]))
    _written[language][id(part)] = found
    return found
