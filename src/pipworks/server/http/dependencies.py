"""What routes take from a request: the services, the seat tokens and the browser's identity."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from pipworks.server.errors import NoTokenError, RefusalError
from pipworks.server.runtime.services import Services
from pipworks.server.storage.store import TableStore
from pipworks.server.tokens import new_token

T = TypeVar("T")
_COOKIE = "pipworks_browser"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.
_MOST_TOKENS = 16


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def store_of(connection: HTTPConnection) -> TableStore:
    return services_of(connection).store


async def for_a_page(request: Request, job: Callable[..., T], *arguments: object) -> T:
    """Do something whose cost depends on the request, off the loop and in its client's turn."""
    return await services_of(request).queues.pages.run(job, *arguments)


async def while_wanted(request: Request, work: Callable[[], Awaitable[T]]) -> T:
    """Queued work, which counts against its client and is cancelled if they go away."""
    quotas = services_of(request).quotas
    quotas.require_room_to_think()
    await request.body()  # All that can be received after it is the disconnection.
    with quotas.thinking():
        working, leaving = asyncio.ensure_future(work()), asyncio.ensure_future(request.receive())
        try:
            await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
            if not working.done():
                raise RefusalError("the client has gone")
            return working.result()
        finally:
            working.cancel()
            leaving.cancel()


class _SeatTokens(HTTPBearer):
    async def __call__(self, request: Request) -> list[str]:  # type: ignore[override]
        scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not tokens.strip():
            raise NoTokenError("send the seat's token in the header 'Authorization: Bearer TOKEN'")
        return [token.strip() for token in tokens.split(",")[:_MOST_TOKENS]]


Tokens = Annotated[list[str], Depends(_SeatTokens(scheme_name="SeatToken"))]


def browser_of(request: Request) -> str | None:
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
