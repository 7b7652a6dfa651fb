"""Servers to measure, and a client light enough not to be what is measured."""

import asyncio
import json
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import pipworks

TWO = {"L": "human", "D": "human"}


@dataclass(frozen=True)
class Server:
    port: int
    pid: int

    @property
    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    @property
    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024


@contextmanager
def running(module: str, *arguments: object, source: Path | None = None) -> Iterator[Server]:
    command = [sys.executable, "-m", module, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=source) as process:
        try:
            assert process.stdout
            port = re.findall(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[0]
            yield Server(int(port), process.pid)
        finally:
            process.terminate()


@contextmanager
def pipworks_on(database: Path, source: Path | None = None) -> Iterator[Server]:
    """`source` is a folder that holds another commit's package."""
    limits = ("--games-an-hour", 10**6, "--sockets", 10**6)
    with running(
        "pipworks", "serve", "--port", 0, "--db", database, *limits, source=source
    ) as server:
        asyncio.run(_await_engines(server))
        yield server


async def _await_engines(server: Server) -> None:
    async with connected(server) as client:
        for game in map(pipworks.load, ("hue", "movers")):
            start = game.start().with_roll("21") if game.start().rolls() else game.start()
            await client.ask("POST", "/ui/coach/hints", {"game": game.name, "position": str(start)})


class Client:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def send(self, method: str, path: str, body: object = None, header: str = "") -> bytes:
        data = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n"
            f"{header}Content-Length: {len(data)}\r\n\r\n"
        )
        self._writer.write(head.encode() + data)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        content = await self._reader.readexactly(int(re.findall(rb"length: (\d+)", answer)[0]))
        if not answer.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{method} {path}: {content[:200]!r}")
        return content

    async def ask(self, method: str, path: str, body: object = None, header: str = "") -> Any:
        return json.loads(await self.send(method, path, body, header))

    async def seconds_for(self, path: str, header: str = "") -> float:
        began = time.perf_counter()
        await self.send("GET", path, None, header)
        return time.perf_counter() - began


@asynccontextmanager
async def connected(server: Server) -> AsyncIterator[Client]:
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    try:
        yield Client(reader, writer)
    finally:
        writer.close()


@cache
def script(number: int) -> list[str]:
    """The moves of one random game of `hue`, of which no two numbers share a position."""
    rng, position, moves = random.Random(number), pipworks.load("hue").start(), list[str]()
    while not position.result and len(moves) < 120:
        position = position.play(move := rng.choice(position.moves()))
        moves.append(str(move))
    return moves


@dataclass
class Game:
    id: str
    tokens: dict[str, str]
    moves: list[str]
    ply: int = 0

    @classmethod
    async def create(cls, client: Client, moves: list[str], rules: str = "hue") -> "Game":
        made = await client.ask("POST", "/api/games", {"game": rules, "seats": TWO})
        return cls(made["id"], made["tokens"], moves)

    async def play(self, client: Client) -> float:
        """Make the next move, and return the seconds that its answer took."""
        header = f"Authorization: Bearer {self.tokens['LD'[self.ply % 2]]}\r\n"
        body, began = {"ply": self.ply, "move": self.moves[self.ply]}, time.perf_counter()
        self.ply += 1
        await client.send("POST", f"/api/games/{self.id}/moves", body, header)
        return time.perf_counter() - began
