"""What routes take from a request: the services, the seat tokens and the browser's identity."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from pipworks.app.errors import RefusalError
from pipworks.server.runtime.services import Services
from pipworks.server.tokens import new_token

T = TypeVar("T")
_COOKIE = "pipworks_browser"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.
MOST_TOKENS = 16


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


async def while_wanted(request: Request, work: Callable[[], Awaitable[T]]) -> T:
    """Queued work, which counts against its client and is cancelled if they go away."""
    quotas = services_of(request).quotas
    quotas.require_room_for_a_job()
    await request.body()  # All that can be received after it is the disconnection.
    with quotas.job():
        working, leaving = asyncio.ensure_future(work()), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise RefusalError("the client has gone")
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()


def tokens_of(request: Request) -> list[str]:
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not tokens.strip():
        return []
    return [token.strip() for token in tokens.split(",")[:MOST_TOKENS]]


def browser_of(request: HTTPConnection) -> str | None:
    identity = request.cookies.get(_COOKIE, "")
    return identity if re.fullmatch("[0-9a-f]{40}", identity) else None


def keep_identity(request: Request, response: Response) -> None:
    """A cookie, unlike local storage, is still there when the server comes back on another port."""
    response.set_cookie(
        _COOKIE,
        browser_of(request) or new_token(),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )
