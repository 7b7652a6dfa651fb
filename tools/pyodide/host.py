"""Starting Pyodide, and calling functions there."""

import json
import subprocess
import sysconfig
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pipworks.site.kernels.build import build_engines
from tools.pyodide import guest

_HERE = Path(__file__).parent
_FOLDERS = (_HERE.parents[1] / "src", _HERE.parents[1], sysconfig.get_path("purelib"))


@contextmanager
def on_pyodide() -> Iterator[Callable[..., Any]]:
    """Gives `call(function, *arguments)`. The arguments and the result travel as JSON."""
    command, pipe = ["node", _HERE / "start.mjs", *_FOLDERS], subprocess.PIPE
    with subprocess.Popen(list(map(str, command)), stdin=pipe, stdout=pipe, text=True) as node:

        def call(function: Callable[..., Any], *arguments: Any) -> Any:
            assert node.stdin
            assert node.stdout
            asked = [function.__module__, function.__name__, arguments]
            print(json.dumps(asked), file=node.stdin, flush=True)
            if answer := node.stdout.readline():
                return json.loads(answer)
            raise RuntimeError(f"Pyodide stopped in {function.__name__}: its error output says why")

        for file in build_engines().values():
            call(guest.install, b64encode(file.read_bytes()).decode())
        yield call
