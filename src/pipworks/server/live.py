"""Waking the sockets that follow a game. They read the events themselves, from the log."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Bells:
    """For use on the event loop alone."""

    def __init__(self) -> None:
        self._listeners: dict[str, set[asyncio.Event]] = {}

    @contextmanager
    def listening(self, game_id: str) -> Iterator[asyncio.Event]:
        bell = asyncio.Event()
        listeners = self._listeners.setdefault(game_id, set())
        listeners.add(bell)
        try:
            yield bell
        finally:
            listeners.remove(bell)
            if not listeners:
                del self._listeners[game_id]

    def ring(self, game_id: str) -> None:
        for bell in self._listeners.get(game_id, ()):
            bell.set()
