"""What runs on Pyodide. Each line that it reads is a call, and it writes a line in answer."""

import json
import sys
from base64 import b64decode
from importlib import import_module

from pipworks.site.kernels import runtime


def install(engine: str) -> None:
    runtime.install(b64decode(engine))


def serve() -> None:
    for line in sys.stdin:
        module, name, arguments = json.loads(line)
        print(json.dumps(getattr(import_module(module), name)(*arguments)), flush=True)
