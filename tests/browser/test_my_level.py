"""The player's rating, and the computer's offer to resign."""

import random
from unittest.mock import ANY

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    a_move,
    await_turn,
    button,
    deliberately,
    in_menu,
    is_on_first_screen,
    sit_at,
    spot,
    table_on,
    type_move,
    violations,
)
from tests.support.endgames import OVERWHELMING
from tests.support.servers import FOUR

HUE = "hue(size=6)"
PLAY = "Play the computer at In-Hue-Ence"
FULL_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
)


def my_rating(page):
    return page.locator(".my-rating").first


def start(page, site, moves=2):
    page.goto(site.url)
    button(page, PLAY).click()
    await_turn(page)
    expect(page.locator("#rated")).to_contain_text("Rated, unless you use a hint")
    table = table_on(page, site)
    for _ in range(moves):
        with a_move(page):
            type_move(page, table.state()["moves"][0])
        await_turn(page)
    return table


def resign(page):
    deliberately(button(page, "Resign"))
    deliberately(button(page, "Yes, resign"))


def results(page):
    return page.evaluate(f"JSON.parse(localStorage['pipworks:results:{HUE}'] ?? '[]')")


@pytest.mark.solo
def test_a_game_counts_once_in_two_tabs_and_leads_to_the_next(page, site):
    table, other = start(page, site), page.context.new_page()
    other.goto(page.url)
    await_turn(other)
    resign(page)
    for tab in (page, other):
        expect(tab.locator("#rating .down")).to_be_visible()
    told = page.inner_text("#rating")
    page.reload()
    expect(page.locator("#rating")).to_have_text(told)
    other.goto(site.url)
    expect(my_rating(other)).to_have_text(told)
    assert results(page) == [{"id": table.id, "opponent": 500, "score": 0, "at": ANY}]
    my_rating(other).click()
    expect(other.locator("#history-games")).to_contain_text("Lost against 500")
    assert violations(other) == []
    level = max(400, int(page.inner_text("#rating strong")))
    button(page, "Next game").click()
    expect(page.locator("#rated")).to_contain_text("Rated, unless")
    assert table_on(page, site).state()["seats"] == {"L": f"bot:{level}", "D": "human"}


def test_a_game_that_ends_while_no_page_shows_it_counts(page, site):
    table = start(page, site)
    (table.tokens["L"],) = page.evaluate(f"JSON.parse(sessionStorage['pipworks:seats:{table.id}'])")
    page.goto("about:blank")
    table.send("POST", "resignation", "L")
    page.goto(site.url)
    expect(my_rating(page).locator(".down")).to_be_visible()
    assert len(results(page)) == 1


@pytest.mark.parametrize("help_", ["Hint", "Take back", "Analysis board"])
def test_a_game_with_help_does_not_count_even_after_a_reload(page, site, help_):
    start(page, site, moves=3)
    address = page.url
    if help_ == "Analysis board":
        deliberately(in_menu(page, help_))
        page.wait_for_selector("#position")
    else:
        button(page, help_).click()
        expect(page.locator("#rated")).to_contain_text("Not rated")
    page.goto(address)
    resign(page)
    expect(page.locator("#rating")).to_contain_text("Not rated")
    page.goto(site.url)
    expect(my_rating(page)).to_have_text("Your rating starts at 500")
    assert results(page) == []


def test_full_or_spoilt_storage_breaks_nothing(page, site):
    page.goto(site.url)
    page.evaluate(f"""localStorage['pipworks:results:{HUE}'] = '[null, {{"score": "x"}}]'""")
    page.evaluate("localStorage['pipworks:awaited'] = localStorage['pipworks:level:hue'] = '{}'")
    page.add_init_script(FULL_STORAGE)
    start(page, site)
    resign(page)
    expect(page.locator("#rating")).to_contain_text("This browser cannot store it.")


def test_the_computer_offers_to_resign_once_and_stands_by_it(visitor, site):
    page, table = visitor(**PHONE), site.create(HUE, L="human", D="bot:900", position=OVERWHELMING)
    sit_at(page, table, "L")
    expect(page.locator("#question")).to_contain_text("The computer offers to resign.")
    page.reload()
    expect(button(page, "Play on")).to_be_visible()
    assert is_on_first_screen(button(page, "Play on"))
    button(page, "Play on").click()
    with a_move(page):
        type_move(page, random.Random(1).choice([m for m in table.state()["moves"] if "@" in m]))
    page.reload()
    expect(button(page, "Let the computer resign")).to_be_enabled()
    expect(page.locator("#question")).to_be_hidden()
    button(page, "Let the computer resign").click()
    expect(page.locator("#status")).to_have_text("Light wins by resignation")
    expect(page.locator("#rating")).to_contain_text("set-up position")


def test_a_finger_sees_which_gap_it_marks_before_the_move_is_played(visitor, site):
    game = "movers(board=medium,crossing=either,building=any)"
    bridges = "e4:f3,f3:g2,g1:g2,g2:g3,g3:g4"
    position = f"s,d4,g4,d4 f2,d3 c2,d4,d4,s b1,c5 {bridges} - DM 33x2"
    page, table = visitor(**PHONE), site.create(game, position=position, **FOUR)
    sit_at(page, table, "DM")
    for key in ("g4", "f3"):
        spot(page, key).tap()
    way = page.locator("#options [data-move]", has_text="f3–g3")
    move = way.get_attribute("data-move")
    way.tap()
    expect(way).to_contain_text("Confirm")
    assert table.state()["ply"] == 0
    with a_move(page):
        spot(page, "f3").tap()
    assert move in table.record()
