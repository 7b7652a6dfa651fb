"""Serving until told to stop."""

import logging
import signal
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace
from typing import Any

import segno
import uvicorn

from pipworks.server.addresses import checked
from pipworks.server.app import create_app
from pipworks.server.clubs.founding import host_invitation
from pipworks.server.http.protocol import protocol_with_timeout
from pipworks.server.listening import listen, room_addresses, url_of
from pipworks.server.settings import Settings
from pipworks.server.storage.database import Database

_LARGEST_SOCKET_MESSAGE = 64 << 10
"""Room for some tokens and the longest move, however it is escaped."""
_MOST_FILES = 65_536


def run(
    host: str, port: int | None, db: str | None, settings: Settings, *, lan: bool, browse: bool
) -> None:
    settings = checked(settings, own_names=(host, *(_own_names() if lan else ())))
    addresses = room_addresses() if lan else []
    _stop_on_any_signal()
    logging.getLogger("pipworks").addHandler(logging.StreamHandler())
    with (
        suppress(KeyboardInterrupt),
        listen(host, port) as listener,
        closing(Database(db, connections=settings.connections)) as database,
    ):
        print(f"Pipworks is at {url_of(listener)} (Ctrl-C stops it)")
        print(f"Games are kept in {database.name}")
        if urls := [f"http://{address}:{listener.getsockname()[1]}" for address in addresses]:
            settings = replace(settings, public_url=settings.public_url or urls[0])
            print(f"On this network it is at {' or '.join(urls)}")
            _print_qr_code(urls[0])
        if settings.members_only:
            site = settings.public_url or url_of(listener).rstrip("/")
            link = f"{site}/clubs/new#{host_invitation(database)}"
            print(f"It is for members only. This link makes one club: {link}")
        sys.stdout.flush()
        if browse:  # The socket already listens, so the browser cannot come too early.
            threading.Thread(target=webbrowser.open, args=[url_of(listener)], daemon=True).start()
        allow_many_sockets()
        uvicorn.Server(_configured(create_app(database, settings), settings)).run([listener])


def _configured(app: Any, settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        http=protocol_with_timeout(settings.patience),
        log_level="warning",
        server_header=False,
        forwarded_allow_ips=list(settings.trusted_proxies),
        ws_max_size=_LARGEST_SOCKET_MESSAGE,
        ws_ping_interval=settings.patience,
        ws_ping_timeout=settings.patience,
        ws_per_message_deflate=False,  # It would take more memory than all else that a socket has.
        timeout_graceful_shutdown=3,
    )


def _stop_on_any_signal() -> None:
    """As on Ctrl-C. Uvicorn stops gently first, and then passes the signal on to this."""
    for name in ("SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    for name in ("SIGHUP", "SIGQUIT"):  # Under nohup, they are left ignored.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: signal.raise_signal(signal.SIGTERM))


def _own_names() -> tuple[str, str]:
    name = socket.gethostname()
    return name, f"{name.partition('.')[0]}.local"


def _print_qr_code(url: str) -> None:
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(sys.stdout, border=2, compact=is_unicode)


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _MOST_FILES if hard == resource.RLIM_INFINITY else min(hard, _MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
