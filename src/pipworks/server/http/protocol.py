"""Uvicorn's HTTP, with a limit on how long a client may stay silent."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


def protocol_with_timeout(seconds: float) -> type[asyncio.Protocol]:
    class Protocol(HttpToolsProtocol):
        """Uvicorn would wait for ever on a client that never finishes its request's headers."""

        _cycle_seen: object = None

        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            self.loop.call_later(seconds, self._check)

        def _check(self) -> None:
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            is_idle = self.cycle is None or self.cycle.response_complete
            if self.cycle is self._cycle_seen and (is_idle or self.flow.write_paused):
                self.transport.abort()
            else:
                self._cycle_seen = self.cycle
                self.loop.call_later(seconds, self._check)

    return Protocol
