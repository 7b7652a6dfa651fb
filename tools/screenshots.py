"""Take the README's pictures: each game's page partway through a game against the computer."""

import shutil
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import pipworks
from tools.serving import a_server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
_CLICK = "(spots) => spots.forEach((spot) => spot.click())"
TURNS = {"hue": 24, "movers": 30}


def photograph(page: Page, url: str, name: str) -> None:
    page.goto(url)
    page.click(f'button.primary[data-game^="{name}"]')
    bot = pipworks.Bot("club", seed=1)
    while True:
        page.wait_for_selector("#status.due")
        state = page.request.get(f"{url}api/games/{page.get_attribute('#table', 'data-id')}").json()
        if state["ply"] >= TURNS[name]:
            break
        page.fill("#move", str(bot.choose(pipworks.load(state["game"]).parse(state["position"]))))
        page.keyboard.press("Enter")
        page.wait_for_selector(f'#table:not([data-event="{state["event"]}"])')
    move = str(bot.choose(pipworks.load(state["game"]).parse(state["position"])))
    moment = {"game": state["game"], "position": state["position"]}
    choices = page.request.post(f"{url}ui/board/views", data=moment).json()[0]["choices"]
    *picked, last = next(choice["steps"] for choice in choices if choice["move"] == move)
    for key in picked:
        page.locator(f'[data-spot="{key}"][aria-pressed=false]').evaluate_all(_CLICK)
    page.hover(f'[data-spot="{last}"]')
    page.wait_for_timeout(1000)  # For the preview to come.
    page.screenshot(path=IMAGES / f"{name}.png")


def main() -> None:
    with a_server() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1140, "height": 720}, reduced_motion="reduce")
        page.add_init_script("""localStorage["pipworks:pace"] = '"instant"'""")
        for name in TURNS:
            photograph(page, url, name)


if __name__ == "__main__":
    main()
