"""Making moves: by mouse, finger, keyboard and typing."""

import random
import re

import pytest
from playwright.sync_api import expect

import pipworks
from pipworks.app.views.position import view_of
from tests.support.browser import (
    PHONE,
    a_move,
    await_turn,
    button,
    choices_in,
    in_menu,
    key_in,
    open_card,
    point_at_a_move,
    sit_at,
    spot,
    tab_to,
    table_on,
    type_move,
)
from tests.support.commands import invoke
from tests.support.servers import FOUR, TWO

SMALL = "hue(size=6)"
FIGHT = "....D1./..D2.../..R2.../.B2O3.../.L2..../..L2L3.. L 7788788 0"


def option(page, label):
    return page.locator("#options button").filter(has=page.get_by_text(label, exact=True))


@pytest.mark.parametrize(
    ("title", "is_phone", "site"),
    [
        ("In-Hue-Ence", False, "served"),
        ("In-Hue-Ence", True, "static"),
        ("Movers & Builders", True, "served"),
    ],
    indirect=["site"],
)
@pytest.mark.long
def test_a_whole_game_against_the_computer_gives_a_record_that_replays(
    visitor, site, tmp_path, title, is_phone
):
    page, rng = visitor(**PHONE) if is_phone else visitor(), random.Random(1)
    page.goto(site.url)
    open_card(page, title).get_by_label("The computer's level").select_option("expert")
    page.get_by_role("button", name=f"Play the computer at {title}").click()
    await_turn(page)
    board = page.locator("#board").bounding_box()
    while await_turn(page):
        point_at_a_move(page, rng, page.touchscreen.tap if is_phone else page.mouse.click)
        assert page.locator("#board").bounding_box() == board
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    state = table_on(page, site).state()
    expect(page.locator("#status")).to_contain_text(f"{state['result']['winner'].title()} wins")

    with page.expect_download() as download:
        in_menu(page, "Download record").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    replayed = invoke("replay", path)
    assert (replayed.returncode, path.suffix) == (0, ".pip")
    assert f"{state['position']}  {state['result']['winner']}" in replayed.stdout


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        ("hue-short", {"L": "human", "D": "bot:expert"}),
        ("movers(building=any,centre=any-step)", FOUR | {"LB": "bot:expert", "LM": "bot:expert"}),
    ],
)
@pytest.mark.long
def test_a_whole_game_by_keyboard_with_every_roll_and_move_announced(page, site, game, seats):
    table, rng = site.create(game, **seats), random.Random(1)
    sit_at(page, table, *table.tokens)
    first = table.state()["event"]
    page.evaluate(
        """() => new MutationObserver((changes) => (window.said ??= []).push(
            ...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent))
        )).observe(document.getElementById("announcer"), { childList: true })"""
    )
    while await_turn(page):
        choices = choices_in(site, game, (state := table.state())["position"])
        # A square to place on is many keys away, so only the first turns need be placements.
        nearer = [each for each in choices if ("@" in each["move"]) == (state["ply"] < 6)]
        with a_move(page):
            key_in(page, rng.choice(nearer or choices))
    (record,), played = pipworks.parse_records(table.record()), len(table.events(first)) - 1
    steps = list(zip(record.positions, record.steps, strict=False))[-played:]
    said = [text for text in page.evaluate("said") if not text.startswith("Your rating")]
    # A preview is announced too, if it comes before the keys have moved on.
    *told, result = (text for text in said if re.match("(Light|Dark) (?!gains control of )", text))
    assert told == [view_of(before, step.text).step.words for before, step in steps]
    assert result == said[-1] == page.inner_text("#status")
    assert result.startswith(f"{record.result.winner.title()} wins")


def test_arrow_keys_go_about_the_board_and_escape_goes_back(page, site):
    table = site.create(SMALL, **TWO)
    sit_at(page, table, "L")
    spot(page, "a1").focus()
    for key in ("ArrowRight", "Enter", "ArrowUp", "Enter", "Escape", "ArrowLeft", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#history button")).to_have_text(["Light: b1-a1+"])


def test_the_keys_keep_their_place_in_the_moves_and_after_a_dialog(page, site):
    table = site.create(SMALL, **TWO)
    for ply, (seat, move) in enumerate([("L", "b1+"), ("D", "b6+"), ("L", "c1+")]):
        table.move(seat, ply, move)
    sit_at(page, table, "D")
    tab_to(page, "#history button")
    page.keyboard.press("ArrowLeft")
    expect(button(page, "Dark: b6+")).to_be_focused()
    expect(page.locator("#recent")).to_contain_text("b6")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#status")).to_have_text("Your turn: Dark")
    expect(button(page, "Light: c1+")).to_be_focused()
    for answer in ("Escape", "Space"):
        page.wait_for_timeout(450)  # Or the same key on the same button is a double press.
        button(page, "Resign").press("Enter")
        expect(button(page, "Keep playing")).to_be_focused()
        page.keyboard.press(answer)
        expect(button(page, "Resign")).to_be_focused()


def test_two_builders_on_one_hexagon_make_one_move_of_it(page, site):
    position = "c3,c3,c3,b4 c1,c1 b3,c3,c3,c3 c1,d1 a1:b1 - LB 33x5"
    table = site.create("movers", position=position, **FOUR)
    sit_at(page, table, "LB")
    spot(page, "e1").click()
    expect(page.locator("#history button").first).to_contain_text("2-d1-e1")


def test_every_kind_of_hue_move_takes_at_most_three_taps(visitor, site):
    page, table = visitor(**PHONE), site.create(SMALL, **TWO)
    sit_at(page, table, "L", "D")
    turns = {
        "O@b2": ["pool-O", "b2", "Place"],
        "R@b5": ["pool-R", "b5", "b5"],
        "b1+": ["b1", "Promote to 2"],
        "b5xb6": ["b5", "b6", "Capture your own"],
        "b2-b3+": ["b2", "b3", "Move and promote"],
        "G@c3": ["pool-G", "c3", "Place"],
        "b3*": ["b3", "Blast", "Confirm: Blast"],
    }
    for move, taps in turns.items():
        with a_move(page):
            for name in taps:
                (option(page, name) if name[0].isupper() else spot(page, name)).tap()
        assert table.record().split()[-1] == move


def test_destinations_appear_with_no_trip_to_the_server(page, site):
    sit_at(page, site.create(SMALL, **TWO), "L")
    page.route("**/*", lambda route: None)  # Nothing is answered from here on.
    spot(page, "b1").click()
    expect(page.locator(".spot.target")).to_have_count(2)


def test_a_finger_drags_a_die_without_scrolling_the_page(visitor, site):
    page, table = visitor(**PHONE), site.create(SMALL, **TWO)
    sit_at(page, table, "L")
    fingers = page.context.new_cdp_session(page)
    start, end = (spot(page, key).bounding_box() for key in ("pool-B", "c4"))
    with a_move(page):
        for step in range(9):
            point = {axis: start[axis] + 20 + (end[axis] - start[axis]) * step / 8 for axis in "xy"}
            kind = "touchMove" if step else "touchStart"
            fingers.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        fingers.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert (table.record().split()[-1], page.evaluate("scrollY")) == ("B@c4", 0)


def test_a_mouse_drags_a_piece_and_is_then_asked_about_the_marker(page, site):
    table = site.create("movers", position="e1,s,s,s s,s s,s,s,s s,s - - DM 41", **FOUR)
    sit_at(page, table, *FOUR)
    spot(page, "e1").drag_to(spot(page, "d2"))
    expect(page.locator(".toll")).to_have_text("4|1")
    with a_move(page):
        option(page, "Move and leave a bridge").click()
    expect(page.locator('.sprites [href="#bridge"]')).to_have_count(1)


def test_a_die_shows_its_spheres_and_a_move_what_it_would_bring_about(visitor, site):
    page, table = visitor(**PHONE), site.create(SMALL, position=FIGHT, **TWO)
    sit_at(page, table, "L")
    spot(page, "c5").tap()
    expect(page.locator(".outline.sphere")).to_have_count(11)
    spot(page, "c3").tap()
    expect(page.locator("#prompt")).to_contain_text("Attack 3, defence 3")
    expect(page.locator(".outline.caster")).to_have_count(4)
    spot(page, "c4").tap()
    expect(option(page, "Capture")).to_contain_text(
        "This takes the red 2 on c4. Dark gains control of c4."
    )
    expect(page.locator(".cross, .outline.turned")).to_have_count(2)
    assert table.state()["ply"] == 0


def test_a_threatened_influence_die_is_warned_of_before_and_after_the_move(page, site):
    text = "B3D2..../....../....../....../....../.L1...L2 L 8888788 0"
    sit_at(page, site.create(SMALL, position=text, **TWO), "L", "D")
    spot(page, "b1").click()
    spot(page, "a1").hover()
    expect(page.locator("#prompt")).to_contain_text("Leaves a1 open to capture")
    for move in ("b1-a1", "b6+"):
        with a_move(page):
            type_move(page, move)
    expect(page.locator("#warning")).to_contain_text("blue 3 on a6 can take Light's influence die")
    expect(page.locator(".outline.threat")).to_have_count(1)


def test_a_roll_shows_every_destination_and_on_request_the_odds(page, site):
    text = "b2,s,s,s b1,s s,s,s,s s,s - b2:b3 DM 21"
    table = site.create("movers", position=text, **FOUR)
    sit_at(page, table, *FOUR)
    ends = {c["steps"][1] for c in choices_in(site, "movers", text) if len(c["steps"]) > 1}
    expect(page.locator(".outline.target")).to_have_count(len(ends))
    expect(page.locator("#seats [data-seat=LB]")).to_contain_text("next")
    button(page, "Odds").click()
    expect(page.locator(".badge-mark.risk")).to_have_text(re.compile(r"^\d+%$"))
    spot(page, "b2").click()
    with a_move(page):
        option(page, "Break the wall to b3").click()
    expect(page.locator('.sprites [href="#wall"]')).to_have_count(0)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_turns_play_out_in_order_and_a_pass_shows_its_roll_and_reason(visitor, site, motion):
    page = visitor(pace="normal", reduced_motion=motion)
    page.add_init_script(
        """const { animate } = Element.prototype;
        window.animations = 0;
        Element.prototype.animate = function (...given) {
            animations++;
            return animate.apply(this, given);
        };"""
    )
    while True:  # The dice are the server's, so this waits for a pass to follow the first move.
        table = site.create(
            "movers", position="e1,s,s,s s,s s,s,s,s s,s - - DM 21", assistance=True, **FOUR
        )
        if table.move("DM", 0, "1-d2-d3").json()["ply"] > 1:
            break
    table.send("POST", "take-back", "DM", ply=1)
    sit_at(page, table, *FOUR)
    type_move(page, "1-d2-d3")
    expect(page.locator("#recent")).to_contain_text(
        re.compile(r"Light Builder cannot play .* passes: ")
    )
    assert "moves piece 1 via d2 to d3" in page.locator("#announcer").text_content()
    assert (page.evaluate("animations") == 0) == (motion == "reduce")


def test_sounds_play_until_they_are_muted(page, site):
    page.add_init_script(
        """window.notes = 0;
        Object.assign(OscillatorNode.prototype, { start: () => notes++, stop() {} });"""
    )
    sit_at(page, site.create(SMALL, **TWO), "L", "D")
    with a_move(page):
        type_move(page, "B@c3")
    assert page.evaluate("notes") > 0
    button(page, "Mute sounds").click()
    page.reload()
    await_turn(page)
    with a_move(page):
        type_move(page, "B@c4")
    assert page.evaluate("notes") == 0


@pytest.mark.refused
def test_an_illegal_move_is_explained_and_a_resignation_is_for_the_side_that_it_named(page, site):
    page.goto(site.create(SMALL, **TWO).link("L", "D"))
    type_move(page, "r@c5")
    expect(spot(page, "c5")).to_have_accessible_name(re.compile("c5, red 1: Dark controls c5, 1 "))
    type_move(page, "c5*")
    expect(page.locator("#problem")).to_have_text("Only orange blasts, not the red 1 on c5.")
    expect(page.get_by_role("textbox", name="Move")).to_have_value("c5*")
    spot(page, "pool-B").click()
    expect(page.locator("#problem")).to_be_hidden()

    button(page, "Resign").click()
    other = page.context.new_page()
    other.goto(page.url)
    type_move(other, "B@a3")
    expect(page.locator("#status")).to_have_text("Your turn: Light")
    expect(page.locator("#confirm-text")).to_contain_text("Resign for Dark?")
    button(other, "Resign").click()
    button(page, "Yes, resign").click()
    expect(other.locator("#status")).to_have_text("Light wins by resignation")
    expect(other.locator("#confirm")).to_be_hidden()


def test_a_typist_need_not_wait_for_the_picture(visitor, site):
    page, table, rng = visitor(pace="normal"), site.create("movers", **FOUR), random.Random(1)
    while table.state()["seat"] != "DM":
        table.play_any(rng)
    sit_at(page, table, "DM")
    ply = table.state()["ply"]
    while (state := table.play_any(rng))["seat"] != "DM":
        pass
    # Until it hears that the old turn is over, the page takes what is typed to be for that one.
    expect(page.locator("#history button").nth(ply)).to_be_attached()
    type_move(page, state["moves"][0])
    expect(page.locator("#history button").nth(state["ply"])).to_contain_text(state["moves"][0])
    (record,) = pipworks.parse_records(table.record())
    assert record.ply > state["ply"]


def test_the_largest_board_has_targets_for_a_finger_and_zooms_in_place(visitor, site):
    page = visitor(**PHONE)
    sit_at(page, site.create("movers(board=large)", **FOUR), *FOUR)
    sizes = [each.bounding_box() for each in page.locator(".spot").all()]
    assert min(min(box["width"], box["height"]) for box in sizes) >= 24
    frame = page.locator("#frame").bounding_box()
    button(page, "Zoom").tap()
    assert spot(page, "e5").bounding_box()["width"] > 60
    assert page.locator("#frame").bounding_box() == frame
    assert page.evaluate("document.documentElement.scrollWidth") == 360
