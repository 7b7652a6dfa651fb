"""What earlier releases offered and stored still works. docs/extending.md has the rules."""

import json
import pickle
import shutil
import sys
from pathlib import Path

import pytest

import pipworks
from tests.released import pickles
from tests.released.surface import surface
from tests.support.commands import invoke, run
from tests.support.servers import Table, new_database, serving

HERE = Path(__file__).parent
PROMISED = set((HERE / "surface.txt").read_text(encoding="utf-8").splitlines())
each_release = pytest.mark.parametrize(
    "release", sorted(path.parent for path in HERE.glob("*/games.db")), ids=lambda path: path.name
)


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def holds(now, then):
    """Later releases may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_no_promised_name_flag_or_route_has_gone():
    assert sorted(PROMISED - set(surface())) == []


def test_nothing_has_become_public_by_accident():
    assert sorted(set(surface()) - PROMISED) == []


@each_release
def test_its_records_read_the_same_and_their_dice_verify(release):
    records = list(pipworks.read_records(release / "games.pip"))
    found = [[str(each.position), each.ply, each.tags, str(each.result)] for each in records]
    assert found == expected(release)["records"]
    written = (release / "games.pip").read_text(encoding="utf-8")
    assert [record for record in records if str(record) not in written] == []
    assert invoke("verify", release / "finished.pip").returncode == 0


@each_release
def test_its_board_file_gives_the_same_game(release):
    assert str(pipworks.load("movers", board=release / "board.toml")) == expected(release)["board"]


@each_release
def test_its_pickles_load_as_equal_values(release):
    then, now = pickle.loads((release / "values.pickle").read_bytes()), pickles.values()
    assert str(then.pop("record")) == str(now["record"])
    assert then.pop("encoding").actions == now["encoding"].actions
    assert then.pop("bot").choose(now["positions"][0]) in now["positions"][0].moves()
    assert then == {name: now[name] for name in then}


@each_release
def test_its_pickles_load_before_pipworks_is_imported(release):
    load = "import pickle, sys; print(pickle.load(open(sys.argv[1], 'rb'))['games'][0])"
    loaded = run("-c", load, release / "values.pickle", command=[sys.executable])
    assert loaded.stdout == "hue(size=6,distance=king)\n"


@each_release
@pytest.mark.parametrize("way", ["opened", "restored to postgresql"])
def test_its_database_opens_whole_and_play_goes_on(release, way, tmp_path, request):
    url = f"sqlite:///{shutil.copy(release / 'games.db', tmp_path)}"
    if way != "opened":
        url = new_database("postgresql", request, tmp_path)
        assert invoke("restore", tmp_path / "games.db", "--db", url).returncode == 0
    with serving(url) as server:
        for game in expected(release)["games"]:
            table = Table(server, game["created"])
            assert holds(table.state(), game["state"])
            assert holds(table.events(), game["events"])
            with table.socket() as socket:
                assert [socket.recv(30) for _ in game["events"]] == [
                    *map(json.dumps, game["events"])
                ]
            assert holds(table.send("GET", "chat", min(table.tokens)).json(), game["chat"])
            if next_move := game["next"]:
                assert table.move(*next_move["sent"]).json()["position"] == next_move["position"]
