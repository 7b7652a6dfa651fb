"""The review, the tutor, and lines on the board."""

import random

import pytest
from playwright.sync_api import expect

import pipworks
from tests.support.browser import (
    PHONE,
    a_move,
    await_turn,
    button,
    deliberately,
    is_on_first_screen,
    sit_at,
    spot,
    table_on,
    type_move,
    violations,
)
from tests.support.findings import NEARLY_HOME
from tests.support.games import random_record
from tests.support.servers import FOUR, TWO

SOLO = {"DM": "human", "DB": "human", "LM": "bot:613", "LB": "bot:novice"}
TUTORED = "localStorage['pipworks:tutor'] ??= 'true'"


@pytest.mark.solo
def test_a_moment_is_tried_before_it_is_told_and_then_written_down_and_played_on(page, site):
    table = site.create("movers", position=NEARLY_HOME, **SOLO)
    table.move("DM", 0, "1xb2")
    for seat in ("DM", "DB"):
        table.send("POST", "resignation", seat)
    sit_at(page, table, "DM")
    page.get_by_role("link", name="Review the game").click()
    page.locator("#moments button", has_text="1. Dark Mover 1xb2 blunder").click()
    expect(page.locator(".marks .fault")).to_have_count(1)
    assert "1-a2-b2-c3" not in page.locator("main").inner_text()
    expect(page.locator(".marks .hint")).to_have_count(0)
    tries = {"1xb2": "that was played", "1-b1-c2": "Try again", "1-a2-b2-c3": "Yes"}
    for move, words in tries.items():
        type_move(page, move)
        expect(page.locator("#moment-words")).to_contain_text(words)
    expect(page.locator(".is-detour #moment [aria-current]")).to_have_text("1-a2-b2-c3")
    expect(page.locator(".variation")).to_have_count(0)
    expect(button(page, "Play on from here as Dark")).to_be_hidden()  # That move ends the game.
    assert violations(page) == []
    button(page, "Back to the review").click()
    expect(page.locator("#advice button").first).to_contain_text("100% to win after 1-a2-b2-c3")
    assert "1xb2" in page.evaluate("localStorage['pipworks:mistakes:movers']")

    button(page, "Write into the record").click()
    expect(page.locator("#history .judgement").first).to_have_text("??")
    with page.expect_download() as download:
        button(page, "Download record").click()
    (record,) = pipworks.read_records(download.value.path())
    assert (record.steps[0].variations[0][0].text, record.result.winner) == ("1-a2-b2-c3", "light")

    page.reload()
    page.locator("#moments button", has_text="1. Dark Mover 1xb2").click()
    deliberately(button(page, "Play on from here as Dark"))
    await_turn(page)
    state = table_on(page, site).state()
    assert (state["position"], state["seats"]) == (NEARLY_HOME, SOLO)

    page.goto(f"{site.url}/puzzles/movers")
    page.get_by_role("link", name="My progress").click()
    expect(page.locator("#habit")).to_contain_text("in your one reviewed game")
    assert violations(page) == []
    plan = page.inner_text("#habit h3")
    page.get_by_role("link", name="Solve puzzles on it").click()
    expect(page.locator("#set option:checked")).to_contain_text(plan)


def test_a_phone_has_the_readers_own_review_on_its_first_screen(visitor, site):
    page, record = visitor(**PHONE), random_record(pipworks.load("hue(size=6)"), 3, 14)
    record.tags["Seats"] = "L=bot:expert,D=human"
    page.goto(f"{site.url}/analysis/hue")
    page.get_by_label("Engine lines").uncheck()
    page.get_by_label("Paste a position or a record").fill(str(record))
    button(page, "Open it").tap()
    button(page, "Review this game").tap()
    expect(page.locator("#moments li").first).to_contain_text("Dark")
    for part in ("#board", "#graph", "#moments", "#habits strong"):
        assert is_on_first_screen(page.locator(part).first), part
    own = [turn for turn in pipworks.review(record) if turn.label and turn.team == "dark"]
    rows = page.locator("#mistakes li").all_text_contents()
    for row, turn in zip(rows, own, strict=True):
        assert row.startswith(f"{turn.number // 2}… Dark {turn.move} {turn.label}")
        assert row.endswith(turn.fault)

    page.reload()
    page.locator("#moments button").first.tap()
    turn = next(each for each in own if each.move == page.inner_text("#moment-title code"))
    assert spot(page, "a6").bounding_box()["y"] > spot(page, "a1").bounding_box()["y"]
    expect(page.locator(".marks .lit")).to_have_count(len(turn.fault_spots))
    expect(page.locator("#moment .plan")).to_have_attribute(
        "href", f"/strategy/hue#strategy-{turn.topic}"
    )
    for part in ("#board", "#moment", "#flip", "#zoom"):
        assert is_on_first_screen(page.locator(part)), part
    type_move(page, turn.better)
    before = record.positions[turn.number - 1]
    expect(page.locator("#moment-words")).to_contain_text(pipworks.hints(before, 1)[0].why)
    deliberately(button(page, "Play on from here as Dark"))
    await_turn(page)
    (game,) = pipworks.parse_records(table_on(page, site).record())
    assert game.positions[0] == before.play(turn.better)


def test_a_newcomer_takes_the_tutor_and_the_game_is_then_not_rated(page, site):
    while True:  # The computer's reply may be a threat, and the offer gives way to a warning.
        sit_at(page, site.create("hue(size=6)", L="human", D="bot:novice"), "L")
        expect(page.locator("#rated")).to_contain_text("Rated, unless")
        expect(page.locator(":is(#tutor-offer, #rated):visible")).to_have_count(0)
        for move in ("b1-b2+", "e1-e2+"):  # It is still on offer at the third turn.
            with a_move(page):
                type_move(page, move)
            await_turn(page)
        if not page.inner_text("#warning"):
            break
    button(page, "Use the tutor").click()
    page.reload()
    expect(button(page, "Tutor: on")).to_be_visible()
    expect(page.locator("#tutor-offer")).to_be_hidden()
    button(page, "Hint").click()
    page.locator("#advice summary").nth(1).click()
    expect(page.locator(".is-detour #advice [aria-current]")).to_have_count(1)
    with a_move(page):
        page.locator("#advice button").first.click()
    expect(page.locator(".is-detour")).to_have_count(0)

    sit_at(page, site.create("hue(size=6)", L="human", D="bot:novice"), "L")
    with a_move(page):
        type_move(page, str(pipworks.hints(pipworks.load("hue(size=6)").start())[0].move))
    expect(page.locator("#rated")).to_have_text("Not rated: you had the engine's help.")


def test_a_blunder_is_held_back_until_it_is_meant(visitor, site):
    page, table = visitor(**PHONE), site.create("movers", position=NEARLY_HOME, **SOLO)
    page.add_init_script(TUTORED)
    sit_at(page, table, "DM", "DB")
    for answer in ("Try another move", "Play it anyway"):
        type_move(page, "1xb2")
        expect(page.locator("#tutor-words")).to_contain_text("1xb2 is a blunder.")
        expect(page.locator(".marks .fault")).to_have_count(1)
        page.evaluate("scrollTo(0, 0)")
        assert is_on_first_screen(page.locator("#tutor-says"))
        assert table.state()["position"] == NEARLY_HOME
        deliberately(button(page, answer))
        expect(page.locator("#tutor-says")).to_be_hidden()
    expect(page.locator("#history button").first).to_contain_text("1xb2")


@pytest.mark.refused
@pytest.mark.parametrize("trouble", ["fails", "hangs", "is reloaded"])
def test_no_trouble_with_the_tutor_loses_the_move(page, site, trouble):
    table = site.create("movers", position=NEARLY_HOME, assistance=True, **FOUR)
    page.add_init_script(TUTORED)
    page.route("**/judge", lambda route: trouble == "fails" and route.abort())
    sit_at(page, table, *FOUR)
    type_move(page, "1xb2")
    if trouble == "hangs":
        button(page, "Play it without waiting").click()
    if trouble == "is reloaded":
        expect(page.locator("#status")).to_have_text("The tutor is checking…")
        page.reload()
    else:
        expect(page.locator("#tutor-note")).to_have_text("The tutor did not check 1xb2.")
    expect(page.locator("#history button").first).to_contain_text("1xb2")


def test_there_is_no_tutor_against_a_person_elsewhere(page, site):
    page.add_init_script(TUTORED)
    page.route("**/judge", lambda route: route.abort())
    sit_at(page, site.create("hue(size=6)", assistance=True, **TWO), "L")
    with a_move(page):
        type_move(page, "B@c3")
    expect(page.locator("#tutor")).to_be_hidden()
    expect(page.locator("#tutor-note")).to_be_empty()


def test_the_last_move_stays_in_sight_when_hints_take_room_from_its_list(visitor, site):
    page, rng = visitor(viewport={"width": 1140, "height": 720}), random.Random(1)
    table = site.create("hue", L="human", D="bot:novice")
    sit_at(page, table, "L")
    for turn in range(1, 11):
        type_move(page, rng.choice(table.state()["moves"]))
        expect(page.locator("#history button")).to_have_count(2 * turn)
        await_turn(page)
    button(page, "Hint").click()
    expect(page.locator("#advice summary")).to_have_count(3)
    expect(page.locator("#history button").last).to_be_in_viewport(ratio=0.9)
