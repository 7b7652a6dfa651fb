"""Chromium through Playwright, for the tests and the benchmark."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Playwright

# The first draws no window of its own round each visitor, which more than halves a visit's cost.
_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(
    playwright: Playwright, *, full: bool = False, flags: Sequence[str] = ()
) -> Browser | None:
    """The system's Chromium, or else Playwright's own. `full` asks for the one that people use."""
    names = _NAMES[1:] if full else _NAMES
    found = next(filter(None, map(shutil.which, names)), playwright.chromium.executable_path)
    if not Path(found).exists():
        return None
    return playwright.chromium.launch(executable_path=found, args=[*_QUIET, *flags])
