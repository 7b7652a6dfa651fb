"""Live games, each with two players and a watcher whose clients do what the page does."""

import asyncio
import gc
import random
import statistics
from collections.abc import Iterator
from contextlib import AbstractContextManager
from itertools import count as count_from
from itertools import filterfalse
from pathlib import Path

from pipworks.server.serve import allow_many_sockets
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Server, pipworks_on
from tools.benchmarks.serving.earlier import COMMIT, earlier_source
from tools.benchmarks.serving.pages import EarlierPage, LiveGame, Page, open_games

_MIXED = ["hue", "hue(size=6)", "movers", "movers"]
_SECONDS_A_TURN, _MORE_GAMES, _LONGEST_DELAY = 3.0, 48, 1.0


def _serving(folder: Path, kind: type[Page]) -> AbstractContextManager[Server]:
    source = earlier_source() if kind is EarlierPage else None
    return pipworks_on(folder / f"{kind.__name__}.db", source)


async def _play(
    server: Server, kind: type[Page], rules: list[str], turns: int, pace: float, seed: int = 0
) -> tuple[list[LiveGame], float]:
    """The games once they have played, and the server's CPU seconds for that."""
    async with open_games(server, rules, kind) as games:
        gc.freeze()  # This client's own pauses are not the server's.
        before = server.cpu_seconds
        await asyncio.gather(
            *(game.play(turns, pace, random.Random(f"{seed} {n}")) for n, game in enumerate(games))
        )
        return games, server.cpu_seconds - before


def cpu_rows(folder: Path) -> Iterator[Row]:
    with _serving(folder, Page) as now, _serving(folder, EarlierPage) as then:
        for rules in dict.fromkeys(_MIXED):
            costs = []
            for server, kind in ((now, Page), (then, EarlierPage)):
                games, seconds = asyncio.run(_play(server, kind, [rules] * 10, 40, 0.4))
                costs.append(1e6 * seconds / sum(game.moves for game in games))
            title = f"{rules}: server CPU µs for a followed move, beside {COMMIT}"
            yield Row(title, costs[0], costs[1], 0.4, at_most=True)


def _holds(
    server: Server, kind: type[Page], count: int, turns: int, pace: float
) -> tuple[int, float]:
    """How many games were followed whole, and the 99th percentile of their delays."""
    rules = _MIXED * (count // len(_MIXED))
    games, _ = asyncio.run(_play(server, kind, rules, turns, pace, seed=count))
    cuts = statistics.quantiles([delay for game in games for delay in game.delays], n=100)
    figures = f"p50 {cuts[49] * 1e3:.0f} ms, p99 {cuts[98] * 1e3:.0f} ms"
    print(f"{kind.__name__}: {count:,} games, {count / pace:.0f} moves/s: {figures}", flush=True)
    return sum(game.is_whole for game in games), cuts[98]


def _most_games(folder: Path, kind: type[Page], first: int) -> int:
    """With a move every few seconds, no event lost, and 99 in 100 moves shown within a second."""
    with _serving(folder, kind) as server:

        def holds(count: int) -> bool:
            whole, delay = _holds(server, kind, count, turns=6, pace=_SECONDS_A_TURN)
            return whole == count and delay < _LONGEST_DELAY

        if not holds(first):
            return next(filter(holds, range(first - _MORE_GAMES, 0, -_MORE_GAMES)), 0)
        return next(filterfalse(holds, count_from(first + _MORE_GAMES, _MORE_GAMES))) - _MORE_GAMES


def rows(folder: Path) -> Iterator[Row]:
    allow_many_sockets()
    yield from cpu_rows(folder)
    with _serving(folder, Page) as server:
        whole, _ = _holds(server, Page, 1000, turns=3, pace=15)
        yield Row("games whose pages saw each event once, beside all", whole, 1000, 1)
        yield Row("peak MB of that server, beside 1,000", server.peak_megabytes, 1000, 1, True)
    then = _most_games(folder, EarlierPage, 6 * _MORE_GAMES)
    title = f"live games with a 99th percentile under {_LONGEST_DELAY:g} s, beside {COMMIT}"
    yield Row(title, _most_games(folder, Page, 2 * then), then, 2.5)
