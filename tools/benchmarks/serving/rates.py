"""Moves a second beside a bare insert, and a late move beside an early one."""

import asyncio
import statistics
import time
from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Game, Server, connected, pipworks_on, running, script

_SPELL_SECONDS, _GAMES_A_SECOND = 0.25, 40


async def _spell(server: Server, games: list[Game], clients: int) -> tuple[int, float]:
    """Some clients each play on in a game of their own, as fast as they are answered."""
    began, moves = time.perf_counter(), 0

    async def play() -> None:
        nonlocal moves
        async with connected(server) as client:
            game = games.pop()
            while time.perf_counter() - began < _SPELL_SECONDS:
                game = games.pop() if game.ply == len(game.moves) else game
                await game.play(client)
                moves += 1
            games.extend([game] * (game.ply < len(game.moves)))

    await asyncio.gather(*(play() for _ in range(clients)))
    return moves, time.perf_counter() - began


async def _rates(ours: Server, bare: Server, clients: int, seconds: float) -> list[float]:
    scripts = [script(number) for number in range(clients + int(seconds * _GAMES_A_SECOND))]
    async with connected(ours) as client:
        games = [await Game.create(client, moves) for moves in scripts]
    copies = [Game(game.id, game.tokens, game.moves) for game in games * 10]
    spells = [
        [await _spell(*side, clients) for side in ((ours, games), (bare, copies))]
        for _ in range(int(seconds / _SPELL_SECONDS))
    ]
    return [
        sum(moves for moves, _ in side) / sum(spent for _, spent in side)
        for side in zip(*spells, strict=True)
    ]


async def _late_and_early(server: Server) -> tuple[float, float]:
    """The same few positions come round again and again, so only the log's length differs."""
    walk = ["c2-c3", "c7-c6", "c3-c2", "c6-c7"]
    moves = ["R@a1", "R@h8", *walk * 200, "R@a2", "R@h7", *walk * 100]
    async with connected(server) as client:
        old = [await Game.create(client, moves, "hue(quiet_limit=1000)") for _ in range(4)]
        for game in old:
            for _ in range(1000):
                await game.play(client)
        late, early = [], []
        for game in old * 10:
            young = await Game.create(client, moves, "hue(quiet_limit=1000)")
            for _ in range(10):
                await young.play(client)
            for _ in range(4):
                late.append(await game.play(client))
                early.append(await young.play(client))
    return statistics.median(late), statistics.median(early)


def rows(folder: Path, seconds: float) -> Iterator[Row]:
    bare_route = running("tools.benchmarks.serving.bare", folder / "bare.db")
    with pipworks_on(folder / "rates.db") as ours, bare_route as bare:
        for clients in (1, 16):
            ours_rate, bare_rate = asyncio.run(_rates(ours, bare, clients, seconds))
            title = f"moves a second from {clients} at once, beside a bare durable insert"
            yield Row(title, ours_rate, bare_rate, 0.5)
        late, early = asyncio.run(_late_and_early(ours))
        title = "µs for a move at turn 1,000, beside one at turn 10"
        yield Row(title, late * 1e6, early * 1e6, 1.5, at_most=True)
