"""One player on two devices, and what they can do about another."""

import json

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, await_turn, button, deliberately, in_menu, play, violations
from tests.support.servers import wait_for


@pytest.fixture
def phone(visitor):
    return visitor(**PHONE)


def joined(page, site, name):
    """At a table with Ada, whose seat is held by its token."""
    table = site.create("hue", L="open", D="human", names={"D": "Ada"}, public=True)
    page.goto(f"{site.url}/games/{table.id}")
    page.get_by_label("Your name").fill(name)
    button(page, "Sit here: Light").click()
    await_turn(page)
    return table


def lessons(page):
    return page.evaluate("JSON.parse(localStorage['pipworks:lessons:hue'] ?? '[]')")


@pytest.mark.refused
def test_a_link_brings_games_and_progress_until_it_is_renewed_and_all_can_be_forgotten(
    page, phone, site
):
    table = joined(page, site, "Bo")
    for device, solved in ((page, [1]), (phone, [2])):
        device.goto(f"{site.url}/me")
        device.evaluate(f"localStorage['pipworks:lessons:hue'] = '{solved}'")
    button(page, "Show my link").click()
    link, asked = page.get_by_label("Your private link").input_value(), []
    assert violations(page) == []
    phone.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    phone.goto(link)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Play as Bo on this device?")
    assert (phone.url, violations(phone)) == (f"{site.url}/me", [])
    button(phone, "Sign in").tap()
    phone.locator(f"a[href*='{table.id}']").first.tap()
    await_turn(phone)
    page.reload()
    wait_for(lambda: lessons(page) == lessons(phone) == [1, 2], 60)
    assert [url for url in asked if link.partition("=")[2] in url] == []

    button(page, "Renew the link").click()
    deliberately(button(page.get_by_role("dialog"), "Renew the link"))
    expect(page.get_by_label("Your private link")).not_to_have_value(link)
    expect(phone.locator("#chat, #resign")).to_have_count(0)
    expect(phone.locator("#problem")).to_contain_text("has been signed out")

    with page.expect_download() as download:
        button(page, "Download my data").click()
    assert json.loads(download.value.path().read_text())["games"] == {table.id: table.record()}
    button(page, "Forget me").click()
    deliberately(button(page.get_by_role("dialog"), "Forget me"))
    expect(page.get_by_text("You have been forgotten.")).to_be_visible()
    assert (lessons(page), "Bo" in table.record()) == ([], False)
    page.get_by_role("link", name="What this server stores").click()
    assert violations(page) == []


def test_renewing_the_link_leaves_this_browsers_other_tabs_signed_in(page, site):
    table, held = joined(page, site, "Bo"), []
    club, own = page.context.new_page(), page.context.new_page()
    made = page.request.post(f"{site.url}/ui/clubs/create", data={"name": "Ours"}).json()
    club.goto(f"{site.url}/clubs/{made['id']}")
    expect(club.get_by_label("The club's invitation")).to_be_visible()
    own.goto(f"{site.url}/me")
    own.route("**/players/renew", lambda route: held.append(route))
    button(own, "Renew the link").click()
    with own.expect_request("**/players/renew"):
        deliberately(button(own.get_by_role("dialog"), "Renew the link"))

    # The other tabs hear of it while the answer, with the new cookie, is still on its way.
    cookies = {each["name"]: each["value"] for each in page.context.cookies()}
    answer = httpx.post(f"{site.url}/ui/players/renew", json={}, cookies=cookies, trust_env=False)
    expect(page.locator("#resign")).to_have_count(0)
    expect(club.get_by_label("The club's invitation")).to_have_count(0)
    headers = {"Set-Cookie": "\n".join(answer.headers.get_list("Set-Cookie"))}
    held[0].fulfill(json=answer.json(), headers=headers)

    expect(club.get_by_label("The club's invitation")).to_be_visible()
    play(page, "B@c3")
    expect(page.locator("#problem")).to_be_hidden()
    assert table.state()["ply"] == 1


@pytest.mark.refused
def test_a_line_whose_answer_is_lost_is_said_once_and_a_rude_one_is_reported_and_blocked(
    phone, site
):
    table, field = joined(phone, site, "Bo"), phone.get_by_label("Message", exact=True)
    phone.route("**/tables/chat", lambda route: (route.fetch(), route.abort()), times=1)
    field.fill("hello")
    field.press("Enter")
    expect(phone.locator("#messages")).to_have_text("Bo hello")
    table.send("POST", "chat", "D", text="rude")
    expect(phone.locator("#messages p")).to_have_count(2)
    expect(field).to_have_value("")
    expect(phone.locator("#problem")).to_be_hidden()

    in_menu(phone, "Report or block").tap()
    expect(phone.get_by_role("radio", name="Ada rude")).to_be_checked()
    assert violations(phone) == []
    deliberately(button(phone, "Report and block"))
    expect(button(phone, "Back to the game")).to_be_focused()
    deliberately(button(phone, "Back to the game"))
    expect(phone.locator("#messages")).to_have_text("Bo hello")
    expect(phone.locator("main")).not_to_contain_text("Ada")
    phone.goto(f"{site.url}/me")
    button(phone, "Unblock").tap()
    expect(button(phone, "Unblock")).to_have_count(0)
