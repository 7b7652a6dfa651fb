"""Tournaments on a server: whole events, people who come and go, rulings, files and kills."""

import csv
import io
import sqlite3
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

import pipworks
from tests.support.clubs import Club, ok
from tests.support.commands import run
from tests.support.players import Device
from tests.support.servers import serving, wait_for

NAMES = ["Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal"]
on_sqlite = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def test_a_swiss_is_paired_scored_and_finished_from_its_tables(server):
    club = Club(server, *NAMES[:5])
    event = club.tournament(game="movers-short", rounds=3)
    assert (event.state()["status"], event.state()["rounds"]) == ("open", [])
    first, second = event.pair()
    assert list(event.state()["rounds"][0][2]) == ["light"]
    table = ok(club.organiser.http.get(f"/api/games/{first['game']}"))
    assert (table["assistance"], table["clock"]) == (False, event.state()["clock"])
    assert sorted(club.by_id[first["light"]].games()[first["game"]]) == ["LB", "LM"]
    ok(club.resign(first, "light"))
    assert event.try_to_pair().status_code == 409
    ok(club.resign(second, "dark"))
    assert [each.get("result") for each in event.state()["rounds"][0]] == ["dark", "light", None]
    event.play_round()
    first, second = event.pair()
    ok(club.resign(first, "dark"))
    assert event.state()["status"] == "playing"
    ok(club.resign(second, "dark"))
    state = event.state()
    assert (state["status"], sum(event.points().values())) == ("finished", 9)
    assert len({each[-1]["light"] for each in state["rounds"]}) == 3
    assert sum(each["games"] for each in club.state()["ladders"][state["game"]]) == 12
    assert (
        event.try_to_pair().status_code == event.http.post(f"{event.path}/entry").status_code == 409
    )


@on_sqlite
def test_a_round_robin_makes_room_for_a_latecomer(server):
    club = Club(server, *NAMES[:4])
    event = club.tournament(club.people[:3], format="round-robin")
    games = event.play_round()
    event.enter(club.people[3])
    while event.state()["status"] != "finished":
        games += event.play_round()
    assert len({frozenset((each["light"], each["dark"])) for each in games}) == len(games) == 6


def test_leaving_and_coming_back_stalls_nothing_and_earns_nothing(server):
    club = Club(server, *NAMES[:4])
    event = club.tournament(rounds=4)
    first, second = event.pair()
    leaver = club.by_id[first["light"]]
    assert event.withdraw(leaver)["rounds"][0][0]["result"] == "dark"
    assert ok(leaver.http.get(f"/api/games/{first['game']}"))["result"]["winner"] == "dark"
    ok(club.resign(second, "dark"))
    event.play_round()
    event.enter(leaver)
    late = club.join(Device(server, "Late"))
    event.enter(late)
    assert (event.points()[leaver.id], event.points()[late.id]) == (0, 0)
    event.play_round()
    assert event.state()["rounds"][-1][-1]["light"] not in (leaver.id, late.id)
    for person in club.people[1:]:
        event.withdraw(person)
    assert "two players" in ok(event.try_to_pair(), 409)["detail"]
    assert (event.state()["status"], event.state()["waiting_for"]) == ("playing", "players")
    assert ok(event.http.patch(event.path, json={"rounds": 3}))["status"] == "finished"


@pytest.mark.slow
def test_whoever_does_not_come_loses_and_is_not_paired_again(server):
    club = Club(server, *NAMES[:6])
    event = club.tournament(rounds=3, clock={"minutes": 0.05})
    first, second, left_open = event.pair()
    for pairing, side in ((first, "dark"), (left_open, "light"), (left_open, "dark")):
        ok(club.by_id[pairing[side]].http.post(f"/api/games/{pairing['game']}/arrival"))
    wait_for(lambda: event.state()["waiting_for"] != "results")
    state = event.state()
    assert [(each["id"], each["result"]) for each in state["rounds"][0]] == [
        (first["id"], "dark"),
        (left_open["id"], "dark"),
    ]
    assert [each["id"] for each in state["void"]] == [second["id"]]
    assert ({*state["entrants"]}, sum(event.points().values())) == (
        {first["dark"], left_open["dark"]},
        2,
    )
    assert club.state()["ladders"] == {}


@on_sqlite
def test_real_boards_rulings_and_corrections_reach_the_standings_the_ladder_and_the_files(
    server, tmp_path
):
    club = Club(server, "=1+1", "@Zoë;-2", '<b>"Cy"')
    event = club.tournament(rounds=3)
    guest = club.call("add-guest", name="Gran", tournament=event.id)["id"]
    real, played = sorted(event.pair(), key=lambda each: bool(each["game"]))
    assert (real["game"], guest in real.values()) == (None, True)
    event.rule(real, "draw")
    ok(club.resign(played, "light"))
    event.rule(played, "light")
    assert [*event.points().values()] == [1, 0.5, 0.5, 0]
    assert next(iter(club.state()["ladders"].values()))[0]["player"] == played["light"]
    real, moved = sorted(event.pair(), key=lambda each: bool(each["game"]))
    club.call("real-board", pairing_id=moved["id"])
    assert ok(event.http.get(f"/api/games/{moved['game']}"))["stopped"] == "real board"
    event.rule(real, "light", no_show=True)
    assert event.try_to_pair().status_code == 409
    event.rule(moved, "dark")
    assert real["dark"] not in event.state()["entrants"]

    sheet = event.http.get(f"{event.path}/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert {row["name"] for row in rows} == {"'=1+1", "'@Zoë;'-2", '<b>"Cy"', "Gran"}
    assert [float(row["points"]) for row in rows] == [*event.points().values()]
    (tmp_path / "all.pip").write_bytes(event.http.get(f"{event.path}/games.pip").content)
    state, records = event.state(), pipworks.read_records(tmp_path / "all.pip")
    assert [(each.tags["Light"], each.result.winner or "draw") for each in records] == [
        (state["names"][each["light"]], each["result"])
        for games in state["rounds"]
        for each in games
    ]


@on_sqlite
@pytest.mark.slow
def test_the_computer_plays_at_the_fields_level_instead_of_a_bye(server):
    club = Club(server, *NAMES[:3])
    event = club.tournament([], computer=True)
    for person, level in zip(club.people, (450, 700, 1100), strict=True):
        ok(person.http.post(f"{event.path}/entry", json={"level": level}))
    first, odd = event.pair()
    assert (odd["dark"], odd["level"]) == ("computer", 700)
    assert ok(event.http.get(f"/api/games/{odd['game']}"))["seats"]["D"] == "bot:700"
    ok(club.resign(odd, "light"))
    ok(club.resign(first, "dark"))
    assert sorted(event.points().values()) == [0, 0, 1]
    assert odd["light"] not in str(club.state()["ladders"])
    again = event.pair()[-1]
    assert (odd["light"] in again.values(), again["level"]) == (False, 600)


@on_sqlite
@pytest.mark.slow
def test_two_hundred_may_enter_and_no_more(server):
    club = Club(server, "Ada")
    event = club.tournament()
    for number in range(199):
        club.call("add-guest", name=f"Guest {number}", tournament=event.id)
    late = club.join(Device(server, "Late"))
    assert ok(late.http.post(f"{event.path}/entry"), 422)["code"] == "over_limit"
    assert len(event.pair()) == 100


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
def test_two_processes_pair_a_round_once_and_a_kill_loses_and_doubles_nothing(
    database_url, tmp_path
):
    with serving(database_url) as steady, serving(database_url) as doomed:
        club = Club(steady, *NAMES)
        event, answers = club.tournament(rounds=3), []
        headers = {"Authorization": f"Bearer {club.organiser.key}"}

        def pair(server):
            with suppress(httpx.TransportError):
                answers.append(
                    server.http.post(f"{event.path}/rounds", headers=headers).status_code
                )

        with ThreadPoolExecutor() as pool:
            list(pool.map(pair, [steady, doomed] * 2))
        assert sorted(answers) == [200, 409, 409, 409]
        club.move_to(doomed)
        for pairing in event.state()["rounds"][0]:
            ok(club.resign(pairing, "dark"))
        threading.Timer(0.02, doomed.kill).start()  # It is about when the round is stored.
        pair(doomed)
        doomed.process.wait()
        club.move_to(steady)
        pair(steady)
        first, second = event.state()["rounds"]
        assert [each["result"] for each in first + second] == ["light"] * 4 + [None] * 4
        assert [len(person.games()) for person in club.people] == [2] * 8
        before = club.state(), event.state()
        run("backup", tmp_path / "backup.db", "--db", database_url)
    copy = f"sqlite:///{tmp_path}/copy.db"
    run("restore", tmp_path / "backup.db", "--db", copy)
    run("games", "delete", *(each["game"] for each in first), "--db", copy)
    with serving(copy) as restored:
        club.move_to(restored)
        assert (club.state()["ladders"], event.state()["standings"]) == (
            before[0]["ladders"],
            before[1]["standings"],
        )
        for pairing in second:
            ok(club.resign(pairing, "light"))
        assert len(event.pair()) == 4


@on_sqlite
def test_a_round_or_a_result_that_fails_at_any_write_leaves_nothing_half_done(server):
    """As a kill at that very write would."""
    [url] = [each for each in server.process.args if each.startswith("sqlite:///")]
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)) as db:
        club = Club(server, *NAMES[:4])
        event = club.tournament()

        def fails_at(write, request):
            before = event.state(), [person.games() for person in club.people]
            db.execute(f"CREATE TRIGGER fail BEFORE {write} BEGIN SELECT RAISE(ABORT, 'cut'); END")
            status = request().status_code
            db.execute("DROP TRIGGER fail")
            assert status == 503
            assert (event.state(), [person.games() for person in club.people]) == before

        for table in ("games", "events", "holdings", "club_games"):
            fails_at(f"INSERT ON {table}", event.try_to_pair)
        pairing = event.pair()[0]
        for table in ("games", "club_games"):
            fails_at(f"UPDATE ON {table}", lambda: club.resign(pairing, "dark"))
        ok(club.resign(pairing, "dark"))
        assert Counter(event.points().values()) == {0: 3, 1: 1}
