"""Take the README's pictures: a hint partway through each game, and a review."""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import pipworks
from pipworks.lab.running.players import Entrant, play_out
from tools.browsers.chromium import launch
from tools.serving import a_server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TURNS = {"hue": 28, "movers": 16}
RULES = {"hue": "Original 6×6", "movers": "Short game"}
_HINTS = 3
_PREFERENCES = """localStorage["pipworks:pace"] = '"instant"';
localStorage["pipworks:tutor"] = 'false'"""


def _save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)  # For the arrows to come.
    page.screenshot(path=IMAGES / f"{name}.png")


def photograph_a_game(page: Page, url: str, name: str) -> None:
    page.goto(url)
    card = page.locator(f'.card[data-name="{name}"]')
    card.locator("summary").click()
    card.get_by_role("radio", name=RULES[name]).check()
    card.get_by_role("combobox").select_option("casual")
    card.locator("[data-step=play]").click()
    bot = pipworks.Bot("casual", seed=1)
    while True:
        page.wait_for_selector("#status.due")
        state = page.request.get(f"{url}api/games/{page.get_attribute('#table', 'data-id')}").json()
        if state["ply"] >= TURNS[name] and len(state["moves"]) >= _HINTS:
            break
        page.fill("#move", str(bot.choose(pipworks.load(state["game"]).parse(state["position"]))))
        page.keyboard.press("Enter")
        page.wait_for_selector(f'#table:not([data-event="{state["event"]}"])')
    page.get_by_role("button", name="Hint", exact=True).click()
    page.wait_for_selector("#advice button")
    _save(page, name)


def photograph_a_review(page: Page, url: str) -> None:
    teams = {"light": (Entrant("casual"), 6), "dark": (Entrant("casual"), 7)}
    record = play_out(pipworks.load("hue(size=6)"), teams, 6, 0, 200)[0]
    page.goto(f"{url}analysis/hue")
    page.get_by_label("Paste a position or a record").fill(str(record))
    page.get_by_role("button", name="Open it").click()
    page.get_by_role("button", name="Review this game").click()
    page.wait_for_selector("#review[aria-busy=false]")
    page.locator("#moments button").first.click()
    page.wait_for_timeout(500)  # Or the next press is taken for a double tap.
    page.get_by_role("button", name="Show me").click()
    page.evaluate("scrollTo(0, 0)")
    _save(page, "review")


def main() -> None:
    with a_server() as url, sync_playwright() as playwright:
        browser = launch(playwright)
        assert browser, "install Chromium"
        page = browser.new_page(viewport={"width": 1140, "height": 720}, reduced_motion="reduce")
        page.add_init_script(_PREFERENCES)
        page.set_default_timeout(120_000)
        for name in TURNS:
            photograph_a_game(page, url, name)
        photograph_a_review(page, url)


if __name__ == "__main__":
    main()
