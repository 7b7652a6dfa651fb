"""Lessons, hints and the analysis board."""

import re

import pytest
from playwright.sync_api import expect

import pipworks
from pipworks.games import KITS
from tests.support.browser import (
    a_move,
    await_turn,
    button,
    choices_in,
    deliberately,
    key_in,
    sit_at,
    spot,
    table_on,
    type_move,
)
from tests.support.games import random_record


def shown(page, position):
    expect(page.locator("#position")).to_have_value(str(position))


@pytest.mark.parametrize("name", KITS)
@pytest.mark.long
def test_every_lesson_by_keyboard_alone_ends_in_a_game_against_the_novice(page, site, name):
    guide = KITS[name].guide
    page.goto(f"{site.url}/learn/{name}")
    for number, lesson in enumerate(guide.lessons, 1):
        expect(page.locator("#lesson-title")).to_have_text(f"{number}. {lesson.title}")
        expect(page.locator("#status")).to_have_text(lesson.task)
        page.wait_for_selector("#table[data-ready]")
        position = pipworks.load(guide.first_game).parse(lesson.position)
        move = lesson.solutions(position)[0]
        choices = choices_in(site, guide.first_game, lesson.position)
        key_in(page, next(choice for choice in choices if choice["move"] == str(move)))
        expect(page.locator("#announcer")).to_contain_text(lesson.verdict(position.play(move)))
        expect(page.locator("#onward")).to_be_focused()
        page.keyboard.press("Enter")
    await_turn(page)
    assert set(table_on(page, site).state()["seats"].values()) == {"human", "bot:novice"}


@pytest.mark.solo
def test_a_wrong_answer_is_explained_and_taken_back_and_progress_is_kept(page, site):
    page.goto(f"{site.url}/learn/hue/1")
    type_move(page, "R@c4")
    expect(page.locator("#feedback")).to_contain_text("That square is outside")
    expect(spot(page, "c4")).to_have_accessible_name(re.compile("^c4, empty"))
    button(page, "Show me").click()
    expect(page.locator(".arrow.hint")).to_have_count(1)
    type_move(page, "R@b2")
    expect(page.locator("#onward")).to_be_visible()
    page.goto(site.url)
    expect(page.get_by_role("link", name="Go on with lesson 2")).to_be_visible()


@pytest.mark.solo
@pytest.mark.full_browser
def test_hints_take_backs_and_stepping_back_against_the_computer(page, site):
    table = site.create("hue(size=6)", L="human", D="bot:novice")
    sit_at(page, table, "L")
    button(page, "Hint").click()
    expect(page.locator("#advice button")).to_have_text([re.compile(r"^\d+%")] * 3)
    with a_move(page):
        page.locator("#advice button").first.click()
    expect(page.locator("#history button")).to_have_count(2)
    button(page, "To the start").click()
    expect(page.locator("#status")).to_have_text("An earlier position")
    expect(page.locator(".spot.source")).to_have_count(0)
    button(page, "Back to the game").click()
    button(page, "Take back").click()
    expect(page.locator("#history button")).to_have_count(0)
    await_turn(page)
    assert table.state()["position"] == table.created["position"]


def test_the_board_flips_and_ones_own_end_starts_at_the_bottom(page, site):
    def is_upright():
        return spot(page, "a1").bounding_box()["y"] > spot(page, "a8").bounding_box()["y"]

    sit_at(page, site.create("hue", L="bot:novice", D="human"), "D")
    assert not is_upright()
    button(page, "Flip").click()
    expect(page.locator(".spot").first).to_have_attribute("data-spot", "a8")
    assert is_upright()


@pytest.mark.refused
def test_the_analysis_board_opens_any_pasted_position_or_says_why_not(page, site):
    page.goto(f"{site.url}/analysis/hue")
    large = "e4,s,s,s s,s i1,s,s,s s,s - - DM -"
    for text in ("..D1/.. L 8888888 0", str(pipworks.load("hue").start()), large):
        page.get_by_label("Paste a position or a record").fill(f"\n {text}\n")
        button(page, "Open it").click()
        if text.startswith("..D1/"):
            expect(page.locator("#problem")).to_contain_text("The position has 2 ranks")
        else:
            shown(page, text)
    page.get_by_label("A roll of your choice").select_option("63")
    button(page, "Use this roll").click()
    expect(page.locator("#advice button")).to_have_count(3)
    page.get_by_role("link", name="Play from here").click()
    button(page, "Start the game").click()
    await_turn(page)
    assert table_on(page, site).state()["position"] == large[:-1] + "63"


def test_an_uploaded_record_is_stepped_through_varied_and_kept_over_a_reload(page, site, tmp_path):
    records = [random_record(pipworks.load(game), 1, 6) for game in ("movers", "hue(size=6)")]
    (tmp_path / "games.pip").write_text("\n".join(map(str, records)), encoding="utf-16")
    page.goto(f"{site.url}/analysis/movers")
    page.get_by_label("Or open a record file").set_input_files(tmp_path / "games.pip")
    shown(page, records[0].position)
    page.get_by_label("Game", exact=True).select_option(index=1)
    shown(page, records[1].position)
    page.keyboard.press("ArrowLeft")
    shown(page, before := records[1].positions[-2])
    other = next(move for move in before.moves() if before.play(move) != records[1].position)
    type_move(page, str(other))
    shown(page, before.play(other))
    page.reload()
    shown(page, before.play(other))
    button(page, "Back to the main line").click()
    button(page, "To the end").click()
    shown(page, records[1].position)


@pytest.mark.solo
def test_a_position_is_saved_as_an_image(page, site, tmp_path):
    def image():
        with page.expect_download() as download:
            deliberately(button(page, "Save image"))
        return download.value.path().read_bytes()

    images = []
    for name in ("hue", "hue?position=D1...../....../....../....../....../L1..... L 0000000 0"):
        page.goto(f"{site.url}/analysis/{name}")
        page.wait_for_selector("#table[data-position]")
        images.append(image())
    spot(page, "c3").click(button="right")
    assert image() != images[1]
    assert [each[:4] for each in images] == [b"\x89PNG"] * 2
    assert len(images[0]) > len(images[1]) > 10_000
