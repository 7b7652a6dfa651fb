"""Following one game over one socket. One that introduces itself also hears presence and chat."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Coroutine
from typing import Any

from fastapi import WebSocket

from pipworks.app.catalogue import OPERATIONS
from pipworks.app.errors import refusal_of
from pipworks.app.tables.messages import MOST_EVENTS_WITH_VIEWS, ChatLine
from pipworks.core.errors import PipworksError
from pipworks.core.serialization import to_ascii_json
from pipworks.locale import language_named
from pipworks.server.http.dependencies import MOST_TOKENS
from pipworks.server.http.languages import language_of
from pipworks.server.runtime.broadcast import Channel
from pipworks.server.runtime.services import Services
from pipworks.server.tables import chat

_MOVE = OPERATIONS["tables/move"]
_PRESENCE_SECONDS = 20
_LONGEST_SILENCE = 3.0
"""A page cannot see pings. It takes a somewhat longer silence for a lost connection."""


class Peer:
    def __init__(self, socket: WebSocket, services: Services) -> None:
        self.socket, self.services = socket, services
        self.unread: list[dict[str, Any]] = []
        self.language = language_named(language_of(socket))
        """Read now, if it is the first of its kind, so that no move waits for its catalogue."""
        self._spoke_at = time.monotonic()

    def as_json(self, value: object) -> str:
        """In its reader's language."""
        return to_ascii_json(self.language.translated(value))

    async def messages(self) -> AsyncIterator[dict[str, Any]]:
        """Until it hangs up. Whatever is not a JSON object is passed over."""
        while self.unread:
            yield self.unread.pop()
        while (message := await self.socket.receive())["type"] != "websocket.disconnect":
            try:
                said = json.loads(message.get("text") or "")
            except (ValueError, RecursionError):
                continue
            if isinstance(said, dict):
                yield said

    async def send(self, message: str | bytes) -> None:
        """A reader too slow to take it is dropped. It can come back for the rest."""
        self._spoke_at = time.monotonic()
        async with asyncio.timeout(self.services.settings.patience):
            kind = "text" if isinstance(message, str) else "bytes"
            await self.socket.send({"type": "websocket.send", kind: message})

    async def show_life(self) -> None:
        while True:
            if (wait := self._spoke_at + _LONGEST_SILENCE - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            else:
                await self.send('{"type":"alive"}')


class Follower:
    def __init__(self, peer: Peer, channel: Channel, wakeup: asyncio.Event) -> None:
        self._peer, self._channel, self._wakeup = peer, channel, wakeup
        self._services = peer.services
        self._tokens: list[str] = []
        self._place: chat.Place | None = None
        self._side_changes, self._chat_line = -1, 0
        self._sent, self._heard_at = 0, time.monotonic()
        self._sending = asyncio.Lock()

    def work(self, after: int) -> list[Coroutine[Any, Any, None]]:
        """To be run side by side, until any of them ends."""
        self._sent = after
        return [self._listen(), self._speak(), self._repeat_presence()]

    def take(self, place: chat.Place | None) -> None:
        """Count these seats as present, in place of those that this socket held."""
        old, new = (each.seats if each else [] for each in (self._place, place))
        self._place = place
        if old != new:
            self._channel.seats.subtract(old)
            self._channel.seats.update(new)
            self._services.presence.note(self._channel)

    async def _listen(self) -> None:
        async for said in self._peer.messages():
            await self._hear(said)

    async def _hear(self, said: dict[str, Any]) -> None:
        tokens = said.get("tokens")
        if self._place is None and isinstance(tokens, list) and {*map(type, tokens)} <= {str}:
            self._tokens = tokens[:MOST_TOKENS]
            asked = (self._services.store, self._channel.game_id, self._tokens)
            self.take(await asyncio.to_thread(chat.place_of, *asked))
            self._wakeup.set()

    async def _speak(self) -> None:
        while True:
            self._wakeup.clear()  # Before reading, so that what happens meanwhile sets it again.
            async with self._sending:
                await self._catch_up()
            if self._place and self._side_changes != self._channel.side_changes:
                await self._send_presence_and_chat(self._place)
            await self._wakeup.wait()
            self._heard_at = time.monotonic()

    async def _repeat_presence(self) -> None:
        """In a quiet game. A process that dies cannot say that its players have gone."""
        while True:
            await asyncio.sleep(self._heard_at + _PRESENCE_SECONDS - time.monotonic())
            if time.monotonic() - self._heard_at >= _PRESENCE_SECONDS:
                self._side_changes, self._heard_at = -1, time.monotonic()
                self._wakeup.set()

    async def _catch_up(self) -> None:
        while texts := await self._services.broadcast.events_after(self._channel, self._sent):
            self._sent += len(texts)
            await self._send_events(texts)
            if self._place and self._place.may_change:
                self._side_changes = -1

    async def _send_events(self, texts: list[str]) -> None:
        for text in texts:
            await self._peer.send(text)

    async def _send_presence_and_chat(self, place: chat.Place) -> None:
        self._side_changes = self._channel.side_changes
        asked = (self._services.store, self._channel.game_id, self._tokens, place, self._chat_line)
        place, messages = await asyncio.to_thread(chat.news, *asked)
        self.take(place)
        for message in messages:
            await self._peer.send(to_ascii_json(message))
            if isinstance(message, ChatLine):
                self._chat_line = message.line


class PageFollower(Follower):
    """It is sent events as `Update`s, and sends moves, each with an `id` that its answer names."""

    _is_first = True
    _answers: int | None = None

    def work(self, after: int) -> list[Coroutine[Any, Any, None]]:
        return [*super().work(after), self._peer.show_life()]

    async def _hear(self, said: dict[str, Any]) -> None:
        if type(said.get("id")) is not int:
            return await super()._hear(said)
        async with self._sending:  # So that the move's events wait, and go with its answer.
            try:
                await self._play(said)
            except PipworksError as error:
                status, body = refusal_of(error, is_for_a_page=True)
                if "event" in body:  # Another process may have played it.
                    self._services.broadcast.hear(self._channel.game_id, body["event"])
                await self._catch_up()
                refusal = {"type": "refusal", "answers": said["id"], "status": status, "body": body}
                return await self._peer.send(self._peer.as_json(refusal))
            self._answers = said["id"]
            return await self._catch_up()

    async def _play(self, said: dict[str, Any]) -> None:
        began, game_id = time.perf_counter(), self._channel.game_id
        asked = _MOVE.read(said | {"game_id": game_id})
        last = await self._services.group_commit.run(
            lambda store: _MOVE.function(store, self._tokens, **asked),
            lambda stored: stored.table.event,
        )
        self._services.broadcast.hear(game_id, last)
        timings = self._services.metrics.requests.labels("play_move", 200)
        timings.observe(time.perf_counter() - began)

    async def _catch_up(self) -> None:
        await super()._catch_up()
        if self._is_first or self._answers is not None:
            await self._send_events([])

    async def _send_events(self, texts: list[str]) -> None:
        """Put together from parts that all followers share. Any views follow on a second line."""
        broadcast, channel, views = self._services.broadcast, self._channel, b""
        if not self._is_first and 0 < len(texts) <= MOST_EVENTS_WITH_VIEWS:
            numbers = range(self._sent + 1 - len(texts), self._sent + 1)
            views = await broadcast.views(channel, numbers, self._peer.language)
        state = answers = "null"
        if self._sent >= channel.last:
            state, answers = await broadcast.summary(channel), json.dumps(self._answers)
            self._is_first, self._answers = False, None
        parts = f'"events":[{",".join(texts)}],"state":{state},"answers":{answers}'
        update = f'{{"type":"update",{parts},"views":[]}}'
        await self._peer.send(b"%b\n%b" % (update.encode(), views) if views else update)
