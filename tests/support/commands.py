"""Running `pipworks` as a user does."""

import os
import subprocess
import sys
from pathlib import Path

PIPWORKS = [sys.executable, "-m", "pipworks"]
WITH_THIRD_GAME = {
    "command": [sys.executable, "-m", "tests.third_game.main"],
    "cwd": Path(__file__).parents[2],
}


def run(*arguments, typed="", command=PIPWORKS, cwd=None, may_crash=False, **environment):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
        cwd=cwd,
        timeout=300,
    )
    assert may_crash or "Traceback" not in done.stderr, done.stderr
    return done
