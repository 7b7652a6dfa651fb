"""Live moves on an idle server, and while it pairs rounds of 200 and opens their tables."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Client, Game, Server, connected, pipworks_on, script

_ENTRANTS, _ROUNDS, _SECONDS_BETWEEN_MOVES = 200, 7, 0.01


async def _full_tournament(client: Client) -> tuple[str, dict[str, str]]:
    """Its route, and each player's header. The first is the organiser."""
    made = [await client.ask("POST", "/api/players", {"name": f"P{n}"}) for n in range(_ENTRANTS)]
    headers = {each["id"]: f"Authorization: Bearer {each['key']}\r\n" for each in made}
    organiser, terms = headers[made[0]["id"]], {"format": "swiss", "rounds": _ROUNDS}
    club = await client.ask("POST", "/api/clubs", {"name": "Benchmark"}, organiser)
    event = await client.ask("POST", f"/api/clubs/{club['id']}/tournaments", terms, organiser)
    route = f"/api/tournaments/{event['id']}"
    for header in headers.values():
        await client.send("POST", f"/api/clubs/{club['id']}/members", club, header)
        await client.send("POST", f"{route}/entry", None, header)
    return route, headers


async def _moves_during(client: Client, work: asyncio.Task[Any], moves: list[str]) -> list[float]:
    times, game = list[float](), await Game.create(client, moves)
    while not work.done():
        if game.ply == len(moves):
            game = await Game.create(client, moves)
        times.append(await game.play(client))
        await asyncio.sleep(_SECONDS_BETWEEN_MOVES)
    return times


async def _measure(server: Server) -> tuple[list[float], list[float]]:
    """After each round's pairing, moves are timed for as long again with nothing else to do."""
    busy, idle = list[float](), list[float]()
    async with connected(server) as client:
        route, headers = await _full_tournament(client)
    for number in range(_ROUNDS):
        moves, began = script(number), time.perf_counter()
        async with connected(server) as client, connected(server) as mover:
            asked = client.ask("POST", f"{route}/rounds", None, next(iter(headers.values())))
            busy += await _moves_during(mover, pairing := asyncio.create_task(asked), moves)
            rest = asyncio.create_task(asyncio.sleep(time.perf_counter() - began))
            idle += await _moves_during(mover, rest, moves)
            for board, each in enumerate(pairing.result()["rounds"][-1]):
                loser = headers[each["light" if board % 3 else "dark"]]
                await mover.send("POST", f"/api/games/{each['game']}/resignation", None, loser)
    return busy, idle


def rows(folder: Path) -> Iterator[Row]:
    with pipworks_on(folder / "pairing.db") as server:
        busy, idle = (statistics.quantiles(each, n=100) for each in asyncio.run(_measure(server)))
    for what, at, most in (("median", 49, 1.5), ("99th percentile", 98, 5)):
        title = f"{what} µs for a move while 200 are paired, beside idle"
        yield Row(title, 1e6 * busy[at], 1e6 * idle[at], most, at_most=True)
