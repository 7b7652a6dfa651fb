"""The puzzles page."""

import json

import pytest
from playwright.sync_api import expect

import pipworks
from pipworks.coach.puzzles.puzzle import continuation, position_after
from pipworks.coach.puzzles.shipped import row_of
from tests.support.browser import (
    PHONE,
    button,
    choices_in,
    deliberately,
    is_on_first_screen,
    key_in,
    spot,
    type_move,
    violations,
)


def in_phase(page, phase):
    page.wait_for_selector(f'#table[data-phase="{phase}"]')


def open_puzzle(page, site, puzzle):
    game = puzzle.position.game
    page.goto(f"{site.url}/puzzles/{game.name}?game={game}&id={row_of(puzzle).id}")
    in_phase(page, "solving")


def choice_of(site, position, move):
    choices = choices_in(site, str(position.game), str(position))
    return next(each for each in choices if each["move"] == move)


def a_wrong_move(puzzle):
    return str(next(move for move in puzzle.position.moves() if not continuation(puzzle, (), move)))


def rating(page):
    return int(page.locator("#standing strong").inner_text())


@pytest.mark.solo
def test_a_win_in_three_is_solved_by_keys_along_another_line_and_counts_once(page, site):
    puzzle = next(
        each
        for each in pipworks.puzzles("hue(size=6)")
        if len(each.solution) == 5 and each.alternatives
    )
    open_puzzle(page, site, puzzle)
    expect(page.locator("#status")).to_contain_text("to play and win in three")
    line, before = puzzle.alternatives[-1], rating(page)
    for depth in (0, 2, 4):
        key_in(page, choice_of(site, position_after(puzzle.position, line[:depth]), line[depth]))
        expect(page.locator("#feedback")).to_contain_text("Right" if depth < 4 else "Solved!")
        in_phase(page, "solving" if depth < 4 else "over")
    expect(button(page, "Next puzzle")).to_be_focused()
    assert (after := rating(page)) > before

    page.reload()
    in_phase(page, "solving")
    button(page, "Solution").click()
    expect(page.locator("#feedback")).to_contain_text(f"The answer is {puzzle.solution[0]}")
    assert rating(page) == after
    page.select_option("#set", "blast")
    in_phase(page, "solving")
    blasts = [each for each in pipworks.puzzles("hue(size=6)") if "blast" in each.themes]
    assert page.url.rpartition("id=")[2] in {row_of(each).id for each in blasts}


@pytest.mark.refused
def test_on_a_phone_a_wrong_try_gets_its_reason_and_another_try(visitor, site):
    page, puzzle = visitor(**PHONE), pipworks.puzzles("movers(board=small)")[0]
    open_puzzle(page, site, puzzle)
    before = rating(page)
    type_move(page, "nonsense")
    expect(page.locator("#problem")).to_contain_text("is not a move")
    assert rating(page) == before

    type_move(page, a_wrong_move(puzzle))
    expect(page.locator("#feedback")).to_contain_text("Not quite")
    page.get_by_role("button", name="a step on").tap()
    expect(page.locator("#line p")).to_contain_text("rolls")
    page.evaluate("scrollTo(0, 0)")
    assert is_on_first_screen(page.locator("#line .steps"))
    assert violations(page) == []
    assert (after := rating(page)) < before

    deliberately(button(page, "Try again"))
    in_phase(page, "solving")
    page.wait_for_timeout(450)
    for key in choice_of(site, puzzle.position, puzzle.solution[0])["steps"]:
        if spot(page, key).get_attribute("aria-pressed") != "true":
            spot(page, key).tap()
    while page.get_attribute("#table", "data-phase") == "solving":  # Some ways are shown first.
        deliberately(page.locator(f'#options [data-move="{puzzle.solution[0]}"]'))
    expect(page.locator("#feedback")).to_contain_text("That is it")
    assert rating(page) == after


def test_an_own_mistake_is_set_under_its_rules_until_it_is_mended_at_the_first_try(page, site):
    puzzle = next(each for each in pipworks.puzzles("hue-short") if "win" not in each.themes)
    played, better = a_wrong_move(puzzle), puzzle.solution[0]
    kept = {"game": str(puzzle.position.game), "position": str(puzzle.position)}
    page.goto(f"{site.url}/puzzles/hue?set=daily")
    in_phase(page, "solving")
    stored = json.dumps([kept | {"played": played, "better": better}])
    page.evaluate("(stored) => localStorage['pipworks:mistakes:hue'] = stored", stored)
    page.select_option("#set", "mistakes")
    expect(page.locator("#status")).to_contain_text(f"You played {played}")
    expect(page.locator("h1")).to_contain_text("Short game")
    type_move(page, played)
    expect(page.locator("#feedback")).to_contain_text("That is what you played")
    for left in ("1 to mend", "0 to mend"):
        type_move(page, better)
        in_phase(page, "over")
        expect(page.locator("#standing")).to_have_text(left)
        deliberately(button(page, "Next puzzle"))
        page.wait_for_selector('#table:not([data-phase="over"])')
    expect(page.locator("#status")).to_have_text("No mistakes are waiting.")


def test_a_daily_puzzle_that_is_solved_at_any_try_stays_so_until_the_next_day(page, site):
    page.clock.set_fixed_time("2030-03-05T12:00:00")
    with page.expect_response("**/puzzles/show") as shown:
        page.goto(f"{site.url}/puzzles/hue?set=daily")
    in_phase(page, "solving")
    puzzles = {row_of(each).id: each for each in pipworks.puzzles("hue(size=6)")}
    puzzle = puzzles[shown.value.json()["id"]]
    for move in (a_wrong_move(puzzle), *puzzle.solution[::2]):
        type_move(page, move)
    in_phase(page, "over")
    after = rating(page)
    page.reload()
    expect(page.locator("#feedback")).to_contain_text("You have solved today's puzzle.")
    expect(button(page, "Next puzzle")).to_be_visible()
    assert rating(page) == after
    page.clock.set_fixed_time("2030-03-06T12:00:00")
    page.reload()
    in_phase(page, "solving")
