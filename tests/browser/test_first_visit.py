"""What the static site fetches before the first move, and what it leaves for later."""

from playwright.sync_api import expect

from tests.support.browser import await_turn, button, violations
from tests.support.static_site import hosting
from tools.serving import CountedFiles

# The page waits this long for the link to be quiet. Here the test ends that wait.
HOLD_THE_QUIET = """{
    const later = setTimeout;
    window.setTimeout = (then, ms) => (ms === 10_000 ? (window.endQuiet = then) : later(then, ms));
}"""
END_THE_QUIET = "() => (window.endQuiet?.(), document.querySelector('progress.rest'))"


def test_a_first_move_costs_under_7_mb_and_the_memory_image_comes_later(visitor, start, built_site):
    class Host(CountedFiles):
        sent = {}  # noqa: RUF012

    def parts():
        return {path.split("/python/")[1].split("-")[0] for path in asked if "/python/" in path}

    page, asked, held = visitor(keeps_the_site=True), [], []
    page.add_init_script(HOLD_THE_QUIET)
    page.on("request", lambda request: asked.append(request.url))
    host = start(hosting(built_site, Host))
    page.goto(f"{host.url}/")
    button(page, "Play the computer at Movers & Builders").click()
    await_turn(page)
    button(page, "Hint").click()
    page.locator("#advice button").first.click()
    expect(page.locator("#history button").nth(1)).to_be_visible()
    assert parts() == {"glue", "wasm", "stdlib", "product", "preloaded", "movers"}
    assert [path for path in asked if "-puzzles-" in path] == []
    assert 5_000_000 < sum(Host.sent.values()) <= 7_000_000

    page.route("**/python/memory-*", lambda route: held.append(route))
    with page.expect_request("**/python/memory-*"):
        page.wait_for_function(END_THE_QUIET)
    expect(page.get_by_role("progressbar", name="Fetching the rest")).to_be_visible()
    assert violations(page) == []
    held[0].continue_()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    page.unroute("**/python/memory-*")
    asked.clear()
    page.reload()
    await_turn(page)
    assert {"memory", "preloaded"} & parts() == {"memory"}
