"""The sockets: a game's events for programs, the same for its page, and the home page's lists."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect

from pipworks.app.arguments import LARGEST_NUMBER
from pipworks.app.errors import NotFoundError, RefusalError
from pipworks.app.tables.lists import own_lists
from pipworks.server.http.admission import MembersOnlyError, admit
from pipworks.server.http.cookies import key_of
from pipworks.server.http.dependencies import MOST_TOKENS, services_of
from pipworks.server.runtime.lists import Watcher
from pipworks.server.tables.followers import Follower, PageFollower, Peer
from pipworks.server.tokens import hashed

router = APIRouter()

Number = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
_SECONDS_TO_INTRODUCE = 2
_CLOSE_CODES_FROM = 4000  # A socket is closed with this plus the HTTP status.


@router.websocket("/api/games/{game_id}/events")
async def follow_events(socket: WebSocket, game_id: str, after: Number = 0) -> None:
    await serve(socket, partial(_follow, Follower, game_id, after))


@router.websocket("/ui/games/{game_id}/events")
async def follow_for_a_page(socket: WebSocket, game_id: str, after: Number = 0) -> None:
    await serve(socket, partial(_follow, PageFollower, game_id, after))


@router.websocket("/ui/lists")
async def follow_lists(socket: WebSocket, page: Number = 1) -> None:
    await serve(socket, partial(_follow_lists, key_of(socket), page))


async def serve(socket: WebSocket, work: Callable[[Peer], Awaitable[None]]) -> None:
    services = services_of(socket)
    await socket.accept()
    # Starlette raises RuntimeError for a send that races with the other end's close.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        try:
            with services.quotas.socket():
                await work(Peer(socket, services))
        except RefusalError as error:
            async with asyncio.timeout(services.settings.patience):
                await socket.close(_CLOSE_CODES_FROM + error.status, error.code)


async def until_one_ends(*work: Coroutine[Any, Any, None]) -> None:
    tasks = list(map(asyncio.create_task, work))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        await done.pop()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _follow(kind: type[Follower], game_id: str, after: int, peer: Peer) -> None:
    services = peer.services
    with services.broadcast.following(game_id) as (channel, wakeup):
        stored = await asyncio.to_thread(services.store.get, game_id)
        if stored.table.club or services.settings.members_only:
            await _admit(peer, game_id)
        services.broadcast.hear(game_id, stored.table.event)
        channel.keep_summary(stored)
        follower = kind(peer, channel, wakeup)
        try:
            await until_one_ends(*follower.work(after))
        finally:
            follower.take(None)


async def _admit(peer: Peer, game_id: str) -> None:
    """By the handshake's key or token, or else by those in the first message."""
    with suppress(NotFoundError, MembersOnlyError):
        return await asyncio.to_thread(admit, peer.socket, "", game_id)
    said: dict[str, Any] = {}
    with suppress(TimeoutError):
        said = await asyncio.wait_for(anext(peer.messages(), said), _SECONDS_TO_INTRODUCE)
    tokens = said["tokens"][:MOST_TOKENS] if isinstance(said.get("tokens"), list) else []
    await asyncio.to_thread(admit, peer.socket, "", game_id, [*map(str, tokens)])
    return peer.unread.append(said)


async def _follow_lists(key: str | None, page: int, peer: Peer) -> None:
    if peer.services.settings.members_only:
        await asyncio.to_thread(admit, peer.socket)
    peer.services.engines.prepare_all()  # Someone is at the home page, and may soon play.
    with peer.services.lists.watching(hashed(key or ""), peer.language.code) as watcher:
        sending = _send_lists(peer, watcher, key, page)
        await until_one_ends(ignore(peer), sending, peer.show_life())


async def ignore(peer: Peer) -> None:
    async for _ in peer.messages():
        pass


async def _send_lists(peer: Peer, watcher: Watcher, key: str | None, page: int) -> None:
    """The lobby and the player's own games, each whenever it has changed."""
    store, lists = peer.services.store, peer.services.lists
    lobby, mark = "", None
    while True:
        watcher.wakeup.clear()
        while watcher.mark != mark:  # They come first, as they say which names the lobby hides.
            mark = watcher.mark
            read = asyncio.to_thread(lambda: peer.as_json(own_lists(store.own_games(key, page))))
            await peer.send(await read)
        if lists.lobby.get(peer.language.code, lobby) != lobby:
            await peer.send(lobby := lists.lobby[peer.language.code])
        await watcher.wakeup.wait()
