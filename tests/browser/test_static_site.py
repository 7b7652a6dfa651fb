"""What only the static site does. The tests marked `solo` play on it as they do on a server."""

import io
import json
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

import pipworks
from pipworks.site import runtime
from tests.released import browser_store
from tests.support.browser import (
    PHONE,
    a_move,
    await_turn,
    button,
    deliberately,
    in_menu,
    open_card,
    sit_at,
    table_on,
    type_move,
    violations,
)
from tests.support.servers import TWO
from tests.support.static_site import another_build, build_in, hosting, in_store
from tools.serving import PYODIDE, CountedFiles, PlainFiles

SMALL = "hue(size=6)"
SHARE = "Share this screen for In-Hue-Ence"
FULL = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
    if (localStorage.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
}"""
REFUSED = """for (const name of ["indexedDB", "localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
"""
FIGURES_SHOWN = """async () =>
    (await Promise.all([...document.querySelectorAll("figure img")].map((i) => i.decode()))).length
"""
UNTIL_KEPT = """async (name) => {
    while (!(await caches.match(name))) await new Promise((resolve) => setTimeout(resolve, 50));
}"""
FORGET_UNFINISHED_BUILD = """async () => {
    const { assets } = JSON.parse(start.dataset.site);
    for (const name of await caches.keys()) if (!name.endsWith(assets)) await caches.delete(name);
}"""
# Whether a game is rated depends on every head. The deletion is queued while those are being read.
DELETED_BETWEEN_READS = """async (id) => {
    const { ask } = await import(new URL("requests.js", start.src));
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function () {
        const change = this.transaction.db.transaction(["heads", "logs"], "readwrite");
        for (const shelf of ["heads", "logs"]) change.objectStore(shelf).delete(id);
        return getAll.call(this);
    };
    return ask("tables/rated", { game_id: id });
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
UNWILLING = """StorageManager.prototype.persist = async () => {
    localStorage.asked = 1 + Number(localStorage.asked ?? 0);
    return false;
}"""


def play(page, *moves):
    for move in moves:
        await_turn(page)
        with a_move(page):
            type_move(page, move)


def saved(control):
    with control.page.expect_download() as download:
        control.click()
    return download.value.path()


@pytest.mark.refused
def test_pages_show_before_python_and_its_loading_shows_and_survives_a_cut(visitor, static):
    page, held = visitor(**PHONE), []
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
def test_the_copy_and_its_games_outlast_whatever_the_host_answers(visitor, built_site):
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
    with hosting(built_site, Host) as host:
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


def test_two_tabs_that_move_at_once_play_one_move_and_the_computer_answers_once(page, static):
    table, other = static.create(SMALL, L="human", D="bot:novice"), page.context.new_page()
    for tab in (page, other):
        sit_at(tab, table, "L")
    moment = page.evaluate("Date.now() + 500")
    for tab, move in ((page, "B@c3"), (other, "R@c4")):
        tab.get_by_role("textbox", name="Move").fill(move)
        tab.evaluate(
            "(at) => void setTimeout(() => typed.requestSubmit(), at - Date.now())", moment
        )
    for tab in (page, other):
        expect(tab.locator("#history button").nth(1)).to_be_visible()
    (record,) = pipworks.parse_records(table.record())
    assert [event["number"] for event in table.events()] == list(range(1, record.ply + 2))
    assert [event["seat"] for event in table.events(1)][:2] == ["L", "D"]
    for tab in (page, other):
        expect(tab.locator("#history button").first).to_contain_text(record.steps[0].text)

    page.goto(static.url)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete this game").click()
    expect(other.locator("#offline")).to_have_text("This game has been deleted from this browser.")
    expect(page.locator("#my-games")).to_have_count(0)


def test_a_python_that_cannot_start_is_told_of_and_not_waited_for(browser, built_site):
    (wasm,) = built_site.glob("python/wasm-*")
    with hosting(built_site) as site, browser.new_context(service_workers="block") as context:
        page, damaged = context.new_page(), bytes(wasm.stat().st_size)
        page.route("**/python/wasm-*", lambda route: route.fulfill(body=damaged))
        page.goto(site.url)
        button(open_card(page, "In-Hue-Ence"), SHARE).click()
        expect(page.locator("#problem")).to_contain_text("The games could not be loaded")


def test_a_write_over_a_game_that_has_changed_since_it_was_read_is_refused(page, static):
    table = static.create(SMALL, **TWO)
    page.goto(f"{static.url}/licences.html")
    written = page.evaluate(
        """async (id) => {
            const store = await import(new URL("store.js", start.src));
            const read = await store.read(id);
            return Promise.all([store.write(read, read), store.write(read, read)]);
        }""",
        table.id,
    )
    assert written == [True, False]


def test_a_game_deleted_between_the_two_reads_of_a_request_is_simply_gone(page, static):
    table = static.create(SMALL, **TWO)
    page.goto(f"{static.url}/licences.html")
    answer = page.evaluate(DELETED_BETWEEN_READS, table.id)
    assert (answer["status"], json.loads(answer["body"])["code"]) == (404, "not_found")


def test_with_storage_full_a_game_goes_on_in_its_tab_and_is_stored_once_there_is_room(page, static):
    page.add_init_script(FULL)
    table = static.create(SMALL, **TWO)
    sit_at(page, table, "L", "D")
    page.evaluate("localStorage.isFull = true")
    play(page, "B@c3")
    expect(page.locator("#unstored")).to_contain_text("storage is full")
    assert (violations(page), table.state()["ply"]) == ([], 0)
    page.reload()
    expect(page.locator("#history button")).to_have_count(1)
    page.evaluate("delete localStorage.isFull")
    play(page, "R@c4")
    expect(page.locator("#unstored")).to_be_hidden()
    assert table.record().split()[-2:] == ["B@c3", "R@c4"]


def test_with_storage_refused_no_game_is_begun_that_would_be_lost(page, static):
    page.add_init_script(REFUSED)
    page.goto(static.url)
    expect(page.locator("#unstored")).to_contain_text("refuses to store")
    button(open_card(page, "In-Hue-Ence"), SHARE).click()
    expect(page.locator("#problem")).to_contain_text("no storage for a new game")


def test_every_releases_store_opens_and_moves_to_another_browser_as_a_file(visitor, static):
    for kept in browser_store.samples().values():
        here = visitor()
        static.games(kept["games"].values())
        for key, value in kept["progress"].items():
            here.evaluate("([k, v]) => localStorage['pipworks:' + k] = v", [key, json.dumps(value)])
        here.goto(static.url)
        expect(here.locator("#my-games li")).to_have_count(len(kept["games"]))
        file = saved(button(here, "Export games"))
        reached = {each.tags["Id"]: str(each.position) for each in pipworks.read_records(file)}
        assert reached == {k: each["state"]["position"] for k, each in kept["expected"].items()}

    there = visitor(**PHONE)
    there.add_init_script(UNWILLING)
    there.goto(static.url)
    there.get_by_label("A .pip file to import").set_input_files(file)
    expect(there.locator("#library-news")).to_contain_text("Imported 4 games.")
    assert there.evaluate("localStorage['pipworks:lessons:hue']") == "[1,2]"
    assert in_store(there).keys() == kept["games"].keys()
    expect(there.locator("#persistence")).to_contain_text("may delete your games, ratings")
    there.get_by_label("A .pip file to import").set_input_files(file)
    expect(there.locator("#library-news")).to_have_text(
        "No game is new. You had all its progress already."
    )
    assert there.evaluate("localStorage.asked") == "1"
    expect(there.locator("#my-games li")).to_have_count(4)
    assert (violations(there), there.evaluate("document.documentElement.scrollWidth")) == ([], 360)


def test_a_game_and_a_study_go_to_another_browser_and_a_hint_there_is_known_at_home(
    visitor, static
):
    def carry(source, target):
        for page in (source, target):
            page.goto(static.url)
        target.get_by_label("A .pip file to import").set_input_files(
            saved(button(source, "Export games"))
        )
        expect(target.locator("#library-news")).to_contain_text("Imported 1 study.")
        expect(target.locator("#study-list a")).to_have_count(1)
        target.locator("#my-games a").click()

    def add_to_study(page, move, count):
        type_move(page, move)
        expect(page.locator("#study-list")).to_contain_text(f"{count} move")

    here, there = visitor(), visitor()
    here.goto(f"{static.url}/analysis/hue?game={SMALL}")
    here.get_by_label("Engine lines").uncheck()
    add_to_study(here, "B@c3", 1)
    here.goto(static.url)
    button(here, "Play the computer at In-Hue-Ence").click()
    expect(here.locator("#rated")).to_contain_text("Rated, unless")
    carry(here, there)
    expect(there.locator("#rated")).to_contain_text("Rated, unless")
    play(there, "B@c3")
    await_turn(there)
    button(there, "Hint").click()
    expect(there.locator("#rated")).to_contain_text("Not rated")
    there.goto(static.url)
    there.locator("#study-list a").click()
    expect(there.locator("#position")).to_have_value(str(pipworks.load(SMALL).start().play("B@c3")))
    add_to_study(there, "R@c4", 2)
    carry(there, here)
    expect(here.locator("#history button")).to_have_count(2)
    expect(here.locator("#rated")).to_contain_text("Not rated")


@pytest.mark.full_browser
def test_a_licence_is_read_without_asking_for_anything_outside_the_site(page, static):
    page.goto(f"{static.url}/licences.html")
    page.get_by_text("Jinja2", exact=True).click()
    expect(page.locator("details[open]")).to_contain_text("Pallets")
    assert b"Pallets" in saved(page.get_by_role("link", name="Download the licence")).read_bytes()
    expect(page.locator("#unstarted")).to_be_hidden()


def test_a_clock_runs_out_and_a_rematch_follows(page, static):
    page.goto(static.create(SMALL, clock={"minutes": 0.02}, **TWO).link())
    expect(page.locator("#status")).to_have_text("Dark wins on time")
    first = table_on(page, static).id
    button(page, "Rematch").click()
    page.wait_for_selector(f"#table:not([data-id='{first}']) #status:is(.due, .over)")
    assert len(in_store(page)) == 2


def test_a_site_built_without_node_starts_from_source(page, built_site, tmp_path):
    python = runtime.runtime_files(PYODIDE, runtime.product_files(), node=None)
    another_build(tmp_path, built_site, None, python=python)
    with hosting(tmp_path) as host:
        page.goto(f"{host.url}/rules-hue.html?game=hue(distance=king)")
        expect(page.locator("#print")).to_contain_text('pipworks print "hue(distance=king)"')
        assert page.evaluate(FIGURES_SHOWN) > 5
