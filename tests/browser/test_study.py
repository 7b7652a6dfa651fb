"""The analysis board as a study."""

import json

import pytest
from playwright.sync_api import expect

import pipworks
from pipworks.app.study.reading import open_study
from pipworks.core.serialization import to_json
from tests.support.browser import PHONE, button, deliberately, is_on_first_screen, spot, type_move
from tests.support.commands import run
from tests.support.games import random_record

ANNOTATED = """[Game "hue"]
[Light "<b>Ada"]
[Dark "Bo"]
[Event "Club night"]
[Termination "resignation"]
[Result "dark"]

{An opening.} 1. R@c4 $1 {Bold <i>} B@c5 (1... G@d5 2. Y@a4) 2. Y@a4
"""


THREE = """[Game "hue(size=6)"]
[Light "Ada"]
[Round ""]
[Result "*"]

1. R@c3 {Two plans:

- take the file} B@d4 ({Or} 1... G@d4 {harder}) {Even.}

[Game "hue(size=6)"]
[Light "Bo"]
[Termination "time"]
[Result "light"]

1. G@f6

[Game "movers"]
[Event "Club night"]
[Result "*"]

1. 42 3-e2-e3
"""
FULL = """const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...given) {
    if (localStorage.isFull) throw new DOMException("", "QuotaExceededError");
    return put.apply(this, given);
};"""


def studies(page):
    return page.locator("#study-list a")


def paste(page, text):
    page.get_by_label("Paste a position or a record").fill(text)
    deliberately(button(page, "Open it"))


def listed(page):
    return page.locator("#history .move, #history .roll")


def go_to(page, move, nth=0):
    control = page.locator("#history button", has_text=move).nth(nth)
    control.click()
    expect(control).to_have_attribute("aria-current", "step")


def downloaded(page):
    with page.expect_download() as download:
        deliberately(button(page, "Download record"))
    return download.value.path()


def moves_of(page):
    (record,) = pipworks.read_records(downloaded(page))
    return " ".join(str(record).partition("\n\n")[2].split())


@pytest.fixture
def study(page, site):
    page.goto(f"{site.url}/analysis/hue?game=hue")
    page.get_by_label("Engine lines").uncheck()
    paste(page, ANNOTATED)
    expect(listed(page)).to_have_count(5)
    return page


def test_an_annotated_game_gains_a_nested_line_and_a_comment_and_keeps_it_all(page, site, tmp_path):
    (tmp_path / "game.pip").write_text(ANNOTATED)
    page.goto(f"{site.url}/analysis/hue")  # Which is the small board, so the page must change.
    page.get_by_label("Or open a record file").set_input_files(tmp_path / "game.pip")
    expect(page.locator("#status")).to_have_text("Dark wins by resignation")
    expect(page.locator("#seats .name")).to_have_text(["<b>Ada", "Bo"])
    expect(page.locator("#history .remark")).to_have_text(["An opening.", "Bold <i>"])
    go_to(page, "G@d5")
    for move in ("V@b4", "I@h5"):
        type_move(page, move)
    expect(page.locator(".variation .variation .move")).to_have_text(["V@b4", "I@h5"])
    button(page, "Annotate").click()
    page.get_by_label("Comment on I@h5").press_sequentially("Why {not}?")
    for mark in ("± Light is better", "?! Dubious"):
        button(page, mark).click()
    page.reload()
    expect(page.locator("#history [aria-current]")).to_contain_text("I@h5?! ±")

    path = downloaded(page)
    (record,) = pipworks.read_records(path)
    replayed = run("replay", path)
    assert (replayed.returncode, f"{record.position}  dark" in replayed.stdout) == (0, True)
    assert record.tags == next(pipworks.parse_records(ANNOTATED)).tags
    assert (record.introduction, record.steps[0].comment) == ("An opening.", "! Bold <i>")
    ((_, reply),) = record.steps[1].variations
    ((first, second),) = reply.variations
    assert (first.text, second.text, second.marks) == ("V@b4", "I@h5", ("?!", "±"))
    assert second.comment == "?! ± Why {not}?"


def test_promoting_and_deleting_are_undone_after_a_reload_too(study):
    before = moves_of(study)
    go_to(study, "G@d5")
    button(study, "Promote line").click()
    expect(study.locator("#note")).to_contain_text("The result stays: Dark wins by resignation")
    assert moves_of(study).endswith("G@d5 (1... B@c5 2. Y@a4) 2. Y@a4")
    go_to(study, "B@c5")
    button(study, "Delete from here").click()
    expect(listed(study)).to_have_text(["R@c4", "G@d5", "Y@a4"])
    study.reload()
    for _ in range(2):
        button(study, "Undo").click()
    assert moves_of(study) == before
    expect(study.locator("#history .result")).to_have_text("Dark wins by resignation")
    button(study, "Redo").click()
    expect(listed(study)).to_have_text(["R@c4", "G@d5", "B@c5", "Y@a4", "Y@a4"])
    (record,) = pipworks.read_records(downloaded(study))
    assert str(record.result) == "dark (resignation)"


def test_going_back_reviewing_and_playing_past_the_end_discard_nothing(study):
    type_move(study, "G@h5")
    expect(listed(study)).to_have_count(7)
    button(study, "Back to the main line").click()
    expect(study.locator("#status")).to_have_text("Dark wins by resignation")
    button(study, "Review this game").click()
    study.wait_for_selector("#review[aria-busy=false]")
    assert moves_of(study).endswith("(1... G@d5 2. Y@a4) 2. Y@a4 (2. Y@a4 G@h5)")


@pytest.mark.refused
def test_other_rules_keep_the_moves_that_fit_and_undo_goes_back(study):
    def choose(label, value):
        deliberately(button(study, "Board and rules"))
        study.get_by_label(label, exact=True).select_option(value)
        with study.expect_navigation(url="**study=*"):
            button(study, "Analyse under these rules").click()

    expect(study.locator("h1")).to_contain_text("Original")
    choose("Distance", "king")
    expect(listed(study)).to_have_count(5)
    expect(study.locator("h1")).not_to_contain_text("Original")
    paste(study, "1. R@h4")
    expect(listed(study)).to_have_text(["R@h4"])
    choose("Size", "6")
    expect(study.locator("#note")).to_contain_text("does not fit these rules")
    assert [record.ply for record in pipworks.read_records(downloaded(study))] == [1, 0]
    button(study, "Undo").click()
    expect(listed(study)).to_have_text(["R@h4"])


@pytest.mark.refused
def test_bare_moves_are_pasted_or_refused_by_their_line(study):
    paste(study, "1. d2d3 d7d6\n2. R@z9")
    expect(study.locator("#problem")).to_contain_text("Line 2: move 3 (R@z9)")
    expect(listed(study)).to_have_count(5)
    paste(study, "1. d2d3 d7d6")
    expect(listed(study)).to_have_text(["d2-d3", "d7-d6"])


def test_a_real_table_is_followed_with_wrong_rolls_replaced(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site.url}/analysis/movers")
    for roll in ("21", "54"):
        page.get_by_label("A roll of your choice").select_option(roll)
        deliberately(page.locator("#rolling .primary"))
        expect(listed(page)).to_have_text([roll])
    button(page, "Back").click()
    for roll in ("42", "63"):
        type_move(page, roll)
        expect(listed(page)).to_have_text([roll])
    type_move(page, "1-d4-c4")
    button(page, "Players and result").click()
    page.get_by_label("Dark", exact=True).fill('Ada "A"')
    page.get_by_label("Result", exact=True).select_option("Dark wins by resignation")
    page.keyboard.press("Escape")
    button(page, "Copy record").click()
    expect(page.locator("#copy-record")).to_have_text("Copied")
    (record,) = pipworks.parse_records(page.evaluate("navigator.clipboard.readText()"))
    assert [step.text for step in record.steps] == ["63", "1-d4-c4"]
    assert (record.tags["Dark"], record.result.winner) == ('Ada "A"', "dark")


@pytest.mark.refused
@pytest.mark.solo
def test_all_of_a_file_comes_back_out_whatever_is_done_to_it(page, site, tmp_path):
    faulty = ['[Game "hue"] [Light "Cy"] R@z9\n', '[Game "chess"] e4\n']
    (tmp_path / "club.pip").write_text("\n".join([THREE, *faulty]))
    page.goto(f"{site.url}/analysis/hue")
    page.get_by_label("Engine lines").uncheck()
    for _ in range(2):
        page.get_by_label("Or open a record file").set_input_files(tmp_path / "club.pip")
        expect(listed(page)).to_have_count(3)
        for named in ("games 4 and 5 of 5", "Cy, game 4, line 23", "Game 5, line 25"):
            expect(page.locator("#note")).to_contain_text(named)
        type_move(page, "Y@a2")
        expect(listed(page)).to_have_count(4)
    remarks = ["Two plans:\n\n- take the file", "Or", "harder", "Even."]
    assert page.locator(".remark").all_inner_texts() == remarks
    button(page, "Edit position").click()
    expect(page.locator("#edit-warning")).to_be_visible()
    spot(page, "a4").click()
    expect(listed(page)).to_have_count(0)
    button(page, "Undo").click()
    expect(listed(page)).to_have_count(4)
    button(page, "Redo").click()
    button(page, "Done").click()
    page.get_by_label("Game", exact=True).select_option(index=1)
    expect(listed(page)).to_have_text(["G@f6"])
    button(page, "Board and rules").click()
    page.get_by_label("Size", exact=True).select_option("8")
    button(page, "Analyse under these rules").click()
    expect(page.locator("h1")).to_contain_text("Original 8")
    expect(listed(page)).to_have_text(["G@f6"])
    edited = THREE.replace("{Even.}", "{Even.}\n2. Y@a2").replace(
        '(size=6)"]\n[Light "Bo', '"]\n[Light "Bo'
    )
    kept, _, added = downloaded(page).read_text(encoding="utf-8").rpartition("\n[Game ")
    assert (kept, "[Position " in added) == ("\n".join([edited, *faulty]), True)


def test_a_study_outlasts_its_tab_follows_another_and_goes_when_deleted(study, site):
    expect(studies(study)).to_have_count(1)
    home = study.context.new_page()
    home.goto(site.url)
    study.close()
    expect(studies(home)).to_contain_text(["<b>Ada – Bo In-Hue-Ence · 3 moves"])
    one, other = home.context.new_page(), home.context.new_page()
    for tab in (one, other):
        tab.goto(studies(home).evaluate("link => link.href"))
        expect(listed(tab)).to_have_count(5)
    for tab, watcher, after, move in ((one, other, "B@c5", "B@a4"), (other, one, "G@d5", "R@a4")):
        go_to(tab, after)
        type_move(tab, move)
        expect(listed(watcher).filter(has_text=move)).to_have_count(1)
    with home.expect_download() as download:
        button(home, "Download <b>Ada – Bo").click()
    assert "(2. R@a4)) 2. Y@a4 (2. B@a4)" in " ".join(download.value.path().read_text().split())
    one.on("dialog", lambda dialog: dialog.accept())
    button(one, "Delete <b>Ada – Bo").click()
    expect(listed(one)).to_have_count(0)
    expect(other.locator("#note")).to_contain_text("deleted in another tab")
    expect(home.locator("#my-studies")).to_be_hidden()


def test_a_full_store_is_told_and_loses_nothing_of_a_study_that_0_2_0_left(page, site):
    start = str(pipworks.load("hue").start())
    loaded = json.loads(to_json(open_study(ANNOTATED.encode(), "hue", start)))
    fields = ("kind", "text", "seat", "position", "ply", "comment", "marks", "parent", "children")
    nodes = {n: {key: node[key] for key in fields} for n, node in enumerate(loaded.pop("nodes"))}
    head = loaded | {"stoppage": loaded["stoppage"] | {"at": 5}}
    left = {"nodes": nodes, "head": head, "undos": [], "redos": []}
    page.add_init_script(FULL)
    page.add_init_script(
        f"""if (location.pathname.startsWith("/analysis")) {{
            sessionStorage["pipworks:study:7"] = JSON.stringify({json.dumps(left)});
            sessionStorage["pipworks:place:7"] = '{{"cursor":3,"isReviewed":false}}';
            history.replaceState({{ study: "7" }}, "");
            localStorage.isFull = true;
        }}"""
    )
    page.goto(f"{site.url}/analysis/hue?game=hue")
    expect(page.locator("#history [aria-current]")).to_contain_text("G@d5")
    expect(page.locator("#unsaved")).to_contain_text("storage is full")
    type_move(page, "V@b4")
    expect(listed(page)).to_have_count(6)
    with page.expect_event("dialog") as warning:
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_role("link", name="Pipworks").click()
    assert warning.value.type == "beforeunload"
    expect(page.locator(".home #study-list")).to_contain_text("only in this tab")
    page.evaluate("delete localStorage.isFull")
    page.reload()
    tab = page.context.new_page()
    tab.goto(site.url)
    studies(tab).click()
    expect(listed(tab)).to_have_count(6)
    expect(tab.locator("#history .result")).to_have_text("Dark wins by resignation")


def test_arrows_and_marks_are_read_and_drawn_by_mouse_finger_and_keys(visitor, site):
    page = visitor(**PHONE)
    page.goto(f"{site.url}/analysis/hue")
    type_move(page, "G@c3")  # So that there is a note above the engine's lines.
    paste(page, "1. R@c3 B@d4 {[%clk 0:00:30] [%csl Gd4][%cal Gc1c2] Watch the file}")
    drawn = page.locator(".shapes .drawn:not(.begun)")
    expect(drawn).to_have_count(2)
    expect(page.locator(".remark")).to_have_text("Watch the file")
    expect(page.locator("#advice small")).to_have_count(3)
    assert all(
        map(is_on_first_screen, [page.locator("#board"), *page.locator("#advice small").all()])
    )
    for key, press in (("a1", page.mouse.down), ("a3", page.mouse.up)):
        spot(page, key).hover()
        press(button="right")
    button(page, "Draw").tap()
    button(page, "Draw in red").tap()
    for key in ("c3", "c4", "e5", "e5"):
        spot(page, key).tap()
    spot(page, "f1").focus()
    for key in ("Enter", "ArrowUp", "Enter", "Escape"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("Red arrow from f1 to f2.")
    button(page, "Annotate").click()
    page.get_by_label("Comment on B@d4").fill("Watch\nit")
    page.reload()
    expect(drawn).to_have_count(6)
    button(page, "Flip").click()
    expect(page.locator(".spot").first).to_have_attribute("data-spot", "f1")
    mark, place = (
        page.locator(".shapes .outline.red").bounding_box(),
        spot(page, "e5").bounding_box(),
    )
    assert abs(mark["x"] - place["x"]) + abs(mark["y"] - place["y"]) < place["width"] / 2
    (record,) = pipworks.read_records(downloaded(page))
    assert record.steps[1].comment == (
        "[%clk 0:00:30] [%csl Gd4,Re5] [%cal Gc1c2,Ga1a3,Rc3c4,Rf1f2] Watch\nit"
    )


def test_the_keys_keep_their_place_in_the_moves_the_editor_and_the_review(study):
    def press(name, then):
        button(study, name).press("Enter")
        expect(then).to_be_focused()

    go_to(study, "B@c5")
    for key, move in (("ArrowDown", "G@d5"), ("ArrowRight", "Y@a4")):
        study.keyboard.press(key)
        expect(study.locator("#history :focus[aria-current]")).to_contain_text(move)
    study.keyboard.press("Control+z")
    expect(listed(study)).to_have_count(0)
    study.keyboard.press("Control+Shift+z")
    press("Edit position", button(study, "Done"))
    press("Done", button(study, "Edit position"))
    press("Draw", study.locator(".spot[tabindex='0']"))
    study.keyboard.press("Escape")
    expect(button(study, "Draw")).to_be_focused()
    press("Players and result", button(study, "Close"))
    press("Close", button(study, "Players and result"))
    paste(study, str(random_record(pipworks.load("hue"), 3, 12)))
    expect(listed(study)).to_have_count(12)
    button(study, "Review this game").click()
    (moment := study.locator("#moments button").first).press("Enter")
    expect(study.locator("#moment-title")).to_be_focused()
    press("Show me", study.locator("#moment-next"))
    press("Back to the review", moment)
    press("Close the review", button(study, "Review this game"))
