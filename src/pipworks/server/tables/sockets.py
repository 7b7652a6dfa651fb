"""The sockets: a game's events for programs, the same for its page, and the home page's lists."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect

from pipworks.app.arguments import LARGEST_NUMBER
from pipworks.app.errors import RefusalError
from pipworks.app.tables.lists import own_lists
from pipworks.core.serialization import to_ascii_json
from pipworks.server.http.dependencies import browser_of, services_of
from pipworks.server.runtime.lists import Watcher
from pipworks.server.tables.followers import Follower, PageFollower, Peer
from pipworks.server.tokens import hashed

router = APIRouter()

Number = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
_CLOSE_CODES_FROM = 4000  # A socket is closed with this plus the HTTP status.


@router.websocket("/api/games/{game_id}/events")
async def follow_events(socket: WebSocket, game_id: str, after: Number = 0) -> None:
    await _serve(socket, partial(_follow, Follower, game_id, after))


@router.websocket("/ui/games/{game_id}/events")
async def follow_for_a_page(socket: WebSocket, game_id: str, after: Number = 0) -> None:
    await _serve(socket, partial(_follow, PageFollower, game_id, after))


@router.websocket("/ui/lists")
async def follow_lists(socket: WebSocket, page: Number = 1) -> None:
    await _serve(socket, partial(_follow_lists, browser_of(socket), page))


async def _serve(socket: WebSocket, work: Callable[[Peer], Awaitable[None]]) -> None:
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


async def _until_one_ends(*work: Coroutine[Any, Any, None]) -> None:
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
        services.broadcast.hear(game_id, stored.table.event)
        channel.keep_summary(stored)
        follower = kind(peer, channel, wakeup)
        try:
            await _until_one_ends(*follower.work(after))
        finally:
            follower.take(None)


async def _follow_lists(browser: str | None, page: int, peer: Peer) -> None:
    with peer.services.lists.watching(hashed(browser or "")) as watcher:
        sending = _send_lists(peer, watcher, browser, page)
        await _until_one_ends(_ignore(peer), sending, peer.show_life())


async def _ignore(peer: Peer) -> None:
    async for _ in peer.messages():
        pass


async def _send_lists(peer: Peer, watcher: Watcher, browser: str | None, page: int) -> None:
    """The lobby and the browser's own games, each whenever it has changed."""
    store, lists = peer.services.store, peer.services.lists
    lobby, mark = "", None
    while True:
        watcher.wakeup.clear()
        if watcher.mark != mark:
            mark = watcher.mark
            read = asyncio.to_thread(
                lambda: to_ascii_json(own_lists(store.own_games(browser, page)))
            )
            await peer.send(await read)
        if lists.lobby not in (lobby, ""):
            await peer.send(lobby := lists.lobby)
        await watcher.wakeup.wait()
