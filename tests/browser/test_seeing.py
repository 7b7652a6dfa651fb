"""What a player sees on the first screen of a small phone."""

import random
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pipworks
from pipworks.app.views.differences import unlike_the_lessons
from tests.support.browser import (
    PHONE,
    button,
    is_on_first_screen,
    sit_at,
    spot,
    type_move,
)
from tests.support.servers import FOUR, TWO

TOO_NEW_FOR_SAFARI_16 = re.compile(
    r"light-dark\(|color-mix\(|@starting-style|@scope|\n\s+&|\(\?<[=!]|OffscreenCanvas"
    r'|popover(?!"[!=]=)'  # Preact compares an attribute's name with it.
    r"|withResolvers|groupBy|AbortSignal\.any|checkVisibility|fromAsync|\((?:width|height) [<>]"
)


@pytest.fixture
def phone(visitor):
    return visitor(**PHONE)


@pytest.mark.parametrize("game", ["hue", "hue(size=6)"])
def test_the_last_move_hints_chat_and_a_take_back_are_all_in_sight(phone, site, game):
    table = site.create(game, assistance=True, **TWO)
    table.move("L", 0, "B@c3")
    sit_at(phone, table, "D")
    table.send("POST", "chat", "L", text="your go")
    expect(phone.locator("#unread")).to_contain_text("your go")
    expect(phone.locator("#recent")).to_have_text("Light places blue on c3.")
    assert all(is_on_first_screen(phone.locator(part)) for part in ("#recent", "#unread"))
    button(phone, "Hint").tap()
    expect(phone.locator("#advice button")).to_have_count(3)
    assert is_on_first_screen(phone.locator("#advice"))
    table.send("POST", "take-back", "L", ply=1)
    expect(phone.locator("#recent")).to_contain_text("Light takes back B@c3.")
    assert is_on_first_screen(phone.locator("#recent"))


def test_the_other_seats_turns_are_marked_and_told_after_a_reload_too(phone, site):
    table, rng = site.create("movers", **FOUR), random.Random(1)
    while True:
        state = table.play_any(rng)
        turns = [event for event in table.events(0) if event["type"] == "move"]
        chosen = [turn for turn in turns[-4:] if turn["move"] != "pass"]
        if len(chosen) > 1 and chosen[0] is turns[-4:][0] and chosen[0]["seat"] == state["seat"]:
            break
    sit_at(phone, table, state["seat"])
    for _ in range(2):
        expect(phone.locator("#recent li")).to_have_count(3)
        assert is_on_first_screen(phone.locator("#recent"))
        expect(phone.locator(".outline.trail")).not_to_have_count(0)
        phone.reload()
    first = phone.locator("#history button").first
    expect(first).to_contain_text("Dark Mover")
    first.click()
    expect(phone.locator("#recent")).to_have_text(re.compile("^Dark Mover"))


def test_my_games_keeps_refreshing_and_keeps_a_finished_game(page, site):
    table = site.create("hue(size=6)", **TWO)
    table.move("L", 0, "B@c3")
    sit_at(page, table, "D")
    page.goto(site.url)
    expect(page.locator("#my-games .badge")).to_have_text("Your turn")
    table.send("POST", "resignation", "L")
    expect(page.locator("#my-games .badge")).to_have_text("Dark won")


def test_solving_the_last_lesson_ticks_that_one_alone(phone, site):
    phone.goto(f"{site.url}/learn/hue/13")
    expect(phone.locator("h1")).to_contain_text("lesson 13 of 13")
    assert phone.locator("h1").evaluate("(title) => title.scrollWidth <= title.clientWidth")
    type_move(phone, "f2xb6")
    expect(phone.locator(".progress .done")).to_have_text(["Winning"])


def test_house_rules_are_told_until_the_first_move_and_stay_in_the_rules_dialog(phone, site):
    page, game = phone, "hue(own_captures=false)"
    sit_at(page, site.create(game, L="human", D="bot:novice"), "L")
    expect(page.locator("#dock > :visible")).to_have_text(
        [unlike_the_lessons(pipworks.load(game)), "Pick one of your dice, or one from the pool."]
    )
    assert is_on_first_screen(page.locator("#prompt"))
    assert page.locator("#typed").bounding_box()["height"] == 1
    type_move(page, "B@c3")
    expect(page.locator("#differences")).to_be_hidden()
    assert page.locator("#typed").bounding_box()["height"] > 30
    button(page, "Rules").click()
    (option,) = (each for each in pipworks.games.KITS["hue"].options if each.name == "own_captures")
    expect(page.locator("#rules")).to_contain_text(option.wording(False).sentence)
    expect(page.locator("#rules")).not_to_contain_text(option.wording(True).sentence)


def test_four_ways_to_one_hexagon_all_fit_and_one_that_captures_comes_first(phone, site):
    position = "s,s,s,s s,s c1,s,s,s s,c2 b1:c1 - DB 42"
    table = site.create("movers(crossing=either,building=any)", position=position, **FOUR)
    sit_at(phone, table, *FOUR)
    for key in ("c2", "b1"):
        spot(phone, key).tap()
    ways = phone.locator("#options [data-move]")
    expect(ways).to_have_count(4)
    expect(ways.first).to_contain_text("Captures on c1.")
    assert is_on_first_screen(phone.locator("#options"))


def test_the_page_uses_nothing_that_safari_16_is_known_to_lack():
    package = Path(pipworks.__file__).parent
    files = [*package.rglob("*.css"), *package.rglob("*.js")]
    found = {path.name: TOO_NEW_FOR_SAFARI_16.findall(path.read_text("utf-8")) for path in files}
    assert len(files) > 40
    assert {name: uses for name, uses in found.items() if uses} == {}
