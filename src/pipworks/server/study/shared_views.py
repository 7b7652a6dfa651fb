"""Views as JSON. Each is worked out, and each answer compressed, once for all who ask."""

import asyncio
import gzip
from functools import partial
from typing import NamedTuple

from pydantic_core import to_json  # Views are large, and it writes them four times as fast.

from pipworks.games import load_written
from pipworks.server.runtime.cache import SharedCache
from pipworks.views.position import view_of


class Wanted(NamedTuple):
    game: str
    position: str
    steps: tuple[str, ...]
    with_odds: bool


async def views_json(cache: SharedCache, wanted: Wanted, is_compressed: bool) -> bytes:
    async def compressed() -> bytes:
        return await asyncio.to_thread(gzip.compress, await _joined(cache, wanted), 1)

    return await (cache.get(wanted, compressed) if is_compressed else _joined(cache, wanted))


async def _joined(cache: SharedCache, wanted: Wanted) -> bytes:
    position, views = wanted.position, []
    for step in wanted.steps or [None]:
        key = ("view", wanted.game, position, step, wanted.with_odds)
        found = await cache.get(key, partial(asyncio.to_thread, _position_and_view, *key[1:]))
        after, _, view = found.partition(b"\n")
        position = after.decode()
        views.append(view)
    return b"[%b]" % b",".join(views)


def _position_and_view(game: str, position: str, step: str | None, with_odds: bool) -> bytes:
    view = view_of(load_written(game).parse(position), step, with_odds=with_odds)
    return b"%b\n%b" % (view.position.encode(), to_json(view))
