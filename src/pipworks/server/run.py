"""Finding a port, and serving on it until told to stop."""

import ipaddress
import os
import socket
import threading
import webbrowser
from contextlib import closing, suppress

import uvicorn

from pipworks.core.errors import PipworksError
from pipworks.core.files import make_folder, write_text
from pipworks.core.folders import data_folder
from pipworks.core.text import quoted
from pipworks.server.app import create_app
from pipworks.server.storage.database import Database

_USUAL_PORT = 7477
_LARGEST_SOCKET_MESSAGE = 4096  # Clients have nothing to say on the events socket.


class ListenError(PipworksError):
    pass


def run(host: str, port: int | None, db: str | None, *, open_browser: bool) -> None:
    with (
        _listen_anywhere(host) if port is None else _listen(host, port) as listener,
        closing(Database(str(data_folder() / "games.db") if db is None else db)) as database,
    ):
        url = _url(listener)
        print(f"Pipworks is at {url} (Ctrl-C stops it)", flush=True)
        print(f"Games are kept in {database.name}", flush=True)
        if open_browser:  # The socket already listens, so the browser cannot come too early.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        config = uvicorn.Config(
            create_app(database),
            log_level="warning",
            ws_max_size=_LARGEST_SOCKET_MESSAGE,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        # A name with addresses of both kinds, such as localhost, is served on IPv4.
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.create_server(address, family=family, backlog=2048)
    except (OSError, UnicodeError) as error:
        is_system_error = isinstance(error, OSError) and (error.errno or 0) > 0
        cause = os.strerror(error.errno) if is_system_error else "no such host"  # type: ignore[union-attr,arg-type]
        raise ListenError(f"cannot listen on {quoted(host)}, port {port}: {cause}") from error
    # Accepted sockets inherit this. Without it each small answer can wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _listen_anywhere(host: str) -> socket.socket:
    """The last run's port if it is free, so that open tabs and bookmarks still work."""
    note, last = data_folder() / "port", _USUAL_PORT
    with suppress(OSError, ValueError):
        last = int(note.read_text()) % 65536
    try:
        listener = _listen(host, last)
    except ListenError:
        listener = _listen(host, 0)
    with suppress(OSError):
        make_folder(note.parent)
        write_text(note, [f"{listener.getsockname()[1]}\n"])
    return listener


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    address = ipaddress.ip_address(host)
    if address.is_unspecified:
        host = "127.0.0.1" if address.version == 4 else "::1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"
