"""Every screen: accessible, fitting a phone, and light."""

import re

import pytest
from playwright.sync_api import expect

from pipworks.games.hue.rules.dice import KINDS
from tests.support.browser import (
    OF_COLOUR,
    PHONE,
    await_turn,
    button,
    in_menu,
    open_card,
    sit_at,
    spot,
    type_move,
    violations,
)
from tests.support.servers import FOUR, TWO

PAGES = ("/", "/new/hue", "/new/movers", "/rules/hue", "/boards/movers", "/games/nothing")
LONG_NAME = "W" * 40
STUDY = f"""[Game "movers"] [Light "{LONG_NAME}"] [Dark "Bo"] [Event "Club night"]
{{A short study.}} 42 3-e2-e3! {{Both numbers are used.}} (63 1-d4-c4 ± 54 (21))
51 2-d1-c2 Dark resigns"""
THREAT = "B3D2..../....../....../....../..O1.../L1.L2... L 8788788 0"


def screens(page, site):
    """Brings up each screen in turn, and yields its name."""
    waiting = site.create(
        "movers", public=True, names={"DM": LONG_NAME}, clock={"days": 1}, **FOUR | {"LM": "open"}
    )
    page.goto(waiting.link("DM"))
    page.wait_for_selector(".qr svg")
    yield "the host's waiting room"
    waiting.claim("LM")
    waiting.send("POST", "chat", "LM", text="W" * 300)
    waiting.send("POST", "resignation", "DB")
    page.wait_for_selector("#question button")
    yield "a game with chat and a question"
    for dialog in ("Rules", "Settings", "Play on another device", "About the dice", "Resign"):
        (in_menu if " " in dialog else button)(page, dialog).click()
        yield dialog
        page.keyboard.press("Escape")
    page.goto(site.create("hue", public=True, L="open", D="open").link())
    page.wait_for_selector("#open-seats button")
    yield "a guest's waiting room"
    sit_at(page, site.create("movers(board=large)", **FOUR), *FOUR)
    yield "the largest board"
    table = site.create("hue(size=6)", position=THREAT, L="human", D="bot:novice")
    sit_at(page, table, "L")
    button(page, "Hint").click()
    page.wait_for_selector("#advice button")
    for key in ("c2", "c3"):
        spot(page, key).click()
    yield "a warning, hints and a preview"
    type_move(page, "c2*")
    await_turn(page)
    table.send("POST", "resignation", "L")
    page.get_by_role("link", name="Review the game").wait_for()
    yield "the end"
    page.get_by_role("link", name="Review the game").click()
    page.wait_for_selector("#review[aria-busy=false]")
    yield "a review"
    page.goto(f"{site.url}/learn/movers/2")
    type_move(page, "1-a1")
    page.wait_for_selector("#onward:visible")
    yield "a lesson"
    for path in (*PAGES, "/analysis/movers"):
        page.goto(site.url + path, wait_until="networkidle")
        yield path
        if path == "/":
            open_card(page, "Movers & Builders").get_by_role("combobox").select_option("rating")
            page.get_by_label("the rating for the computer at Movers").fill("12.5")
            yield "all of a card"
            page.get_by_role("combobox").select_option("mine")
    page.get_by_label("Paste a position or a record").fill(STUDY)
    button(page, "Open it").click()
    page.wait_for_selector(".variation")
    button(page, "Annotate").click()
    button(page, "Draw").click()
    page.wait_for_selector("#study-list a")
    yield "a study"
    for dialog in ("Players and result", "Board and rules"):
        button(page, dialog).click()
        yield dialog
        page.keyboard.press("Escape")
    button(page, "Edit position").click()
    page.wait_for_selector("#editor:visible")
    yield "the position editor"


def violations_in_either_theme(page):
    """A theme sets only colours, so the other rules are tried in one."""
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    in_the_dark = [("dark", *each) for each in violations(page, OF_COLOUR)]
    page.emulate_media(color_scheme="light")
    return violations(page) + in_the_dark


@pytest.mark.refused
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_no_screen_breaks_wcag_or_scrolls_sideways_in_either_theme(visitor, site, device):
    page, faults = visitor(**device), {}
    for name in screens(page, site):
        is_wide = (
            page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
        )
        if found := violations_in_either_theme(page) + ["too wide"] * is_wide:
            faults[name] = found
    assert faults == {}


def test_a_chosen_theme_overrides_the_systems_and_lasts(visitor, site):
    page = visitor(color_scheme="light")
    page.goto(site.url)
    light = page.evaluate("getComputedStyle(document.body).backgroundColor")
    button(page, "Settings").click()
    page.get_by_label("Theme").select_option("dark")
    page.reload()
    expect(page.locator("body")).not_to_have_css("background-color", light)


def test_the_nine_kinds_differ_in_greyscale(page, site):
    rank = "".join(f"{kind}1" for kind in KINDS)
    text = f"{rank[:12]}/{rank[12:]}.../....../....../....../...... L 0000000 0"
    page.goto(site.url)
    least = page.evaluate(
        """async (address) => {
            const image = new Image();
            image.src = address;
            await image.decode();
            const often = { willReadFrequently: true };
            const canvas = new OffscreenCanvas(700, 800).getContext("2d", often);
            canvas.filter = "grayscale(1)";
            canvas.drawImage(image, 0, 0);
            const faces = [...Array(9).keys()].map((n) => {
                const corner = [46 + 100 * (n % 6), 45 + 100 * (n > 5)];
                const { data } = canvas.getImageData(...corner, 62, 62);
                const greys = data.filter((_, index) => index % 4 === 0);
                const mean = greys.reduce((sum, grey) => sum + grey, 0) / greys.length;
                return [...greys].map((grey) => grey > mean);
            });
            const apart = (a, b) => a.filter((bit, index) => bit !== b[index]).length / a.length;
            return Math.min(...faces.flatMap((a, n) => faces.slice(0, n).map((b) => apart(a, b))));
        }""",
        f"/ui/board/picture.svg?game=hue(size=6)&position={text}",
    )
    assert least > 0.1  # Of the pattern of light and dark, whatever the overall shade.


@pytest.mark.parametrize(("game", "seats"), [("hue", TWO), ("movers(board=large)", FOUR)])
def test_a_game_page_weighs_under_300_kb(page, site, game, seats):
    sit_at(page, site.create(game, **seats), *seats)
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 30_000 < sum(sizes) < 300_000
    expect(page).to_have_title(re.compile("Your turn"))
