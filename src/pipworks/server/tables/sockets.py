"""The sockets that follow a game. One that introduces itself is also told of presence and chat."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from pipworks.app.tables.messages import ChatLine
from pipworks.core.serialization import to_ascii_json
from pipworks.server.errors import RefusalError
from pipworks.server.http.dependencies import services_of
from pipworks.server.http.fields import LARGEST_NUMBER
from pipworks.server.runtime.broadcast import Channel
from pipworks.server.tables import chat

router = APIRouter()

After = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
_CLOSE_CODES_FROM = 4000  # A socket is closed with this plus the HTTP status.
_SIGN_OF_LIFE_SECONDS = 20  # A page cannot see pings, so it is told who is present this often.


class _Hello(BaseModel):
    tokens: list[str]


@router.websocket("/api/games/{game_id}/events")
async def follow_events(socket: WebSocket, game_id: str, after: After = 0) -> None:
    await _serve(_Follower, socket, game_id, after)


@router.websocket("/ui/games/{game_id}/events")
async def follow_for_a_page(socket: WebSocket, game_id: str, after: After = 0) -> None:
    await _serve(_PageFollower, socket, game_id, after)


async def _serve(kind: type["_Follower"], socket: WebSocket, game_id: str, after: int) -> None:
    services = services_of(socket)
    await socket.accept()
    # Starlette raises RuntimeError for a send that races with the other end's close.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        try:
            with services.quotas.socket(), services.broadcast.following(game_id) as following:
                stored = await asyncio.to_thread(services.store.get, game_id)
                services.broadcast.hear(game_id, stored.table.event)
                following[0].keep_summary(stored)
                await kind(socket, *following).serve(after)
        except RefusalError as error:
            async with asyncio.timeout(services.settings.patience):
                await socket.close(_CLOSE_CODES_FROM + error.status, error.code)


class _Follower:
    def __init__(self, socket: WebSocket, channel: Channel, wakeup: asyncio.Event) -> None:
        self._socket, self._channel, self._wakeup = socket, channel, wakeup
        self._services = services_of(socket)
        self._tokens: list[str] = []
        self._place: chat.Place | None = None
        self._side_changes, self._chat_line = -1, 0

    async def serve(self, after: int) -> None:
        tasks = [asyncio.create_task(each) for each in (self._listen(), self._speak(after))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await done.pop()
        finally:
            for task in tasks:
                task.cancel()
            self._take(None)
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            if self._place is None:
                with suppress(ValidationError):
                    await self._greet(_Hello.model_validate_json(message.get("text") or ""))

    async def _greet(self, hello: _Hello) -> None:
        store, self._tokens = self._services.store, hello.tokens
        self._take(
            await asyncio.to_thread(chat.place_of, store, self._channel.game_id, hello.tokens)
        )
        self._wakeup.set()

    def _take(self, place: chat.Place | None) -> None:
        """Count these seats as present, in place of those that this socket held."""
        old, new = (each.seats if each else [] for each in (self._place, place))
        self._place = place
        if old != new:
            self._channel.seats.subtract(old)
            self._channel.seats.update(new)
            self._services.presence.note(self._channel)

    async def _speak(self, sent: int) -> None:
        if sent >= self._channel.last:
            await self._send_events([], sent)
        while True:
            self._wakeup.clear()  # Before reading, so that what happens meanwhile sets it again.
            while texts := await self._services.broadcast.events_after(self._channel, sent):
                sent += len(texts)
                await self._send_events(texts, sent)
                if self._place and self._place.may_change:
                    self._side_changes = -1
            if self._place is None:
                await self._wakeup.wait()
                continue
            if self._side_changes != self._channel.side_changes:
                await self._send_presence_and_chat(self._place)
            try:
                async with asyncio.timeout(_SIGN_OF_LIFE_SECONDS):
                    await self._wakeup.wait()
            except TimeoutError:
                self._side_changes = -1

    async def _send_events(self, texts: list[str], last: int) -> None:
        for text in texts:
            await self._send(text)

    async def _send_presence_and_chat(self, place: chat.Place) -> None:
        self._side_changes = self._channel.side_changes
        asked = (self._services.store, self._channel.game_id, self._tokens, place, self._chat_line)
        place, messages = await asyncio.to_thread(chat.news, *asked)
        self._take(place)
        for message in messages:
            await self._send(to_ascii_json(message))
            if isinstance(message, ChatLine):
                self._chat_line = message.line

    async def _send(self, text: str) -> None:
        """A reader too slow to take it is dropped. It can come back for the rest."""
        async with asyncio.timeout(self._services.settings.patience):
            await self._socket.send_text(text)


class _PageFollower(_Follower):
    async def _send_events(self, texts: list[str], last: int) -> None:
        """As one `Update`, put together from JSON that all followers share."""
        is_current = last >= self._channel.last
        state = await self._services.broadcast.summary(self._channel) if is_current else "null"
        await self._send(
            f'{{"type":"update","events":[{",".join(texts)}],"state":{state},"views":[]}}'
        )
