"""What routes take from a request: the services, the seat tokens and the browser's identity."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from pipworks.bots.workers import Workers
from pipworks.core.contracts.kit import Kit
from pipworks.games import KITS
from pipworks.server.errors import NotFoundError, NoTokenError
from pipworks.server.runtime.services import Services
from pipworks.server.storage.store import TableStore
from pipworks.server.tokens import new_token

_COOKIE = "pipworks_browser"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.
_MOST_TOKENS = 16


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def store_of(connection: HTTPConnection) -> TableStore:
    return services_of(connection).store


def kit_named(name: str) -> Kit[Any, Any]:
    if name not in KITS:
        raise NotFoundError("there is no game of that name")
    return KITS[name]


@asynccontextmanager
async def thinking(request: Request) -> AsyncIterator[Workers]:
    services = services_of(request)
    services.quotas.require_room_to_think()
    async with services.quotas.thinking():
        yield services.workers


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
