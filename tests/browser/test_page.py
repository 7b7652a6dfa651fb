import random
import re

import pytest
from playwright.sync_api import expect

import pipworks
from tests.support.browser import await_turn, click_a_move, spot
from tests.support.commands import run
from tests.support.games import SHUFFLED
from tests.support.servers import Server, Table

TWO = {"L": "human", "D": "human"}
FOUR = dict.fromkeys(["DM", "LB", "LM", "DB"], "human")
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def table_on(page, server):
    return Table(server, {"id": page.get_attribute("#game", "data-id"), "tokens": {}})


def type_move(page, text):
    page.get_by_role("textbox", name="Move").fill(text)
    page.keyboard.press("Enter")


@pytest.mark.parametrize("title", ["In-Hue-Ence", "Movers & Builders"])
def test_a_whole_game_by_clicks_against_the_computer_gives_a_record_that_replays(
    page, site, tmp_path, title
):
    page.goto(site.url)
    page.get_by_role("button", name=f"Play the computer at {title}").click()
    rng = random.Random(1)
    while await_turn(page):
        click_a_move(page, rng)
    state = table_on(page, site).state()
    expect(page.locator("#status")).to_contain_text(f"{state['result']['winner'].title()} wins")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download record").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    replayed = run("replay", path)
    assert (replayed.returncode, path.suffix) == (0, ".pip")
    assert f"{state['position']}  {state['result']['winner']}" in replayed.stdout


def test_every_kind_of_hue_move_by_taps_on_a_phone(visitor, site):
    page, table = visitor(**PHONE), site.create("hue(size=6)", **TWO)
    page.goto(table.link("L", "D"))
    await_turn(page)
    board = page.locator("#board").bounding_box()
    turns = {
        "O@b2": ["pool-O", "b2"],
        "R@b5": ["pool-R", "b5"],
        "b1+": ["b1", "Promote to 2"],
        "b5xb6": ["b5", "b6", "Capture your own"],
        "b2-b3+": ["b2", "b3", "Move and promote"],
        "c6-c5": ["c6", "c5", "Move"],
        "b3*": ["b3", "Blast, hitting 0 dice"],
    }
    for ply, (move, taps) in enumerate(turns.items(), 1):
        for name in taps:
            (
                page.get_by_role("button", name=name, exact=True)
                if name[0].isupper()
                else spot(page, name)
            ).tap()
        page.wait_for_selector(f'#game[data-event="{ply + 1}"]')
        assert table.record().split()[-1] == move
        assert page.locator("#board").bounding_box() == board


def test_bridges_and_walls_are_built_shown_and_broken_by_clicks(page, site):
    """The dice are the server's, so this steers by them until each thing has happened."""
    wanted, rng = {"leave a bridge", "leave a wall", "Break"}, random.Random(1)
    while wanted:
        table = site.create("movers", **FOUR)
        while wanted and not (state := table.state())["result"]:
            choices = site.http.get(f"/ui/games/{table.id}/frame").json()["choices"]
            found = [(words, c) for words in wanted for c in choices if words in c["label"]]
            if not found:
                table.play_any(rng)
                continue
            words, choice = found[0]
            page.goto("about:blank")
            page.goto(table.link(*FOUR))
            await_turn(page)
            for key in choice["steps"]:
                if "picked" not in spot(page, key).get_attribute("class"):
                    spot(page, key).click()
            if (button := page.locator(f'[data-move="{choice["move"]}"]')).count():
                button.click()
            page.wait_for_selector(f'#game:not([data-event="{state["event"]}"])')
            (record,) = pipworks.parse_records(table.record())
            assert record.steps[2 * state["ply"] + 1].text == choice["move"]
            *_, bridges, walls, _, _ = table.state()["position"].split()
            expect(page.locator('.sprites [href="#bridge"]')).to_have_count(bridges.count(":"))
            expect(page.locator('.sprites [href="#wall"]')).to_have_count(walls.count(":"))
            wanted.remove(words)


def test_typing_plays_and_an_illegal_move_is_explained_and_kept(page, site):
    table = site.create("hue(size=6)", **TWO)
    page.goto(table.link("L", "D"))
    type_move(page, "r@c5")
    expect(spot(page, "c5")).to_have_accessible_name("c5, red 1: Dark controls c5, 1 sphere to 0")
    type_move(page, "c5*")
    expect(page.locator("#problem")).to_have_text("Only orange blasts, not the red 1 on c5.")
    expect(page.get_by_role("textbox", name="Move")).to_have_value("c5*")


def test_a_typist_need_not_wait_for_the_picture(visitor, site):
    page = visitor(reduced_motion="no-preference")
    table = site.create("movers", **FOUR)
    page.goto(table.link("DM"))
    await_turn(page)
    rng = random.Random(1)
    state = table.play_any(rng)
    while state["seat"] != "DM":
        state = table.play_any(rng)
    type_move(page, state["moves"][0])
    expect(page.locator("#history li").nth(state["ply"])).to_contain_text(state["moves"][0])


def test_the_board_is_played_by_keyboard(page, site):
    table = site.create("hue(size=6)", **TWO)
    page.goto(table.link("L"))
    await_turn(page)
    spot(page, "a1").focus()
    for key in ("ArrowRight", "Enter", "ArrowUp", "Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#history li")).to_have_text(["L b1-b2+"])


def test_a_watcher_sees_moves_and_can_make_none(page, site):
    table = site.create("hue", **TWO)
    page.goto(table.link())
    expect(page.locator("#status")).to_have_text("Watching: Light to play")
    table.move("L", 0, "B@c3")
    expect(page.locator("#recent")).to_have_text("Light places blue on c3.")
    expect(page.locator(".spot.source, #resign:visible, #move:visible")).to_have_count(0)


def test_the_form_sets_seats_names_options_and_a_board_file(page, site, tmp_path):
    page.goto(site.url)
    page.get_by_role("link", name="Seats and options for Movers & Builders").click()
    (tmp_path / "bad.toml").write_text("raduis = 2")
    page.get_by_label("A board file").set_input_files(tmp_path / "bad.toml")
    expect(page.locator("#problem")).to_contain_text("line 1: unknown key 'raduis'")
    page.get_by_label("A board file").set_input_files(SHUFFLED)
    expect(page.get_by_label("Board", exact=True)).to_have_value(re.compile("^custom:shuffled"))
    page.get_by_label("Doubles").select_option("exact")
    page.get_by_label("Light Builder", exact=True).select_option("Person")
    page.get_by_label("Dark Builder", exact=True).select_option("Computer (club)")
    page.get_by_label("Name of the person playing Light Builder").fill("<img src=x> Bo")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator("#seats [data-seat=LB] .name")).to_have_text("<img src=x> Bo")
    state = table_on(page, site).state()
    assert state["game"] == str(pipworks.load("movers", board=SHUFFLED, doubles="exact"))
    assert list(state["seats"].values()) == ["human", "human", "bot:casual", "bot:club"]
    page.goto(site.url)
    expect(page.locator(".games")).to_contain_text("<img src=x> Bo")


def test_resigning_asks_first_and_a_partner_on_another_screen_must_agree(visitor, site):
    table = site.create("movers", **FOUR)
    mover, builder = visitor(), visitor()
    mover.goto(table.link("DM"))
    builder.goto(table.link("DB"))
    for answer in ("Keep playing", "Yes, resign"):
        assert table.state()["resigning"] == []
        mover.get_by_role("button", name="Resign", exact=True).click()
        mover.get_by_role("button", name=answer).click()
    builder.get_by_role("button", name="Agree to resign").click()
    builder.get_by_role("button", name="Yes, resign").click()
    expect(mover.locator("#status")).to_have_text("Light wins by resignation")


def test_a_killed_server_shows_as_offline_and_the_page_goes_on_when_it_is_back(page):
    with Server("serve", "--port", 0) as server:
        table = server.create("hue", **TWO)
        page.goto(table.link("L", "D"))
        type_move(page, "B@c3")
        expect(page.locator("#history li")).to_have_count(1)
        server.kill()
        expect(page.locator("#offline")).to_be_visible()
    with Server("serve", "--port", server.port):
        expect(page.locator("#offline")).to_be_hidden()
        type_move(page, "R@d4")
        expect(page.locator("#history li")).to_have_text(["L B@c3", "D R@d4"])


def test_a_closed_tabs_game_is_on_the_home_page_of_that_browser_alone_even_on_another_port(visitor):
    page, stranger = visitor(), visitor()
    with Server("serve", "--port", 0) as server:
        page.goto(server.create("hue", **TWO).link("L", "D"))
        type_move(page, "B@c3")
        expect(page.locator("#history li")).to_have_count(1)
        page.close()
        server.kill()
    with Server("serve", "--port", 0) as server:
        stranger.goto(server.url)
        expect(stranger.locator(".games a")).to_have_count(0)
        page = page.context.new_page()
        page.goto(server.url)
        page.get_by_role("link", name="Your turn").click()
        type_move(page, "R@d4")
        expect(page.locator("#history li")).to_have_count(2)


def test_on_a_first_run_the_game_starts_at_once_and_says_what_it_waits_for(page, tmp_path):
    with Server("serve", "--port", 0, PIPWORKS_CACHE=str(tmp_path / "empty")) as server:
        page.goto(server.create("hue(size=6)", L="bot:novice", D="human").link("D"))
        expect(page.locator("#prompt")).to_contain_text("On a first run it compiles")
        await_turn(page)
        expect(page.locator("#prompt")).to_contain_text("Pick one of your dice")


def test_no_page_scrolls_sideways_on_a_phone(visitor, site):
    page = visitor(**PHONE)
    table = site.create("movers(board=large,crossing=either)", names={"DM": "W" * 40}, **FOUR)
    page.goto(table.link(*FOUR))
    await_turn(page)
    for path in (None, "/", "/new/hue", "/new/movers", "/games/nothing"):
        if path:
            page.goto(site.url + path)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, path
