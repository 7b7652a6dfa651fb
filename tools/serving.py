"""A server or a static host of one's own, for the tools that drive a browser."""

import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import ClassVar
from urllib.parse import quote

PYODIDE = Path(__file__).parents[1] / "node_modules" / "pyodide"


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


class PlainFiles(SimpleHTTPRequestHandler):
    """As `python -m http.server`, but it knows only the types of file that every host does."""

    extensions_map = dict.fromkeys((".mjs", ".wasm"), "application/octet-stream")

    def handle(self) -> None:
        with suppress(ConnectionError):  # A page has been left.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


class CountedFiles(PlainFiles):
    """A subclass gives `sent`, which then holds the size of each file that has been asked for."""

    sent: ClassVar[dict[str, int]]

    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            self.sent[self.path] = int(value)
        super().send_header(keyword, value)


@contextmanager
def a_static_host(
    folder: Path, sub_path: str = "some/where", handler: type[PlainFiles] = PlainFiles
) -> Iterator[str]:
    """The address of a folder, which it serves under a sub-path."""
    with tempfile.TemporaryDirectory() as root:
        Path(root, sub_path).parent.mkdir(parents=True, exist_ok=True)
        Path(root, sub_path).symlink_to(folder.absolute(), target_is_directory=True)
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(handler, directory=root)) as host:
            host.socket.listen(64)
            threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
            try:
                yield f"http://127.0.0.1:{host.server_port}/{quote(sub_path)}"
            finally:
                host.shutdown()
