"""What is done on the form and the analysis board while an answer is still on its way."""

import re
from contextlib import contextmanager
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import pipworks
from tests.support.browser import await_turn, button, deliberately, table_on, type_move
from tests.support.games import SHUFFLED

SMALL = "hue(size=6)"


@contextmanager
def awaiting(page, operation, cause):
    """What is done inside is done between a request, which `cause` makes, and its answer."""
    held, address = [], f"**/ui/{operation}*"
    page.route(address, lambda route: held.append(route), times=1)
    with page.expect_request(address):
        cause()
    yield
    with page.expect_response(address):
        held[0].continue_()


def test_a_form_that_is_sent_while_its_file_is_read_starts_with_that_file(page, site):
    page.goto(f"{site.url}/new/movers")
    upload = page.get_by_label("A board file")
    with awaiting(page, "board/option", lambda: upload.set_input_files(SHUFFLED)):
        page.get_by_label("Doubles").select_option("exact")
        button(page, "Start the game").click()
    await_turn(page)
    chosen = pipworks.load("movers", board=SHUFFLED, doubles="exact")
    assert table_on(page, site).state()["game"] == str(chosen)
    page.go_back()
    expect(page.get_by_label("Doubles")).to_have_value("exact")
    expect(page.get_by_label("Board", exact=True)).to_have_value(re.compile("^custom:shuffled"))


@pytest.mark.refused
def test_a_form_is_not_sent_past_a_file_that_is_refused(page, site, tmp_path):
    (faulty := tmp_path / "bad.toml").write_text("raduis = 2")
    page.goto(f"{site.url}/new/movers")
    upload = page.get_by_label("A board file")
    with awaiting(page, "board/option", lambda: upload.set_input_files(faulty)):
        button(page, "Start the game").click()
        expect(page.locator("#new-game.busy")).to_have_count(1)
    expect(page.locator("#new-game:not(.busy)")).to_have_count(1)
    expect(page.locator("#problem")).to_contain_text("unknown key 'raduis'")


def test_a_record_that_is_opened_meanwhile_outlasts_the_links_position(page, site, tmp_path):
    linked = str(pipworks.load(SMALL).start()).replace(" L ", " D ")
    (record := tmp_path / "game.pip").write_text(f'[Game "{SMALL}"]\n1. B@c3')
    address = f"{site.url}/analysis/hue?{urlencode({'game': SMALL, 'position': linked})}"
    with awaiting(page, "board/views", lambda: page.goto(address)):
        page.get_by_label("Or open a record file").set_input_files(record)
        expect(page.locator("#history")).to_contain_text("B@c3")
    deliberately(button(page, "To the start"))
    expect(page.locator("#position")).to_have_value(str(pipworks.load(SMALL).start()))
    expect(page.locator("#history")).to_contain_text("B@c3")


def test_a_position_is_edited_before_it_is_on_the_board(page, site):
    with awaiting(page, "board/views", lambda: page.goto(f"{site.url}/analysis/hue")):
        button(page, "Edit position").click()
        with page.expect_response("**/ui/board/edit"):
            button(page, "Clear the board").click()
    expect(page.locator("#position")).to_have_value(re.compile(r"^[./]+ "))


def test_a_study_outlasts_a_reload_during_which_its_address_moves_on(page, site):
    page.goto(f"{site.url}/analysis/hue?{urlencode({'game': SMALL})}")
    page.wait_for_url("**/*position=*")
    type_move(page, "B@c3")
    page.wait_for_url("**/*study=*")
    page.get_by_label("Paste a position or a record").fill(f'[Game "{SMALL}"]\n1. G@d4')
    held, before = [], page.url
    page.route("**/analysis/hue*", lambda route: held.append(route), times=1)
    moved_on = page.expect_event("framenavigated", lambda frame: frame.url != before)
    with page.expect_request("**/analysis/hue*"), moved_on:
        button(page, "Open it").evaluate("(open) => { open.click(); location.reload(); }")
    with page.expect_event("load"):
        held[0].continue_()
    assert page.url == before
    expect(page.locator("#history .move")).to_have_text(["G@d4"])
    button(page, "Undo").click()
    expect(page.locator("#history .move")).to_have_text(["B@c3"])

    page.goto(site.url)
    page.goto(before)  # A link is no reload, and opens the study that it names.
    expect(page.locator("#history .move")).to_have_text(["B@c3"])
