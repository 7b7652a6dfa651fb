"""What routes take from a request: the services, the seat tokens and who sent it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from fastapi import Request
from starlette.requests import HTTPConnection

from pipworks.app.errors import RefusalError
from pipworks.server.errors import NoPlayerError
from pipworks.server.http.cookies import KEY, key_of, replace_retired_key
from pipworks.server.runtime.services import Services
from pipworks.server.storage import players
from pipworks.server.storage.players import Player
from pipworks.server.tokens import KEY_PREFIX

T = TypeVar("T")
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


def tokens_of(request: HTTPConnection) -> list[str]:
    scheme, _, tokens = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not tokens.strip():
        return []
    return [token.strip() for token in tokens.split(",")[:MOST_TOKENS]]


def identify(request: Request) -> tuple[str | None, Player | None]:
    """The sender's key, from the header or else the cookie, and its player. Not for the loop."""
    offered, cookie = [each for each in tokens_of(request) if KEY.fullmatch(each)], key_of(request)
    if not (offered or cookie):
        return None, None
    with services_of(request).store.database.reading() as db:
        for key in offered:
            if player := players.find(db, key):
                return key, player
            if key.startswith(KEY_PREFIX):
                raise NoPlayerError("that key is no player's here: it may have been renewed")
        player = players.find(db, cookie)
        if cookie and not player and players.is_retired(db, cookie):
            cookie = replace_retired_key(request)
    return cookie, player
