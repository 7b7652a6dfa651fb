"""How the static site's pages and its Python start, or say that they cannot."""

import re

import pytest
from playwright.sync_api import expect

from pipworks.site import runtime
from tests.support.browser import (
    PHONE,
    button,
    deliberately,
    in_menu,
    open_card,
    play,
    saved,
    violations,
)
from tests.support.static_site import another_build, hosting
from tools.serving import PYODIDE, PlainFiles

SHARE = "Share this screen for In-Hue-Ence"
FIGURES_SHOWN = """async () =>
    (await Promise.all([...document.querySelectorAll("figure img")].map((i) => i.decode()))).length
"""


@pytest.mark.refused
def test_pages_show_before_python_and_its_loading_shows_and_survives_a_cut(visitor, static):
    page, held = visitor(is_new=True, **PHONE), []
    page.route("**/python/wasm-*", lambda route: held.append(route))
    page.goto(static.url)
    open_card(page, "In-Hue-Ence").get_by_role("radio", name="Short game").check()
    page.get_by_role("link", name="Rulebook and printing for In-Hue-Ence").click()
    expect(page.locator(".preset")).to_contain_text("Short game")
    assert page.evaluate(FIGURES_SHOWN) > 5
    page.goto(static.url)
    expect(page.locator("#loading")).to_have_text(re.compile("Loading the games 3[0-9]%"))
    expect(page.locator("#loading")).to_have_css("opacity", "1")
    open_card(page, "In-Hue-Ence")
    assert violations(page) == []
    button(page, SHARE).click()
    page.route("**/python/wasm-*", lambda route: route.abort())
    held[-1].abort()
    expect(page.locator("#problem")).to_contain_text("The games could not be loaded")
    page.unroute("**/python/wasm-*")
    deliberately(button(page, SHARE))
    play(page, "B@c3")
    expect(page.locator("#loading")).to_be_hidden()
    expect(in_menu(page, "Link for watchers")).to_have_count(0)


@pytest.mark.parametrize("lacking", ["the type of scripts", "early.js", "pages/home.js"])
def test_a_page_says_so_when_its_scripts_do_not_start(browser, built_site, lacking):
    class Host(PlainFiles):
        def guess_type(self, path):
            is_mistyped = lacking.startswith("the type") and path.endswith(".js")
            return "text/plain" if is_mistyped else super().guess_type(path)

        def send_head(self):
            return self.send_error(404) if self.path.endswith(lacking) else super().send_head()

    with hosting(built_site, Host) as host, browser.new_context() as context:
        page = context.new_page()
        page.route("**/python/*", lambda route: route.abort())
        page.goto(host.url, wait_until="commit")
        expect(page.locator("#unstarted")).to_be_visible()


def test_a_python_that_cannot_start_is_told_of_and_not_waited_for(browser, built_site):
    (wasm,) = built_site.glob("python/wasm-*")
    with hosting(built_site) as site, browser.new_context(service_workers="block") as context:
        page, damaged = context.new_page(), bytes(wasm.stat().st_size)
        page.route("**/python/wasm-*", lambda route: route.fulfill(body=damaged))
        page.goto(site.url)
        button(open_card(page, "In-Hue-Ence"), SHARE).click()
        expect(page.locator("#problem")).to_contain_text("The games could not be loaded")


@pytest.mark.full_browser
def test_a_licence_is_read_without_asking_for_anything_outside_the_site(page, static):
    page.goto(f"{static.url}/licences.html")
    page.get_by_text("Jinja2", exact=True).click()
    expect(page.locator("details[open]")).to_contain_text("Pallets")
    assert b"Pallets" in saved(page.get_by_role("link", name="Download the licence")).read_bytes()
    expect(page.locator("#unstarted")).to_be_hidden()


def test_a_site_built_without_node_starts_from_source(page, start, built_site, tmp_path):
    python = runtime.runtime_files(PYODIDE, runtime.product_files(), node=None)
    another_build(tmp_path, built_site, None, python=python)
    host = start(hosting(tmp_path))
    page.goto(f"{host.url}/rules-hue.html?game=hue(distance=king)")
    expect(page.locator("#print")).to_contain_text('pipworks print "hue(distance=king)"')
    assert page.evaluate(FIGURES_SHOWN) > 5
