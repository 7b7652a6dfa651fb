"""Views as JSON, quickly. The games keep a view's parts, so each part is written only once.

A list of parts is written as `{"fields": [...], "rows": [[...], ...]}`, at half the length.
"""

from collections.abc import Iterable, Sequence

from pydantic_core import to_json

from pipworks.app.tables.messages import StepView

_MOST_KEPT = 40_000
_written: dict[int, tuple[object, bytes]] = {}
"""By its identity, which no other value can take while it is kept here."""


def views_json(steps: Iterable[StepView]) -> bytes:
    if len(_written) > _MOST_KEPT:
        _written.clear()
    return b"[%b]" % b",".join(map(_step, steps))


def _step(step: StepView) -> bytes:
    view = step.view
    lists = {name: _list(getattr(view, name)) for name in ("sprites", "spots", "choices", "rolls")}
    flipped = _object(view.flipped, sprites=_list(view.flipped.sprites))
    return _object(step, view=_object(view, flipped=flipped, **lists))


def _object(value: object, **ready: bytes) -> bytes:
    rest = to_json({name: each for name, each in vars(value).items() if name not in ready})
    fields = (b'"%b":%b' % (name.encode(), text) for name, text in ready.items())
    return b"{%b,%b" % (b",".join(fields), rest[1:])


def _list(parts: Sequence[object]) -> bytes:
    known, fields = _written.get, to_json([*vars(parts[0])] if parts else [])
    rows = b",".join([(known(id(each)) or _write(each))[1] for each in parts])
    return b'{"fields":%b,"rows":[%b]}' % (fields, rows)


def _write(part: object) -> tuple[object, bytes]:
    _written[id(part)] = found = part, to_json([*vars(part).values()])
    return found
