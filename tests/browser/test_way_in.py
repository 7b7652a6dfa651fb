"""The home page and the new-game form."""

import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

import pipworks
from pipworks.app.views.differences import unlike_the_lessons
from tests.support.browser import (
    PHONE,
    await_turn,
    button,
    deliberately,
    is_on_first_screen,
    open_card,
    table_on,
    type_move,
    violations,
)

HUE, MOVERS = "In-Hue-Ence", "Movers & Builders"
CONTROLS = ":is(a, button, input, select, summary):visible"
# For each label and each choice of a menu, whether its longest word or its text has room.
# A menu's arrow takes 20 pixels.
CUT = """() => {
    const pen = document.createElement("canvas").getContext("2d");
    const isCut = (element, text, spare) => {
        const { font, paddingLeft } = getComputedStyle(element);
        pen.font = font;
        const room = element.clientWidth - 2 * parseFloat(paddingLeft) - spare;
        return element.clientWidth && pen.measureText(text).width > room;
    };
    const labels = [...document.querySelectorAll(".field > label")].filter((label) =>
        label.textContent.split(" ").some((word) => isCut(label, word, 0)));
    const options = [...document.querySelectorAll("option")].filter((option) =>
        isCut(option.closest("select"), option.text, 20));
    return [...labels, ...options].map((each) => each.textContent);
}"""


def card_of(page, title):
    return page.get_by_role("region", name=title, exact=True)


def game_in(link):
    return parse_qs(urlsplit(link.get_attribute("href")).query)["game"][0]


def test_a_newcomer_has_one_step_and_a_returning_player_the_next(visitor, site):
    page = visitor(**PHONE)
    page.goto(site.url)
    for title in (HUE, MOVERS):
        card = card_of(page, title)
        expect(card.locator(CONTROLS)).to_have_count(3)
        expect(card.locator(".primary:visible")).to_contain_text("Learn to play")
        assert is_on_first_screen(card)
    card, play = card_of(page, HUE), button(page, f"Play the computer at {HUE}")
    place = play.bounding_box()
    play.tap()
    await_turn(page)
    state = table_on(page, site).state()
    assert (state["game"], state["seats"]["D"]) == ("hue(size=6)", "bot:500")

    page.goto(site.url)
    way_back = page.get_by_role("link", name="Go on with your game")
    expect(way_back).to_contain_text("Your turn")
    assert play.bounding_box() == place
    assert violations(page) == []
    deliberately(way_back)
    await_turn(page)
    table = table_on(page, site)
    (table.tokens["L"],) = page.evaluate(f"JSON.parse(sessionStorage['pipworks:seats:{table.id}'])")
    table.send("POST", "resignation", "L")

    page.goto(site.url)
    expect(card.locator(".primary:visible")).to_have_accessible_description(
        "Original 6×6 · your level"
    )
    expect(card_of(page, MOVERS).locator(".primary:visible")).to_contain_text("Learn to play")
    expect(way_back).to_have_count(0)
    deliberately(card.get_by_role("link", name="Today’s puzzle"))
    expect(page.locator("#set")).to_have_value("daily")
    deliberately(button(page, "Solution"))
    expect(page.locator("#standing .change")).to_be_visible()
    page.goto(site.url)
    expect(card.get_by_role("link", name="More puzzles")).to_be_visible()


def test_another_choice_is_remembered_and_every_link_follows_it(page, site):
    page.goto(site.url)
    card = open_card(page, HUE)
    names = [re.compile(f"^{each}") for each in ("Original 6×6", "Original 8×8", "Short game")]
    expect(card.locator(".rule-sets strong")).to_have_text(names)
    card.get_by_role("radio", name="Original 8×8").check()
    card.get_by_label("The computer's level").select_option("expert")
    page.reload()
    expect(card.locator("[data-step=play]")).to_have_accessible_description("Original 8×8 · expert")
    links = card.locator("a:not([href*=learn])").all()
    assert [game_in(link) for link in links] == ["hue"] * 6
    open_card(page, HUE).get_by_role("link", name="Strategy").click()
    expect(page.locator("[aria-current]")).to_contain_text("Original 8×8")
    assert game_in(page.get_by_role("link", name="Solve puzzles")) == "hue"
    page.goto(f"{site.url}/new/hue")
    expect(page.get_by_label("Size")).to_have_value("8")
    expect(page.get_by_label("Dark", exact=True)).to_have_value("bot:expert")
    page.get_by_role("radio", name="Short game").check()
    page.goto(site.url)
    deliberately(button(page, f"Play the computer at {HUE}"))
    await_turn(page)
    state = table_on(page, site).state()
    assert (state["game"], state["seats"]["D"]) == (pipworks.PRESETS["hue-short"], "bot:expert")


def test_what_was_stored_under_a_retired_preset_still_shows(page, site):
    """Release 0.2.0 kept just this, and showed 743 for its games."""
    quick = pipworks.PRESETS["hue-quick"]
    games = [{"id": str(n), "opponent": 500 + 40 * n, "score": int(n != 2)} for n in range(4)]
    puzzles = [{"id": str(n), "opponent": 500 + 40 * n, "score": 1 - n} for n in range(2)]
    stored = {"rules:hue": "hue-quick", f"results:{quick}": games, f"puzzles:{quick}": puzzles}
    page.goto(site.url)
    for key, value in stored.items():
        page.evaluate(f"(text) => localStorage['pipworks:{key}'] = text", json.dumps(value))
    page.reload()
    card = card_of(page, HUE)
    expect(card.locator(".standing")).to_have_text(re.compile("743.*Quick game · 4 rated games"))
    expect(card.get_by_role("radio", include_hidden=True).first).to_be_checked()
    assert violations(page) == []
    card.locator(".standing").click()
    expect(page.locator("#history-games li")).to_have_count(4)
    expect(page.locator("#all-ratings tbody tr > *")).to_have_text(["Quick game", "743", "501"])
    assert violations(page) == []


def test_the_form_says_what_differs_and_never_changes_a_typed_rating(visitor, site):
    page = visitor(**PHONE)
    page.goto(f"{site.url}/new/movers")
    short, start = page.get_by_role("radio", name="Short game"), button(page, "Start the game")
    expect(page.get_by_role("radio", name="Original rules")).to_be_checked()
    short.check()
    expect(page.locator("#rule-set")).to_have_text(
        unlike_the_lessons(pipworks.load("movers-short"))
    )
    assert is_on_first_screen(page.locator("#rule-set"))
    assert is_on_first_screen(start)
    assert page.evaluate(CUT) == []

    page.get_by_role("radio", name="Original rules").check()
    page.get_by_label("Board", exact=True).select_option("large")
    expect(page.locator(".rule-sets :checked")).to_have_count(0)
    small, large = (pipworks.level_ratings(g)["master"] for g in ("movers", "movers(board=large)"))
    mover, builder = (
        page.get_by_label(f"rating for Light {each}") for each in ("Mover", "Builder")
    )
    page.get_by_label("Light Mover", exact=True).select_option("bot:rating")
    told = page.locator("[data-seat=LM] .any-rating")
    for typed, fault in [("", "whole"), ("12.5", "whole"), ("9999", "must be"), (large, "From")]:
        mover.fill(str(typed))
        expect(told).to_contain_text(re.compile(f"{fault}.* 400 to {large}"))
        expect(builder).to_have_value(str(typed))
    page.get_by_label("Board", exact=True).select_option("small")
    start.click()
    expect(told).to_contain_text(f"must be from 400 to {small}")
    expect(mover).to_have_value(str(large))
    page.get_by_label("Board", exact=True).select_option("large")
    expect(told).to_contain_text(f"From 400 to {large}")
    builder.fill("450")
    expect(page.locator("#partners")).to_contain_text("will not be rated")
    deliberately(start)
    await_turn(page)
    seats = table_on(page, site).state()["seats"]
    assert (seats["LM"], seats["LB"]) == (f"bot:{large}", "bot:450")


def test_the_analysis_board_offers_the_same_rules_with_room_for_their_labels(visitor, site):
    page = visitor(**PHONE)
    page.goto(f"{site.url}/analysis/hue")
    expect(page.locator("h1")).to_contain_text("Original 6×6")
    button(page, "Board and rules").click()
    assert page.evaluate(CUT) == []
    page.get_by_role("radio", name="Original 8×8").check()
    button(page, "Analyse under these rules").click()
    expect(page.locator("#position")).to_have_value(str(pipworks.load("hue").start()))


def test_a_double_tap_on_next_opens_the_next_lesson_and_no_other(visitor, site):
    """The clock stands still, so the tap is a double one however slowly the page comes."""
    page = visitor(**PHONE)
    page.clock.set_fixed_time(1000)
    page.goto(f"{site.url}/learn/movers/2")
    type_move(page, "1-a1")
    box = page.locator("#onward:visible").bounding_box()
    place = [box["x"] + 60, box["y"] + 20]
    page.wait_for_timeout(450)
    page.touchscreen.tap(*place)
    page.wait_for_selector("#table[data-ready]:has([data-number='3'][aria-current])")
    # Whatever the layout, the link to another lesson is under the finger.
    page.locator(".progress a").first.evaluate(
        """(link, [x, y]) => Object.assign(link.style, {
            position: "fixed", zIndex: 9, left: `${x - 15}px`, top: `${y - 10}px` })""",
        place,
    )
    page.touchscreen.tap(*place)
    page.wait_for_timeout(450)
    expect(page.locator("#lesson-title")).to_have_text("3. Entering")
    page.clock.set_fixed_time(1002)
    page.touchscreen.tap(*place)
    expect(page.locator("#lesson-title")).to_contain_text("1. Two dice")
