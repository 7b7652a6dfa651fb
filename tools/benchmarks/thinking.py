"""How well a bot keeps to its time, and how much memory a thinking process takes."""

import subprocess
import sys
import time
from collections.abc import Iterator

import pipworks
from pipworks.lab.running.players import Entrant, play_out
from tools.benchmarks.rows import Row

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


def _longest_thought(game: pipworks.Game, seconds: float) -> float:
    teams = dict.fromkeys(("light", "dark"), (Entrant("club"), 1))
    bot, longest = pipworks.Bot("master", seconds=seconds, seed=1), 0.0
    for position in play_out(game, teams, 1, 2, 200)[0].positions:
        fresh = game.parse(str(position))  # It has not listed its moves yet.
        if position.moves():
            began = time.perf_counter()
            bot.choose(fresh)
            longest = max(longest, time.perf_counter() - began)
    return longest


def rows() -> Iterator[Row]:
    for game in map(pipworks.load, ("hue", "movers(board=large)")):
        for seconds in (0.001, 0.01, 0.05):
            title = f"{game}: longest µs at {seconds} s, beside 110% + 5 ms"
            allowed = seconds * 1.1 + 0.005
            yield Row(title, _longest_thought(game, seconds) * 1e6, allowed * 1e6, 1, at_most=True)
    peak = int(subprocess.check_output([sys.executable, "-c", _PEAK_MEMORY]))
    yield Row(
        "peak MB of compiling both engines and thinking, beside 500", peak, 500, 1, at_most=True
    )
