"""Tables with other people, and connections that fail."""

import json
import random
import re

import pytest
from playwright.sync_api import expect

import pipworks
from tests.support.browser import (
    PHONE,
    Cable,
    a_move,
    await_turn,
    button,
    deliberately,
    in_menu,
    open_card,
    sit_at,
    spot,
    table_on,
    type_move,
)
from tests.support.games import SHUFFLED
from tests.support.servers import FOUR, TWO, Server, serving

TITLES = {"DM": "Dark Mover", "LB": "Light Builder", "LM": "Light Mover", "DB": "Dark Builder"}


def sit_down(page, seat, name):
    page.get_by_label("Your name").fill(name)
    button(page, f"Sit here: {TITLES[seat]}").click()
    expect(page.locator(f"#seats [data-seat={seat}] .name")).to_have_text(name)


def test_a_bot_is_shown_as_one_and_its_seat_can_be_taken_back(visitor, site):
    table, page = site.create("hue(size=6)", **TWO), visitor()
    sit_at(page, table, "L")
    table.send("POST", "bot", "L", name="<b>Greedy")
    expect(page.locator("#seats [data-seat=L] .name")).to_have_text("Bot (<b>Greedy)")
    expect(page.locator("#status")).to_have_text("Light to play")
    button(page, "Take my seat back").click()
    expect(page.locator("#status")).to_have_text("Your turn: Light")
    assert table.state()["bots"] == {}


@pytest.mark.long
def test_friends_get_from_one_link_to_checked_dice_and_a_rematch(visitor, site):
    pages = {seat: visitor() for seat in ("DM", "LB", "LM")}
    host = pages["DM"]
    host.goto(site.url)
    button(open_card(host, "Movers & Builders"), "Invite friends to Movers & Builders").click()
    sit_down(host, "DM", "<img src=x> Ada")
    expect(host.locator("#invite .qr svg")).to_be_visible()
    for seat in ("LB", "LM"):
        pages[seat].goto(host.get_by_label("Invitation link").input_value())
        sit_down(pages[seat], seat, f"Friend {seat}")
    expect(button(pages["LM"], "Computer: Dark Builder")).to_have_count(0)
    button(host, "Computer: Dark Builder").click()
    expect(host.get_by_role("img", name="online")).to_have_count(2)
    table = table_on(host, site)
    for _ in range(3):
        while (state := table.state())["seat"] == "DB":
            pass
        page = pages[state["seat"]]
        expect(page).to_have_title(re.compile("^● Your turn"))
        await_turn(page)
        with a_move(page):
            type_move(page, state["moves"][0])

    pages["LB"].get_by_label("Mute chat").check()
    host.get_by_role("textbox", name="Message").fill("<b>good game</b>")
    host.keyboard.press("Enter")
    expect(pages["LM"].locator("#messages")).to_have_text("<img src=x> Ada <b>good game</b>")
    expect(pages["LB"].locator("#messages")).to_be_hidden()
    expect(host.locator("#hint")).to_be_hidden()

    for answer in ("Keep playing", "Yes, resign"):
        assert table.state()["resigning"] == []
        button(pages["LB"], "Resign").click()
        button(pages["LB"], answer).click()
    button(pages["LM"], "Agree to resign").click()
    button(pages["LM"], "Yes, resign").click()
    expect(host.locator("#status")).to_have_text("Dark wins by resignation")
    button(host, "Check the dice").click()
    expect(host.locator("#dice-verdict")).to_contain_text(
        re.compile(r"All \d+ rolls.*own randomness")
    )
    assert sorted(table.state()["dice"]["randomness"]) == ["DM", "LB", "LM"]

    host.keyboard.press("Escape")
    button(host, "Rematch").click()
    for seat in ("LB", "LM"):
        button(pages[seat], "Join the rematch").click()
    expect(host.locator("#seats [data-seat=LM] .name")).to_have_text("<img src=x> Ada")
    expect(host.locator("#status")).not_to_have_text("Waiting for players")


@pytest.mark.refused
@pytest.mark.long
def test_a_game_outlasts_a_partner_who_goes_and_an_outage_and_a_rematch_finds_any_device(
    visitor, start, tmp_path
):
    ada, cy, phone = visitor(), visitor(), visitor(**PHONE)
    terms = {"position": "s,s,s,s s,s s,s,s,s s,s - - DM 21", "clock": {"minutes": 600}}
    with serving(tmp_path / "games.db", "--absence", 1) as server:
        table = server.create("movers", names={"DB": "Ada"}, **terms, **FOUR)
        for page, seats in ((ada, ["DB"]), (phone, ["DB"]), (cy, ["LB", "LM"])):
            page.goto(table.link(*seats))
        table.send("POST", "resignation", "DM")
        expect(ada.locator(".question p")).to_have_text(
            ["Your partner wants to resign.", "Dark Mover is offline."]
        )
        expect(button(phone, "Give the seat to the computer")).to_be_in_viewport(ratio=1)
        button(ada, "Give the seat to the computer").click()
        expect(ada.locator("#status")).to_have_text(re.compile("^Light .* to play|Your turn"))
        assert table.state()["resigning"] == []
        server.kill()
    expect(ada.locator("#note")).to_contain_text("The clocks show the last time heard.")
    expect(ada.locator(".clock.paused")).to_have_count(1)
    drawn_before = "(clock) => getComputedStyle(clock, '::before').content"
    assert ada.locator(".clock.paused").evaluate(drawn_before) == "none"  # Two bars read as 11.
    server = start(serving(tmp_path / "games.db", "--port", server.port))
    expect(ada.locator(".clock.paused")).to_have_count(0)
    for name in ("Resign", "Yes, resign", "Rematch"):
        deliberately(button(ada, name))
    expect(cy.locator("#question")).to_contain_text("Ada offers a rematch.")
    expect(ada.locator("#open-seats li")).to_have_count(3)
    button(cy, "Decline").click()
    expect(ada.locator("#status")).to_have_text("The rematch was declined")
    expect(phone.locator("#rematch-news")).to_have_text("Light Builder declines the rematch.")
    ada.get_by_role("link", name="Back to the last game").click()
    button(ada, "Rematch").click()
    button(phone, "Go to the rematch").click()
    expect(button(phone, "Leave the table")).to_be_visible()


def test_a_stranger_joins_a_timed_public_table_from_the_lobby_and_agrees_a_draw(visitor, site):
    host, stranger = visitor(), visitor()
    stranger.goto(site.url)
    host.goto(f"{site.url}/new/hue")
    host.get_by_label("Name of the person playing Light").fill("Lobby host")
    host.get_by_label("Dark", exact=True).select_option("open")
    host.get_by_label("Clock").select_option("minutes")
    host.get_by_label("List it in the lobby").check()
    host.get_by_label("Allow hints and take-backs").check()
    button(host, "Start the game").click()
    stranger.locator("#lobby a", has_text="Lobby host").click()
    button(stranger, "Sit here: Dark").click()
    expect(stranger.locator("#seats [data-seat=L] .clock")).to_have_text(re.compile("^9:5"))
    expect(button(host, "Hint")).to_be_visible()
    button(host, "Offer a draw").click()
    button(stranger, "Accept the draw").click()
    expect(host.locator("#status")).to_have_text("Drawn by agreement")


def test_a_seat_is_carried_to_another_device_left_to_the_computer_and_taken_back(visitor, site):
    desk, phone, table = visitor(), visitor(), site.create("hue(size=6)", **TWO)
    sit_at(desk, table, "L")
    in_menu(desk, "Play on another device").click()
    phone.goto(desk.get_by_label("Your seat's link").input_value())
    in_menu(phone, "Leave my seat").click()
    button(phone, "Yes, hand it over").click()
    expect(phone.locator("#history button")).to_have_count(1)
    expect(phone.locator("#question")).to_contain_text("The computer is playing Light for you")
    button(phone, "Take my seat back").click()
    expect(phone.locator("#question")).to_contain_text("Dark is offline")


def test_a_watcher_sees_moves_and_can_make_none(page, site):
    table = site.create("hue", **TWO)
    page.goto(table.link())
    expect(page.locator("#status")).to_have_text("Watching: Light to play")
    table.move("L", 0, "B@c3")
    expect(page.locator("#recent")).to_have_text("Light places blue on c3.")
    expect(page.locator(".spot.source, :is(#resign, #move, #chat):visible")).to_have_count(0)


@pytest.mark.refused
def test_the_form_sets_seats_names_options_and_a_board_file(page, site, tmp_path):
    page.goto(site.url)
    open_card(page, "Movers & Builders")
    page.get_by_role("link", name="Seats and options for Movers & Builders").click()
    (tmp_path / "bad.toml").write_text("raduis = 2")
    page.get_by_label("A board file").set_input_files(tmp_path / "bad.toml")
    expect(page.locator("#problem")).to_contain_text("line 1: unknown key 'raduis'")
    page.get_by_label("A board file").set_input_files(SHUFFLED)
    expect(page.get_by_label("Board", exact=True)).to_have_value(re.compile("^custom:shuffled"))
    page.get_by_label("Doubles").select_option("exact")
    page.get_by_label("Light Builder", exact=True).select_option("human")
    page.get_by_label("Dark Builder", exact=True).select_option("bot:club")
    page.get_by_label("Name of the person playing Light Builder").fill("<img src=x> Bo")
    button(page, "Start the game").click()
    expect(page.locator("#seats [data-seat=LB] .name")).to_have_text("<img src=x> Bo")
    state = table_on(page, site).state()
    assert state["game"] == str(pipworks.load("movers", board=SHUFFLED, doubles="exact"))
    assert list(state["seats"].values()) == ["human", "human", "bot:500", "bot:club"]
    page.goto(site.url)
    expect(page.locator("#under-way")).to_contain_text("<img src=x> Bo")


def test_a_reload_in_any_phase_finds_the_same_game_and_roll(page, site):
    table = site.create("movers", DM="human", LB="bot:master", LM="open", DB="human")

    def reloaded(status):
        page.reload()
        expect(page.locator("#status")).to_have_text(re.compile(status))

    page.goto(table.link("DM", "DB"))
    reloaded("Waiting for players")
    table.claim("LM")
    rng, seen = random.Random(1), set()
    while len(seen) < 2:
        if (state := table.state())["seat"] == "LB":
            reloaded("thinking|to play|Your turn")
            continue
        seen.add(is_ours := state["seat"] != "LM")
        reloaded("Your turn" if is_ours else "Light Mover to play")
        assert table.state() == state
        table.play_any(rng)
    table.send("POST", "resignation", "LM")
    reloaded("Dark wins by resignation")


@pytest.mark.refused
def test_a_killed_server_shows_as_offline_and_a_move_made_meanwhile_arrives_once(page, start):
    cable = Cable(page)
    with Server("serve", "--port", 0) as server:
        table = server.create("hue", **TWO)
        sit_at(page, table, "L", "D")
        with a_move(page):
            type_move(page, "B@c3")
        server.kill()
        expect(page.locator("#offline")).to_be_visible()
    again = start(Server("serve", "--port", server.port))
    expect(page.locator("#offline")).to_be_hidden()
    cable.cut = {"down"}
    type_move(page, "R@d4")
    expect(page.locator("#offline")).to_be_visible()
    assert table.on(again).state()["ply"] == 2
    cable.cut = set()
    expect(page.locator("#history button")).to_have_text(["Light: B@c3", "Dark: R@d4"])
    expect(page.locator("#status")).to_have_text("Your turn: Light")
    expect(page.locator("#problem")).to_be_hidden()


def test_a_closed_tabs_game_is_on_the_home_page_of_that_browser_alone(visitor, start, tmp_path):
    page, stranger = visitor(), visitor()
    with serving(tmp_path / "games.db") as server:
        sit_at(page, server.create("hue", **TWO), "L", "D")
        with a_move(page):
            type_move(page, "B@c3")
        page.close()
        server.kill()
    server = start(serving(tmp_path / "games.db"))
    stranger.goto(server.url)
    expect(stranger.locator(".games a")).to_have_count(0)
    page = page.context.new_page()
    page.goto(server.url)
    page.locator("#my-games").get_by_role("link", name="Your turn").click()
    type_move(page, "R@d4")
    expect(page.locator("#history button")).to_have_count(2)


def test_on_a_first_run_the_game_starts_at_once_and_says_what_it_waits_for(page, start, tmp_path):
    server = start(Server("serve", "--port", 0, PIPWORKS_CACHE=str(tmp_path / "empty")))
    page.goto(server.create("hue(size=6)", L="bot:novice", D="human").link("D"))
    expect(page.get_by_text("is compiling its engine")).to_be_visible()


@pytest.mark.parametrize("game", ["hue", "movers"])
def test_a_move_costs_its_player_and_a_follower_no_request(page, site, game):
    table, rng = site.create(game, **TWO if game == "hue" else FOUR), random.Random(1)
    sit_at(page, table, *table.tokens)
    page.wait_for_selector("#table[data-event]")
    asked = []
    page.on("request", lambda sent: asked.append(sent.url.rpartition("/")[2]))
    for _ in range(3):
        page.wait_for_selector(f'#table[data-event="{table.play_any(rng)["event"]}"]')
        with a_move(page):
            type_move(page, rng.choice(table.state()["moves"]))
    assert [name for name in asked if name != "icon.svg"] == []


@pytest.mark.refused
@pytest.mark.parametrize("pace", ["instant", "normal"])
def test_ones_own_move_shows_before_any_answer_and_is_put_back_if_refused(visitor, site, pace):
    page, table, held = visitor(pace), site.create("hue(size=6)", **TWO), []

    def hold_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: (
                held.append((socket, text)) if "move" in json.loads(text) else server.send(text)
            )
        )

    page.route_web_socket("**/events?*", hold_moves)
    sit_at(page, table, "L")
    page.route("**/views", lambda route: None)  # Not even a preview comes.
    spot(page, "pool-B").click()
    spot(page, "c3").click()
    blue = page.locator('.sprites [href="#die-B1"]')
    expect(blue).to_have_count(2)
    while not held:
        page.wait_for_timeout(50)
    ((socket, sent),) = held
    refusal = {"type": "refusal", "status": 403, "body": {"detail": "not today"}}
    socket.send(json.dumps(refusal | {"answers": json.loads(sent)["id"]}))
    expect(page.locator("#problem")).to_have_text("Not today.")
    expect(blue).to_have_count(1)
    expect(page.locator(".spot.source")).not_to_have_count(0)
