"""Serving a built site to this machine alone."""

import errno
import os
import socket
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from socketserver import TCPServer
from typing import BinaryIO
from urllib.parse import unquote

from pipworks.core.errors import PipworksError

USUAL_PORT = 8000
"""A browser keeps its games by address, so the port is the same whenever it can be."""
_PORTS_TRIED = 20
_OWN_NAMES = ("localhost", "127.0.0.1")


class _Files(SimpleHTTPRequestHandler):
    # Python would otherwise ask the system, and Windows often calls a script plain text.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript; charset=utf-8",
        ".json": "application/json",
        ".pdf": "application/pdf",
        ".png": "image/png",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
    }

    def send_head(self) -> BytesIO | BinaryIO | None:
        """The folder may hold its owner's files too, such as `.git`. No other site may read it."""
        name = self.headers.get("Host", "").partition(":")[0].lower()
        is_hidden = "/." in unquote(self.path.partition("?")[0]).replace("\\", "/")
        if name not in _OWN_NAMES or is_hidden:
            self.send_error(HTTPStatus.NOT_FOUND)
            return None
        del self.headers["If-Modified-Since"]  # Another folder may have had this address.
        return super().send_head()

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page has been left.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = socket.SOMAXCONN
    allow_reuse_address = os.name != "nt"  # There, it would let two servers have one port.

    def server_bind(self) -> None:
        TCPServer.server_bind(self)  # Without looking up the machine's name, which can be slow.

    @property
    def port(self) -> int:
        return int(self.server_address[1])


def listening(folder: Path, port: int | None) -> SiteServer:
    """With no port given, on the usual one or the next that is free."""
    ports = range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else [port]
    for each in ports:
        try:
            return SiteServer(("127.0.0.1", each), partial(_Files, directory=str(folder)))
        except OSError as error:
            cause = error.strerror
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise PipworksError(f"cannot listen on port {each}: {cause}. Choose another with --port")
