"""Take the README's pictures: each game's page partway through a game against the computer."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import pipworks

IMAGES = Path(__file__).parent.parent / "docs" / "images"
TURNS = {"hue": 24, "movers": 30}


def photograph(page: Page, url: str, name: str) -> None:
    page.goto(url)
    page.click(f'button[data-game^="{name}"]')
    bot = pipworks.Bot("club", seed=1)
    while True:
        page.wait_for_selector("#status.due")
        state = page.request.get(f"{url}api/games/{page.get_attribute('#game', 'data-id')}").json()
        if state["ply"] >= TURNS[name]:
            break
        page.fill("#move", str(bot.choose(pipworks.load(state["game"]).parse(state["position"]))))
        page.keyboard.press("Enter")
        page.wait_for_selector(f'#game:not([data-event="{state["event"]}"])')
    for piece in page.locator(".spot.source").all()[:1]:
        piece.click()
    page.screenshot(path=IMAGES / f"{name}.png")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        serve = [sys.executable, "-m", "pipworks", "serve", "--port=0", f"--db={folder}/games.db"]
        with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = next(word for word in server.stdout.readline().split() if "://" in word)
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(
                    viewport={"width": 1100, "height": 760}, reduced_motion="reduce"
                )
                for name in TURNS:
                    photograph(page, url, name)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
