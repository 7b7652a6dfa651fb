"""What keeps a server small and fair for a long time: allowances, pauses, and removing games."""

import math
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import func, insert, select, update

from pipworks.app.tables.playing import resign
from pipworks.app.tables.seats import create_game
from pipworks.app.tables.store import changing
from pipworks.play.clocks import Clock
from pipworks.play.table import CANCELLED
from pipworks.server.errors import TooManyError
from pipworks.server.runtime.bot_turns import MOST_UNWATCHED
from pipworks.server.storage import games, removal, schema
from pipworks.server.storage.clients import client
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tests.support.clubs import Club
from tests.support.commands import invoke
from tests.support.servers import FOUR, TWO, serving, wait_for

DAY = 24 * 3600
WAITING = {"L": "human", "D": "open"}
UNWINNABLE = (  # Every side that faces the centre needs a 12, which cannot be played.
    "movers(board=custom:shut;2;1.2.3.4.5.6;"
    "d4e3.e2e3.e1e2.d1e1.c5d4.c1d1.a1b1.a1a2.a2a3.a3b4.b1c1.b4c5;d2:12.2.3.4.5.6;c2:1.12.3.4.5.6;"
    "b2:1.2.12.4.5.6;b3:1.2.3.12.5.6;c4:1.2.3.4.12.6;d3:1.2.3.4.5.12)"
)


@pytest.fixture
def store(database_url):
    with closing(Database(database_url)) as database:
        yield TableStore(database)


@contextmanager
def sent_by(address):
    token = client.set(address)
    yield
    client.reset(token)


def made(store, seats=TWO, **terms):
    return create_game(store, None, game="hue(size=6)", seats=seats, **terms)


def stopped(store, game_id, reason):
    with changing(store, game_id) as change:
        change.referee.stop(reason)
    return game_id


def age(store, game_ids, days):
    with store.database.writing() as db:
        older = update(schema.games).values(updated_at=schema.games.c.updated_at - days * DAY)
        db.execute(older.where(schema.games.c.id.in_(game_ids)))


def stored_ids(store):
    with store.database.reading() as db:
        return set(db.scalars(select(schema.games.c.id)))


def test_a_flood_of_tables_pushes_nobody_elses_out_of_the_lobby(store, monkeypatch):
    monkeypatch.setattr(games, "MOST_IN_LOBBY", 60)
    with sent_by("192.0.2.1"):
        real, live = made(store, WAITING, public=True).id, made(store, public=True).id
    with sent_by("192.0.2.2"):
        flood = [made(store, WAITING, public=True).id for _ in range(60)]
        for _ in range(11):
            made(store, public=True)
        with pytest.raises(TooManyError, match="60 public tables"):
            made(store, WAITING, public=True)
        assert made(store, WAITING).status == "waiting"
    waiting, playing = ([each.table.id for each in shown] for shown in store.lobby().values())
    assert (len(waiting), waiting[:2], playing[1]) == (50, [flood[-1], real], live)
    assert flood[0] in waiting


def test_tables_that_never_started_go_after_a_week(store):
    fresh, idle = (made(store, WAITING).id for _ in range(2))
    cancelled = stopped(store, made(store, WAITING).id, CANCELLED)
    begun, abandoned = made(store).id, stopped(store, made(store).id, "abandoned")
    unattended = made(store, clock=Clock(days=3), clock_waits=True).id
    age(store, [idle, unattended, cancelled, begun, abandoned], 7.01)
    age(store, [fresh], 6.99)
    assert removal.remove_unstarted(store.database) == 3
    assert stored_ids(store) == {fresh, begun, abandoned}


@pytest.mark.parametrize("is_of_an_earlier_release", [False, True])
def test_deleting_old_games_spares_the_rest_and_frees_their_space(
    store, database_url, tmp_path, is_of_an_earlier_release
):
    file = tmp_path / "games.db"
    if is_of_an_earlier_release:
        if not file.exists():
            return
        with closing(sqlite3.connect(file)) as db:
            db.executescript("PRAGMA auto_vacuum=NONE; VACUUM")
    old, recent, under_way = (made(store) for _ in range(3))
    for each in (old, recent):
        resign(store, [each.tokens["L"]], each.id)
    age(store, [old.id, under_way.id], 31)
    with store.database.writing() as db:
        line = {"game_id": old.id, "seat": "L", "text": "x" * 1000}
        db.execute(insert(schema.chat), [line | {"line": n} for n in range(3000)])

    def on_disk():
        if file.exists():
            return sum(path.stat().st_size for path in tmp_path.glob("games.db*"))
        with store.database.reading() as db:
            return db.scalar(select(func.pg_database_size(func.current_database())))

    before = on_disk()
    done = invoke("games", "delete", "--older-than", 30, "--db", database_url)
    assert done.stdout.startswith("Deleted 1 game.\nThe database took"), done.stderr
    assert stored_ids(store) == {recent.id, under_way.id}
    assert on_disk() < before - 2_500_000


def test_a_club_keeps_its_results_and_any_game_that_it_has_yet_to_score(store):
    scored, unscored = made(store), made(store)
    club = {"id": "c", "name": "C", "invitation": "", "created_at": 0, "term_began": 0}
    with store.database.writing() as db:
        db.execute(insert(schema.clubs), club | {"version": 0})
        for each, result in ((scored, "dark"), (unscored, None)):
            pairing = {"id": each.id, "game_id": each.id, "club_id": "c", "result": result}
            db.execute(
                insert(schema.club_games).values(game="hue", light="a", created_at=0), pairing
            )
    for each in (scored, unscored):
        resign(store, [each.tokens["L"]], each.id)
    assert (removal.remove_over(store.database, 0), stored_ids(store)) == (1, {unscored.id})
    with store.database.reading() as db:
        assert set(db.scalars(select(schema.club_games.c.result))) == {"dark", None}


@pytest.mark.parametrize("given", [(), ("abc", "--older-than", 1), ("--older-than", "nan")])
def test_deleting_takes_ids_or_an_age(given):
    done = invoke("games", "delete", *given)
    assert (done.returncode, "--older-than" in done.stderr) == (2, True)


def test_expiring_takes_a_number_of_days():
    done = invoke("games", "expire", "--days", "nan")
    assert (done.returncode, "--days" in done.stderr) == (2, True)


@pytest.fixture(scope="module")
def small_server(tmp_path_factory):
    file = tmp_path_factory.mktemp("small") / "games.db"
    with serving(file, "--megabytes-a-day", 0.2) as server, closing(sqlite3.connect(file)) as db:
        server.db = db
        yield server


def come_from(server, address):
    server.http.headers["X-Forwarded-For"] = address


@pytest.mark.slow
def test_past_its_allowance_a_client_begins_nothing_and_at_twice_that_stores_nothing(small_server):
    server, line = small_server, "語" * 300
    come_from(server, "192.0.2.1")
    table = server.create("hue", **TWO)
    while (new := server.http.post("/api/players", json={"name": "Ada"})).status_code == 201:
        assert table.send("POST", "chat", "L", text=line).status_code == 200
    assert (new.status_code, "0.2 MB a day" in new.json()["detail"]) == (429, True)
    assert server.http.post("/api/games", json={"game": "hue", "seats": TWO}).status_code == 429
    assert table.move("L", 0, "B@c3").status_code == 200
    while table.send("POST", "chat", "L", text=line).status_code == 200:
        pass
    assert table.move("D", 1, "B@f6").status_code == 429
    come_from(server, "192.0.2.2")
    assert table.move("D", 1, "B@f6").json()["ply"] == 2


@pytest.mark.slow
def test_past_its_allowance_a_client_still_ends_a_game_that_counts_for_a_ladder(small_server):
    server = small_server
    club = Club(server, "Ada", "Ben")
    ada, ben = club.people
    table = ben.claim(ada.create("hue", L="human", D="open"), "D")
    come_from(server, "192.0.2.5")
    while server.http.post("/api/games", json={"game": "hue", "seats": TWO}).status_code == 201:
        table.send("POST", "chat", "L", text="語" * 300)
    assert table.send("POST", "resignation", "L").status_code == 200
    assert [each["player"] for each in club.state()["ladders"]["hue"]] == [ben.id, ada.id]


@pytest.mark.slow
def test_a_game_pauses_unless_it_is_followed_or_polled_and_its_watcher_pays(small_server):
    server = small_server
    come_from(server, "192.0.2.3")
    table = server.create(UNWINNABLE, public=True, **dict.fromkeys(FOUR, "bot:novice"))

    def paused_after(moves):
        """How many the computer has then chosen."""
        query = """
            SELECT count(*) FROM events JOIN games ON id = game_id
            WHERE id = ? AND lease = ? AND json_extract(details, '$.move') != 'pass'
            GROUP BY id HAVING count(*) > ?"""
        return wait_for(lambda: server.db.execute(query, (table.id, math.inf, moves)).fetchone())[0]

    assert paused_after(0) == MOST_UNWATCHED
    assert server.http.get("/api/lobby").json()["playing"] == []
    assert table.state()["status"] == table.state()["status"] == "playing"
    assert paused_after(MOST_UNWATCHED) == 2 * MOST_UNWATCHED
    with table.socket(additional_headers={"X-Forwarded-For": "192.0.2.4"}, max_queue=None):
        assert paused_after(2 * MOST_UNWATCHED) > 3 * MOST_UNWATCHED
    assert server.http.post("/api/games", json={"game": "hue", "seats": TWO}).status_code == 201
    come_from(server, "192.0.2.4")
    assert server.http.post("/api/games", json={"game": "hue", "seats": TWO}).status_code == 429
