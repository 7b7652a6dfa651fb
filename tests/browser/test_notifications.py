"""Turning notifications on, and what then reaches the browser.

The browser's own push service is never asked: a stand-in subscribes at the one on loopback.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, button, deliberately, violations
from tests.support.push import push_service
from tests.support.servers import serving, wait_for

STAND_IN = """
const made = (text) => text && {
  endpoint: JSON.parse(text).endpoint,
  toJSON: () => JSON.parse(text),
  unsubscribe: async () => delete localStorage.subscription,
};
PushManager.prototype.getSubscription = async () => made(localStorage.subscription) ?? null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
  made((localStorage.subscription = await subscribeAtLoopback(applicationServerKey)));
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => ({ title, body, url: tag }))"""


def eventually(page, condition):
    """The page's calls to Python are answered only while Playwright is asked something."""
    return wait_for(lambda: page.wait_for_timeout(30) or condition(), 90)


@pytest.mark.refused
@pytest.mark.full_browser
def test_a_turn_reaches_a_player_who_is_away_and_a_lost_subscription_comes_back(visitor, tmp_path):
    inboxes = []

    def subscribe(server_key):
        inboxes.append(inbox := service.inbox())
        inbox.server_key = server_key
        return json.dumps({"endpoint": inbox.endpoint, "keys": inbox.keys})

    def is_subscribed(inbox):
        asked = {"endpoint": inbox.endpoint}
        return page.request.post(f"{server.url}/ui/push/standing", data=asked).json()[
            "is_subscribed"
        ]

    with (
        push_service() as service,
        serving(tmp_path / "games.db", "--push-service", service.url) as server,
    ):
        page = visitor(keeps_the_site=True, permissions=["notifications"], **PHONE)
        page.context.add_init_script(STAND_IN)
        page.context.expose_function("subscribeAtLoopback", subscribe)
        table = server.create("hue", L="human", D="open", clock={"days": 3})
        page.goto(table.link("L"))
        expect(page.locator("#push-offer")).to_contain_text("when the table is full?")
        assert violations(page) == []
        button(page, "Notify me").click()
        expect(page.locator("#push-offer")).to_be_hidden()
        with page.expect_response("**/push/looking"):
            table.claim("D", name="Bo")
        page.goto(f"{server.url}/rules/hue")
        inboxes[0].answers.append(410)
        table.move("L", 0, "B@c3")
        table.move("D", 1, "B@f6")
        (message,) = inboxes[0].messages(1)
        assert message["body"] == "Bo is waiting for your move."
        wait_for(lambda: not is_subscribed(inboxes[0]))

        worker = page.context.new_cdp_session(page)
        found = []
        worker.on(
            "ServiceWorker.workerRegistrationUpdated", lambda e: found.extend(e["registrations"])
        )
        worker.send("ServiceWorker.enable")
        delivery = {"origin": server.url, "data": json.dumps(message)}
        delivery["registrationId"] = eventually(page, lambda: found)[0]["registrationId"]
        worker.send("ServiceWorker.deliverPushMessage", delivery)
        assert eventually(page, lambda: page.evaluate(SHOWN)) == [message]

        page.goto(server.url + message["url"])
        eventually(page, lambda: len(inboxes) == 2 and not page.evaluate(SHOWN))
        button(page, "Settings").click()
        expect(page.locator("#push-setting")).to_contain_text("Notifications are on")
        assert violations(page) == []
        deliberately(button(page, "Turn notifications off"))
        expect(button(page, "Turn notifications on")).to_be_visible()
        assert not is_subscribed(inboxes[1])
    page.goto(server.url)
    expect(page.get_by_role("heading")).to_have_text("Pipworks cannot reach its server.")


@pytest.mark.parametrize(
    ("browser_is", "reason"),
    [
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "need HTTPS"),
        ("navigator.standalone = false; delete window.PushManager", "on the home screen"),
    ],
)
def test_a_table_says_why_notifications_are_not_offered(visitor, site, browser_is, reason):
    page = visitor(**PHONE)
    page.context.add_init_script(browser_is)
    page.goto(site.create("hue", L="human", D="open").link("L"))
    expect(page.locator("#push-offer")).to_contain_text(reason)
    button(page, "Dismiss").click()
    expect(page.locator("#push-offer")).to_be_hidden()
    deliberately(button(page, "Settings"))
    expect(page.locator("#push-setting")).to_contain_text(reason)
