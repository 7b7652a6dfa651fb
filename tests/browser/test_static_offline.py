"""The browser's own copy of the static site: playing offline, and updates."""

import io
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import (
    PHONE,
    await_turn,
    button,
    play,
    saved,
    violations,
)
from tests.support.servers import TWO
from tests.support.static_site import another_build, build_in, hosting
from tools.serving import CountedFiles, PlainFiles

SMALL = "hue(size=6)"
UNTIL_KEPT = """async (name) => {
    while (!(await caches.match(name))) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
FORGET_UNFINISHED_BUILD = """async () => {
    const { assets } = JSON.parse(start.dataset.site);
    for (const name of await caches.keys()) if (!name.endsWith(assets)) await caches.delete(name);
}"""
TRANSLATED = """
#: library.js
msgid "Ready to play offline."
msgstr "Pronto."

msgid "Licences"
msgstr "Licenças"

msgid "this link is cut off: its end is missing"
msgstr "link cortado"
"""


def test_one_visit_is_enough_to_play_offline_and_an_update_spoils_nothing(
    visitor, built_site, tmp_path
):
    page, folder = visitor(keeps_the_site=True), tmp_path / "site"
    shutil.copytree(built_site, folder)
    with hosting(folder) as host:
        page.goto(host.url)
        expect(page.locator("#kept")).to_have_text("Ready to play offline.")
        devtools = page.context.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        old = page.context.new_page()
        old.goto(f"{host.url}/boards-movers.html")

        another_build(folder, built_site, "https://example.org/", {SMALL: "pdfs/small"})
        (script,) = folder.glob("static-*/pages/game.js")
        whole = script.read_bytes()
        script.write_bytes(whole[:100])  # The upload is not over.
        assert update(page) == "redundant"
        script.write_bytes(whole)
        lesson = (folder / "learn-hue.html").read_bytes()
        shutil.copy(folder / "index.html", folder / "learn-hue.html")  # As some hosts answer.
        page.evaluate(FORGET_UNFINISHED_BUILD)
        page.reload()
        expect(page.locator("#host")).to_contain_text("not all of it could be fetched")
        (folder / "learn-hue.html").write_bytes(lesson)
        assert update(page) == "activated"
        expect(page.locator("#kept")).to_contain_text("A new version")
        page.reload()
        expect(page.get_by_role("link", name="play online")).to_be_visible()
        page.evaluate(UNTIL_KEPT, "pdfs/small-letter-low.pdf")
    page.context.set_offline(True)

    button(old, "Playtest it").click()  # Its worker is started only now, from the old scripts.
    expect(old.locator("#findings")).to_contain_text("The computer is playing")
    button(page, "Play the computer at In-Hue-Ence").click()
    play(page, "B@c3")
    await_turn(page)
    expect(page.locator("#history button")).to_have_count(2)
    expect(page.locator("#offline")).to_be_hidden()
    page.goto(f"{host.url}/rules-hue.html?game={SMALL}")
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Ink").select_option("low")
    assert PdfReader(saved(button(page, "Download the PDF"))).pages[0].mediabox.width == 612
    expect(old.locator("#findings")).to_contain_text("Light won")


def test_a_visitor_gets_only_their_own_language_and_keeps_it_offline(visitor, built_site, tmp_path):
    files = {code: tmp_path / f"{code}.po" for code in ("pl", "pt-BR")}
    for file in files.values():
        file.write_text(TRANSLATED, encoding="utf-8")
    build_in(files, tmp_path / "site", built_site, {SMALL: "pdfs/small"})

    class Host(CountedFiles):
        sent = {}  # noqa: RUF012

    page = visitor(keeps_the_site=True, locale="pt-PT")
    with hosting(tmp_path / "site", Host) as host:
        page.goto(f"{host.url}/")
        expect(page.locator("#kept")).to_have_text("Pronto.")
        page.evaluate(UNTIL_KEPT, "locale/pt-BR/pdfs/small-letter-low.pdf")
    assert [path for path in Host.sent if re.search("locale/pl|games/pdfs", path)] == []
    page.context.set_offline(True)
    page.goto(f"{host.url}/licences.html")
    expect(page.locator("h1")).to_have_text("Licenças")
    page.goto(f"{host.url}/game.html#b")
    expect(page.locator("h1")).to_have_text("Link cortado.")


@pytest.mark.refused
@pytest.mark.full_browser
def test_the_copy_and_its_games_outlast_whatever_the_host_answers(visitor, start, built_site):
    class Host(PlainFiles):
        trouble = None

        def end_headers(self):
            if not self.trouble:
                self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
            super().end_headers()

        def send_head(self):
            if not self.trouble:
                return super().send_head()
            self.send_response(self.trouble)
            self.send_header("Location", "/elsewhere")
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return io.BytesIO(b"<h1>Something else</h1>")

    page = visitor(keeps_the_site=True, **PHONE)
    host = start(hosting(built_site, Host))
    host.page = page
    page.goto(host.url)
    expect(page.locator("#kept")).to_have_text("Ready to play offline.")
    host.create(SMALL, **TWO)
    for Host.trouble in (404, 302, 200):
        page.reload()
        expect(page.locator("#outdated")).to_be_visible()
        expect(page.locator("#host")).to_contain_text("something other than the site")
    expect(page.locator("#my-games li")).to_have_count(1)
    assert violations(page) == []
    page.get_by_role("link", name="See what the host shows").click()
    expect(page.locator("h1")).to_have_text("Something else")
    page.goto(f"{host.url}/")
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Stop using this copy").click()
    expect(page.locator("h1")).to_have_text("Something else")
    page.goto(f"{host.url}/")
    expect(page.locator("h1")).to_have_text("Something else")


def update(page):
    """Has the browser look for a new build, and says what became of it."""
    return page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (!["activated", "redundant"].includes(installing.state))
                await new Promise((resolve) => (installing.onstatechange = resolve));
            return installing.state;
        }"""
    )
