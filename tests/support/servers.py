"""Real server processes on loopback, and throwaway databases for them."""

import gzip
import json
import os
import re
import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

import httpx
import psutil
import psycopg
import pytest
from websockets.sync.client import connect

from tests.support.commands import PIPWORKS

TWO = {"L": "human", "D": "human"}
FOUR = dict.fromkeys(["DM", "LB", "LM", "DB"], "human")


def wait_for(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Server:
    may_crash = False

    def __init__(self, *arguments, command=PIPWORKS, cwd=None, **environment):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115 - closed in `stop`.
        self.process = subprocess.Popen(
            [*command, *map(str, arguments)],
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            cwd=cwd,
            env=os.environ | environment,
        )
        found = re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())
        assert found, self.errors()
        self.url, self.port = found[0], int(found[1])
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self.http.get("/static/icon.svg")

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        try:
            self.process.wait(20)
        finally:
            self.kill()
        self.process.stdout.close()
        with self._errors:
            assert self.may_crash or "Traceback" not in self.errors(), self.errors()

    def create(self, game, **parts):
        """Keywords in capitals are seats, and the rest the table's terms."""
        seats = {seat: parts.pop(seat) for seat in list(parts) if seat.isupper()}
        response = self.http.post("/api/games", json={"game": game, "seats": seats, **parts})
        assert response.status_code == 201, response.text
        return self.table(response.json())

    def call(self, operation, /, tokens=(), **arguments):
        """As a page does."""
        headers = {"Authorization": f"Bearer {','.join(tokens)}"} if tokens else {}
        return self.http.post(f"/ui/{operation}", json=arguments, headers=headers)

    def table(self, created):
        return ServedGame(self, created)


def serving(database_url, *more, **environment):
    return Server("serve", "--port", 0, "--db", database_url, *more, **environment)


class ServedGame:
    """One game, played over HTTP with the tokens that creating it gave."""

    def __init__(self, server, created):
        self.server, self.created = server, created
        self.id, self.tokens = created["id"], created["tokens"]
        self.path = f"/api/games/{self.id}"

    def state(self):
        return self.server.http.get(self.path).json()

    def send(self, method, route, seat, **json):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.server.http.request(
            method, f"{self.path}/{route}", headers=headers, json=json or None
        )

    def move(self, seat, ply, move, **more):
        return self.send("POST", "moves", seat, ply=ply, move=move, **more)

    def play_any(self, rng):
        state = self.state()
        response = self.move(state["seat"], state["ply"], rng.choice(state["moves"]))
        assert response.status_code == 200, response.text
        return response.json()

    def claim(self, seat, **json):
        json.setdefault("invitation", self.created.get("invitation"))
        response = self.server.http.post(f"{self.path}/seats/{seat}", json=json)
        self.tokens |= response.json().get("tokens", {})
        return response

    def on(self, server):
        """The same game, through another process."""
        return ServedGame(server, self.created)

    def socket(self, after=0, under="api", **options):
        address = f"ws://127.0.0.1:{self.server.port}/{under}/games/{self.id}/events?after={after}"
        return connect(address, proxy=None, **options)

    def events(self, after=0, last=None):
        with self.socket(after) as connection:
            wanted = range(after, last or self.state()["event"])
            return [json.loads(connection.recv(30)) for _ in wanted]

    def record(self):
        return self.server.http.get(f"{self.path}/record").text

    def link(self, *seats):
        return f"{self.server.url}/games/{self.id}#{','.join(self.tokens[s] for s in seats)}"


@contextmanager
def introduced(table, *seats):
    with table.socket(table.state()["event"]) as connection:
        connection.send(json.dumps({"tokens": [table.tokens[seat] for seat in seats]}))
        yield connection


def hear(connection, **wanted):
    while not (message := _read(connection.recv(30))).items() >= wanted.items():
        pass
    return message


def _read(data):
    if isinstance(data, str):
        return json.loads(data)
    update, _, views = data.partition(b"\n")
    return json.loads(update) | {"views": json.loads(gzip.decompress(views), object_hook=_unfolded)}


def _unfolded(value):
    if "rows" not in value:
        return value
    return [dict(zip(value["fields"], row, strict=True)) for row in value["rows"]]


@pytest.fixture(scope="session")
def postgres():
    """A PostgreSQL server that lasts for this run, on a socket in its `folder`."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not found or os.name == "nt":
        pytest.skip("PostgreSQL's server programs are not installed")
    programs = Path(found).resolve().parent
    user = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def call(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        def signal_all(number):
            """The server and each of its sessions."""
            server = psutil.Process(int(Path(folder, "data/postmaster.pid").read_text().split()[0]))
            for process in [server, *server.children()]:
                with suppress(psutil.NoSuchProcess):
                    process.send_signal(number)

        call("initdb", "--no-sync", "-U", "pipworks", "-A", "trust", "-E", "UTF8", "--locale=C")
        options = ("-l", f"{folder}/log", "-o", f"-k {folder} -c listen_addresses=")
        cluster = SimpleNamespace(
            folder=folder,
            start=lambda: call("pg_ctl", "start", *options),
            signal=signal_all,
            crash=lambda: call("pg_ctl", "stop", "-m", "immediate"),
        )
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()


def new_database(kind, request, folder, options=""):
    if kind == "sqlite":
        return f"sqlite:///{folder}/games.db"
    socket_folder, name = request.getfixturevalue("postgres").folder, f"test_{uuid.uuid4().hex}"
    with psycopg.connect(
        host=socket_folder, user="pipworks", dbname="postgres", autocommit=True
    ) as db:
        db.execute(f"CREATE DATABASE {name} {options}")
    return f"postgresql://pipworks@/{name}?host={socket_folder}"


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    return new_database(request.param, request, tmp_path)


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    url = new_database(request.param, request, folder)
    options = ("--absence", 1, "--contact", "host@example.org")
    with serving(url, *options, PIPWORKS_DATA=str(folder)) as running:
        running.database_url = url
        yield running


@pytest.fixture(autouse=True)
def _as_a_new_browser(request):
    """A cookie makes a player of a shared server's client, so none is left from another test."""
    for name in {"server", "served"} & {*request.fixturenames}:
        request.getfixturevalue(name).http.cookies.clear()
