"""Clients that ask of a server what a browser's game page does, now and at an earlier commit."""

import asyncio
import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import pipworks
from tools.benchmarks.serving.client import Client, Server, connected

_GZIP = "Accept-Encoding: gzip\r\n"


class Page:
    """It sends its moves over its socket, and asks only for the views that were not pushed."""

    language = "en"

    def __init__(self, game: "LiveGame", tokens: list[str]) -> None:
        self.game, self.tokens = game, tokens
        self.heard: list[int] = []
        self.position = ""
        self.has_news = asyncio.Event()
        self._connections = AsyncExitStack()
        self._idle: list[Client] = []

    async def follow(self, socket: ClientConnection) -> None:
        self._socket = socket
        await socket.send(json.dumps({"tokens": self.tokens}))
        async with self._connections:
            async for data in socket:
                # No view is read, on either server, as that would only measure this client.
                message = json.loads(data if isinstance(data, str) else data.partition(b"\n")[0])
                if message["type"] == "refusal":
                    raise RuntimeError(message["body"]["detail"])
                if events := message.get("events"):
                    self.heard += [event["number"] for event in events]
                    await self._show(events, has_views=isinstance(data, bytes))
                    self.game.shown(events)
                    self.has_news.set()

    async def move(self, ply: int, move: str) -> None:
        await self._socket.send(json.dumps({"id": ply, "ply": ply, "move": move}))

    async def _show(self, events: list[Any], has_views: bool) -> None:
        start, steps = self.position, list[str]()
        for event in events:
            step = event.get("move") or event.get("roll")
            if step and not self._has_previewed(step):
                steps.append(step)
            elif not steps:
                start = event["position"]
        if steps and not has_views:
            await self._views(start, steps)
        self.position = events[-1]["position"]

    def _has_previewed(self, step: str) -> bool:
        return False

    async def _views(self, position: str, steps: list[str]) -> None:
        asked = {"game": self.game.rules, "position": position, "steps": steps, "odds": False}
        await self._post("/ui/board/views", asked)

    async def _post(self, path: str, body: object, header: str = "") -> None:
        """As a browser does, it opens a connection only if none that it has is idle and alive."""
        while True:
            is_new = not self._idle
            opening = connected(self.game.server)
            client = (
                await self._connections.enter_async_context(opening) if is_new else self._idle.pop()
            )
            try:
                await client.send("POST", path, body, _GZIP + header)
            except (ConnectionError, asyncio.IncompleteReadError):
                if is_new:
                    raise
            else:
                return self._idle.append(client)


class SpanishPage(Page):
    language = "es"


class EarlierPage(Page):
    """It posts each move, and asks for that move's view at the same time."""

    _previewed = ""

    async def move(self, ply: int, move: str) -> None:
        self._previewed = move
        header = f"Authorization: Bearer {','.join(self.tokens)}\r\n"
        sending = self._post(f"/api/games/{self.game.id}/moves", {"ply": ply, "move": move}, header)
        await asyncio.gather(self._views(self.position, [move]), sending)

    def _has_previewed(self, step: str) -> bool:
        is_previewed, self._previewed = step == self._previewed, ""
        return is_previewed


@cache
def _game(rules: str) -> pipworks.Game:
    return pipworks.load(rules)


class LiveGame:
    """A page for each team, and one for a watcher."""

    def __init__(self, server: Server, created: Any, kind: type[Page]) -> None:
        self.server, self.id, self.rules = server, created["id"], created["game"]
        game, tokens = _game(self.rules), created["tokens"]
        self._teams = {
            team: kind(self, [tokens[seat] for seat in tokens if game.team_of(seat) == team])
            for team in ("light", "dark")
        }
        self.pages = [*self._teams.values(), kind(self, [])]
        self._latest = {"number": created["event"], **created}
        self.moves = 0
        self.delays: list[float] = []
        """From sending a move until a page has all that it needs to draw it."""
        self._sent_at: dict[int, float] = {}

    def shown(self, events: list[Any]) -> None:
        plies = [event["ply"] for event in events if event["type"] == "move"]
        self.delays += [time.perf_counter() - self._sent_at[p] for p in plies if p in self._sent_at]
        self._latest = max(self._latest, events[-1], key=lambda event: event["number"])

    @property
    def is_whole(self) -> bool:
        return all(page.heard == list(range(1, self._latest["number"] + 1)) for page in self.pages)

    async def play(self, turns: int, seconds_a_turn: float, rng: random.Random) -> None:
        await asyncio.sleep(rng.uniform(0, seconds_a_turn))
        for _ in range(turns):
            await self._until_shown()
            ply, position = self._latest["ply"], _game(self.rules).parse(self._latest["position"])
            if position.result:
                return
            page, move = self._teams[position.team], str(rng.choice(position.moves()))
            self._sent_at[ply + 1] = time.perf_counter()
            await page.move(ply, move)
            while self._latest["ply"] == ply:
                await self._news_for(page)
            self.moves += 1
            await asyncio.sleep(seconds_a_turn * rng.uniform(0.5, 1.5))
        await self._until_shown()

    async def _until_shown(self) -> None:
        for page in self.pages:
            while page.position != self._latest["position"]:
                await self._news_for(page)

    async def _news_for(self, page: Page) -> None:
        page.has_news.clear()
        await page.has_news.wait()


@asynccontextmanager
async def open_games(
    server: Server, rules: list[str], kind: type[Page]
) -> AsyncIterator[list[LiveGame]]:
    games = []
    async with connected(server) as client:
        for each in rules:
            seats = dict.fromkeys(_game(each).seats, "human")
            created = await client.ask("POST", "/api/games", {"game": each, "seats": seats})
            games.append(LiveGame(server, created, kind))
    async with asyncio.TaskGroup() as following, AsyncExitStack() as stack:
        for page in (page for game in games for page in game.pages):
            address = f"ws://127.0.0.1:{server.port}/ui/games/{page.game.id}/events"
            headers = {"Accept-Language": kind.language}
            socket = connect(
                address, additional_headers=headers, proxy=None, ping_interval=None, open_timeout=60
            )
            following.create_task(page.follow(await stack.enter_async_context(socket)))
        await asyncio.sleep(2)
        yield games
