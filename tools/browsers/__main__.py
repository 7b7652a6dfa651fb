"""`./dev browsers [FOLDER]`: play and study each game on a server and the static site.

FOLDER gets screenshots.
"""

import base64
import json
import random
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pipworks.games import KITS
from pipworks.site.build import build_site
from tools.browsers.drivers import Browser, firefox, webkit
from tools.serving import PYODIDE, a_server, a_static_host

_PROGRAMS = ("firefox-esr", "WebKitWebDriver", "xvfb-run")
_PATIENCE, _PAST_A_DOUBLE_TAP = 180, 0.45
_WAYS = "#options [data-move]"
_OFFERED = (".spot.source", f".spot.target, {_WAYS}", f"{_WAYS}:is(.primary, .danger)")
_WATCH = """["error", "unhandledrejection"].forEach((kind) => addEventListener(kind, (event) =>
    (window.faults ??= []).push(String(event.message ?? event.reason))))"""
_FAULTS = """[...(window.faults ?? []), document.getElementById("problem").textContent]"""
_PRESS = """((all) => {
    if (!all.length) return null;
    const element = all[Math.floor(%s * all.length)];
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [Math.round(x + width / 2), Math.round(y + Math.min(height / 2, 20))];
})(document.querySelectorAll(%s))"""


class Visit:
    def __init__(self, browser: Browser, back_end: str, folder: Path | None) -> None:
        self._browser, self._folder, self._rng = browser, folder, random.Random(1)
        self.title = f"{browser.version.split()[0]}-{back_end}"

    def has(self, selector: str) -> bool:
        return bool(self._browser.evaluate(f"!!document.querySelector({json.dumps(selector)})"))

    def wait_for(self, selector: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            with suppress(RuntimeError):  # The page may be on its way out.
                if self.has(selector):
                    return
            time.sleep(0.03)
        self.check("stuck")
        sys.exit(f"{self._browser.version}: {selector} never came")

    def press(self, selector: str) -> bool:
        point = self._browser.evaluate(_PRESS % (self._rng.random(), json.dumps(selector)))
        if point:
            self._browser.click(*point)
        return bool(point)

    def use(self, selector: str, outcome: str) -> None:
        time.sleep(_PAST_A_DOUBLE_TAP)
        self.press(selector)
        self.wait_for(outcome)

    def check(self, moment: str) -> None:
        if self._folder:
            path = self._folder / f"{self.title}-{moment}.png"
            path.write_bytes(base64.b64decode(self._browser.screenshot()))
        if faults := list(filter(None, self._browser.evaluate(_FAULTS))):
            sys.exit(f"{self._browser.version}, {moment}: {faults}")

    def play(self, url: str, name: str) -> int:
        """Against the computer, by the mouse. It returns how many turns that took."""
        evaluate, turns = self._browser.evaluate, 0
        self._browser.go(url)
        self.wait_for(f"#{name}-level")
        menu = f"""Object.assign(document.getElementById("{name}-level"), {{ value: "expert" }})"""
        evaluate(f"""{menu}.dispatchEvent(new Event("change"))""")
        evaluate("""localStorage["pipworks:pace"] = '"fast"'""")
        self.use(f'.card[data-name="{name}"] [data-step=play]', "#status.due")
        evaluate(_WATCH)
        self.use("[data-opens=rules]", "#rules[open]")
        self.check(f"{name}-rules")
        if evaluate("getComputedStyle(rules).backgroundColor") == "rgba(0, 0, 0, 0)":
            sys.exit(f"{self._browser.version}: a dialog is transparent")
        self.use("#rules [aria-label=Close]", "#rules:not([open])")
        while not self.has("#status.over"):
            time.sleep(_PAST_A_DOUBLE_TAP)
            before = evaluate("table.dataset.event")
            for offered in _OFFERED:
                if not self.has(f'#table[data-event="{before}"] #status.due'):
                    break
                if offered == _OFFERED[-1] and self.has(_WAYS):
                    time.sleep(_PAST_A_DOUBLE_TAP)
                self.press(offered)
            self.wait_for(f'#table:not([data-event="{before}"]) :is(#status.due, #status.over)')
            turns += 1
            if turns == 4:
                self.check(f"{name}-game")
        self.check(f"{name}-end")
        return turns

    def study(self, name: str) -> None:
        self.use("#ending a", "#review[aria-busy=false]")
        self._browser.evaluate(_WATCH)
        self.use("[aria-controls=annotating]", "#annotating:not([hidden])")
        self.use("#annotating [aria-label^='! ']", "#history .mark")
        self._browser.evaluate("location.reload()")
        time.sleep(1)
        self.wait_for("#history .mark")
        self.use("#undo", "#history:not(:has(.mark))")
        self.check(f"{name}-study")

    def until_kept(self, url: str) -> None:
        self._browser.go(url)
        self.wait_for("#kept:not(:empty)")
        self.wait_for("#my-games")
        self.check("home")


def main() -> None:
    if missing := [program for program in _PROGRAMS if not shutil.which(program)]:
        sys.exit(
            f"No {missing[0]}. On Debian: apt install firefox-esr webkit2gtk-driver xvfb xauth"
        )
    folder = Path(sys.argv[1]) if sys.argv[1:] else None
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site), PYODIDE, with_pdfs=False)
        for start in (firefox, webkit):
            with start() as browser:
                print(browser.version, flush=True)
                with a_server() as url:
                    visit_each_game(Visit(browser, "server", folder), url, KITS)
                visit_the_site(browser, Path(site), folder)


def visit_each_game(visit: Visit, url: str, names: Iterable[str]) -> None:
    for name in names:
        turns = visit.play(url, name)
        visit.study(name)
        print(f"{visit.title}: {KITS[name].rules.title}, {turns} turns and a study", flush=True)


def visit_the_site(browser: Browser, site: Path, folder: Path | None) -> None:
    """After the first game, its host is gone."""
    first, *others = KITS
    with a_static_host(site) as url:
        visit = Visit(browser, "site", folder)
        visit_each_game(visit, f"{url}/", [first])
        visit.until_kept(f"{url}/")
    visit_each_game(Visit(browser, "offline", folder), f"{url}/", others)


if __name__ == "__main__":
    main()
