"""Firefox through WebDriver BiDi, and WebKitGTK through WebDriver, behind one small interface."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import httpx
from websockets.sync.client import connect

# Firefox is to ask nothing of any host but ours: all else goes to a proxy that does not exist.
_FIREFOX_PREFERENCES = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1"}


@dataclass(frozen=True)
class Browser:
    version: str
    go: Callable[[str], object]
    evaluate: Callable[[str], Any]
    """An expression whose value JSON can hold."""
    click: Callable[[int, int], object]
    screenshot: Callable[[], str]
    """As a PNG in base 64."""


def _click_at(x: int, y: int) -> list[dict[str, Any]]:
    presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
    steps = [{"type": "pointerMove", "x": x, "y": y}, *presses]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def _listening(port: int, *command: str) -> Iterator[None]:
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            while process.poll() is None:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.2)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox() -> Iterator[Browser]:
    port, numbers = _free_port(), count(1)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        chosen = _FIREFOX_PREFERENCES | {"network.proxy.socks_port": _free_port()}
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in chosen.items())
        Path(profile, "user.js").write_text("".join(lines))
        command = (
            "firefox-esr",
            "--headless",
            "--profile",
            profile,
            f"--remote-debugging-port={port}",
        )
        with (
            _listening(port, *command),
            connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as link,
        ):

            def ask(method: str, **params: object) -> Any:
                link.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
                if "result" not in (answer := json.loads(link.recv())):
                    raise RuntimeError(answer)
                return answer["result"]

            def evaluate(script: str) -> Any:
                asked = {"target": {"context": tab}, "awaitPromise": False}
                found = ask(
                    "script.evaluate", expression=f"JSON.stringify(({script}) ?? null)", **asked
                )
                if "result" not in found:
                    raise RuntimeError(found["exceptionDetails"]["text"])
                return json.loads(found["result"]["value"])

            version = ask("session.new", capabilities={})["capabilities"]["browserVersion"]
            tab = ask("browsingContext.create", type="tab")["context"]
            yield Browser(
                f"Firefox {version}",
                lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
                evaluate,
                lambda x, y: ask("input.performActions", context=tab, actions=_click_at(x, y)),
                lambda: ask("browsingContext.captureScreenshot", context=tab)["data"],
            )


@contextmanager
def webkit() -> Iterator[Browser]:
    port = _free_port()
    screen = ("xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24")
    with (
        _listening(port, *screen, "WebKitWebDriver", f"--port={port}"),
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as http,
    ):
        session = http.post("/session", json={"capabilities": {}}).json()["value"]

        def ask(route: str, **body: object) -> Any:
            path = f"/session/{session['sessionId']}/{route}"
            answer = http.post(path, json=body) if body else http.get(path)
            if answer.is_error:
                raise RuntimeError(answer.text)
            return answer.json()["value"]

        ask("window/rect", width=1300, height=900)
        yield Browser(
            f"WebKitGTK {session['capabilities']['browserVersion']}",
            lambda url: ask("url", url=url),
            lambda script: ask("execute/sync", script=f"return ({script}) ?? null", args=[]),
            lambda x, y: ask("actions", actions=_click_at(x, y)),
            lambda: ask("screenshot"),
        )
