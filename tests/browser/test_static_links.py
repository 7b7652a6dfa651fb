"""Two phones and a messaging app, on the static site. `tests/site/test_links.py` has the logic."""

import random

from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    await_turn,
    button,
    in_menu,
    open_card,
    play,
    point_at_a_move,
    violations,
)
from tests.support.links import two_friends

SHARE_SHEET = "navigator.share = async (shared) => void (window.shared = shared)"


def test_two_strangers_play_by_link_to_a_resignation_and_its_review(visitor, static):
    ada, bob = visitor(**PHONE), visitor(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    ada.add_init_script(SHARE_SHEET)
    ada.goto(static.url)
    open_card(ada, "In-Hue-Ence").get_by_role("link", name="Play a friend by link").click()
    ada.get_by_label("Name of the person playing Light").fill("Ada <b>")
    button(ada, "Start the game").click()
    play(ada, "B@c3")
    expect(button(ada, "Send this move")).to_be_in_viewport(ratio=1)
    button(ada, "Send this move").click()
    expect(ada.locator("#by-link")).to_contain_text("When your friend answers")
    first = ada.evaluate("shared.url")

    bob.goto(first[:-1])
    expect(bob.locator("h1")).to_have_text("This link is cut off: its end is missing.")
    bob.get_by_label("A friend's link").fill(f"Your move. ({first}).")
    button(bob, "Open").click()
    expect(bob.locator("#by-link")).to_contain_text("Ada <b> sent you this game")
    expect(bob.locator("#recent")).to_contain_text("c3")
    for engine in (button(bob, "Hint"), bob.locator("#tutor"), in_menu(bob, "Analysis board")):
        expect(engine).to_have_count(0)
    expect(bob.get_by_text("Mute chat")).to_have_count(0)
    assert violations(bob) == []
    play(bob, "R@c4")
    button(bob, "Send this move").click()
    bob.get_by_label("Your name").fill("Bob")
    button(bob, "Copy the link").click()
    expect(bob.locator("#send")).to_contain_text("Copied")
    assert violations(bob) == []

    ada.goto(bob.evaluate("navigator.clipboard.readText()"))
    expect(ada.locator("#status")).to_have_text("Your turn: Light")
    expect(ada.locator(".seats")).to_contain_text("Bob")
    button(ada, "Resign").click()
    ada.locator("#confirm-yes").click()
    button(ada, "Send your resignation").click()
    bob.goto(ada.wait_for_function("window.shared?.url").json_value())
    expect(bob.locator("#status")).to_have_text("Dark wins by resignation")
    bob.goto(first)
    expect(bob.locator("#link-verdict")).to_contain_text("This link is out of date")
    button(bob, "Show the game").click()
    expect(bob.get_by_role("link", name="Review the game")).to_be_visible()


def test_a_reload_keeps_the_roll_and_the_address_carries_the_game(visitor, static):
    here, sender = two_friends("movers", 4)
    page = visitor(**PHONE)
    page.goto(f"{static.url}/game.html#{sender.ask('state')['link']}")
    await_turn(page)
    point_at_a_move(page, random.Random(1), page.touchscreen.tap)
    before = static.games()
    page.reload()
    await_turn(page)
    expect(page.locator("#link-verdict")).to_have_count(0)
    assert static.games() == before
    assert before[here.id]["log"]["events"][-1]["type"] == "roll"
    assert page.url.endswith(f"?id={here.id}#{sender.ask('state')['link']}")
