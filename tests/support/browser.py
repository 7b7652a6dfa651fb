"""Real Chromium, and playing in it as a person does."""

from contextlib import contextmanager

import pytest

from tests.support.games import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOUR = ["color-contrast", "link-in-text-block"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


class Cable:
    """A page's sockets, which drop whatever goes `up` or `down` while those are cut, silently."""

    def __init__(self, page):
        self.cut = set()
        page.route_web_socket("**/events?*", self._join)

    def _join(self, page_end):
        server_end, lost = page_end.connect_to_server(), set()

        def carry(way, onward, text):
            """As over TCP, nothing arrives after a message that did not."""
            lost.update(self.cut & {way})
            if way not in lost:
                onward.send(text)

        page_end.on_message(lambda text: carry("up", server_end, text))
        server_end.on_message(lambda text: carry("down", page_end, text))


def spot(page, key):
    return page.locator(f'[data-spot="{key}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def in_menu(page, name):
    """One of the controls under "More"."""
    if not page.locator("#more").is_visible():
        page.click("[aria-controls=more]")
    return page.locator("#more").get_by_text(name, exact=True)


def open_card(page, title):
    """A game's card on the home page, with its "More" open."""
    card = page.get_by_role("region", name=title, exact=True)
    card.locator("summary").click()
    return card


def deliberately(control):
    """A click that is too late to be the second half of a double tap."""
    control.page.wait_for_timeout(450)
    control.click()


def is_on_first_screen(control):
    box, height = control.bounding_box(), control.page.viewport_size["height"]
    return control.page.evaluate("scrollY") == 0 and 0 <= box["y"] <= height + 1 - box["height"]


def table_on(page, server):
    return server.table({"id": page.get_attribute("#table", "data-id"), "tokens": {}})


def type_move(page, text):
    page.fill("#move", text)
    page.keyboard.press("Enter")


def await_turn(page):
    """Waits for a turn of ours, and says whether the game is still on."""
    page.wait_for_selector("#status.due, #status.over")
    return not page.locator("#status.over").count()


def sit_at(page, table, *seats):
    page.goto(table.link(*seats))
    await_turn(page)


@contextmanager
def a_move(page):
    """What is done inside must play a move, and the page is awaited until it has caught up."""
    before = page.get_attribute("#table", "data-event")
    yield
    page.wait_for_selector(f'#table:not([data-event="{before}"])')


def play(page, *moves):
    for move in moves:
        await_turn(page)
        with a_move(page):
            type_move(page, move)


def saved(control):
    """The file that a click downloads."""
    with control.page.expect_download() as download:
        control.click()
    return download.value.path()


def point_at_a_move(page, rng, press):
    """Presses on whatever the page offers, at random, until that makes a move."""
    with a_move(page):
        ways = "#options [data-move]"
        for offered in (".spot.source", f".spot.target, {ways}", f"{ways}:is(.primary, .danger)"):
            if places := page.evaluate(_PLACES, offered):
                press(*rng.choice(places))


_PLACES = """(selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + Math.min(height / 2, 20)];
})"""


def tab_to(page, selector):
    for _ in range(60):
        if page.evaluate("(wanted) => document.activeElement.matches(wanted)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"the Tab key never reaches {selector}")


def key_in(page, choice):
    """Plays one of a view's choices by the keyboard alone."""
    tab_to(page, ".spot")
    for key in choice["steps"]:
        if spot(page, key).get_attribute("aria-pressed") == "true":
            continue
        for _ in range(80):
            if page.evaluate("document.activeElement.dataset.spot") == key:
                break
            page.keyboard.press("n")
        page.keyboard.press("Enter")
    if page.locator(wanted := f'#options [data-move="{choice["move"]}"]').count():
        tab_to(page, wanted)
        page.keyboard.press("Enter")


def choices_in(server, game, position):
    """Of two pieces on one spot, the page offers to move the one on top."""
    (view,) = server.call("board/views", game=game, position=position).json()
    on_top = {each["piece"] for each in view["spots"]}
    return [each for each in view["choices"] if len(each["steps"]) < 2 or each["piece"] in on_top]


def violations(page, rules=WCAG_AA):
    """As axe-core finds them. `rules` are its tags or the names of its rules."""
    if not AXE.exists():
        pytest.skip("axe-core is not installed, which takes Node.js")
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    options = {"runOnly": rules, "resultTypes": ["violations"]}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    return [(each["id"], node["target"]) for each in found for node in each["nodes"]]
