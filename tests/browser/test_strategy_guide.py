from playwright.sync_api import expect

import pipworks
from pipworks.games import KITS
from tests.support.browser import PHONE, is_on_first_screen, type_move


def test_the_last_lesson_leads_to_the_guide_and_its_figures_to_the_analysis_board(page, site):
    kit = KITS["hue"]
    lesson, principles = kit.guide.lessons[-1], kit.book.strategy.principles
    openings = kit.book.strategy.openings
    page.set_viewport_size(PHONE["viewport"])
    page.goto(f"{site.url}/learn/hue/{len(kit.guide.lessons)}")
    onward = page.get_by_role("link", name="Next: how to play well")
    page.wait_for_selector("#table[data-ready]")
    expect(onward).to_be_hidden()
    position = pipworks.load(kit.guide.first_game).parse(lesson.position)
    type_move(page, str(lesson.solutions(position)[0]))
    expect(onward).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    assert is_on_first_screen(onward)
    onward.click()
    expect(page.locator("h1")).to_have_text("Strategy for In-Hue-Ence")
    page.wait_for_load_state()
    drawn = page.eval_on_selector_all(".principle img", "all => all.map((img) => img.naturalWidth)")
    assert [width > 0 for width in drawn] == [True] * (len(principles) + len(openings))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.get_by_role("link", name="Try it on the analysis board").first.click()
    expect(page.locator("#position")).to_have_value(principles[0].position)
