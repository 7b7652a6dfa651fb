"""What holds for every request: who may send it, its size and pace, and the answer's headers."""

import asyncio
import ipaddress
import time
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipworks.app.errors import RefusalError
from pipworks.core import limits
from pipworks.core.language import tr
from pipworks.core.text import quoted
from pipworks.locale import language_named
from pipworks.server.http.languages import language_of
from pipworks.server.runtime.metrics import Metrics
from pipworks.server.settings import Settings
from pipworks.server.storage.clients import client, client_at

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
# No answer that holds a secret is compressed, since its length would then hint at the secret.
_COMPRESSED = ("/static/locale/", "/games/", "/learn/", "/analysis/", "/ui/board/")


class _WrongHostError(RefusalError):
    status, code = 400, "wrong_host"


class _WrongOriginError(RefusalError):
    status, code = 403, "forbidden"


class _TooSlowError(RefusalError):
    status, code = 408, "too_slow"


class _TooLargeError(RefusalError):
    status, code = 413, "over_limit"


class RequestMiddleware:
    def __init__(self, app: ASGIApp, settings: Settings, metrics: Metrics) -> None:
        self._app, self._compressing = app, GZipMiddleware(app, compresslevel=5)
        self._settings, self._metrics = settings, metrics
        public = urlsplit(settings.public_url or "")
        self._public_origin = f"{public.scheme}://{public.netloc}".lower()
        self._names = {"localhost", public.hostname, *settings.allowed_hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        client.set(client_at(scope["client"][0]) if scope.get("client") else "")
        if scope["type"] == "http":
            if scope["method"] == "HEAD":  # Uvicorn goes by the original, and drops the body.
                scope = {**scope, "method": "GET"}
            return await self._request(scope, receive, self._finishing(scope, send))
        try:
            self._check_sender(Headers(scope=scope))
        except RefusalError:
            return await send({"type": "websocket.close"})  # Before the handshake, this is a 403.
        return await self._app(scope, receive, send)

    def _check_sender(self, headers: Headers) -> None:
        """Another site can point its own name at this server, but cannot own an address."""
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        name, is_address = _host_name(host)
        if host and not is_address and name not in self._names:  # Every browser sends a Host.
            advice = "start it with --public-url or --allow-host to serve that name"
            raise _WrongHostError(f"this server does not answer to {quoted(host)}: {advice}")
        own = (f"http://{host}", f"https://{host}", self._public_origin)
        if origin is not None and origin.lower() not in own:
            raise _WrongOriginError("requests from the pages of other sites are refused")

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            headers = Headers(scope=scope)
            self._check_sender(headers)
            unread = iter(await self._body(headers, receive))
        except ClientDisconnect:
            return None
        except RefusalError as error:
            language = language_named(language_of(HTTPConnection(scope)))
            words = {"code": error.code, "detail": language.say(str(error))}
            closing = {"Connection": "close"} if isinstance(error, _TooSlowError) else None
            return await JSONResponse(words, error.status, closing)(scope, receive, send)

        async def receive_again() -> Message:
            return next(unread, None) or await receive()

        app = self._compressing if scope["path"].startswith(_COMPRESSED) else self._app
        return await app(scope, receive_again, send)

    async def _body(self, headers: Headers, receive: Receive) -> list[Message]:
        """FastAPI's own `max_body_size` answers in bare text that does not name the limit."""
        messages: list[Message] = []
        promised, size = int(headers.get("content-length", 0)), 0
        try:
            async with asyncio.timeout(self._settings.patience):
                while max(promised, size) <= limits.REQUEST_BYTES:
                    if messages and not messages[-1].get("more_body"):
                        return messages
                    messages.append(await receive())
                    if messages[-1]["type"] == "http.disconnect":
                        raise ClientDisconnect
                    size += len(messages[-1].get("body", b""))
        except TimeoutError:
            raise _TooSlowError(tr("the request's body took too long to arrive")) from None
        raise _TooLargeError(
            tr("a request's body may be at most {number} MB", number=limits.REQUEST_BYTES >> 20)
        )

    def _finishing(self, scope: Scope, send: Send) -> Send:
        began = time.perf_counter()

        async def finish(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = b"no-cache" if scope["path"].startswith("/static/") else b"no-store"
                message["headers"] = [*message["headers"], *_HEADERS, (b"cache-control", caching)]
                route = getattr(scope.get("route"), "name", None) or "other"
                timings = self._metrics.requests.labels(route, message["status"])
                timings.observe(time.perf_counter() - began)
            await send(message)

        return finish


@lru_cache(maxsize=64)
def _host_name(host: str) -> tuple[str, bool]:
    """A Host header without its port, and whether that is an IP address."""
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    try:
        return name, bool(ipaddress.ip_address(name))
    except ValueError:
        return name, False
