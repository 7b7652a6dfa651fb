import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch
from tests.support.servers import Server

expect.set_options(timeout=90_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        if chromium is None:
            pytest.skip("install Chromium, or run `.venv/bin/playwright install chromium`")
        yield chromium
        chromium.close()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    with Server("serve", "--port", 0, PIPWORKS_DATA=str(tmp_path_factory.mktemp("site"))) as server:
        yield server


@pytest.fixture
def visitor(browser, request):
    """Makes browsers with nothing in common.

    A console error or a request to another host fails the test. The browser's own reports of
    refused requests pass only in a test marked `refused`.
    """
    contexts, errors = [], []
    excused = ("Failed to load", "WebSocket") if request.node.get_closest_marker("refused") else ()

    def note(message):
        if message.type in ("error", "warning") and not message.text.startswith(excused):
            errors.append(message.text)

    def check(sent):
        if not sent.url.startswith(("http://127.0.0.1:", "blob:")):
            errors.append(sent.url)

    def visitor(pace="instant", **options):
        context = browser.new_context(**options)
        context.set_default_timeout(240_000)
        context.add_init_script(
            f"""if (origin.startsWith("http")) localStorage["pipworks:pace"] ??= '"{pace}"'"""
        )
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note)
        context.on("request", check)
        contexts.append(context)
        return context.new_page()

    yield visitor
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visitor):
    return visitor()
