import socket
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import Server
from tests.support.static_site import StaticSite, having_the_image, hosting
from tools.browsers.chromium import launch

expect.set_options(timeout=90_000)


@pytest.fixture(scope="package")
def driver():
    with sync_playwright() as playwright:
        yield playwright


def launched(driver, full):
    # A test is over before it would gain by optimising Python's WebAssembly, a third of its cost.
    chromium = launch(driver, full=full, flags=["--js-flags=--liftoff-only"])
    if chromium is None:
        pytest.skip("install Chromium, or run `.venv/bin/playwright install chromium`")
    yield chromium
    chromium.close()


@pytest.fixture(scope="package")
def browser(driver):
    yield from launched(driver, full=False)


@pytest.fixture
def full_browser(driver):
    """It does more than the headless shell, such as asking for a page's icon."""
    yield from launched(driver, full=True)


@pytest.fixture(scope="package")
def served(tmp_path_factory):
    with Server("serve", "--port", 0, PIPWORKS_DATA=str(tmp_path_factory.mktemp("site"))) as server:
        yield server


@pytest.fixture
def static(built_site):
    with hosting(built_site) as hosted:
        yield hosted


@pytest.fixture
def site(request):
    """The back end: a server or, for a test marked `solo`, each of the two in turn."""
    return request.getfixturevalue(getattr(request, "param", "served"))


def pytest_generate_tests(metafunc):
    if metafunc.definition.get_closest_marker("solo"):
        metafunc.parametrize("site", ["served", "static"], indirect=True)


@pytest.fixture
def start():
    """Starts a test's own server or host, and stops it only once the visitors have gone."""
    with ExitStack() as running:
        yield running.enter_context


def has_lost_its_host(page):
    address = urlsplit(page.url)
    with socket.socket() as probe:
        return bool(address.port and probe.connect_ex(("127.0.0.1", address.port)))


@pytest.fixture
def visitor(browser, start, request):
    """Makes browsers with nothing in common.

    A console error or a request to another host fails the test. The browser's own reports of
    refused requests pass only in a test marked `refused`. A visitor has been to the static
    site before, unless it `is_new` or `keeps_the_site`.

    A page may still be loading when its test ends, so one that needs its host must still have
    it then. Otherwise the test would fail only now and then.
    """
    contexts, needing_a_host, errors = [], [], []
    if request.node.get_closest_marker("full_browser"):
        browser = request.getfixturevalue("full_browser")
    back_ends = [*map(request.getfixturevalue, {"site", "static"} & {*request.fixturenames})]
    excused = ("Failed to load", "WebSocket") if request.node.get_closest_marker("refused") else ()

    def note(message):
        if message.type in ("error", "warning") and not message.text.startswith(excused):
            errors.append((message.text, message.location["url"]))

    def check(sent):
        if not sent.url.startswith(("http://127.0.0.1:", "blob:")):
            errors.append(sent.url)

    def visitor(pace="instant", keeps_the_site=False, is_new=False, **options):
        context = browser.new_context(**options)
        context.set_default_timeout(240_000)
        context.add_init_script(
            f"""if (origin.startsWith("http")) localStorage["pipworks:pace"] ??= '"{pace}"'"""
        )
        if not keeps_the_site:  # As on plain HTTP. It spares fetching every file of the site.
            context.add_init_script("delete Navigator.prototype.serviceWorker")
            needing_a_host.append(context)
        if "built_site" in request.fixturenames and not (is_new or keeps_the_site):
            context.add_init_script(having_the_image(request.getfixturevalue("built_site")))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on("console", note)
        context.on("request", check)
        contexts.append(context)
        page = context.new_page()
        for back_end in back_ends:
            if isinstance(back_end, StaticSite):
                back_end.page = page
        return page

    yield visitor
    stranded = [
        page.url for each in needing_a_host for page in each.pages if has_lost_its_host(page)
    ]
    for context in contexts:
        context.close()
    assert stranded == [], "a host stopped before its page: give it to `start`"
    assert errors == []


@pytest.fixture
def page(visitor):
    return visitor()
