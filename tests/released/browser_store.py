"""A sample of what the static site stores in a browser."""

import json

import pipworks
from tests.support.games import ROOT, random_record
from tests.support.servers import FOUR, TWO
from tests.support.static_site import Worker

FILE = "browser-store.json"
NAME = 'Żółć "Αθήνα" {1}'
PROGRESS = {
    "lessons:hue": [1, 2],
    "results:hue(size=6)": [{"id": "gone", "opponent": 500, "score": 1}],
}


def sample():
    """The games as they are stored, the progress, and what each game must still come to."""
    worker = Worker()
    timed = worker.create("hue(size=6)", clock={"minutes": 600}, names={"L": NAME}, **TWO)
    resigned = worker.create("hue-quick", **TWO)
    rolled = worker.create("movers", assistance=True, **FOUR)
    for game_id in [timed, resigned, rolled] * 4:
        worker.move(game_id)
    worker.take_back(rolled, FOUR)
    worker.act("resign", resigned, ["D"])
    imported = random_record(pipworks.load("hue-quick"), seed=1)
    imported.comment(NAME)
    worker.call("games/import", file=str(imported).encode())
    games, expected = dict(worker.games), {}
    for game_id in games:
        expected[game_id] = {"state": worker.state(game_id), "record": worker.record(game_id)}
        if expected[game_id]["state"]["moves"]:  # The next roll shows that the secret is kept.
            expected[game_id]["next"] = worker.move(game_id).json()["position"]
    return {"games": games, "progress": PROGRESS, "expected": expected}


def keep(folder):
    (folder / FILE).write_text(json.dumps(sample()) + "\n", encoding="utf-8")


def samples():
    """Each release's by its version, and what would be kept now."""
    paths = sorted(ROOT.glob(f"tests/released/*/{FILE}"))
    return {path.parent.name: json.loads(path.read_bytes()) for path in paths} | {"now": sample()}
