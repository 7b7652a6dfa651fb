"""The events socket. One that introduces itself is also told of presence and chat."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from pipworks.server import chatting
from pipworks.server.asking import services_of
from pipworks.server.errors import RefusalError
from pipworks.server.live import Channel
from pipworks.server.models import LARGEST_NUMBER

router = APIRouter()

_CLOSE_CODES_FROM = 4000  # A socket is closed with this plus the HTTP status.
_SIGN_OF_LIFE_SECONDS = 20  # A page cannot see pings, so it is told who is present this often.


class _Hello(BaseModel):
    tokens: list[str]


@router.websocket("/api/games/{game_id}/events")
async def follow_events(
    socket: WebSocket, game_id: str, after: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0
) -> None:
    services = services_of(socket)
    await socket.accept()
    # Starlette raises RuntimeError for a send that races with the other end's close.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        try:
            with services.quotas.socket(), services.live.following(game_id) as (channel, bell):
                stored = await asyncio.to_thread(services.tables.get, game_id)
                services.live.hear(game_id, stored.table.event)
                await _Follower(socket, channel, bell).serve(after)
        except RefusalError as error:
            async with asyncio.timeout(services.settings.patience):
                await socket.close(_CLOSE_CODES_FROM + error.status, error.code)


class _Follower:
    def __init__(self, socket: WebSocket, channel: Channel, bell: asyncio.Event) -> None:
        self._socket, self._channel, self._bell = socket, channel, bell
        self._services = services_of(socket)
        self._seats: list[str] | None = None
        self._company, self._chat_line = -1, 0

    async def serve(self, after: int) -> None:
        tasks = [asyncio.create_task(each) for each in (self._listen(), self._speak(after))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await done.pop()
        finally:
            for task in tasks:
                task.cancel()
            if self._seats:
                self._channel.seats.subtract(self._seats)
                self._services.presence.note(self._channel)
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _listen(self) -> None:
        while (message := await self._socket.receive())["type"] != "websocket.disconnect":
            if self._seats is None:
                with suppress(ValidationError):
                    await self._greet(_Hello.model_validate_json(message.get("text") or ""))

    async def _greet(self, hello: _Hello) -> None:
        self._seats = await asyncio.to_thread(
            chatting.seats_held, self._services.tables, self._channel.game_id, hello.tokens
        )
        if self._seats:
            self._channel.seats.update(self._seats)
            self._services.presence.note(self._channel)
        self._bell.set()

    async def _speak(self, sent: int) -> None:
        while True:
            self._bell.clear()  # Before reading, so that what happens meanwhile rings again.
            while texts := await self._services.live.events_after(self._channel, sent):
                for text in texts:
                    await self._send(text)
                sent += len(texts)
            if self._seats is None:
                await self._bell.wait()
                continue
            if self._company != self._channel.company:
                await self._send_company()
            try:
                await asyncio.wait_for(self._bell.wait(), _SIGN_OF_LIFE_SECONDS)
            except TimeoutError:
                self._company = -1

    async def _send_company(self) -> None:
        self._company, heard = self._channel.company, self._chat_line if self._seats else None
        tables, game_id = self._services.tables, self._channel.game_id
        for message in await asyncio.to_thread(chatting.news, tables, game_id, heard):
            await self._send(json.dumps(message))
            self._chat_line = message.get("line", self._chat_line)

    async def _send(self, text: str) -> None:
        """A reader too slow to take it is dropped. It can come back for the rest."""
        async with asyncio.timeout(self._services.settings.patience):
            await self._socket.send_text(text)
