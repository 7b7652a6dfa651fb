"""The static site: its size, its first visit, and whether thinking holds up the page."""

import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import ClassVar
from unittest.mock import patch

from playwright.sync_api import Browser, Page, sync_playwright

from pipworks.games import KITS, load_written
from pipworks.locale import language_names
from pipworks.site.build import build_site
from tools.benchmarks.rows import Row
from tools.browsers.chromium import launch
from tools.serving import PYODIDE, CountedFiles, a_server, a_static_host

_MOST_BYTES, _LONGEST_FREEZE_MS, _SLOWED = 7_000_000, 200, 4
_LONGEST_GAP = """() => new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    const timer = setInterval(() => {
        [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
        if (document.querySelector("#history button")) clearInterval(timer), resolve(longest);
    }, 5);
})"""


class _Counted(CountedFiles):
    sent: ClassVar[dict[str, int]] = {}


def rows(folder: Path) -> Iterator[Row]:
    site = folder / "site"
    build_site(site, PYODIDE, with_pdfs=False)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        assert browser, "install Chromium"
        for name in KITS:
            yield from _first_bytes(browser, site, name)
        static = _first_move(browser, a_static_host(site))
        with patch.dict(os.environ, PIPWORKS_CACHE=str(folder / "empty cache")):
            served = _first_move(browser, a_server())
        title = "site: ms to the computer's first move, against a first `serve`"
        yield Row(title, static, served, 1, at_most=True)
        with a_static_host(site) as url:
            yield from _first_sight(browser, url)
            title = f"site: longest ms frozen as master thinks, slowed {_SLOWED}x, against 200"
            yield Row(title, _longest_freeze(browser, url), _LONGEST_FREEZE_MS, 1, at_most=True)


def _first_bytes(browser: Browser, site: Path, name: str) -> Iterator[Row]:
    sent = {}
    for code in language_names():
        _Counted.sent.clear()
        _first_move(browser, a_static_host(site, handler=_Counted), name, code)
        sent[code] = sum(_Counted.sent.values())
        title = f"site: bytes until the computer's first move, {name} in {code}, against 7 MB"
        yield Row(title, sent[code], _MOST_BYTES, 1, at_most=True)
    title = f"site: the most bytes for {name} in any language, against English"
    yield Row(title, max(sent.values()), sent["en"], 1.05, at_most=True)


def _fresh(browser: Browser, language: str = "en") -> Page:
    page = browser.new_page(locale=language)
    page.set_default_timeout(600_000)
    return page


def _since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


def _let_the_computer_open(page: Page, url: str, level: str, name: str = "hue") -> None:
    page.goto(url)
    page.locator(f'.card[data-name="{name}"] summary').click()
    page.locator(f'.card[data-name="{name}"] li a[href*="new"]:not([href*="#"])').click()
    for seat in (game := load_written(name)).seats:
        is_computers = game.team_of(seat) == game.start().team
        page.locator(f"#seat-{seat}").select_option(f"bot:{level}" if is_computers else "human")
    page.locator(".start [type=submit]").click()
    page.wait_for_selector("#status")


def _first_move(
    browser: Browser, hosting: AbstractContextManager[str], name: str = "hue", language: str = "en"
) -> float:
    """From starting the host, through the home page and the form, in a new profile."""
    page, began = _fresh(browser, language), time.perf_counter()
    with hosting as url:
        _let_the_computer_open(page, url, "club", name)
        page.wait_for_selector("#history button")
        taken = _since(began)
        page.close()
    return taken


def _first_sight(browser: Browser, url: str) -> Iterator[Row]:
    """Each page is opened in a new profile. A lesson is the first that waits for Python."""
    taken = []
    for file, sight in (
        ("learn-hue.html", "#table[data-ready]"),
        ("index.html", ".card .primary"),
        ("rules-hue.html", ".book figure"),
    ):
        page, began = _fresh(browser), time.perf_counter()
        page.goto(f"{url}/{file}", wait_until="commit")
        page.wait_for_selector(sight)
        taken.append(_since(began))
        page.close()
    for name, shown in zip(("the home page", "a rulebook"), taken[1:], strict=True):
        yield Row(f"site: ms until {name} shows, against Python", shown, taken[0], 1, at_most=True)


def _longest_freeze(browser: Browser, url: str) -> float:
    """From when the board is up and the computer is to move, until its move is listed."""
    page = _fresh(browser)
    _let_the_computer_open(page, url, "master")
    page.wait_for_selector("#status:has-text('thinking')")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
    longest = float(page.evaluate(_LONGEST_GAP))
    page.close()
    return longest
