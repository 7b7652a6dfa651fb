"""Live games, each with two players and a watcher whose clients do what the page does."""

import asyncio
import gc
import random
import statistics
from collections.abc import Iterator
from pathlib import Path

from pipworks.server.serve import allow_many_sockets
from tools.baselines.release import released_source
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Server, pipworks_on
from tools.benchmarks.serving.pages import Page, ReleasedPage, Table, open_tables

_MIXED = ["hue", "hue(size=6)", "movers", "movers"]
_SECONDS_A_TURN, _MORE_GAMES = 3.0, 100


async def _play(
    server: Server, games: list[str], turns: int, pace: float, kind: type[Page] = Page
) -> tuple[list[Table], float]:
    """The tables once they have played, and the server's CPU seconds for that."""
    async with open_tables(server, games, kind) as tables:
        gc.freeze()  # This client's own pauses are not the server's.
        before = server.cpu_seconds
        await asyncio.gather(
            *(table.play(turns, pace, random.Random(table.state["id"])) for table in tables)
        )
        return tables, server.cpu_seconds - before


def _cpu_rows(folder: Path) -> Iterator[Row]:
    released = pipworks_on(folder / "then.db", released_source())
    with pipworks_on(folder / "now.db") as now, released as then:
        for game in dict.fromkeys(_MIXED):
            costs = []
            for server, kind in ((now, Page), (then, ReleasedPage)):
                tables, seconds = asyncio.run(_play(server, [game] * 10, 40, 0.4, kind))
                costs.append(1e6 * seconds / sum(table.moves for table in tables))
            title = f"{game}: server CPU µs for a followed move, beside 0.1.0"
            yield Row(title, costs[0], costs[1], 0.5, at_most=True)


def _holds(server: Server, games: int, turns: int, pace: float) -> tuple[int, float]:
    """How many games were followed whole, and the 99th percentile of their delays."""
    tables, _ = asyncio.run(_play(server, _MIXED * (games // len(_MIXED)), turns, pace))
    cuts = statistics.quantiles([delay for table in tables for delay in table.delays], n=100)
    figures = f"p50 {cuts[49] * 1e3:.0f} ms, p99 {cuts[98] * 1e3:.0f} ms"
    print(f"{games:,} games, {games / pace:.0f} moves a second: {figures}", flush=True)
    return sum(table.is_whole for table in tables), cuts[98]


def rows(folder: Path) -> Iterator[Row]:
    allow_many_sockets()
    yield from _cpu_rows(folder)
    with pipworks_on(folder / "crowd.db") as server:
        whole, _ = _holds(server, 1000, turns=3, pace=15)
        yield Row("games whose pages saw each event once, beside all", whole, 1000, 1)
        yield Row("peak MB of that server, beside 1,000", server.peak_megabytes, 1000, 1, True)
        most = 0
        for games in range(_MORE_GAMES, 2000, _MORE_GAMES):
            whole, delay = _holds(server, games, turns=6, pace=_SECONDS_A_TURN)
            if whole < games or delay >= 1:
                break
            most = games
    print(f"At a move every {_SECONDS_A_TURN:g} s, one process holds {most:,} live games.")
