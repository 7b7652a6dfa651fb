"""How well a bot keeps to its time, and how much memory a thinking process takes."""

import subprocess
import sys
import time
from collections.abc import Iterator

import pipworks
from tools.benchmarks.rows import Row
from tools.match import Player, positions

_PEAK_MEMORY = """
import os, resource, sys, tempfile
os.environ["PIPWORKS_CACHE"] = (folder := tempfile.TemporaryDirectory()).name
import pipworks
bot = pipworks.Bot("master", seconds=3)
bot.choose(pipworks.load("hue").start())
bot.choose(pipworks.load("movers(board=large)").start().with_roll("21"))
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak >> (20 if sys.platform == "darwin" else 10))
"""


class _Timed:
    def __init__(self, seconds: float) -> None:
        self._bot, self.longest = pipworks.Bot("master", seconds=seconds, seed=1), 0.0

    def choose(self, position: pipworks.Position) -> pipworks.Move:
        began = time.perf_counter()
        move = self._bot.choose(position)
        self.longest = max(self.longest, time.perf_counter() - began)
        return move


def rows() -> Iterator[Row]:
    for game in ("hue", "movers(board=large)"):
        for seconds in (0.001, 0.01, 0.05):
            timed = _Timed(seconds)
            players: dict[str, Player] = {"light": timed, "dark": timed}
            for turn, _ in enumerate(positions(game, players, 1)):
                timed.longest *= turn > 2  # The first thought loads the engine.
            title = f"{game}: longest µs of a game at {seconds} s, beside 110% + 5 ms"
            yield Row(title, timed.longest * 1e6, (seconds * 1.1 + 0.005) * 1e6, 1, at_most=True)
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY]))
    yield Row(
        "peak MB of compiling both engines and thinking, beside 500", peak, 500, 1, at_most=True
    )
