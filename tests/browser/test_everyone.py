"""Every screen: accessible, fitting a phone, and light."""

import re

import pytest
from playwright.sync_api import expect

from pipworks.games.hue.rules.dice import KINDS
from tests.support.browser import (
    OF_COLOUR,
    PHONE,
    button,
    sit_at,
    violations,
)
from tests.support.screens import main_screens
from tests.support.servers import FOUR, TWO


def violations_in_either_theme(page):
    """A theme sets only colours, so the other rules are tried in one."""
    page.emulate_media(color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "dark"
    in_the_dark = [("dark", *each) for each in violations(page, OF_COLOUR)]
    page.emulate_media(color_scheme="light")
    return violations(page) + in_the_dark


@pytest.mark.refused
@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
@pytest.mark.long
def test_no_screen_breaks_wcag_or_scrolls_sideways_in_either_theme(visitor, site, device):
    page, faults = visitor(**device), {}
    for name in main_screens(page, site):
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
