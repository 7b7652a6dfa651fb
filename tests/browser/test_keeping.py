"""Nothing is lost to a bad network, a double tap or a reopened link."""

import re
import time
from contextlib import contextmanager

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
from tests.support.servers import FOUR, TWO

SMALL = "hue(size=6)"


def double_tap(control):
    """The taps are stamped with their times, so they are as close on a busy machine."""
    control.scroll_into_view_if_needed()
    box, fingers = control.bounding_box(), control.page.context.new_cdp_session(control.page)
    point, start = (
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2},
        time.time(),
    )
    for step, (kind, points) in enumerate([("touchStart", [point]), ("touchEnd", [])] * 2):
        touch = {"type": kind, "touchPoints": points, "timestamp": start + step / 1000}
        fingers.send("Input.dispatchTouchEvent", touch)


def settle(page):
    """Long enough for a second action to have shown, if there was one."""
    page.wait_for_timeout(600)


@contextmanager
def before_its_script(page, address, script):
    """What is done inside is done on a page whose script is still on its way."""
    held = []
    page.route(f"**/{script}", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/{script}"):
        page.goto(address, wait_until="commit")
    yield
    held[0].continue_()
    page.wait_for_load_state()


@pytest.mark.refused
@pytest.mark.parametrize("reloads", [False, True])
def test_a_confirmed_move_waits_for_the_network_and_arrives_once(page, site, reloads):
    table, cable = site.create(SMALL, **TWO), Cable(page)
    sit_at(page, table, "L")
    cable.cut = {"up"}
    spot(page, "pool-B").click()
    spot(page, "c3").click()
    expect(page.locator("#status")).to_have_text("Sending…")
    if reloads:
        page.reload()
        expect(page.locator("#status")).to_have_text("Sending…")
    cable.cut = {"up", "down"}
    expect(page.locator("#offline")).to_be_visible()
    assert table.state()["ply"] == 0
    cable.cut = set()
    expect(page.locator("#status")).to_have_text("Dark to play")
    expect(page.locator("#problem")).to_be_hidden()
    assert table.record().split()[-2:] == ["1.", "B@c3"]


@pytest.mark.refused
def test_a_move_made_offline_is_sent_on_reconnection(page, site):
    table = site.create(SMALL, **TWO)
    sit_at(page, table, "L")
    page.context.set_offline(True)
    type_move(page, "B@c3")
    expect(page.locator("#status")).to_have_text("Sending…")
    page.context.set_offline(False)
    expect(page.locator("#history button")).to_have_count(1)
    expect(page.locator(".notice:visible")).to_have_count(0)


@pytest.mark.refused
@pytest.mark.parametrize("path", ["views", "sit", "hints"])
def test_one_failed_request_leaves_nothing_stuck(page, site, path):
    page.route(f"**/{path}", lambda route: route.abort(), times=1)
    sit_at(page, site.create(SMALL, L="human", D="bot:novice"), "L")
    button(page, "Hint").click()
    if path == "hints":
        expect(page.locator("#problem")).to_be_visible()
        expect(page.locator("#advice")).to_be_empty()
        deliberately(button(page, "Hint"))
    expect(page.locator("#advice button")).to_have_count(3)
    expect(page.locator("#problem")).to_be_hidden()


def test_the_clock_is_the_servers_after_a_slow_load(page, site):
    table = site.create(SMALL, clock={"minutes": 10}, **TWO)
    with before_its_script(page, table.link("L"), "game.js"):
        page.wait_for_timeout(3000)
    await_turn(page)
    clock, most = page.locator("[data-seat=L] .clock"), table.state()["clocks"]["L"] + 1.3
    expect(clock).not_to_have_text(clock.inner_text())  # So it was drawn after that reading.
    minutes, seconds = clock.inner_text().split(":")
    assert 60 * int(minutes) + int(seconds) <= most


def test_no_clock_runs_until_everyone_has_come_and_the_page_says_so(visitor, site):
    first, second = visitor(), visitor()
    table = site.create(SMALL, clock={"minutes": 5}, clock_waits=True, **TWO)
    sit_at(first, table, "L")
    expect(first.locator("#note")).to_have_text("The clocks are paused until Dark is here.")
    expect(first.locator(".clock.paused")).to_have_text(["5:00", "5:00"])
    second.goto(table.link("D"))
    expect(first.locator("[data-seat=L] .clock:not(.paused)")).to_have_text(re.compile("^4:5"))


def test_the_dice_check_waits_for_the_events(page, site):
    table, held = site.create("movers", **FOUR), []
    for seat in ("DM", "DB"):
        table.send("POST", "resignation", seat)
    page.route("**/sit", lambda route: held.append(route))
    page.goto(table.link())
    in_menu(page, "About the dice").click()
    expect(page.locator("#dice-verdict")).to_have_text("Fetching the game's rolls…")
    held[0].continue_()
    expect(page.locator("#dice-verdict")).to_contain_text("as promised")


def test_a_double_tap_plays_once_takes_back_once_and_says_once(visitor, site):
    page, table = visitor(**PHONE), site.create(SMALL, assistance=True, **TWO)
    sit_at(page, table, "L")
    for ply, (ours, theirs) in enumerate([("b1", "b6+"), ("c1", "c6+")]):
        spot(page, ours).tap()
        double_tap(page.locator("#options button", has_text="Promote to 2"))
        settle(page)
        assert table.move("D", 2 * ply + 1, theirs).json()["ply"] == 2 * ply + 2
        await_turn(page)
    double_tap(button(page, "Take back"))
    settle(page)
    assert table.state()["ply"] == 2
    page.get_by_role("textbox", name="Message").fill("hello")
    double_tap(button(page, "Send"))
    settle(page)
    expect(page.locator("#messages p")).to_have_count(1)


def test_a_double_tap_makes_one_table_and_takes_one_seat(visitor, site):
    page, made = visitor(**PHONE), []
    page.on("request", lambda sent: sent.url.endswith("/tables/create") and made.append(sent))
    page.goto(site.url)
    double_tap(button(open_card(page, "In-Hue-Ence"), "Invite friends to In-Hue-Ence"))
    double_tap(button(page, "Sit here: Light"))
    settle(page)
    assert (len(made), table_on(page, site).state()["seats"]) == (1, {"L": "human", "D": "open"})


@pytest.mark.refused
def test_a_press_after_typing_is_no_double_tap(page, site):
    page.goto(f"{site.url}/analysis/hue")
    # The page's time stands still, so both presses are as close together as can be.
    page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {value: 0})")
    position = str(pipworks.load(SMALL).start()).replace("L1", "L2")
    for text in ("..D1/.. L 8888888 0", position):
        page.get_by_label("Paste a position or a record").fill(text)
        button(page, "Open it").press("Enter")
        if text != position:
            expect(page.locator("#problem")).to_be_visible()
    expect(page.locator("#position")).to_have_value(position)


def test_what_is_typed_during_a_send_is_kept(page, site):
    sit_at(page, site.create(SMALL, **TWO), "L")
    field, held = page.get_by_role("textbox", name="Message"), []
    page.route("**/chat", lambda route: held.append(route))
    field.fill("one")
    field.press("Enter")
    field.press_sequentially("two", delay=50)
    held[0].continue_()
    expect(page.locator("#messages")).to_contain_text("one")
    expect(field).to_have_value("two")


def test_a_second_tap_on_ones_own_die_never_captures_it(visitor, site):
    text = ".D1..../....../....../....../.R2..../.L2.... L 7888888 0"
    page, table = visitor(**PHONE), site.create(SMALL, position=text, **TWO)
    sit_at(page, table, "L")
    for key in ("b2", "b1", "b1"):
        spot(page, key).tap()
    expect(spot(page, "b1")).to_have_attribute("aria-pressed", "true")
    settle(page)
    assert table.state()["ply"] == 0


def test_a_move_typed_while_looking_back_is_not_played_and_the_result_still_shows(page, site):
    table = site.create(SMALL, **TWO)
    for ply, (seat, move) in enumerate([("L", "b1+"), ("D", "b6+")]):
        table.move(seat, ply, move)
    sit_at(page, table, "L")
    button(page, "To the start").click()
    expect(page.locator("#status")).to_have_text("An earlier position")
    type_move(page, "B@c3")
    expect(page.locator("#problem")).to_contain_text("earlier position")
    assert table.send("POST", "resignation", "D").json()["ply"] == 2
    expect(page.locator("#status")).to_have_text("Light wins by resignation")


def test_the_seat_is_kept_at_every_address_and_is_in_none(visitor, site):
    host, friend, late = visitor(), visitor(), visitor()
    host.goto(site.url)
    button(open_card(host, "In-Hue-Ence"), "Invite friends to In-Hue-Ence").click()
    host.wait_for_selector(".qr svg")
    invitation = host.get_by_label("Invitation link").input_value()
    button(host, "Sit here: Light").click()
    expect(host.locator("[data-seat=L] .name")).to_have_text("You")
    friend.goto(host.url)
    button(friend, "Sit here: Dark").click()
    await_turn(host)
    assert "#" not in host.url
    for address in (invitation, host.url):
        again = host.context.new_page()
        again.goto(address)
        expect(again.locator("#status")).to_have_text("Your turn: Light")
    late.goto(invitation)
    expect(late.locator("#note")).to_have_text("The table is full, so you are watching.")


def test_a_released_link_still_seats_and_its_token_leaves_the_address(page, site):
    sit_at(page, site.create(SMALL, **TWO), "L")
    assert "#" not in page.url
    page.reload()
    with a_move(page):
        type_move(page, "B@c3")


def test_a_waiting_table_is_left_and_cancelled(visitor, site):
    host, guest = visitor(), visitor()
    table = site.create("movers", public=True, DM="human", LB="open", LM="open", DB="open")
    host.goto(table.link("DM"))
    guest.goto(table.link())
    button(guest, "Sit here: Light Mover").click()
    button(guest, "Leave the table").click()
    expect(button(guest, "Sit here: Light Mover")).to_be_visible()
    button(host, "Cancel the table").click()
    host.locator("#confirm-yes").click()
    expect(guest.locator("#status")).to_have_text("This table was cancelled")


def test_giving_away_an_absent_seat_counts_down(page, site):
    table = site.create(SMALL, **TWO)
    page.goto(table.link("D"))
    control = page.locator("#question button")
    expect(control).to_have_text(re.compile(r"Give the seat to the computer \(\d:\d\d\)"))
    expect(control).to_be_disabled()
