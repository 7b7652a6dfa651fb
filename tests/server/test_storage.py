import asyncio
import functools
import json
import os
import random
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from operator import methodcaller
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select

from pipworks.app.tables import seats
from pipworks.app.tables.store import act
from pipworks.core import limits
from pipworks.core.dice import faces
from pipworks.games.movers.rules.rolls import roll_showing
from pipworks.play.actions import Player
from pipworks.play.table import Table
from pipworks.server.errors import StorageError
from pipworks.server.runtime.bot_turns import BotTurns
from pipworks.server.runtime.group_commit import GroupCommit
from pipworks.server.runtime.quotas import Quotas
from pipworks.server.settings import Settings
from pipworks.server.storage import schema
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from pipworks.server.tables.seats import hand_over_seat
from tests.support.servers import FOUR, TWO, Server, wait_for

pytestmark = pytest.mark.slow


def test_the_migrations_build_the_schema(database_url):
    with closing(Database(database_url)) as database, database.reading() as db:
        assert compare_metadata(MigrationContext.configure(db), schema.metadata) == []


def test_a_games_summary_is_its_log_summed_up(database_url):
    with closing(Database(database_url)) as database:
        tables, rng = TableStore(database), random.Random(1)
        made = seats.create_game(
            tables, None, game="movers", seats=FOUR, names={"LB": "Bo"}, assistance=True
        )
        table, tokens = tables.get(made.id).table, list(made.tokens.values())
        for _ in range(12):
            move = str(rng.choice(table.position.moves()))
            table = act(tables, table.id, tokens, methodcaller("move", table.ply, move)).table
        act(tables, table.id, tokens, Player.take_back)
        hand_over_seat(tables, Settings(), tokens, table.id, "DB", "bot:club")
        table = act(
            tables, table.id, [made.tokens["LB"]], methodcaller("set_resigning", True)
        ).table
        log = tables.events(table.id, 0, table.event)
        summed = functools.reduce(Table.after, log, Table(id=table.id, game_text="movers"))
        assert summed == tables.get(table.id).table == table


def test_a_game_stops_unfinished_at_the_move_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1)
    with closing(Database(str(tmp_path / "games.db"))) as database:
        tables = TableStore(database)
        made = seats.create_game(tables, None, game="hue", seats=TWO)
        game_id = made.id
        table = act(tables, game_id, [made.tokens["L"]], methodcaller("move", 0, "B@c3")).table
        assert (table.status, table.result) == ("stopped", None)
        stored, log = tables.history(game_id)
        assert '[Termination "move limit"]\n[Result "*"]' in str(stored.record(log))


def test_a_kill_loses_no_move_roll_or_seat_and_the_computer_goes_on(database_url):
    serve, rng = ("serve", "--port", 0, "--db", database_url), random.Random(1)
    with Server(*serve) as server:
        people = server.create("movers", **FOUR)
        for _ in range(8):
            acknowledged = people.play_any(rng)
        mixed = server.create("hue", L="human", D="bot:master")
        assert mixed.move("L", 0, "B@c3").status_code == 200
        server.kill()
    with Server(*serve) as people.server:
        mixed.server = people.server
        assert people.state() == acknowledged
        assert people.play_any(rng)["ply"] > acknowledged["ply"]
        wait_for(lambda: mixed.state()["ply"] == 2)
        assert "1. B@c3 " in mixed.record()


def test_the_computers_move_owes_nothing_to_the_dice_to_come(tmp_path, monkeypatch):
    """Two games alike but for the secret that fixes the rolls, once the first roll is made."""

    async def ask(tables, game_id):
        async def run(*question):
            asked.append(question)
            raise asyncio.CancelledError

        engines = SimpleNamespace(ready=lambda name: asyncio.sleep(0))
        queue = SimpleNamespace(run=run)
        commits = GroupCommit(tables, tables.on_change)
        BotTurns(commits, queue, engines, Quotas(Settings()), {}).wake(game_id)
        await asyncio.gather(
            *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
        )

    asked, same_opening = [], (s for s in map(str, range(999)) if roll_showing(faces(s, 0)) == "63")
    monkeypatch.setattr("pipworks.app.tables.store.new_game_id", lambda: "game")
    monkeypatch.setattr("pipworks.core.dice.new_secret", lambda: next(same_opening))
    for name in ("one.db", "other.db"):
        with closing(Database(str(tmp_path / name))) as database:
            tables = TableStore(database)
            seats.create_game(tables, None, game="movers", seats=dict.fromkeys(FOUR, "bot:club"))
            asyncio.run(ask(tables, "game"))
    assert len(asked) == 2
    assert asked[0] == asked[1]


def children_of(server):
    listed = subprocess.run(
        ["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"], capture_output=True
    )
    return [int(pid) for pid in listed.stdout.split()]


def is_running(pid):
    status = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return status.stdout.strip()[:1] not in ("", "Z")


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
def test_a_dead_worker_is_replaced_and_no_worker_outlives_the_server():
    with Server("serve", "--port", 0) as server:
        table = server.create("hue(size=6)", L="bot:novice", D="human")
        wait_for(lambda: table.state()["ply"] == 1)
        for worker in wait_for(lambda: children_of(server)):
            os.kill(worker, signal.SIGKILL)
        table.play_any(random.Random(1))
        wait_for(lambda: table.state()["ply"] == 3)
        workers = wait_for(lambda: children_of(server))
        server.kill()
        wait_for(lambda: not any(map(is_running, workers)))


def test_no_secret_is_shown_and_no_token_is_stored(database_url):
    with Server("serve", "--port", 0, "--db", database_url) as server:
        table, other = server.create("movers", public=True, **FOUR), server.create("movers", **FOUR)
        shown = [json.dumps([table.created, table.play_any(random.Random(1))]), table.record()]
        paths = (f"/games/{table.id}", "/", "/api/lobby", "/api/games", "/metrics")
        shown += [server.http.get(path).text for path in paths]
        shown += [json.dumps(table.events()), table.move("DM", 99, "pass").text, server.errors()]
    with closing(Database(database_url)) as database, database.reading() as db:
        secrets = dict(db.execute(select(schema.games.c.id, schema.games.c.dice_secret)).all())
        stored = {
            name: repr(db.execute(select(t)).all()) for name, t in schema.metadata.tables.items()
        }
    assert secrets[table.id] != secrets[other.id]
    assert secrets[table.id] not in "".join([*shown, stored["events"]])
    assert not any(t in "".join([*stored.values(), *shown[1:]]) for t in table.tokens.values())


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("my notes " * 100)
    with pytest.raises(StorageError, match=r"cannot open .*notes\.txt.*not a database"):
        Database(str(path))
    assert path.read_text() == "my notes " * 100


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    Database(str(tmp_path / "games.db")).close()
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="newer Pipworks"):
        Database(str(tmp_path / "games.db"))


@pytest.mark.skipif(os.name == "nt", reason="needs a script as the browser")
def test_pipworks_alone_opens_the_browser_and_keeps_its_port_when_it_can(tmp_path, data_folder):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(
        f"#!{sys.executable}\nimport sys\nopen({str(opened)!r}, 'w').write(sys.argv[1])\n"
    )
    browser.chmod(0o755)
    data_folder.mkdir()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        (data_folder / "port").write_text(str(taken.getsockname()[1]))
        with Server(BROWSER=str(browser)) as first:
            assert first.port != taken.getsockname()[1]
            assert wait_for(lambda: opened.exists() and opened.read_text()) == f"{first.url}/"
    with Server(BROWSER=str(browser)) as second:
        assert second.port == first.port
    assert (data_folder / "games.db").stat().st_mode & 0o077 == 0
