"""The way to a server. Requests and the socket both take it, so neither goes round a proxy."""

import socket
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import (
    HTTPHandler,
    HTTPSHandler,
    OpenerDirector,
    ProxyHandler,
    Request,
    build_opener,
    getproxies,
    proxy_bypass,
)

from python_socks import ProxyError, ProxyType
from python_socks.sync import Proxy
from websockets.sync.client import ClientConnection, connect

from pipworks.core.errors import ParseError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_SOCKS = {
    **dict.fromkeys(("socks", "socks5", "socks5h"), ProxyType.SOCKS5),
    **dict.fromkeys(("socks4", "socks4a"), ProxyType.SOCKS4),
}
_SOCKS_PORT = 1080


class Route:
    """Direct, or through the HTTP or SOCKS proxy that the environment or the system names."""

    def __init__(self, site: str, patience: float) -> None:
        parts, self._patience = urlsplit(site), patience
        self._server = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
        is_direct = parts.hostname in _LOOPBACK or proxy_bypass(parts.netloc)
        proxy = None if is_direct else _proxy_for(parts.scheme)
        self._socks = _socks(proxy) if proxy else None
        self._http_proxy = None if self._socks else proxy
        proxies = ProxyHandler({parts.scheme: self._http_proxy} if self._http_proxy else {})
        self.opener: OpenerDirector = build_opener(
            proxies, *([_SocksHandler(self)] if self._socks else [])
        )

    def websocket(self, address: str, headers: dict[str, str]) -> ClientConnection:
        return connect(
            address,
            sock=self.tunnel(*self._server) if self._socks else None,
            proxy=self._http_proxy,
            additional_headers=headers,
            max_queue=None,
            open_timeout=self._patience,
        )

    def tunnel(self, host: str, port: int) -> socket.socket:
        assert self._socks
        try:
            return self._socks.connect(host, port, self._patience)
        except ProxyError as error:
            raise OSError(f"the SOCKS proxy refuses: {error}") from None


def _proxy_for(scheme: str) -> str | None:
    proxies = getproxies()
    if address := proxies.get(scheme) or proxies.get("all"):
        return address if "://" in address else f"http://{address}"
    if address := proxies.get("socks"):  # The system's settings write even this one with http://.
        address = address.removeprefix("http://").removeprefix("https://")
        return address if "://" in address else f"socks5://{address}"
    return None


def _socks(address: str) -> Proxy | None:
    """None for an HTTP proxy. No message repeats the address, which may hold a password."""
    try:
        parts = urlsplit(address)
        host, port = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host or parts.scheme not in ("http", "https", *_SOCKS):
        raise ParseError("a proxy is set, but not as http://HOST:PORT or socks5://HOST:PORT")
    if parts.scheme not in _SOCKS:
        return None
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    looks_up_names = parts.scheme != "socks4"
    return Proxy(_SOCKS[parts.scheme], host, port or _SOCKS_PORT, user, password, looks_up_names)


class _SocksHandler(HTTPHandler, HTTPSHandler):
    def __init__(self, route: Route) -> None:
        super().__init__()

        class Plain(HTTPConnection):
            def connect(self) -> None:
                self.sock = route.tunnel(self.host, self.port)

        class Secure(HTTPSConnection, Plain):
            """Its `connect` puts TLS on what `Plain` has opened."""

        self._plain: Any = Plain
        self._secure: Any = Secure

    def http_open(self, req: Request) -> HTTPResponse:
        return self.do_open(self._plain, req)

    def https_open(self, req: Request) -> HTTPResponse:
        return self.do_open(self._secure, req)
