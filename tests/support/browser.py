"""Real Chromium, and playing in it as a person does."""

import shutil
from pathlib import Path

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


def launch(playwright):
    """The system's Chromium, or else Playwright's own, or None."""
    found = next(filter(None, map(shutil.which, NAMES)), playwright.chromium.executable_path)
    return (
        playwright.chromium.launch(executable_path=found, args=QUIET)
        if Path(found).exists()
        else None
    )


def spot(page, key):
    return page.locator(f'[data-spot="{key}"]')


def await_turn(page):
    """Waits for a turn of ours, and says whether the game is still on."""
    page.wait_for_selector("#status.due, #status.over")
    return not page.locator("#status.over").count()


def click_a_move(page, rng):
    """Clicks among whatever the page offers until that makes a move."""
    before = page.get_attribute("#game", "data-event")
    for offered in (".spot.source", "#actions button, .spot.target", "#chooser [data-move]"):
        if buttons := page.locator(offered).all():
            rng.choice(buttons).click()
    page.wait_for_selector(f'#game:not([data-event="{before}"])')
