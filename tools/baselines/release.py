"""Release 0.1.0's levels, frozen: its own source from git, run in a process of its own.

python -m pipworks match hue master tools.baselines.release:master --seconds 0.02
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import IO

import pipworks

_COMMIT, _ROOT = "cc2330f", Path(__file__).parents[2]
_SERVE = """
import functools, json, sys, pipworks
load = functools.cache(pipworks.load)
for level, seconds, seed, game, position in map(json.loads, sys.stdin):
    bot = pipworks.Bot(level, seconds=seconds, seed=seed)
    print(bot.choose(load(game).parse(position)), flush=True)
"""


def released_source() -> Path:
    """It stays in `build`, so that its kernels are compiled only once."""
    folder = _ROOT / "build" / _COMMIT
    if not folder.exists():
        command = ["git", "archive", "--format=zip", _COMMIT, "src"]
        archive = subprocess.check_output(command, cwd=_ROOT)
        folder.parent.mkdir(exist_ok=True)
        unpacked = Path(tempfile.mkdtemp(dir=folder.parent))
        with zipfile.ZipFile(io.BytesIO(archive)) as files:
            files.extractall(unpacked)
        with suppress(OSError):  # Another worker was quicker.
            unpacked.rename(folder)
    return folder / "src"


@cache
def _pipes() -> tuple[IO[str], IO[str]]:
    process = subprocess.Popen(
        [sys.executable, "-c", _SERVE],
        env=os.environ | {"PYTHONPATH": str(released_source())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
    assert process.stdin
    assert process.stdout
    return process.stdin, process.stdout


class Released:
    def __init__(self, level: str, seed: int, seconds: float | None = None) -> None:
        self._level, self._seconds, self._seed = level, seconds, seed

    def choose(self, position: pipworks.Position) -> str:
        questions, answers = _pipes()
        self._seed += 1
        asked = [self._level, self._seconds, self._seed, str(position.game), str(position)]
        print(json.dumps(asked), file=questions, flush=True)
        return answers.readline().strip()


novice, casual, club, expert, master = (partial(Released, level) for level in pipworks.LEVELS)
