import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.browser import launch
from tests.support.servers import Server

expect.set_options(timeout=60_000)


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
def visitor(browser):
    """Makes browsers with nothing in common. Any script error or blocked request fails the test."""
    contexts, errors = [], []

    def note(message):
        if message.type == "error" and not message.text.startswith(("Failed to load", "WebSocket")):
            errors.append(message.text)

    def visitor(**options):
        context = browser.new_context(**{"reduced_motion": "reduce"} | options)
        context.set_default_timeout(240_000)
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note)
        contexts.append(context)
        return context.new_page()

    yield visitor
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def page(visitor):
    return visitor()
