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
from tempfile import mkdtemp

from pipworks.server.serve import allow_many_sockets
from tools.benchmarks.rows import Row
from tools.benchmarks.serving.client import Server, pipworks_on
from tools.benchmarks.serving.earlier import COMMIT, earlier_source
from tools.benchmarks.serving.pages import EarlierPage, LiveGame, Page, SpanishPage, open_games

_MIXED = ["hue", "hue(size=6)", "movers", "movers"]
_SECONDS_A_TURN, _MORE_GAMES, _LONGEST_DELAY = 3.0, 48, 1.0


def _serving(folder: Path, kind: type[Page]) -> AbstractContextManager[Server]:
    source = earlier_source() if kind is EarlierPage else None
    return pipworks_on(Path(mkdtemp(dir=folder)) / "games.db", source)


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


async def _cost(server: Server, kind: type[Page], rules: str) -> float:
    """The server's CPU µs for a move."""
    games, seconds = await _play(server, kind, [rules] * 10, 40, 0.4)
    return 1e6 * seconds / sum(game.moves for game in games)


def cpu_rows(folder: Path) -> Iterator[Row]:
    with _serving(folder, Page) as now, _serving(folder, EarlierPage) as then:
        for rules in dict.fromkeys(_MIXED):
            ours = asyncio.run(_cost(now, Page, rules))
            theirs = asyncio.run(_cost(then, EarlierPage, rules))
            title = f"{rules}: server CPU µs for a followed move, beside {COMMIT}"
            yield Row(title, ours, theirs, 0.4, at_most=True)


def language_rows(folder: Path) -> Iterator[Row]:
    """The two servers play at once, as the difference is less than that between two minutes."""

    async def both(rules: str) -> tuple[float, float]:
        return await asyncio.gather(_cost(spanish, SpanishPage, rules), _cost(english, Page, rules))

    with _serving(folder, SpanishPage) as spanish, _serving(folder, Page) as english:
        for rules in dict.fromkeys(_MIXED):
            title = f"{rules}: server CPU µs for a move in Spanish, beside English"
            yield Row(title, *asyncio.run(both(rules)), 1.05, at_most=True)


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


def game_rows(folder: Path) -> Iterator[Row]:
    allow_many_sockets()
    with _serving(folder, Page) as server:
        whole, _ = _holds(server, Page, 1000, turns=3, pace=15)
        yield Row("games whose pages saw each event once, beside all", whole, 1000, 1)
        yield Row("peak MB of that server, beside 1,000", server.peak_megabytes, 1000, 1, True)
    then = _most_games(folder, EarlierPage, 6 * _MORE_GAMES)
    title = f"live games with a 99th percentile under {_LONGEST_DELAY:g} s, beside {COMMIT}"
    yield Row(title, _most_games(folder, Page, 2 * then), then, 2.5)
