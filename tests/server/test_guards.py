"""Who gets in, and how much one client may ask."""

import socket
import sys
import time
from contextlib import ExitStack, suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from pipworks.server.storage.clients import client_at
from tests.support.commands import run
from tests.support.games import SHUFFLED
from tests.support.servers import FOUR, TWO, serving, wait_for

PUBLIC = "https://games.example"


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    limits = ("--games-an-hour", 5, "--sockets", 3, "--thoughts", 2, "--patience", 1)
    names = ("--public-url", PUBLIC, "--allow-host", "Other.example")
    with serving(tmp_path_factory.mktemp("guarded") / "games.db", *limits, *names) as server:
        yield server


def create_from(server, address, seats=TWO):
    """A proxy on this machine is trusted to say who the client is."""
    body, headers = {"game": "hue", "seats": seats}, {"X-Forwarded-For": address}
    return server.http.post("/api/games", json=body, headers=headers)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "other.example"}, 200),
        ({"Host": "games.example", "Origin": PUBLIC}, 200),
        ({"Host": "stranger.example"}, 400),
        ({"Host": "localhost.stranger.example"}, 400),
        ({"Host": "127.0.0.1.stranger.example"}, 400),
        ({"Origin": "https://stranger.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(guarded, headers, status):
    assert guarded.http.get("/api/lobby", headers=headers).status_code == status


def test_sockets_check_host_and_origin_too(server):
    table = server.create("hue", **TWO)
    with table.socket(origin=server.url) as connection:
        assert '"created"' in connection.recv(30)
    with pytest.raises(InvalidStatus, match="403"):
        table.socket(origin="https://stranger.example")
    with socket.create_connection(("127.0.0.1", server.port)) as own, pytest.raises(InvalidStatus):
        connect(f"ws://stranger.example{table.path}/events", sock=own)


@pytest.mark.parametrize("path", ["/", "/api/lobby", "/static/pages/site.js", "/nothing"])
def test_every_answer_has_a_strict_policy(guarded, path):
    policy = guarded.http.get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


def test_no_request_makes_the_server_open_a_path(guarded):
    game, http = f"movers(board={SHUFFLED})", guarded.http
    moment = {"game": game, "position": "s,s,s,s s,s s,s,s,s s,s - - DM 21", "steps": []}
    opened = {"game": "movers", "start": "s,s,s,s s,s s,s,s,s s,s - - DM -"}
    answers = [
        *(guarded.call(name, **moment) for name in ("board/views", "coach/hints", "coach/review")),
        *(
            http.get(f"{page}?game={quote(game)}")
            for page in ("/new/movers", "/analysis/movers", "/ui/board/picture.svg")
        ),
        http.post("/ui/board/study", params=opened, content=f'[Game "{game}"]'),
    ]
    assert [(each.status_code, "cannot name one" in each.text) for each in answers] == [
        (422, True)
    ] * 7
    assert http.get("/static/%2e%2e/templates/base.html").status_code == 404


def test_new_games_are_limited_for_each_client(guarded):
    answers = [create_from(guarded, "127.0.0.2") for _ in range(6)]
    assert [answer.status_code for answer in answers] == [201] * 5 + [429]
    assert (answers[-1].json()["code"], answers[-1].headers["Retry-After"]) == ("too_many", "5")
    assert create_from(guarded, "127.0.0.3").status_code == 201


def test_one_household_of_ipv6_addresses_is_one_client():
    assert client_at("2001:db8::1") == client_at("2001:db8::f:2") != client_at("2001:db8:0:1::1")
    assert client_at("::ffff:127.0.0.1") == "127.0.0.1"


def test_sockets_are_limited_for_each_client(guarded):
    table = guarded.create("hue", **TWO)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(table.socket()).recv(30)
        with table.socket() as extra, pytest.raises(ConnectionClosed, match="4429"):
            extra.recv(30)
    wait_for(lambda: "pipworks_sockets 0.0" in guarded.http.get("/metrics").text)


def test_a_classroom_behind_one_address_meets_no_limit(server):
    with ExitStack() as stack:
        for _ in range(40):
            table = server.create("movers", **FOUR | {"LB": "bot:novice"})
            for _ in range(3):
                assert '"created"' in stack.enter_context(table.socket()).recv(30)


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "GET / HTTP/1.1\r\nHost: loc",
        "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
        "GET PATH/events HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket"
        "\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    ],
    ids=["nothing", "half a header", "half a body", "a socket that answers no ping"],
)
def test_a_silent_connection_is_dropped_and_holds_up_nobody(guarded, sent):
    table = guarded.create("hue", **TWO)
    with socket.create_connection(("127.0.0.1", guarded.port), timeout=30) as silent:
        silent.sendall(sent.replace("PATH", table.path).encode())
        assert table.move("L", 0, "B@c3").status_code == 200
        began = time.monotonic()
        with suppress(ConnectionResetError):
            while silent.recv(65536):
                assert time.monotonic() - began < 30


@pytest.mark.parametrize("path", ["/api/games", "/ui/board/study?game=hue"])
def test_a_request_that_is_cut_off_leaves_no_traceback_in_the_log(guarded, path):
    with socket.create_connection(("127.0.0.1", guarded.port), timeout=30) as cut:
        head = f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n"
        cut.sendall(head.encode() + b"{")
        cut.shutdown(socket.SHUT_WR)
        assert cut.recv(1) == b""
    assert guarded.http.get("/api/lobby").status_code == 200
    assert "Traceback" not in guarded.errors()


@pytest.mark.parametrize("header", ["X-Forwarded-For", "Forwarded"])
def test_metrics_are_not_served_through_a_proxy(server, header):
    assert server.http.get("/metrics", headers={header: "127.0.0.1"}).status_code == 404


def test_metrics_count_without_naming_games(server):
    table = server.create("hue", **TWO)
    table.move("L", 0, "B@c3")
    text = server.http.get("/metrics").text
    assert 'pipworks_events_total{type="move"}' in text
    assert 'pipworks_request_seconds_count{route="play_move",status="200"}' in text
    assert table.id not in text
    assert server.http.get("/health").json() == {"status": "ok"}


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(server, tmp_path):
    """Its requests go to a real game, with real tokens."""
    table = server.create("movers", assistance=True, **FOUR | {"LM": "open"})
    (tmp_path / "schemathesis.toml").write_text(
        f"""
        headers = {{ Authorization = "Bearer {",".join(table.tokens.values())}" }}
        [parameters]
        game_id = "{table.id}"
        """
    )
    table.claim("LM")
    checks = "not_a_server_error,response_schema_conformance,content_type_conformance"
    options = ("--checks", checks, "--phases", "examples,coverage,fuzzing")
    options += ("--max-examples", 15, "--seed", 1)
    command = [sys.executable, "-m", "schemathesis.cli", "run"]
    done = run(f"{server.url}/openapi.json", *options, command=command, cwd=tmp_path)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize(
    "terms",
    [
        {"names": {"L": "a" + "\u0301\u0316" * 32_000}},
        {"names": dict.fromkeys(map(str, range(50_000)), 1)},
        {"clock": dict.fromkeys(map(str, range(50_000)), 1)},
    ],
    ids=["a name", "names", "a clock"],
)
def test_a_field_past_its_limit_is_refused_as_such(server, terms):
    refusal = server.http.post("/api/games", json={"game": "hue", "seats": TWO, **terms})
    assert (refusal.status_code, refusal.json()["code"]) == (422, "over_limit")


def test_headers_with_no_end_are_refused(guarded):
    with socket.create_connection(("127.0.0.1", guarded.port), timeout=30) as client:
        client.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"a" * 70_000)
        assert b"at most 64 KB" in client.recv(4096)


def test_waiting_bot_work_is_limited_for_each_client(guarded):
    """It comes last, since its games think on for as long as the server lasts."""
    bots = dict.fromkeys(TWO, "bot:master")
    assert [create_from(guarded, "127.0.0.4", bots).status_code for _ in range(3)] == [
        201,
        201,
        429,
    ]
    assert create_from(guarded, "127.0.0.4").status_code == 201
    assert create_from(guarded, "127.0.0.5", {"L": "human", "D": "bot:club"}).status_code == 201
