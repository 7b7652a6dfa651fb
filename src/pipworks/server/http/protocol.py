"""Uvicorn's HTTP, with limits on a client's silence and its headers, and no loss to an upgrade."""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from pipworks.core import limits


class _Protocol(HttpToolsProtocol):
    patience: float
    _cycle_seen: object = None
    _head_bytes: int | None = None
    """How much has come of a request whose headers are not yet complete."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.loop.call_later(self.patience, self._check)

    def _check(self) -> None:
        """Uvicorn would wait for ever on a client that never finishes its request's headers."""
        if self.transport.is_closing() or self.transport.get_protocol() is not self:
            return
        is_idle = self.cycle is None or self.cycle.response_complete
        if self.cycle is self._cycle_seen and (is_idle or self.flow.write_paused):
            self.transport.abort()
        else:
            self._cycle_seen = self.cycle
            self.loop.call_later(self.patience, self._check)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            return self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if super()._should_upgrade():
                return self.handle_websocket_upgrade()
            return self._decline_upgrade(data[upgrade.args[0] :])
        if self._head_bytes is not None:
            self._head_bytes += len(data)
            if self._head_bytes > limits.HEADER_BYTES:
                self.send_400_response(f"Headers may be at most {limits.HEADER_BYTES >> 10} KB.")
        return None

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def _should_upgrade(self) -> bool:
        """The parser skips the body after any such offer, so no request may start on that."""
        return True

    def _decline_upgrade(self, rest: bytes) -> None:
        """Read the request again without its offer, such as Java's and curl's of HTTP/2."""
        if self.scope["method"] == "CONNECT":  # The parser takes that for an offer too.
            return self.send_400_response("This is no proxy.")
        start = f"{self.scope['method']} %b HTTP/{self.scope['http_version']}".encode() % self.url
        headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = httptools.HttpRequestParser(self)
        return self.data_received(b"\r\n".join([start, *headers, b"", rest]))


def protocol_with_timeout(seconds: float) -> type[asyncio.Protocol]:
    return type("Protocol", (_Protocol,), {"patience": seconds})
