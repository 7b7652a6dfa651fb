"""What routes take from a request: the service, the seat tokens and the browser's identity."""

import re
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from pipworks.server.errors import NoTokenError
from pipworks.server.tables import Tables
from pipworks.server.tokens import new_token

_COOKIE = "pipworks_browser"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Every visit renews it.


async def _tables(connection: HTTPConnection) -> Tables:
    tables: Tables = connection.app.state.tables
    return tables


async def _tokens(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> list[str]:
    if bearer is None:
        raise NoTokenError("send the seat's token in the header 'Authorization: Bearer TOKEN'")
    return [token.strip() for token in bearer.credentials.split(",")]


async def _browser(request: Request) -> str | None:
    identity = request.cookies.get(_COOKIE, "")
    return identity if re.fullmatch("[0-9a-f]{40}", identity) else None


def keep_identity(request: Request, response: Response, browser: str | None) -> None:
    """A cookie, unlike local storage, is still there when the server comes back on another port."""
    response.set_cookie(
        _COOKIE,
        browser or new_token(),
        max_age=_COOKIE_SECONDS,
        httponly=True,
        samesite="lax",
        secure=request.url.scheme == "https",
    )


Service = Annotated[Tables, Depends(_tables)]
Tokens = Annotated[list[str], Depends(_tokens)]
Browser = Annotated[str | None, Depends(_browser)]
