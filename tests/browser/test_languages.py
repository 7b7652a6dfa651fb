"""Whole journeys in a generated language, and a language that follows the person."""

import re

import pytest
from playwright.sync_api import expect

from pipworks.locale.catalogues import language_in
from tests.support.browser import PHONE, await_turn, button, sit_at, spot, type_move
from tests.support.pseudo import CODE, RIGHT_TO_LEFT, pseudo, write_pseudo_languages
from tests.support.reading import faults_on
from tests.support.screens import club_screens, learning_screens, main_screens
from tests.support.servers import TWO, Server
from tests.support.static_site import build_in, hosting

pytestmark = pytest.mark.refused


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_pseudo_languages(tmp_path_factory.mktemp("languages"))


@pytest.fixture(scope="module")
def site(folder):
    places = {"PIPWORKS_DATA": str(folder), "PIPWORKS_LANGUAGES": str(folder)}
    with Server("serve", "--port", 0, **places) as server:
        yield server


@pytest.mark.long
def test_no_screen_has_english_or_a_label_that_does_not_fit_a_phone(visitor, site, folder):
    language, faults = language_in(CODE, folder / f"{CODE}.po"), {}
    for walk in (main_screens, learning_screens, club_screens):
        page = visitor(locale=CODE, **PHONE)
        faults |= {name: faults_on(page) for name in walk(page, site, language)}
        page.close()
    assert {name: found for name, found in faults.items() if found} == {}


def test_nor_has_a_game_by_link_on_the_static_site(visitor, start, built_site, folder, tmp_path):
    build_in({CODE: folder / f"{CODE}.po"}, tmp_path, built_site)
    page, faults = visitor(locale=CODE, **PHONE), []
    static = start(hosting(tmp_path))
    page.goto(static.url)
    page.locator(".card summary").first.click()
    faults += faults_on(page)
    page.locator("[href$='#by-link']").first.click()
    page.wait_for_selector("#new-game")
    faults += faults_on(page)
    button(page, pseudo("Start the game")).click()
    await_turn(page)
    type_move(page, "B@c3")
    button(page, pseudo("Send this move")).click()
    page.wait_for_selector("#send")
    faults += faults_on(page)
    assert faults == []


def test_english_and_labels_that_do_not_fit_are_found(visitor, site):
    page, word = visitor(locale=CODE, bypass_csp=True, **PHONE), pseudo("Tournament")
    page.goto(f"{site.url}/nothing")
    narrow = "width: 3rem; white-space: nowrap"
    for markup, fault in {
        "<p>Your turn</p>": "English: Your turn",
        '<input aria-label="Move">': "English: Move",
        '<p class="unseen">Dark wins</p>': "English: Dark wins",
        f"<p>{word} {{name}}</p>": "English: {name}",
        f'<p style="{narrow}; overflow: hidden">{word}</p>': "is cut",
        f'<p style="height: 1em; overflow: hidden">{word}<br>{word}</p>': "is cut",
        f'<select style="{narrow}"><option>{word}</option></select>': "is cut",
        f'<input style="{narrow}" placeholder="{word}">': "is cut",
        f'<button style="{narrow}">{word}</button>': "overflows",
        f'<p style="width: 3rem">{word}</p>': "breaks within a word",
        f'<p style="position: absolute; margin: 0">{word}</p>{word}': "runs into another",
        '<hr style="width: 30rem">': "too wide",
    }.items():
        page.locator("main").evaluate("(main, markup) => (main.innerHTML = markup)", markup)
        (found,) = faults_on(page)
        assert fault in found


def catalogues_fetched(page):
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return re.findall(r"/locale/([\w-]+)", " ".join(fetched))


def test_two_at_one_table_each_read_their_own_and_settings_overrides_the_browser(visitor, site):
    table = site.create("hue(size=6)", **TWO)
    light, dark = visitor(locale="en-GB"), visitor(locale=CODE)
    dark.goto(table.link("D"))
    sit_at(light, table, "L")
    for mover, move, waiting in ((light, "R@a2", dark), (dark, "R@a5", light)):
        type_move(mover, move)
        await_turn(waiting)
    expect(light.locator("#announcer")).to_contain_text(re.compile("Dark places .* a5"))
    expect(dark.locator("#announcer")).to_contain_text(re.compile(f"{pseudo('Light places')}.* a2"))
    assert faults_on(dark) == []
    assert (catalogues_fetched(light), catalogues_fetched(dark)) == ([], [CODE])

    for page, chosen, code in ((light, CODE, CODE), (dark, "en", "en"), (dark, "", CODE)):
        expect(page.locator("html")).not_to_have_attribute("lang", code)
        page.click("#open-settings")
        page.select_option("#language", chosen)
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("#resign")).to_have_text(pseudo("Resign") if code == CODE else "Resign")
    answer = light.request.get(f"{site.url}/api/games/nothing", headers={"Accept-Language": CODE})
    assert answer.json()["detail"] == "there is no such game on this server"


def test_a_page_read_from_right_to_left_keeps_its_board_as_it_is(visitor, site):
    page = visitor(locale=RIGHT_TO_LEFT, **PHONE)
    sit_at(page, site.create("hue(size=6)", **TWO), "L")
    parts = (spot(page, "a1"), spot(page, "f1"), *map(page.locator, ("#open-settings", ".brand")))
    a1, f1, settings, brand = (each.bounding_box()["x"] for each in parts)
    assert a1 < f1
    assert settings < brand
    assert faults_on(page) == []
