import random
import re

from playwright.sync_api import expect

from tests.support.browser import await_turn, button, open_card, point_at_a_move
from tests.support.commands import WITH_THIRD_GAME
from tests.support.servers import Server


def test_a_third_game_is_played_on_the_page_with_no_new_javascript(page, start):
    server = start(Server("serve", "--port", 0, **WITH_THIRD_GAME))
    page.goto(server.url)
    expect(button(page, "Play the computer at Sprint")).to_have_count(0)
    open_card(page, "Sprint").get_by_role("link", name="Seats and options").click()
    button(page, "Start the game").click()
    rng = random.Random(1)
    while await_turn(page):
        expect(button(page, "Hint")).to_have_count(0)
        point_at_a_move(page, rng, page.mouse.click)
    expect(page.locator("#status")).to_have_text(re.compile(r"\w+ wins at the line"))
    button(page, "Check the dice").click()
    expect(page.locator("#dice-verdict")).to_contain_text("rolls are as promised")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Step through the game").click()
    expect(page.locator("#status")).to_contain_text("wins at the line")
