"""A whole club night, with an organiser's laptop, its projector and seven phones."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import PHONE, button, deliberately, violations
from tests.support.servers import Server

NAMES = ["Ada", "Ben", "<b>Cy</b>", "Dee", "Eleanor Fitzgerald-Okonkwo", "Fay", "Gus"]


def look_at(page, screen):
    assert violations(page) == [], screen
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), screen


def come_in(phone, link, name):
    phone.goto(link)
    phone.get_by_label("Your nickname").fill(name)
    if name == NAMES[0]:
        look_at(phone, "door")
    button(phone, "Join the club").click()
    button(phone, "Enter").wait_for()
    if name == NAMES[-1]:
        look_at(phone, "club")
    deliberately(button(phone, "Enter"))
    expect(phone.locator("#yours")).to_contain_text("Keep this page open")


class Night:
    def __init__(self, laptop, phones):
        self.laptop, self.phones, self.standings = laptop, phones, laptop.url

    def state(self):
        return self.laptop.request.get(self.standings.replace("/tour", "/api/tour")).json()

    def start(self, number, absent=()):
        """The round's games, once every phone has gone to its table by itself."""
        deliberately(button(self.laptop, f"Start round {number}"))
        expect(self.laptop.locator("#progress")).to_have_text(f"Round {number} of 3")
        state = self.state()
        games = [
            each | {side: state["names"][each[side]] for side in ("light", "dark")}
            for each in state["rounds"][-1]
            if "dark" in each
        ]
        for game in games:
            for name in {game["light"], game["dark"]}.difference(absent):
                self.phones[name].wait_for_url(f"**/games/{game['game']}")
                self.phones[name].wait_for_selector("#table")
        return games

    def resign(self, game):
        phone = self.phones[game["dark"]]
        phone.wait_for_selector("#offline", state="hidden")
        deliberately(button(phone, "Resign"))
        deliberately(button(phone, "Yes, resign"))

    def rule(self, game, choice):
        deliberately(button(self.laptop, f"Result of {game['light']} against {game['dark']}"))
        deliberately(button(self.laptop, choice))
        expect(self.laptop.locator("#result")).to_have_count(0)

    def await_everyone_back(self, absent=()):
        for name in self.phones.keys() - absent:
            self.phones[name].wait_for_url(self.standings)


@pytest.mark.refused
@pytest.mark.long
def test_a_three_round_swiss_with_a_latecomer_a_real_board_a_restart_and_a_no_show(
    visitor, start, tmp_path
):
    laptop, database = visitor(), ("--db", tmp_path / "games.db")
    phones = {name: visitor(**PHONE) for name in NAMES}
    with Server("serve", "--port", 0, *database) as server:
        laptop.goto(server.url)
        laptop.get_by_label("The club's name").fill("Thursday Dice")
        laptop.get_by_label("Your nickname").fill("Olga")
        button(laptop, "Start a club").click()
        link = laptop.get_by_label("The club's invitation").input_value()
        look_at(laptop, "new club")
        deliberately(button(laptop, "New tournament"))
        laptop.get_by_label("Time available").select_option("60")
        expect(laptop.locator("#plan")).to_contain_text("3 rounds")
        look_at(laptop, "new tournament")
        button(laptop, "Create the tournament").click()
        expect(laptop.locator("#organiser")).to_contain_text("Waiting for players")
        night, projector = Night(laptop, phones), laptop.context.new_page()
        projector.goto(f"{laptop.url}/projector")
        for name in NAMES[:6]:
            come_in(phones[name], link, name)
        expect(projector.locator(".entrants li")).to_have_text(NAMES[:6])
        expect(projector.locator(".code svg")).to_be_visible()
        look_at(projector, "projector open")
        look_at(phones["Ada"], "entered")

        phones["Ben"].get_by_role("link", name="Learn the game").click()
        phones["Ben"].wait_for_url("**/learn/hue")
        games = night.start(1)
        expect(button(phones["Ada"], "Hint")).to_have_count(0)
        come_in(phones["Gus"], link, "Gus")
        expect(projector.locator(".boards img")).to_have_count(3)
        look_at(projector, "projector playing")
        look_at(phones["Gus"], "latecomer")
        for game in games:
            night.resign(game)
        night.await_everyone_back()

        real, *games = night.start(2)
        night.rule(real, "Move it to a real board")
        for side in ("light", "dark"):
            phones[real[side]].wait_for_url(night.standings)
            expect(phones[real[side]].locator("#yours")).to_contain_text("on real board 1")
        look_at(laptop, "organiser")
        (sheet,) = PdfReader(io.BytesIO(laptop.pdf())).pages
        assert sheet.extract_text().count("<b>Cy</b>") == 2
        night.resign(games[0])
        (winner := phones[games[0]["light"]]).wait_for_selector("#leaving")
        server.kill()
        expect(projector.locator("#offline")).to_be_visible()
        expect(winner.locator("#leaving")).to_be_hidden()
        expect(winner.locator("#ending")).to_be_visible()  # And not the browser's error page.

    server = start(Server("serve", "--port", server.port, *database))
    expect(projector.locator("#offline")).to_be_hidden()
    night.resign(games[1])
    night.rule(real, "Draw")
    night.await_everyone_back()

    state = night.state()
    gone = state["names"][state["rounds"][1][-1]["light"]]  # They have had their bye.
    phones[gone].goto("about:blank")
    for game in night.start(3, [gone]):
        if gone in game.values():
            night.rule(game, f"{gone} did not come")
        else:
            night.resign(game)
    night.await_everyone_back({gone})
    state = night.state()
    points = {state["names"][each["player"]]: each["points"] for each in state["standings"]}
    assert (state["status"], sum(points.values()), points[gone]) == ("finished", 11, 1)
    for page in (projector, phones["Gus"]):
        expect(page.locator(".place-1")).to_contain_text(next(iter(points)))
        look_at(page, "podium")

    one, other = [name for name in NAMES if name != gone][:2]
    for name in (one, other):
        phones[name].get_by_role("link", name="Thursday Dice").click()
    expect(phones[one].locator("#ladder tbody tr")).to_have_count(7)
    expect(phones[one].locator("#past").get_by_text("Review")).to_have_count(7)
    deliberately(button(phones[one], f"Challenge {other}"))
    button(phones[other], "Accept").wait_for()
    look_at(phones[other], "challenged")
    deliberately(button(phones[other], "Accept"))
    for name in (one, other):
        phones[name].wait_for_url("**/games/*")
