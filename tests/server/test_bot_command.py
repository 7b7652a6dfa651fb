"""`pipworks bot`, at the tables of a real server."""

import os
import random
import select
import socket
import socketserver
import subprocess
import threading
from contextlib import contextmanager, suppress

import pytest

import pipworks
from tests.support.clubs import Club
from tests.support.commands import PIPWORKS, invoke, run
from tests.support.own_bots import write_bot
from tests.support.servers import FOUR, TWO, Server, serving, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    with serving(f"sqlite:///{folder}/games.db", PIPWORKS_DATA=str(folder)) as running:
        yield running


@contextmanager
def bot(*arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*PIPWORKS, "bot", *arguments], **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_two_bots_take_a_team_each_by_one_invitation_and_finish(site, tmp_path):
    start = "a1,c3,c3,c3 s,s b1,c3,c3,c3 s,s - - DM -"
    terms = {"position": start, "clock": {"minutes": 30}, "clock_waits": True}
    table = site.create("movers", **dict.fromkeys(FOUR, "open"), **terms)
    link = f"{site.url}/games/{table.id}#invite={table.created['invitation']}"
    with bot(link, "random") as one, bot(link, write_bot(tmp_path / "mine.py")) as other:
        said = [each.communicate(timeout=200)[0] for each in (one, other)]
    (record,) = pipworks.parse_records(table.record())
    assert (one.returncode, other.returncode, record.result.reason) == (0, 0, "all home")
    assert {record.tags["Light"], record.tags["Dark"]} == {"Bot (random)", "Bot (mine.py:Bot)"}
    assert all(each.endswith("wins (all home).\n") for each in said)


def test_a_bot_outlasts_a_restart_and_leaves_when_its_seat_is_taken_back(tmp_path):
    database, rng = f"sqlite:///{tmp_path}/games.db", random.Random(1)
    with serving(database) as first:
        table = first.create("hue(size=6)", **TWO)
        with bot(table.link("L", "D"), "random", "--seat", "L", "--name", "Ada's") as process:
            wait_for(lambda: table.state()["ply"] == 1)
            first.kill()
            assert "lost the server" in process.stderr.readline()
            with Server("serve", "--port", first.port, "--db", database) as second:
                table = table.on(second)
                assert table.play_any(rng)["names"] == {"L": "Bot (Ada's)", "D": "Player"}
                wait_for(lambda: table.state()["ply"] == 3)
                table.send("DELETE", "bot", "L")
                assert process.communicate(timeout=60)[0].endswith("has been taken back.\n")


def test_a_bot_that_fails_resigns_and_says_where(site, tmp_path):
    table = site.create("hue(size=6)", **TWO)
    done = run("bot", table.link("L"), write_bot(tmp_path / "mine.py", "1 / 0"), cwd=tmp_path)
    assert (done.returncode, table.state()["result"]["winner"]) == (1, "dark")
    assert f"(mine.py, line 4), in the position {table.state()['position']}" in done.stderr


def test_a_bot_agrees_when_its_partner_resigns(site):
    table = site.create("movers", **FOUR)
    table.send("POST", "resignation", "LM")
    assert invoke("bot", table.link("LB"), "random").stdout.endswith("Dark wins (resignation).\n")


def test_a_bot_plays_a_clubs_game_by_its_seats_link(site, tmp_path):
    club = Club(site, "Ada", "Ben")
    ada, ben = club.people
    club.call("challenge", ada, member=ben.id)
    game = club.call("accept", ben, member=ada.id)
    tokens = {}
    for person in club.people:
        tokens |= person.call("tables/sit", game_id=game, offered=[])["tokens"]
    link = f"{site.url}/games/{game}#{tokens['L']}"
    invoke("bot", link, write_bot(tmp_path / "mine.py", "1 / 0"))
    assert ada.http.get(f"/api/games/{game}").json()["result"]["winner"] == "dark"


@contextmanager
def socks_proxy(server_port, *, passes_sockets=True):
    """It takes every connection to the test's server, and notes the host that was asked for."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            client = self.request
            client.recv(16), client.sendall(b"\5\0")
            asked.append(client.recv(300)[5:-2].decode())
            client.sendall(b"\5\0\0\1" + bytes(6))
            with socket.create_connection(("127.0.0.1", server_port)) as server, suppress(OSError):
                while data := (ready := select.select([client, server], [], [])[0][0]).recv(65536):
                    if b"Upgrade: websocket" in data and not passes_sockets:
                        return
                    data = data.replace(b"Host: club.invalid", b"Host: localhost")
                    (server if ready is client else client).sendall(data)

    asked = []
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            yield f"127.0.0.1:{proxy.server_address[1]}", asked
        finally:
            proxy.shutdown()


@pytest.fixture
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.mark.usefixtures("no_proxies")
@pytest.mark.parametrize(
    ("name", "scheme"),
    [("ALL_PROXY", "socks5h://"), ("http_proxy", "socks5://"), ("socks_proxy", "http://")],
)
def test_a_bot_plays_through_a_socks_proxy(site, monkeypatch, name, scheme):
    table = site.create("movers", **FOUR)
    table.send("POST", "resignation", "LM")
    with socks_proxy(site.port) as (address, asked):
        monkeypatch.setenv(name, scheme + address)
        done = invoke("bot", table.link("LB").replace(site.url, "http://club.invalid"), "random")
    assert done.stdout.endswith("Dark wins (resignation).\n"), done.stderr
    assert {*asked} == {"club.invalid"}


@pytest.mark.usefixtures("no_proxies")
def test_no_seat_is_claimed_through_a_proxy_that_lets_no_socket_pass(site, monkeypatch):
    table = site.create("hue", L="human", D="open")
    link = f"http://club.invalid/games/{table.id}#invite={table.created['invitation']}"
    with (
        socks_proxy(site.port, passes_sockets=False) as (address, _),
        monkeypatch.context() as patched,
    ):
        patched.setenv("ALL_PROXY", f"socks5://{address}")
        done = invoke("bot", link, "random")
        patched.setenv("ALL_PROXY", "gopher://ada:secret@127.0.0.1")
        assert "a proxy is set, but not as" in invoke("bot", link, "random").stderr
    assert (done.returncode, "cannot open a WebSocket" in done.stderr) == (1, True)
    assert table.state()["seats"]["D"] == "open"


def test_a_bad_link_is_named(site):
    table = site.create("hue", **TWO)
    for link, reason in (
        ("hue", "give a seat's link"),
        (f"{site.url}/games/nothing#abc", "no such game"),
        (f"{site.url}/games/{table.id}#abc", "holds no seat"),
        (f"{site.url}/games/{table.id}", "no seat is open"),
    ):
        done = invoke("bot", link, "random")
        assert (done.returncode, reason in done.stderr) == (1, True), done.stderr


def test_a_rating_takes_a_seat_and_says_what_it_plays_at(site):
    start = "D1R6..../L6...../....../....../....../.L6L6L6.. L 7888888 0"
    table = site.create("hue(size=6)", **TWO, position=start)
    done = invoke("bot", table.link("L"), "9000")
    assert (done.returncode, table.state()["names"]["L"]) == (0, "Bot (9000)")
    assert "so 9000 plays at" in done.stderr
