"""What holds for every request: a bound on its body, and protective headers on its answer."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pipworks.core import limits

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class Guards:
    """FastAPI's own `max_body_size` answers in bare text that does not name the limit."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                is_file = scope["path"].startswith("/static/")
                headers["Cache-Control"] = "no-cache" if is_file else "no-store"
            await send(message)

        messages = await _body(scope, receive)
        if messages is None:
            detail = f"a request's body may be at most {limits.REQUEST_BYTES >> 20} MB"
            refusal = JSONResponse({"code": "over_limit", "detail": detail}, 413)
            return await refusal(scope, receive, send_with_headers)
        unread = iter(messages)

        async def receive_again() -> Message:
            return next(unread, None) or await receive()

        return await self._app(scope, receive_again, send_with_headers)


async def _body(scope: Scope, receive: Receive) -> list[Message] | None:
    """The messages that carry the body, or None as soon as it is known to be too large."""
    if int(Headers(scope=scope).get("content-length", 0)) > limits.REQUEST_BYTES:
        return None
    messages: list[Message] = []
    size = 0
    while not messages or messages[-1].get("more_body"):
        messages.append(await receive())
        size += len(messages[-1].get("body", b""))
        if size > limits.REQUEST_BYTES:
            return None
    return messages
