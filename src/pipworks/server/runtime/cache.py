"""Answers that are worked out once for all who ask. For use on the event loop alone."""

import asyncio
from collections import Counter
from collections.abc import Callable, Coroutine, Hashable
from contextlib import suppress
from typing import Any

from cachetools import LRUCache

_LEAST_BYTES = 16 << 10  # For the key, which a request may make long.


def _weight(answer: bytes) -> int:
    return max(len(answer), _LEAST_BYTES)


class SharedCache:
    """Those who ask meanwhile share the work under way. It is cancelled if they all leave."""

    def __init__(self, most_bytes: int) -> None:
        self._known: LRUCache[Hashable, bytes] = LRUCache(most_bytes, _weight)
        self._under_way: dict[Hashable, asyncio.Task[bytes]] = {}
        self._waiting: Counter[Hashable] = Counter()

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, bytes]]) -> bytes:
        if (known := self._known.get(key)) is not None:
            return known
        if key not in self._under_way:
            self._under_way[key] = asyncio.create_task(work())
        self._waiting[key] += 1
        try:
            answer = await asyncio.shield(self._under_way[key])
        finally:
            self._waiting[key] -= 1
            if not self._waiting[key]:
                del self._waiting[key]
                self._under_way.pop(key).cancel()
        with suppress(ValueError):  # It is larger than the whole cache.
            self._known[key] = answer
        return answer
