"""A move and the computer's reply, on an idle server and on one that is full of background jobs."""

import asyncio
import json
import random
import statistics
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from urllib.parse import urlencode

from websockets.asyncio.client import connect

import pipworks
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Server, connected, pipworks_on, script

_PRINTS, _PLAYTESTS, _REVIEWS = 16, 6, 6
_ROUNDS, _TURNS, _SECONDS_A_TURN = 3, 25, 0.1
_PRINT_NUMBERS = count(10)

Job = tuple[str, str, object]


def _print() -> Job:
    """Each is of another game, so that none is in the cache."""
    game = f"hue(quiet_limit={next(_PRINT_NUMBERS)})"
    return "GET", f"/print.pdf?{urlencode({'game': game})}", None


def _playtest() -> Job:
    return "POST", "/ui/board/playtest", {"game": "movers"}


def _review() -> Job:
    asked = {"game": "hue", "position": str(pipworks.load("hue").start()), "steps": script(0)[:4]}
    return "POST", "/ui/coach/review", asked


async def _keep_asking(server: Server, kind: int) -> None:
    job = _print if kind < _PRINTS else _playtest if kind < _PRINTS + _PLAYTESTS else _review
    async with connected(server) as client:
        while True:
            await client.send(*job())


async def _play(server: Server, moves: list[float], replies: list[float]) -> None:
    """Some turns against `novice`. A reply is timed from the sending of the move before it."""
    rng, terms = random.Random(len(moves)), {"game": "hue", "seats": {"L": "human", "D": "novice"}}
    async with connected(server) as client:
        state = await client.ask("POST", "/api/games", terms)
        path, header = f"/api/games/{state['id']}", f"Authorization: Bearer {state['tokens']['L']}"
        async with connect(f"ws://127.0.0.1:{server.port}{path}/events", proxy=None) as socket:
            for _ in range(_TURNS):
                await asyncio.sleep(_SECONDS_A_TURN)
                move = {"ply": state["ply"], "move": rng.choice(state["moves"])}
                began = time.perf_counter()
                await client.send("POST", f"{path}/moves", move, f"{header}\r\n")
                moves.append(time.perf_counter() - began)
                while json.loads(await socket.recv())["ply"] < state["ply"] + 2:
                    pass
                replies.append(time.perf_counter() - began)
                state = await client.ask("GET", path)


async def _measure(server: Server) -> list[list[float]]:
    """Moves and replies when idle, then both when busy. The two take turns."""
    times: list[list[float]] = [[], [], [], []]
    for _ in range(_ROUNDS):
        await asyncio.sleep(3)
        await _play(server, *times[:2])
        async with asyncio.TaskGroup() as group:  # A job that is refused fails the run.
            kinds = range(_PRINTS + _PLAYTESTS + _REVIEWS)
            jobs = [group.create_task(_keep_asking(server, kind)) for kind in kinds]
            await asyncio.sleep(2)
            await _play(server, *times[2:])
            for job in jobs:
                job.cancel()
    return times


def rows(folder: Path) -> Iterator[Row]:
    with pipworks_on(folder / "priorities.db") as server:
        medians = [1e6 * statistics.median(times) for times in asyncio.run(_measure(server))]
    for index, what in enumerate(("move", "bot's reply")):
        title = f"median µs for a {what} among 28 background jobs, beside idle"
        yield Row(title, medians[index + 2], medians[index], 3, at_most=True)
