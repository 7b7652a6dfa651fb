"""Web Push. Nothing is ever posted but to the tests' own service on loopback."""

from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import update

import pipworks
from pipworks.play.clocks import Clock
from pipworks.play.referee import Referee
from pipworks.play.terms import Terms
from pipworks.server.push.endpoints import allowed_origin
from pipworks.server.push.notices import notice_for
from pipworks.server.push.words import words_of
from pipworks.server.storage.database import Database
from pipworks.server.storage.schema import games
from pipworks.server.storage.timekeeping import PLAYING_TIME
from tests.support.commands import invoke
from tests.support.players import Device
from tests.support.pseudo import write_pseudo_languages
from tests.support.push import push_service
from tests.support.servers import TWO, new_database, serving, wait_for

HOUR, DAYS = 3600, {"days": 3}


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a", True),
        ("https://web.push.apple.com:443/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://push.example.org:8080/a", True),
        ("https://push.example.org:8080/a", False),
        ("http://push.example.org/a", False),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://storage.googleapis.com/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://nonotify.windows.com/a", False),
        ("https://fcm.googleapis.com/a\r\nHost: b", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_a_known_service_or_the_hosts_own_may_be_posted_to(endpoint, is_allowed):
    origin = allowed_origin(endpoint, ["http://push.example.org:8080"])
    assert origin == ("/".join(endpoint.split("/")[:3]) if is_allowed else None)


def after(moves, clock=None, left=None, seats=TWO):
    terms = Terms(pipworks.load("hue").start(), seats, {"L": "Ада {name}"}, clock)
    referee = Referee.for_new_table("id", "secret", terms)
    for move in ["B@c3", "B@f6", "B@b2"][:moves]:
        referee.play(move)
    return replace(referee.table, clocks=dict.fromkeys(TWO, left)) if left else referee.table


@pytest.mark.parametrize(
    ("table", "seats", "body"),
    [
        (after(0), "D", "You are playing with Ада {name}, and every seat is taken."),
        (after(1, Clock(5)), "L", "Every seat is taken."),
        (after(1), "D", "Ада {name} is waiting for your move."),
        (after(2, Clock(days=3)), "L", "The game is waiting for your move."),
        (after(2, Clock(days=3), 5.9 * HOUR), "L", "You have less than 6 hours left to move."),
        (after(2, Clock(days=3), 0.99 * HOUR), "L", "You have less than 60 minutes left to move."),
        (after(2, Clock(5), 59), "L", "You have less than a minute left to move."),
        (after(2, Clock(5), 59), "D", None),
        (after(2, Clock(5)), "L", None),
        (after(2), "D", None),
        (after(2), "LD", None),
        (after(2, seats={"L": "human", "D": "bot:club"}), "L", None),
        (replace(after(3), bots={"D": "Greedy"}), "D", None),
        (replace(after(3), status="finished"), "D", None),
    ],
)
def test_what_a_player_is_told(table, seats, body):
    notice = notice_for(table, list(seats))
    assert (notice and words_of(notice, table, list(seats))["body"]) == body


def test_each_later_notice_outranks_those_before_it():
    clock = Clock(days=1)
    tables = [after(0, clock), *(after(1, clock, hours * HOUR) for hours in (24, 6, 1))]
    ranks = [notice_for(table, ["D"]).rank for table in [*tables, after(3, clock)]]
    assert ranks == sorted(set(ranks))


@pytest.fixture(scope="module")
def service():
    with push_service() as running:
        yield running


def pair(server, inbox, **terms):
    """Ada has moved against somebody whose notifications go to this inbox."""
    ada, bo = Device(server, "Ada"), Device(server, "Bo")
    inbox.subscribe(bo)
    table = bo.claim(ada.create(L="human", D="open", **terms), "D")
    assert table.move("L", 0, "B@c3").status_code == 200
    return table, bo


def is_subscribed(device, inbox):
    return device.call("push/standing", endpoint=inbox.endpoint)["is_subscribed"]


def bodies(inbox, least=0):
    return [message["body"] for message in inbox.messages(least)]


@pytest.mark.slow
def test_two_processes_tell_each_thing_once_and_nobody_who_is_looking(
    service, request, postgres, tmp_path
):
    asked = (new_database("postgresql", request, tmp_path), "--push-service", service.url)
    with serving(*asked) as one, serving(*asked) as other:
        turn, looking, again, blocking, full, late, silent = (service.inbox() for _ in range(7))
        gone, lost, moved, busy = (service.inbox(status) for status in (410, 404, 307, 503))
        silent.answers.append(None)
        stalled, _ = pair(one, silent)
        table, _ = pair(one, turn, clock=DAYS)
        assert table.on(other).send("POST", "draw", "L").status_code == 200
        seen, watcher = pair(one, looking, clock=DAYS)
        assert watcher.call("push/looking", game_id=seen.id) is True
        (friendly, _), (rude, blocker) = pair(other, again), pair(other, blocking)
        blocker.call("players/report", game_id=rude.id, seat="L", tell=False, block=True)
        for over in (friendly, rude):
            over.send("POST", "resignation", "D")
            assert over.send("POST", "rematch", "L").status_code == 200
        full.subscribe(host := Device(one, "Cy"))
        Device(other, "Di").claim(host.create(L="human", D="open", clock={"minutes": 10}), "D")
        hurried, _ = pair(one, late, clock={"minutes": 10})
        dropped = [(pair(one, inbox)[1], inbox) for inbox in (gone, lost)]
        pair(one, moved)
        pair(one, busy)

        silent.messages(1)
        assert stalled.move("D", 1, "B@f6").status_code == 200
        late.messages(1)
        with closing(Database(asked[0])) as database, database.writing() as db:
            db.execute(update(games).filter_by(id=hurried.id).values(deadline=PLAYING_TIME + 59))
        assert bodies(late, 2)[1] == "You have less than a minute left to move."
        assert bodies(busy, 2) == ["Ada is waiting for your move."] * 2
        said = {"title": "Your turn in In-Hue-Ence", "body": "Ada is waiting for your move."}
        assert turn.messages(1) == [said | {"url": f"/games/{table.id}"}]
        assert bodies(again, 1) == ["Ada would like to play again."]
        assert bodies(blocking, 1) == ["You are invited to play again."]
        assert bodies(full, 1) == ["You are playing with Di, and every seat is taken."]
        counts = [len(each.requests) for each in (late, moved, service.elsewhere, looking)]
        assert counts == [2, 1, 0, 0]
        wait_for(lambda: not any(is_subscribed(*each) for each in dropped), 60)
        assert moved.endpoint not in one.errors() + other.errors()


@pytest.mark.slow
def test_keys_subscriptions_their_language_and_unsent_news_survive_a_restore(service, tmp_path):
    old, backup, new = (tmp_path / name for name in ("old.db", "backup.db", "new.db"))
    inbox, signed_out = service.inbox(), service.inbox()
    write_pseudo_languages(tmp_path)
    with serving(old, "--push-service", service.url) as server:
        _, cy = pair(server, signed_out, clock=DAYS)
        cy.call("players/renew")
        _, bo = pair(server, inbox, clock=DAYS)
        bo.call("push/standing", endpoint=inbox.endpoint, language="eo")
        server.kill()
    assert invoke("backup", backup, "--db", old).returncode == 0
    assert invoke("restore", backup, "--db", new).returncode == 0
    with serving(new, "--push-service", service.url, PIPWORKS_LANGUAGES=str(tmp_path)) as server:
        (body,) = bodies(inbox, 1)
        assert ("Ada" in body, "waiting" in body) == (True, False)
        bo.http.base_url = server.url
        standing = bo.call("push/standing", endpoint=inbox.endpoint)
        assert standing == {"server_key": inbox.server_key, "is_subscribed": True}
    assert signed_out.requests == []


@pytest.mark.slow
def test_a_subscription_to_a_service_that_the_host_has_not_named_is_refused(server, service):
    inbox, device = service.inbox(), Device(server, "Ada")
    parts = {"site": server.url, "server_key": device.call("push/standing")["server_key"]}
    refusal = device.ask("push/subscribe", endpoint=inbox.endpoint, **inbox.keys, **parts)
    assert (refusal.status_code, "push service" in refusal.json()["detail"]) == (403, True)


@pytest.mark.slow
def test_the_pages_can_go_on_a_home_screen(server):
    manifest = server.http.get("/manifest.json").json()
    assert 'rel="manifest"' in server.http.get(manifest["start_url"]).text
    for icon in manifest["icons"]:
        assert server.http.get(icon["src"]).content.startswith(b"\x89PNG")
