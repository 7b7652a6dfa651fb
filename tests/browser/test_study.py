"""The analysis board as a study."""

import pytest
from playwright.sync_api import expect

import pipworks
from tests.support.browser import button, deliberately, spot, type_move
from tests.support.commands import run

ANNOTATED = """[Game "hue"]
[Light "<b>Ada"]
[Dark "Bo"]
[Event "Club night"]
[Termination "resignation"]
[Result "dark"]

{An opening.} 1. R@c4 $1 {Bold <i>} B@c5 (1... G@d5 2. Y@a4) 2. Y@a4
"""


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
    expect(study.locator("#history .result")).to_have_count(0)


def test_going_back_reviewing_and_playing_past_the_end_discard_nothing(study):
    type_move(study, "G@h5")
    expect(listed(study)).to_have_count(7)
    button(study, "Back to the main line").click()
    expect(study.locator("#status")).to_have_text("Dark wins by resignation")
    button(study, "Review this game").click()
    study.wait_for_selector("#review[aria-busy=false]")
    assert moves_of(study).endswith("(1... G@d5 2. Y@a4) 2. Y@a4 (2. Y@a4 G@h5)")


def test_editing_the_position_warns_first_and_is_undone(study):
    button(study, "Edit position").click()
    expect(study.locator("#edit-warning")).to_be_visible()
    spot(study, "h4").click()
    expect(listed(study)).to_have_count(0)
    button(study, "Undo").click()
    expect(listed(study)).to_have_count(5)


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
    button(study, "Undo").click()
    expect(listed(study)).to_have_text(["R@h4"])


@pytest.mark.refused
def test_bare_moves_are_pasted_or_refused_by_their_line(study):
    paste(study, "1. d2d3 d7d6\n2. R@z9")
    expect(study.locator("#problem")).to_contain_text("Line 2: move 3 (R@z9)")
    expect(listed(study)).to_have_count(5)
    paste(study, "1. d2d3 d7d6")
    expect(listed(study)).to_have_text(["d2-d3", "d7-d6"])


def test_a_real_table_is_followed_with_a_wrong_roll_taken_back(page, site):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(f"{site.url}/analysis/movers")
    for roll in ("21", "63"):
        page.get_by_label("A roll of your choice").select_option(roll)
        deliberately(page.locator("#rolling .primary"))
        expect(listed(page)).to_have_text([roll])
        if roll == "21":
            button(page, "Undo").click()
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


def test_the_same_file_opens_twice_and_each_of_its_games_keeps_its_edits(study, tmp_path):
    (tmp_path / "two.pip").write_text('[Game "hue"] R@c4\n\n[Game "hue"] G@c4')
    for _ in range(2):
        study.get_by_label("Or open a record file").set_input_files(tmp_path / "two.pip")
        expect(listed(study)).to_have_text(["R@c4"])
        type_move(study, "B@c5")
        expect(listed(study)).to_have_count(2)
    for index, moves in ((1, ["G@c4"]), (0, ["R@c4", "B@c5"])):
        study.get_by_label("Game", exact=True).select_option(index=index)
        expect(listed(study)).to_have_text(moves)
