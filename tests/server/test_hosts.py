"""What hosts really run in front of a server, and behind it."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import httpx
import psycopg
import pytest
from starlette.applications import Starlette
from starlette.routing import Mount

import pipworks
from pipworks.core import processes
from pipworks.server.addresses import checked
from pipworks.server.errors import StorageError
from pipworks.server.http.assets import Assets
from pipworks.server.settings import Settings
from pipworks.server.storage.address import name_of, parse_address
from pipworks.server.storage.database import Database
from tests.support.commands import invoke, run
from tests.support.servers import TWO, new_database, serving, wait_for

pytestmark = pytest.mark.slow
NAME = "Ада 😀"


def plays_races_and_chats(url):
    with serving(url) as server:
        table = server.create("hue", names={"L": NAME}, **TWO)
        with ThreadPoolExecutor(8) as pool:
            racing = pool.map(lambda n: table.move("L", 0, f"R@a{n}"), range(1, 9))
        assert sorted(answer.status_code for answer in racing) == [200] + [409] * 7
        assert table.send("POST", "chat", "L", text=f"{NAME} \\u00e9").status_code == 200
        assert table.send("GET", "chat", "D").json()[0]["text"] == f"{NAME} \\u00e9"
        assert table.state()["names"]["L"] == NAME


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgresql_serves_in_any_encoding_and_isolation(request, postgres, tmp_path, encoding):
    url = new_database("postgresql", request, tmp_path, f"ENCODING '{encoding}' TEMPLATE template0")
    with psycopg.connect(url, autocommit=True, client_encoding="utf8") as db:
        db.execute(
            f"ALTER DATABASE {db.info.dbname} SET default_transaction_isolation = 'repeatable read'"
        )
    plays_races_and_chats(url)


@pytest.fixture
def pooled(request, postgres, tmp_path):
    """A database's address through a PgBouncer with its stock settings, and so 20 connections."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        pytest.skip("PgBouncer is not installed")
    url, folder = new_database("postgresql", request, tmp_path), Path(postgres.folder)
    (folder / "users").write_text('"pipworks" ""\n')
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={folder}\n[pgbouncer]\nunix_socket_dir = {folder}\n"
        f"auth_type = trust\nauth_file = {folder}/users\n"
    )
    user = "postgres" if os.geteuid() == 0 else None
    with subprocess.Popen([program, "-q", folder / "pgbouncer.ini"], user=user) as pooler:
        try:
            wait_for((folder / ".s.PGSQL.6432").exists)
            yield f"{url}&port=6432"
        finally:
            pooler.terminate()


def test_stock_pgbouncer_serves_and_whoever_finds_it_full_is_told_so(pooled):
    plays_races_and_chats(pooled)
    with ExitStack() as held:
        for _ in range(3):
            held.enter_context(closing(Database(pooled, connections=Settings().connections)))
        assert invoke("games", "list", "--db", pooled).returncode == 0
        held.enter_context(closing(Database(pooled, connections=Settings().connections)))
        done = invoke("games", "list", "--db", pooled)
        assert (done.returncode, "fewer --connections" in done.stderr) == (1, True)


def test_other_work_leaves_a_postgresql_connection_for_moves(request, postgres, tmp_path):
    url = new_database("postgresql", request, tmp_path)
    with closing(Database(url, connections=3)) as database, database.reading():
        with pytest.raises(StorageError, match="is busy"), database.reading():
            pass
        database.put_thread_first()
        with database.reading() as db:
            assert db.exec_driver_sql("SELECT 1").scalar() == 1


def test_postgresql_is_reached_by_libpqs_keywords_past_a_dead_host(request, postgres, tmp_path):
    name = parse_address(new_database("postgresql", request, tmp_path))["dbname"]
    address = f"host={tmp_path},{postgres.folder} user=pipworks password='se cret' dbname={name}"
    with serving(address, cwd=tmp_path) as server:
        assert server.create("hue", **TWO).move("L", 0, "B@c3").status_code == 200
        assert "cret" not in server.process.stdout.readline()
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("address", "name"),
    [
        ("host=db password=secret dbname=games", "postgresql://db/games"),
        (" sslmode=require  dbname = games password=secret", "postgresql:///games"),
        ("postgres://ada:secret@one:1,two:2/games", "postgresql://ada@one,two:1,2/games"),
        ("postgresql://ada:secret@one,two/games", "postgresql://ada@one,two/games"),
        ("postgresql://%2Frun%2Fdb/games", "postgresql:///run/db/games"),
        ("postgresql+psycopg://ada:sec/ret,%40@one/games", "postgresql://ada@one/games"),
        ("postgresql:///games?host=one:1&host=two:2", "postgresql://one,two:1,2/games"),
    ],
)
def test_an_address_is_read_as_libpq_does_and_shown_without_its_password(address, name):
    assert name_of(parse_address(address)) == name


def test_a_file_may_have_an_equals_sign_and_a_bad_address_is_not_repeated():
    assert parse_address("season=2.db").name == "season=2.db"
    with pytest.raises(pipworks.ParseError) as refusal:
        parse_address("host=db password=my secret")
    assert "secret" not in str(refusal.value)


def raw(server, *parts):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        for part in parts:
            connection.sendall(part.encode())
        return b"".join(iter(lambda: connection.recv(65536), b"")).decode()


@pytest.mark.parametrize("path", ["/health", "/", "/api/lobby", "/static/icon.svg", "/nothing"])
def test_head_answers_as_get_does_with_no_body(server, path):
    head, got = (server.http.request(method, path) for method in ("HEAD", "GET"))
    assert (head.status_code, head.content) == (got.status_code, b"")
    assert head.headers["Content-Type"] == got.headers["Content-Type"]


def test_a_script_is_sent_compressed_or_plain_and_again_only_if_it_has_changed(tmp_path):
    (script := tmp_path / "page.js").write_text("one")
    app = httpx.ASGITransport(Starlette(routes=[Mount("/static", Assets(tmp_path))]))

    def ask(method="GET", **headers):
        client = httpx.AsyncClient(transport=app, headers=headers)
        return asyncio.run(client.request(method, "http://here/static/page.js"))

    first, plain = ask(), ask(**{"Accept-Encoding": "identity"})
    assert first.headers["Content-Type"].startswith("text/javascript")
    assert [each.headers.get("Content-Encoding") for each in (first, plain)] == ["gzip", None]
    assert first.text == plain.text == "one"
    known = {"If-None-Match": first.headers["ETag"]}
    assert (ask(**known).status_code, ask("POST").status_code) == (304, 405)
    script.write_text("two")
    os.utime(script, (0, 0))
    assert ask(**known).text == "two"
    script.unlink()
    assert ask().status_code == 404


def test_a_health_check_needs_no_host(server):
    assert raw(server, "GET /health HTTP/1.0\r\n\r\n").startswith("HTTP/1.1 200")


@pytest.mark.parametrize("is_chunked", [False, True])
def test_a_post_that_offers_http2_keeps_its_body_and_its_connection(server, is_chunked):
    body = json.dumps({"game": "hue", "seats": TWO})
    framing = "Transfer-Encoding: chunked" if is_chunked else f"Content-Length: {len(body)}"
    head = (
        "POST /api/games?a=%20 HTTP/1.1\r\nHost: localhost\r\n"
        "Connection: Upgrade, HTTP2-Settings\r\n"
        f"Upgrade: h2c\r\nHTTP2-Settings: AA\r\nContent-Type: application/json\r\n{framing}\r\n\r\n"
    )
    body = f"{len(body):x}\r\n{body}\r\n0\r\n\r\n" if is_chunked else body
    last = "GET /health HTTP/1.1\r\nConnection: close\r\n\r\n"
    answers = raw(server, head + body[:9], body[9:], head, body, last)
    assert (answers.count("HTTP/1.1 201"), answers.count("HTTP/1.1 200")) == (2, 1)


@pytest.mark.parametrize(
    ("given", "trusted"),
    [
        ("localhost", "127.0.0.1"),
        ("10.0.0.1/24", "10.0.0.0/24"),
        ("127.0.0.2, 127.0.0.3", "127.0.0.3/32"),
        ("[::1]", "::1/128"),
    ],
)
def test_a_proxy_is_trusted_however_it_is_written(given, trusted):
    assert trusted in checked(Settings(trusted_proxies=(given,)), ()).trusted_proxies


def test_a_trusted_proxy_is_believed_and_one_that_can_match_nothing_is_refused(tmp_path):
    limits = ("--trust-proxy", "127.0.0.9,localhost", "--games-an-hour", 1)
    with serving(tmp_path / "games.db", *limits) as server:
        for client in ("127.0.0.2", "127.0.0.3"):
            asked = {"json": {"game": "hue", "seats": TWO}, "headers": {"X-Forwarded-For": client}}
            assert server.http.post("/api/games", **asked).status_code == 201
    assert "is none of them" in run("serve", "--trust-proxy", "10.0.0.1..9").stderr


def test_a_public_address_needs_its_scheme():
    done = run("serve", "--public-url", "games.example")
    assert (done.returncode, "must be like https://" in done.stderr) == (1, True)


def test_a_name_is_allowed_however_it_is_written():
    given = Settings(allowed_hosts=("One.example:8080,https://two.example/", "bücher.example"))
    assert checked(given, ()).allowed_hosts == (
        "one.example",
        "two.example",
        "xn--bcher-kva.example",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_workers_are_counted_by_the_cores_allowed_and_by_windows_limit(monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {3, 5, 7})
    assert (processes.usable_cores(), processes.possible_workers(64)) == (3, 64)
    monkeypatch.setattr(sys, "platform", "win32")
    assert processes.possible_workers(64) == 61
