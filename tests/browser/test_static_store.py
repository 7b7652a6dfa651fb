"""The games that the static site keeps in the browser, and taking them to another."""

import json

from playwright.sync_api import expect

import pipworks
from tests.released import browser_store
from tests.support.browser import (
    PHONE,
    await_turn,
    button,
    open_card,
    play,
    saved,
    sit_at,
    table_on,
    type_move,
    violations,
)
from tests.support.servers import TWO
from tests.support.static_site import in_store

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
UNWILLING = """StorageManager.prototype.persist = async () => {
    localStorage.asked = 1 + Number(localStorage.asked ?? 0);
    return false;
}"""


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
    with there.expect_file_chooser() as asked:
        button(there, "Import games").tap()
    asked.value.set_files(file)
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


def test_a_clock_runs_out_and_a_rematch_follows(page, static):
    page.goto(static.create(SMALL, clock={"minutes": 0.02}, **TWO).link())
    expect(page.locator("#status")).to_have_text("Dark wins on time")
    first = table_on(page, static).id
    button(page, "Rematch").click()
    page.wait_for_selector(f"#table:not([data-id='{first}']) #status:is(.due, .over)")
    assert len(in_store(page)) == 2
