"""A review, with all its reasons, beside release 0.1.0's of the same games."""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import pipworks
from pipworks.lab.running.players import Entrant, play_out
from tools.baselines.release import released_source
from tools.benchmarks.rows import Row

_GAMES, _LONGEST = 2, 150
_TIMED = """
import sys, time, pipworks
records = list(pipworks.parse_records(sys.stdin.read()))
next(pipworks.review(records[-1]))  # Compiling is not counted.
began = time.process_time()
for record in records:
    list(pipworks.review(record))
print(time.process_time() - began)
"""


def _milliseconds(source: Path, games: str) -> float:
    environment = os.environ | {"PYTHONPATH": str(source)}
    command = [sys.executable, "-c", _TIMED]
    return 1000 * float(subprocess.check_output(command, env=environment, input=games.encode()))


def _played(game: pipworks.Game, level: str, seed: int) -> str:
    teams = {"light": (Entrant(level), seed), "dark": (Entrant(level), -seed)}
    return str(play_out(game, teams, seed, 0, _LONGEST)[0])


def rows() -> Iterator[Row]:
    sources = Path(pipworks.__file__).parents[1], released_source()
    for game in map(pipworks.load, ("hue(size=6)", "hue", "movers", "movers(board=large)")):
        for level in ("novice", "expert"):
            games = "\n".join(_played(game, level, seed) for seed in range(1, _GAMES + 1))
            ours, theirs = (_milliseconds(source, games) for source in sources)
            title = f"{game}: CPU ms to review {level}'s games, beside 0.1.0"
            yield Row(title, ours, theirs, 1, at_most=True)
