"""What someone who has left a seat no longer has, and what stays theirs."""

import json
import shutil
import sqlite3
from contextlib import ExitStack, closing

import pytest

from pipworks.server.storage import chat
from pipworks.server.storage.database import Database
from tests.support.games import ROOT
from tests.support.servers import FOUR, TWO, hear, introduced, new_database, serving


def left_and_taken(here, there):
    """Ada leaves, with a socket still open `there`. Bo takes her seat, and has none."""
    here.claim("LB", name="Host")
    here.claim("DM", name="Ada")
    here.send("POST", "chat", "DM", text="bye")
    with introduced(there, "DM") as left, introduced(here, "LB") as host:
        hear(left, text="bye")
        hear(host, seats=["DM", "LB"])
        here.send("DELETE", "seats/DM", "DM")
        here.claim("DM", name="Bo")
        here.send("POST", "chat", "DM", text="secret")
        assert hear(host, text="secret")["name"] == "Bo"
        with introduced(there, "LB") as again:  # It has that process store its seats afresh.
            hear(again, text="secret")
            here.claim("LM")
            with introduced(there, "LM"):
                heard = [json.loads(left.recv(30))]
                while heard[-1].get("seats") != ["LB", "LM"]:
                    heard.append(json.loads(left.recv(30)))
    assert [each for each in heard if each["type"] == "chat"] == []
    lines = here.send("GET", "chat", "LB").json()
    assert [(each["name"], each["text"]) for each in lines] == [("Ada", "bye"), ("Bo", "secret")]


def test_an_open_socket_loses_the_chat_and_the_seat_and_the_lines_keep_their_names(server):
    table = server.create("movers", **dict.fromkeys(FOUR, "open"))
    left_and_taken(table, table)


@pytest.mark.usefixtures("postgres")
def test_so_it_is_across_processes(request, tmp_path):
    url = new_database("postgresql", request, tmp_path)
    with ExitStack() as running:
        one, other = (running.enter_context(serving(url)) for _ in range(2))
        table = one.create("movers", **dict.fromkeys(FOUR, "open"))
        left_and_taken(table, table.on(other))


def test_a_rematch_follows_a_game_whose_seat_was_left_and_taken_without_a_name(server):
    table = server.create("hue", **dict.fromkeys(TWO, "open"))
    table.claim("L", name="Ada")
    table.send("DELETE", "seats/L", "L")
    table.claim("L")
    table.claim("D", name="Bo")
    table.send("POST", "resignation", "L")
    assert table.send("POST", "rematch", "L").json()["names"] == {"L": "Bo", "D": "Open seat"}


@pytest.mark.parametrize("history", ["one holder", "left", "damaged"])
def test_an_old_line_gets_a_name_only_where_its_author_is_certain(tmp_path, history):
    path = shutil.copy(ROOT / "tests/released/0.2.0/games.db", tmp_path / "games.db")
    with closing(sqlite3.connect(path)) as old, old:
        game_id, seat, text = old.execute("SELECT game_id, seat, text FROM chat").fetchone()
        named = "UPDATE games SET summary = json_set(summary, '$.names.' || ?, 'Żaneta')"
        old.execute(named, [seat])
        details = {"left": json.dumps({"players": {seat: "open"}}), "damaged": "{"}.get(history)
        if details:
            row = (game_id, 9999, "seated", 0, "", details, 0)
            old.execute("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?)", row)
    with closing(Database(path)) as database, database.reading() as db:
        (line,) = chat.lines_after(db, game_id, 0)
    assert (line["text"], line["name"]) == (text, None if details else "Żaneta")
