"""The static site: its Python called directly, and a build of it behind a plain host."""

import io
import json
import time
from contextlib import contextmanager

import httpx
import pytest
from filelock import FileLock

from pipworks.core.serialization import to_json
from pipworks.site.build import build_site
from pipworks.site.worker.addresses import located
from pipworks.site.worker.main import answer
from pipworks.site.worker.saves import Save
from tests.support.servers import Server, Table
from tools.serving import PYODIDE, PlainFiles, a_static_host

SUB_PATH = "some one/games"
SITE = {"assets": "static", "server": None, "pdfs": {}, "python": {}}

# This is the store as version 1 of the database has it, whatever store.js comes to do.
_IN_STORE = """async (changed) => {
    const done = (request) => new Promise((resolve, reject) => {
        request.onsuccess = request.oncomplete = () => resolve(request.result);
        request.onerror = reject;
    });
    const opening = indexedDB.open("pipworks");
    opening.onupgradeneeded = () =>
        ["heads", "logs"].map((name) => opening.result.createObjectStore(name));
    const database = await done(opening);
    const change = database.transaction(["heads", "logs"], "readwrite");
    const [heads, logs] = ["heads", "logs"].map((name) => change.objectStore(name));
    for (const { head, log } of JSON.parse(changed)) {
        heads.put({ ...head, revision: Math.random() }, head.id);
        logs.put(log, head.id);
    }
    const [all] = await Promise.all([
        Promise.all([done(heads.getAll()), done(logs.getAll())]), done(change)]);
    database.close();
    if (changed !== "[]") new BroadcastChannel("pipworks").postMessage({});
    return JSON.stringify(all[0].map((head, n) => [head.id, { head, log: all[1][n] }]));
}"""


def in_store(page, changed=()):
    """A browser's games by id, once any changed ones have been put there."""
    return dict(json.loads(page.evaluate(_IN_STORE, json.dumps(list(changed)))))


class Worker:
    """The site's Python, with a dictionary for a store and a clock that is set by hand."""

    def __init__(self, games=(), now=1_800_000_000.0):
        self.games, self.now, self.changed = dict(games), now, []

    def send(self, method, route, tokens=(), file=b"", **sent):
        latest = sorted(self.games.items(), key=lambda game: -game[1]["head"]["updated_at"])
        message = {"method": method, "route": route, "json": sent, "seats": list(tokens)}
        message |= {"games": dict(latest), "site": SITE, "now": self.now}
        answered = json.loads(answer(json.dumps(message), file))
        self.changed = answered["changed"]
        self.games |= {game["head"]["id"]: game for game in self.changed}
        for game_id in answered["removed"]:
            del self.games[game_id]
        return httpx.Response(answered["status"], text=answered["body"])

    def create(self, game, **parts):
        seats = {seat: parts.pop(seat) for seat in list(parts) if seat.isupper()}
        return self.send("POST", "/api/games", game=game, seats=seats, **parts).json()["id"]

    def state(self, game_id):
        self.send("GET", f"/api/games/{game_id}")
        return json.loads(to_json(Save.read(self.games[game_id]).stored.state))

    def move(self, game_id, choose=min):
        state = self.state(game_id)
        move, route = choose(state["moves"]), f"/api/games/{game_id}/moves"
        return self.send("POST", route, [state["seat"]], ply=state["ply"], move=move)

    def record(self, game_id):
        return self.send("GET", f"/api/games/{game_id}/record").text

    def exported(self, progress=None, helped=()):
        (text,) = self.send("POST", "/ui/export", progress=progress, helped=helped).json()["texts"]
        return text

    def imported(self, text, encoding="utf-8"):
        return self.send("POST", "/ui/import", file=text.encode(encoding)).json()


class _ByServerRoutes(PlainFiles):
    """Sends a test that asks for a server's address to its file. The site's links never do."""

    def send_head(self):
        route = self.path.removeprefix("/" + SUB_PATH.replace(" ", "%20"))
        if route == "/blank":  # From which a test reaches the store.
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            return io.BytesIO(b'<!doctype html><link rel="icon" href="data:,">')
        if route in (self.path, "", "/") or "." in route.partition("?")[0]:
            return super().send_head()
        self.send_response(302)
        self.send_header("Location", self.path.removesuffix(route) + "/" + located(route))
        return self.end_headers()


class StaticSite:
    """Stands in for a `Server`, with the games of the browser that was opened last."""

    def __init__(self, url):
        self.url, self.page = url, None
        self.http = httpx.Client(
            base_url="http://site", transport=httpx.MockTransport(self._answer)
        )

    def games(self, changed=()):
        if not self.page.url.startswith(self.url):
            self.page.goto(f"{self.url}/blank")
        return in_store(self.page, changed)

    def _answer(self, request):
        worker = Worker(self.games(), time.time())
        seats = request.headers.get("authorization", "").removeprefix("Bearer ").split(",")
        route, sent = request.url.raw_path.decode(), json.loads(request.content or "{}")
        response = worker.send(request.method, route, seats, **sent)
        self.games(worker.changed)
        if not (response.is_success and response.text.startswith('{"id":')):
            return response
        body = response.json() | worker.state(response.json()["id"])
        return httpx.Response(201 if route == "/api/games" else 200, json=body)

    create = Server.create

    def table(self, created):
        return _StoredTable(self, created)


class _StoredTable(Table):
    def events(self, after=0):
        return json.loads(to_json(Save.read(self.server.games()[self.id]).events(after)))


@contextmanager
def hosting(folder, handler=_ByServerRoutes):
    """Under a sub-path."""
    with a_static_host(folder, SUB_PATH, handler) as url:
        yield StaticSite(url)


@pytest.fixture(scope="session")
def built_site(tmp_path_factory, worker_id):
    """One build serves every process of a run."""
    if not PYODIDE.exists():
        pytest.skip("Pyodide is not installed, which takes Node.js")
    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(f"{folder}.lock"):
        if not (folder / "service-worker.js").exists():
            build_site(folder, PYODIDE, with_pdfs=False)
    return folder
