"""Keep what this release stores: a database, records, a board file and a browser's games.

python -m tests.released.keep
"""

import json
import random
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pipworks
from tests.released import browser_store
from tests.support.commands import run
from tests.support.games import SHUFFLED, random_record
from tests.support.servers import FOUR, TWO, serving
from tests.support.studies import study

NAME = 'Żółć "Αθήνα" {1}'


def played(table, moves):
    rng = random.Random(1)
    for _ in range(moves):
        if table.play_any(rng)["result"]:
            break
    return table


def tables_on(server, own):
    finished = played(server.create("movers(centre=any-step)", **FOUR), 2000)
    timed = server.create("hue(size=6)", clock={"days": 3}, names={"L": NAME}, **TWO)
    played(timed, 9).send("POST", "resignation", "D")
    custom = played(server.create(str(own), public=True, assistance=True, **FOUR), 20)
    custom.send("POST", "chat", "LM", text=NAME)
    custom.send("POST", "take-back", "LM", ply=custom.state()["ply"])
    offered = played(server.create("hue(distance=king)", **TWO), 12)
    offered.send("POST", "draw", "L")
    quick = played(server.create("hue-quick", **TWO), 4)
    tuned = played(server.create("movers-tuned", **FOUR), 12)
    waiting = server.create("hue", L="human", D="open")
    return [finished, timed, custom, offered, quick, tuned, waiting]


def facts_of(table):
    chat = table.send("GET", "chat", min(table.tokens)).json()
    created = {"id": table.id, "tokens": table.tokens}
    return {"created": created, "state": table.state(), "events": table.events(), "chat": chat}


def next_move(table):
    """With the roll after it, which shows that the dice's secret has been kept."""
    if (state := table.state())["status"] != "playing":
        return None
    sent = [state["seat"], state["ply"], state["moves"][0]]
    return {"sent": sent, "position": table.move(*sent).json()["position"]}


def asked(server, key, method, path, **body):
    headers = {"Authorization": f"Bearer {key}"}
    answer = server.http.request(method, f"/api/{path}", headers=headers, json=body or None)
    return answer.raise_for_status().json()


def club_on(server):
    """With a Swiss whose first round is over, as its organiser sees it."""
    players = [server.http.post("/api/players", json={"name": n}).json() for n in (NAME, "B", "C")]
    keys = {player["id"]: player["key"] for player in players}
    key = players[0]["key"]
    club = asked(server, key, "POST", "clubs", name=NAME)
    path = f"clubs/{club['id']}"
    swiss = asked(server, key, "POST", f"{path}/tournaments", game="hue-short", format="swiss")
    event = f"tournaments/{swiss['id']}"
    for each in keys.values():
        asked(server, each, "POST", f"{path}/members", invitation=club["invitation"])
        asked(server, each, "POST", f"{event}/entry")
    asked(server, key, "POST", f"{event}/rounds")
    pairing = asked(server, key, "GET", event)["rounds"][0][0]
    asked(server, keys[pairing["dark"]], "POST", f"games/{pairing['game']}/resignation")
    seen = {each: asked(server, key, "GET", each) for each in (path, event)}
    lasting = {"members", "ladders", "status", "rounds", "standings"}
    return {
        "key": key,
        "seen": {at: {n: seen[at][n] for n in lasting & {*seen[at]}} for at in seen},
    }


def keep(folder, url):
    pipworks.write_board(replace(pipworks.read_board(SHUFFLED), name=NAME), folder / "board.toml")
    own = pipworks.load("movers", board=folder / "board.toml")
    with serving(url) as server:
        tables = tables_on(server, own)
        (folder / "finished.pip").write_text(tables[0].record(), encoding="utf-8")
        records = [next(pipworks.parse_records(table.record())) for table in tables[1:-1]]
        games, club = list(map(facts_of, tables)), club_on(server)
        assert run("backup", folder / "games.db", "--db", url).returncode == 0
        for game, table in zip(games, tables, strict=True):
            game["next"] = next_move(table)
    records.append(random_record(pipworks.load("hue(size=6)"), seed=1))
    records.append(study(random.Random(3)))
    pipworks.write_records(records, folder / "games.pip")
    found = [[str(each.position), each.ply, each.tags, str(each.result)] for each in records]
    expected = {"board": str(own), "records": found, "games": games, "club": club}
    (folder / "expected.json").write_text(json.dumps(expected) + "\n", encoding="utf-8")
    browser_store.keep(folder)


if __name__ == "__main__":
    release = Path(__file__).with_name(pipworks.__version__)
    if release.exists():
        sys.exit(f"{release.name} is already kept, and must not change. Raise the version first.")
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        keep(release, f"sqlite:///{scratch}/games.db")
