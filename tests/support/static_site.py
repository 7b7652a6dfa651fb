"""The static site: its Python called directly, and a build of it behind a plain host."""

import io
import json
import time
from contextlib import contextmanager

import httpx
import pytest
from filelock import FileLock

from pipworks import locale
from pipworks.app.rendering import templates_in
from pipworks.locale.catalogues import own_name
from pipworks.site import build
from pipworks.site.worker.addresses import located
from pipworks.site.worker.main import answer
from tests.support.servers import ServedGame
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

    def _ask(self, request, file=b""):
        """As requests.js does, it hands over only what is wanted."""
        latest = dict(sorted(self.games.items(), key=lambda game: -game[1]["head"]["updated_at"]))
        ids, extent = [], None
        while True:
            games = {key: {"head": kept["head"]} for key, kept in latest.items() if extent}
            games |= {key: kept for key, kept in latest.items() if extent == "logs" or key in ids}
            store = {"games": games, "ids": ids, "extent": extent, "now": self.now}
            answered = json.loads(answer(json.dumps(request | {"store": store}), file))
            if not (wants := answered.get("wants")):
                break
            ids, extent = [*ids, wants.get("id")], wants.get("extent", extent)
        self.changed = answered["changed"]
        self.games |= {game["head"]["id"]: game for game in self.changed}
        for game_id in answered["removed"]:
            del self.games[game_id]
        return httpx.Response(answered["status"], text=answered["body"])

    def call(self, operation, /, tokens=(), file=b"", **arguments):
        return self._ask({"name": operation, "arguments": arguments, "tokens": [*tokens]}, file)

    def act(self, name, game_id, tokens=(), **arguments):
        return self.call(f"tables/{name}", tokens, game_id=game_id, **arguments)

    def get(self, address):
        return self._ask({"address": address, "site": SITE})

    def create(self, game, **parts):
        seats = {seat: parts.pop(seat) for seat in list(parts) if seat.isupper()}
        return self.call("tables/create", game=game, seats=seats, **parts).json()["id"]

    def state(self, game_id):
        """While a page shows the game, and so runs its clock."""
        self.act("news", game_id)
        return self.act("state", game_id).json()

    def move(self, game_id, choose=min):
        state = self.state(game_id)
        move = choose(state["moves"])
        return self.act("move", game_id, [state["seat"]], ply=state["ply"], move=move)

    def take_back(self, game_id, seats):
        return self.act("take-back", game_id, seats, ply=self.state(game_id)["ply"])

    def record(self, game_id):
        return self.act("record", game_id).json()

    def exported(self, progress=None, helped=()):
        (text,) = self.call("games/export", progress=progress, helped=helped).json()["texts"]
        return text

    def imported(self, text, encoding="utf-8"):
        return self.call("games/import", file=text.encode(encoding)).json()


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

    def games(self, changed=()):
        if not self.page.url.startswith(self.url):
            self.page.goto(f"{self.url}/blank")
        return in_store(self.page, changed)

    def call(self, operation, /, tokens=(), **arguments):
        worker = Worker(self.games(), time.time())
        response = worker.call(operation, tokens, **arguments)
        self.games(worker.changed)
        return response

    def create(self, game, **parts):
        seats = {seat: parts.pop(seat) for seat in list(parts) if seat.isupper()}
        return self.table(self.call("tables/create", game=game, seats=seats, **parts).json())

    def table(self, created):
        return _StoredGame(self, created)


class _StoredGame(ServedGame):
    def _call(self, name, tokens=(), **arguments):
        return self.server.call(f"tables/{name}", tokens, game_id=self.id, **arguments)

    def state(self):
        return self._call("state").json()

    def send(self, method, route, seat, **json):
        """Runs the operation that a server has at this route."""
        from pipworks.server.tables.routes import ROUTES

        name = ROUTES[f"{method} /games/{{game_id}}/{route}"]
        return self._call(name, [self.tokens[seat]], **json)

    def record(self):
        return self._call("record").json()

    def events(self, after=0):
        return self._call("news", after=after).json()["update"]["events"]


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
            build.build_site(folder, PYODIDE, with_pdfs=False)
    return folder


def having_the_image(built_site):
    """A script for a browser, after which Python starts from its memory image, and much sooner."""
    (image,) = built_site.glob("python/memory-*")
    return f'if (origin.startsWith("http")) localStorage["pipworks-image"] = "python/{image.name}"'


def part_in(path):
    return path.rpartition("/")[2].rpartition("-")[0]


def another_build(folder, built_site, server, stems=(), python=None):
    """With the first one's Python, unless another is given."""
    files = {part_in(path.name): path.read_bytes() for path in built_site.glob("python/*")}
    pdfs = build.printed(dict(stems), papers=["letter"], inks=["low"])
    files = build.site_files(PYODIDE, python or files, server, dict(stems), pdfs)
    build.write_site(folder, files)


def build_in(catalogues, folder, built_site, stems=()):
    """With these languages, which are files by their codes, in place of the shipped ones."""
    names = {"en": "English"} | {code: own_name(code) for code in catalogues}
    with pytest.MonkeyPatch.context() as patch:
        for module in (locale, build):
            patch.setattr(module, "catalogue_files", lambda: catalogues)
        patch.setattr(build, "language_names", lambda: names)
        another_build(folder, built_site, None, stems)
    locale.language_named.cache_clear()
    templates_in.cache_clear()
