"""Running `pipworks` as a user does."""

import io
import os
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from pipworks.cli import main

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


def invoke(*arguments, typed="", cwd=".", is_terminal=False, **environment):
    """As `run`, but in this process, which saves a second or two.

    Signals, `serve`, a child's output and what a command imports need `run`.
    """
    argv, status = ["pipworks", *map(str, arguments)], 0
    stdout, stderr = (
        io.TextIOWrapper(io.BytesIO(), "utf-8", newline="", write_through=True) for _ in range(2)
    )
    stdin = io.StringIO(typed) if isinstance(typed, str) else typed
    stdout.isatty = stderr.isatty = lambda: is_terminal
    with (
        chdir(cwd),
        patch.dict(os.environ, environment),
        patch.multiple(sys, argv=argv, stdin=stdin, stdout=stdout, stderr=stderr),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
    if isinstance(status, str):
        print(status, file=stderr)
        status = 1
    printed = (stream.buffer.getvalue().decode() for stream in (stdout, stderr))
    return subprocess.CompletedProcess(argv, status, *printed)
