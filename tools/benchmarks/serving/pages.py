"""Clients that ask of a server what a browser's game page does, in this release and in 0.1.0."""

import asyncio
import gzip
import json
import random
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import pipworks
from tools.benchmarks.serving.client import Client, Server, connected

_GZIP = "Accept-Encoding: gzip\r\n"


class Page:
    """It hears events and states on its socket, and asks once for the views of each batch."""

    prefix = "/ui"

    def __init__(self, table: "Table", tokens: list[str], is_flipped: bool) -> None:
        self.table, self.tokens, self.is_flipped = table, tokens, is_flipped
        self.heard: list[int] = []
        self.position, self.previewed = "", ""
        self._connections = AsyncExitStack()
        self._idle: list[Client] = []

    async def ask(self, method: str, path: str, body: object = None, header: str = "") -> bytes:
        """As a browser does, it opens a connection only if none that it has is idle and alive."""
        while True:
            is_new = not self._idle
            opening = connected(self.table.server)
            client = (
                await self._connections.enter_async_context(opening) if is_new else self._idle.pop()
            )
            try:
                answer = await client.send(method, path, body, _GZIP + header)
            except (ConnectionError, asyncio.IncompleteReadError):
                if is_new:
                    raise
            else:
                self._idle.append(client)
                return answer

    async def preview(self, move: str) -> None:
        self.previewed = move
        await self._views(self.position, [move])

    async def follow(self, socket: ClientConnection) -> None:
        await socket.send(json.dumps({"tokens": self.tokens}))
        async with self._connections:
            async for text in socket:
                events = self._events_in(json.loads(text))
                self.heard += [event["number"] for event in events]
                await self._show(events)
                self.table.shown(events)

    async def _show(self, events: list[Any]) -> None:
        start, steps = self.position, []
        for event in events:
            step, self.position = event.get("move") or event.get("roll"), event["position"]
            if step and step != self.previewed:
                steps.append(step)
            elif not steps:
                start, self.previewed = self.position, ""
        if steps:
            await self._views(start, steps)

    def _events_in(self, message: Any) -> list[Any]:
        return list(message.get("events", []))

    async def _views(self, position: str, steps: list[str]) -> None:
        asked = {"game": self.table.game, "position": position, "steps": steps, "odds": False}
        await self.ask("POST", "/ui/board/views", asked)


class ReleasedPage(Page):
    """0.1.0's. It asks for the state after each move of another's, and for each step's view."""

    prefix = "/api"

    def _events_in(self, message: Any) -> list[Any]:
        return [message] if "number" in message else []

    async def _show(self, events: list[Any]) -> None:
        if any(
            event.get("move", self.previewed) not in (self.previewed, "pass") for event in events
        ):
            await self.ask("GET", f"/api/games/{self.table.state['id']}")
        await super()._show(events)

    async def _views(self, position: str, steps: list[str]) -> None:
        asked = {"game": self.table.game, "position": position, "step": steps[0]}
        await self.ask("POST", "/ui/board/view", asked | {"flipped": self.is_flipped})


class Table:
    """A page for each team, and one for a watcher."""

    def __init__(self, server: Server, created: Any, kind: type[Page]) -> None:
        self.server, self.state, self.game = server, created, created["game"]
        self._rules, self._tokens = pipworks.load(self.game), created["tokens"]
        self._teams = {
            team: kind(self, self._tokens_of(team), is_flipped=team != self._rules.start().team)
            for team in ("light", "dark")
        }
        self.pages = [*self._teams.values(), kind(self, [], is_flipped=False)]
        self.moves = 0
        self.delays: list[float] = []
        """From sending a move until a page has all that it needs to draw it."""
        self._sent_at: dict[int, float] = {}

    def _tokens_of(self, team: str) -> list[str]:
        return [token for seat, token in self._tokens.items() if self._rules.team_of(seat) == team]

    def shown(self, events: list[Any]) -> None:
        plies = [event["ply"] for event in events if event["type"] == "move"]
        self.delays += [time.perf_counter() - self._sent_at[p] for p in plies if p in self._sent_at]

    @property
    def is_whole(self) -> bool:
        return all(page.heard == list(range(1, self.state["event"] + 1)) for page in self.pages)

    async def play(self, turns: int, seconds_a_turn: float, rng: random.Random) -> None:
        await asyncio.sleep(rng.uniform(0, seconds_a_turn))
        for _ in range(turns):
            state = self.state
            page, move = self._teams[self._rules.team_of(state["seat"])], rng.choice(state["moves"])
            while page.position != state["position"]:
                await asyncio.sleep(0.01)
            self._sent_at[state["ply"] + 1] = time.perf_counter()
            await asyncio.gather(page.preview(move), self._send(page, move))
            self.moves += 1
            await asyncio.sleep(seconds_a_turn * rng.uniform(0.5, 1.5))
            if self.state["result"]:
                return

    async def _send(self, page: Page, move: str) -> None:
        state = self.state
        header = f"Authorization: Bearer {self._tokens[state['seat']]}\r\n"
        body, path = {"ply": state["ply"], "move": move}, f"/api/games/{state['id']}/moves"
        answer = await page.ask("POST", path, body, header)
        self.state = json.loads(answer if answer.startswith(b"{") else gzip.decompress(answer))


@asynccontextmanager
async def open_tables(
    server: Server, games: list[str], kind: type[Page] = Page
) -> AsyncIterator[list[Table]]:
    tables, following = [], []
    async with connected(server) as client:
        for game in games:
            seats = dict.fromkeys(pipworks.load(game).seats, "human")
            created = await client.ask("POST", "/api/games", {"game": game, "seats": seats})
            tables.append(Table(server, created, kind))
    async with AsyncExitStack() as stack:
        for page in (page for table in tables for page in table.pages):
            path = f"{kind.prefix}/games/{page.table.state['id']}/events"
            socket = connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None, ping_interval=None)
            following.append(
                asyncio.create_task(page.follow(await stack.enter_async_context(socket)))
            )
        await asyncio.sleep(2)
        yield tables
    await asyncio.gather(*following)
