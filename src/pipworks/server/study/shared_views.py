"""Views as JSON. Each is worked out once, whichever runs of steps it is asked for in."""

import gzip
import threading
from typing import NamedTuple

from cachetools import LRUCache, cached
from pydantic_core import to_json  # Views are large, and it writes them several times as fast.

from pipworks.app.views.position import view_of
from pipworks.games import load_written

_CACHE_BYTES = 16 << 20


class Wanted(NamedTuple):
    game: str
    position: str
    steps: tuple[str, ...]
    with_odds: bool


def views_json(wanted: Wanted, is_compressed: bool) -> bytes:
    position, views = wanted.position, []
    for step in wanted.steps or [None]:
        position, view = _position_and_view(wanted.game, position, step, wanted.with_odds)
        views.append(view)
    joined = b"[%b]" % b",".join(views)
    return gzip.compress(joined, 1) if is_compressed else joined


@cached(LRUCache(_CACHE_BYTES, lambda found: len(found[1])), condition=threading.Condition())
def _position_and_view(
    game: str, position: str, step: str | None, with_odds: bool
) -> tuple[str, bytes]:
    view = view_of(load_written(game).parse(position), step, with_odds=with_odds)
    return view.position, to_json(view)
