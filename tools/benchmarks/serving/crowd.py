"""A thousand live games, each with a socket for both players."""

import asyncio
import gc
import json
import random
import re
import statistics
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from pipworks.server.serve import allow_many_sockets
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Game, Server, connected, pipworks_on, script

GAMES, TURNS, SECONDS_A_TURN = 1000, 6, 3.0


class _Table:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.sent_at: dict[int, float] = {}
        self.delays: list[float] = []
        self.heard: dict[str, list[int]] = {seat: [] for seat in game.tokens}

    async def listen(self, socket: ClientConnection, seat: str) -> None:
        await socket.send(json.dumps({"tokens": [self.game.tokens[seat]]}))
        async for text in socket:
            if "number" in (event := json.loads(text)):
                self.heard[seat].append(event["number"])
                if event["type"] == "move" and event["seat"] != seat:
                    self.delays.append(time.perf_counter() - self.sent_at[event["ply"]])

    async def play(self, server: Server, rng: random.Random) -> None:
        await asyncio.sleep(rng.uniform(0, SECONDS_A_TURN))
        async with connected(server) as client:
            for ply in range(1, TURNS + 1):
                self.sent_at[ply] = time.perf_counter()
                await self.game.play(client)
                await asyncio.sleep(SECONDS_A_TURN * rng.uniform(0.5, 1.5))


def _peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


async def _hold(server: Server) -> list[_Table]:
    async with connected(server) as client:
        tables = [_Table(await Game.create(client, script(n)[:TURNS])) for n in range(GAMES)]
    async with AsyncExitStack() as stack:
        listeners = []
        for table in tables:
            for seat in table.game.tokens:
                address = f"ws://127.0.0.1:{server.port}/api/games/{table.game.id}/events"
                socket = await stack.enter_async_context(connect(address, proxy=None))
                listeners.append(asyncio.create_task(table.listen(socket, seat)))
        await asyncio.sleep(SECONDS_A_TURN)
        gc.freeze()  # This client's own pauses are not the server's.
        rng = random.Random(1)
        await asyncio.gather(*(table.play(server, rng) for table in tables))
    await asyncio.gather(*listeners)
    return tables


def rows(folder: Path) -> Iterator[Row]:
    allow_many_sockets()
    for number in range(GAMES):
        script(number)
    with pipworks_on(folder / "crowd.db") as server:
        tables = asyncio.run(_hold(server))
        megabytes = _peak_megabytes(server.pid)
    logs = [log for table in tables for log in table.heard.values()]
    whole = logs.count(list(range(1, TURNS + 2)))
    yield Row("sockets that saw each event once, beside all", whole, len(logs), 1)
    yield Row("peak MB of that server process, beside 1,000", megabytes, 1000, 1, at_most=True)
    cuts = statistics.quantiles([delay * 1e3 for table in tables for delay in table.delays], n=100)
    pace = f"{GAMES / SECONDS_A_TURN:.0f} moves a second"
    print(f"From move to opponent at {pace}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms")
