"""The rulebook page, the position editor and the board editor."""

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import pipworks
from tests.support.browser import await_turn, button, deliberately, spot, table_on
from tests.support.games import ROOT


def put(page, tool, *keys):
    page.locator("#editor").get_by_role("button", name=tool, exact=True).click()
    for key in keys:
        spot(page, key).click()


def number(page, side, value):
    page.locator("#sides").get_by_label(side, exact=True).fill(str(value))
    page.keyboard.press("Tab")


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def test_the_rulebook_shows_its_figures_and_prints_the_chosen_set(page, site):
    page.goto(f"{site.url}/rules/movers?game=movers(doubles=exact)")
    widths = page.evaluate("[...document.querySelectorAll('figure img')].map(i => i.naturalWidth)")
    assert len(widths) == 16
    assert all(widths)
    page.get_by_label("Paper").select_option("letter")
    first = PdfReader(saved(page, "Download the PDF")).pages[0]
    assert first.mediabox.width == 612
    assert "This set differs" in first.extract_text()


def test_dice_are_set_up_from_a_bare_board_and_played_on(page, site):
    page.goto(f"{site.url}/analysis/hue")
    button(page, "Edit position").click()
    button(page, "Clear the board").click()
    put(page, "Light influence", "a1")
    put(page, "Dark influence", "d4", "d4")
    put(page, "Blue", "a4", "c4")
    put(page, "Remove", "a4")
    page.get_by_label("To play", exact=True).select_option("D")
    button(page, "Done").click()
    wanted = "....../....../..B1D2../....../....../L1..... D 8888788 0"
    expect(page.locator("#position")).to_have_value(wanted)
    page.wait_for_selector("#advice button")
    page.get_by_role("link", name="Play from here").click()
    page.locator("form button[type=submit].primary").click()
    await_turn(page)
    assert table_on(page, site).events()[0]["position"] == wanted


def test_a_real_table_is_set_up_and_its_roll_entered(page, site):
    page.goto(f"{site.url}/analysis/movers")
    button(page, "Edit position").click()
    put(page, "Dark Mover 1", "d3")
    put(page, "Wall", "d2", "d3")
    put(page, "Bridge", "d3", "d4")
    button(page, "Done").click()
    page.get_by_label("A roll of your choice").select_option("63")
    button(page, "Use this roll").click()
    wanted = "d3,s,s,s s,s s,s,s,s s,s d3:d4 d2:d3 DM 63"
    expect(page.locator("#position")).to_have_value(wanted)
    expect(page.locator("#advice")).to_contain_text("1-c3")


@pytest.mark.refused
def test_an_impossible_edit_is_refused_and_changes_nothing(page, site):
    page.goto(f"{site.url}/analysis/movers")
    button(page, "Edit position").click()
    put(page, "Wall", "c3", "c4")
    expect(page.get_by_role("alert")).to_contain_text("centre")
    expect(page.locator("#position")).to_have_value(str(pipworks.load("movers").start()))


@pytest.mark.solo
def test_a_board_is_edited_warned_of_saved_tested_and_played(page, site):
    page.goto(f"{site.url}/boards/movers")
    page.wait_for_selector("#places button")
    page.get_by_label("Name").fill("<b>Αθήνα")
    page.get_by_label("Size").select_option("3")
    expect(page.locator("#places .hexagon")).to_have_count(37)
    for side in ("NE", "E", "SE", "SW", "W", "NW"):
        number(page, side, 12)
    expect(page.locator("#warnings li")).to_have_count(12)
    for value, side in enumerate(("NE", "E", "SE", "SW", "W", "NW"), 1):
        number(page, side, value)
    expect(page.locator("#warnings li")).to_have_count(0)
    page.get_by_label("hexagon b2").click()
    number(page, "E", 9)
    page.get_by_label("notch a1:a2").click()
    board = pipworks.read_board(saved(page, "Save the board file"))
    assert (board.name, board.radius, board.starts[0]) == ("<b>Αθήνα", 3, "a1:a2")
    assert (board.sides, board.hexagons) == ((1, 2, 3, 4, 5, 6), (("b2", (1, 9, 3, 4, 5, 6)),))
    button(page, "Playtest it").click()
    expect(page.locator("#findings")).to_contain_text("Light won")
    page.get_by_role("link", name="Play it").click()
    page.get_by_role("radio", name="Short game").check()
    expect(page.locator("#rule-set")).to_have_attribute("data-name", "movers-short")
    expect(page.get_by_role("radio", name="Short game")).to_be_checked()
    button(page, "Start the game").click()
    await_turn(page)
    assert table_on(page, site).state()["game"] == str(pipworks.load("movers-short", board=board))


@pytest.mark.refused
def test_a_board_file_opens_beside_the_board_that_it_replaces_unless_it_is_broken(
    page, site, tmp_path
):
    page.goto(f"{site.url}/boards/movers")
    page.wait_for_selector("#places button")
    for side, value in (("E", 9), ("W", 7)):
        number(page, side, value)
    page.get_by_label("Open a board file").set_input_files(ROOT / "tests/vectors/shuffled.toml")
    expect(page.get_by_label("Name")).to_have_value("shuffled")
    (tmp_path / "broken.toml").write_text("radius = ")
    page.get_by_label("Open a board file").set_input_files(tmp_path / "broken.toml")
    expect(page.get_by_role("alert")).to_contain_text("line 1")
    page.reload()
    expect(page.get_by_label("Name")).to_have_value("shuffled")
    expect(page.locator("#board-list strong")).to_have_text(["shuffled", "my board"])
    page.get_by_role("link", name="my board").click()
    expect(page.get_by_label("Name")).to_have_value("my board")
    assert pipworks.read_board(saved(page, "Save the board file")).sides == (1, 9, 3, 4, 7, 6)
    page.on("dialog", lambda dialog: dialog.accept())
    button(page, "Delete shuffled").click()
    expect(page.locator("#board-list strong")).to_have_text(["my board"])


@pytest.mark.refused
def test_a_playtest_that_fails_is_not_said_to_be_running(page, site):
    page.route("**/playtest", lambda route: route.abort())
    page.goto(f"{site.url}/boards/movers")
    page.wait_for_selector("#places button")
    button(page, "Playtest it").click()
    expect(page.locator("#findings")).to_have_text("The playtest failed.")


def test_hexagons_are_numbered_one_after_another_with_ordinary_clicks(page, site):
    page.goto(f"{site.url}/boards/movers")
    numbered = {"a1": (7, 2, 3, 4, 5, 8), "a2": (9, 2, 3, 4, 5, 10), "b2": (11, 2, 3, 4, 5, 12)}
    for hexagon, sides in numbered.items():
        page.get_by_label(f"hexagon {hexagon}").click(delay=150)
        for index, side in enumerate(sides):
            page.keyboard.type(str(side))
            if index < 5:
                page.keyboard.press("Tab")
    board = pipworks.read_board(saved(page, "Save the board file"))
    assert (board.name, dict(board.hexagons)) == ("my board", numbered)
    number(page, "E", "")
    expect(page.get_by_role("alert")).to_contain_text("The E side needs a whole number")


def test_another_size_asks_before_it_drops_starts_and_a_file_opens_twice(page, site):
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    page.goto(f"{site.url}/boards/movers")
    page.get_by_label("notch a1:a2").click()
    expect(page.get_by_label("Name")).to_have_value("my board")
    page.get_by_label("Size").select_option("3")
    expect(page.get_by_label("Size")).to_have_value("2")
    assert asked == ["Another size drops the starts that you placed. Go on?"]
    for _ in range(2):
        page.get_by_label("Open a board file").set_input_files(ROOT / "tests/vectors/shuffled.toml")
        expect(page.get_by_label("Name")).to_have_value("shuffled")
        page.get_by_label("Name").fill("other")
        page.keyboard.press("Tab")
        page.wait_for_selector("#workshop[data-game*=other]")


def test_the_first_pick_of_a_wall_is_marked_and_ends_with_the_editing(page, site):
    page.goto(f"{site.url}/analysis/movers")
    button(page, "Edit position").click()
    put(page, "Wall", "d2")
    expect(page.locator(".outline.picked")).to_have_count(1)
    button(page, "Done").click()
    expect(page.locator(".outline.picked")).to_have_count(0)
    deliberately(button(page, "Edit position"))
    for key in ("d3", "d4"):
        spot(page, key).click()
    expect(page.locator("#position")).to_have_value("s,s,s,s s,s s,s,s,s s,s - d3:d4 DM -")
