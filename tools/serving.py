"""A server of one's own, for the tools that drive a browser."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def a_server() -> Iterator[str]:
    """Its address. Its games are thrown away afterwards."""
    with tempfile.TemporaryDirectory() as folder:
        serve = [sys.executable, "-m", "pipworks", "serve", "--port=0", f"--db={folder}/games.db"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                yield next(word for word in server.stdout.readline().split() if "://" in word)
            finally:
                server.terminate()
