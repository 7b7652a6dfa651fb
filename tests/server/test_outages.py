"""Kills, full disks and lost databases."""

import os
import random
import signal
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from tests.support.commands import invoke
from tests.support.servers import FOUR, TWO, new_database, serving, wait_for

pytestmark = pytest.mark.slow
KILLS = int(os.environ.get("PIPWORKS_KILLS", 3))


def play_until_cut_off(table, rng, acknowledged, unanswered):
    """Notes every state that the server vouches for, and the move that got no answer."""
    with suppress(httpx.TransportError):
        while (state := table.state())["status"] == "playing":
            acknowledged[state["event"]] = state["position"]
            if state["seat"] in table.tokens:
                unanswered[:] = [state["seat"], state["ply"], rng.choice(state["moves"])]
                answer = table.move(*unanswered)
                assert answer.status_code == 200
                acknowledged[answer.json()["event"]] = answer.json()["position"]
                unanswered.clear()


def check_after_restart(table, acknowledged, unanswered):
    if unanswered:  # It may or may not have been stored. Either way it ends up played once.
        assert table.move(*unanswered).status_code == 200
        unanswered.clear()
    events = table.events()
    assert {n: events[n - 1]["position"] for n in acknowledged} == acknowledged
    for kind, first in (("move", 1), ("roll", 0)):
        plies = [event["ply"] for event in events if event["type"] == kind]
        assert plies == list(range(first, first + len(plies)))


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_hard_kills_at_random_moments_lose_and_double_nothing(database_url):
    rng, games = random.Random(1), []
    kinds = [("movers(board=large)", FOUR), ("hue", TWO), ("movers", FOUR | {"LB": "bot:novice"})]
    for kill in range(KILLS + 1):
        with serving(database_url) as server:
            for table, *notes in games:
                table.server = server
                check_after_restart(table, *notes)
            games = [game for game in games if game[0].state()["status"] == "playing"]
            if kill == KILLS:
                for table, *_ in games:
                    wait_for(lambda t=table: t.state()["seat"] in t.tokens or t.state()["result"])
                return
            for game, seats in kinds:
                if game not in [table.created["game"] for table, *_ in games]:
                    games.append((server.create(game, **seats), {}, []))
            players = [
                threading.Thread(target=play_until_cut_off, args=(table, rng, *notes))
                for table, *notes in games
            ]
            for player in players:
                player.start()
            wait_for(lambda each=games: all(acknowledged for _, acknowledged, _ in each))
            time.sleep(rng.uniform(0.05, 1.5))
            server.kill()
            for player in players:
                player.join()


def test_downtime_is_charged_to_nobody(database_url):
    with serving(database_url) as server:
        table = server.create("hue", clock={"minutes": 1}, **TWO)
        wait_for(lambda: table.state()["clocks"]["L"] < 59)
        asked, before = time.monotonic(), table.state()["clocks"]["L"]
        server.kill()
    time.sleep(3)
    with serving(database_url) as table.server:
        charged = before - table.state()["clocks"]["L"]
        assert -1 < charged < time.monotonic() - asked - 3
        wait_for(lambda: table.state()["clocks"]["L"] < before - 1)


def refused_and_then_played(table, mend):
    before = table.created["ply"]
    answer = table.move("L", before, "B@c3")
    assert (answer.status_code, answer.json()["code"]) == (503, "storage_unavailable")
    assert table.server.http.get("/health").status_code == 503
    mend()
    assert table.state()["ply"] == before
    assert table.move("L", before, "B@c3").status_code == 200
    wait_for(lambda: table.state()["ply"] == before + 2)
    assert [event["number"] for event in table.events()] == [1, 2, 3]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_full_disk_gives_503_and_play_goes_on_afterwards(tmp_path):
    import resource

    with serving(tmp_path / "games.db") as server:
        table, pid = server.create("hue", L="human", D="bot:novice"), server.process.pid
        usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
        full = (tmp_path / "games.db-wal").stat().st_size
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (full, usual[1]))
        assert table.state()["ply"] == 0
        refused_and_then_played(table, lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, usual))


def test_a_database_file_that_vanishes_acknowledges_nothing(tmp_path):
    with serving(tmp_path / "here" / "games.db") as server:
        table = server.create("hue", L="human", D="bot:novice")
        (tmp_path / "here").rename(tmp_path / "gone")
        refused_and_then_played(table, lambda: (tmp_path / "gone").rename(tmp_path / "here"))


def test_a_lost_postgresql_gives_503_and_play_goes_on_afterwards(request, postgres, tmp_path):
    with serving(new_database("postgresql", request, tmp_path)) as server:
        table = server.create("hue", L="human", D="bot:novice")
        postgres.crash()
        refused_and_then_played(table, postgres.start)


def test_a_stalled_postgresql_gives_503_in_time_and_is_nobodys_absence(request, postgres, tmp_path):
    with serving(new_database("postgresql", request, tmp_path), "--absence", 3600) as server:
        table = server.create("hue", **TWO)
        postgres.signal(signal.SIGSTOP)
        try:
            # The client gives up at the stated time, which would fail the test.
            with httpx.Client(base_url=server.url, timeout=15, trust_env=False) as http:
                paths = ["/health", table.path, "/api/lobby"] * 20
                with ThreadPoolExecutor(len(paths)) as pool:
                    assert {each.status_code for each in pool.map(http.get, paths)} == {503}
            last_refused = time.monotonic()
            assert table.move("L", 0, "B@c3").status_code == 503
        finally:
            postgres.signal(signal.SIGCONT)
        wait_for(lambda: server.http.get("/health").status_code == 200)
        choices = server.call("tables/choices", game_id=table.id, offered=[table.tokens["D"]])
        away = 3600 - max(each["wait"] for each in choices.json())
        assert away <= time.monotonic() - last_refused
        assert table.move("L", 0, "B@c3").status_code == 200


def test_a_restart_is_nobodys_absence(tmp_path):
    with serving(tmp_path / "games.db") as server:
        table = server.create("hue", **TWO)
    with closing(sqlite3.connect(tmp_path / "games.db")) as db, db:
        db.execute("UPDATE events SET at = at - 3600")
    with serving(tmp_path / "games.db") as table.server:
        too_soon = table.send("PUT", "seats/L", "D", player="bot:club")
        assert "may yet come back" in too_soon.json()["detail"]


@pytest.mark.skipif(os.name == "nt", reason="needs signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_a_stop_signal_leaves_every_game_in_the_one_file(tmp_path, name):
    signal.signal(signal.SIGHUP, signal.SIG_DFL)  # Under nohup, the server would ignore it too.
    with serving(tmp_path / "here" / "games.db") as server:
        table = server.create("hue", **TWO)
        with table.socket():
            server.process.send_signal(getattr(signal, name))
            assert server.process.wait(30) == 0
    assert [path.name for path in (tmp_path / "here").iterdir()] == ["games.db"]
    assert table.id in invoke("games", "list", "--db", tmp_path / "here" / "games.db").stdout


def test_a_killed_servers_database_restores_whole(tmp_path):
    with serving(tmp_path / "games.db") as server:
        for _ in range(7):
            server.create("hue", **TWO)
        server.kill()
    assert (tmp_path / "games.db-wal").stat().st_size
    assert (
        "Restored 7" in invoke("restore", tmp_path / "games.db", "--db", tmp_path / "new.db").stdout
    )
