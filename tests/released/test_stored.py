"""What earlier releases stored opens whole. docs/extending.md has the rules."""

import json
import shutil
from contextlib import closing
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

import pipworks
from pipworks.play.table import Table
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tests.released.keep import asked
from tests.support.commands import invoke
from tests.support.servers import ServedGame, new_database, serving

HERE = Path(__file__).parent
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
def test_its_logs_fold_up_to_the_tables_that_it_stored(release, tmp_path):
    with closing(Database(shutil.copy(release / "games.db", tmp_path))) as database:
        for game in expected(release)["games"]:
            stored, log = TableStore(database).history(game["created"]["id"])
            table = stored.table
            folded = reduce(Table.after, log, Table(id=table.id, game_text=table.game_text))
            later = {"repeats": {}, "last_rematch": None, "offering_rematch": None}
            later = later if release.name < "0.3" else {}
            assert replace(folded, **later, clocks=table.clocks) == table


@each_release
@pytest.mark.parametrize("way", ["opened", "restored to postgresql"])
def test_its_database_opens_whole_and_play_goes_on(release, way, tmp_path, request):
    url = f"sqlite:///{shutil.copy(release / 'games.db', tmp_path)}"
    if way != "opened":
        url = new_database("postgresql", request, tmp_path)
        assert invoke("restore", tmp_path / "games.db", "--db", url).returncode == 0
    with serving(url) as server:
        if club := expected(release).get("club"):
            for path, seen in club["seen"].items():
                assert holds(asked(server, club["key"], "GET", path), seen)
        for game in expected(release)["games"]:
            table = ServedGame(server, game["created"])
            assert holds(table.state(), game["state"])
            assert holds(table.events(), game["events"])
            with table.socket() as socket:
                assert [socket.recv(30) for _ in game["events"]] == [
                    *map(json.dumps, game["events"])
                ]
            assert holds(table.send("GET", "chat", min(table.tokens)).json(), game["chat"])
            if next_move := game["next"]:
                assert table.move(*next_move["sent"]).json()["position"] == next_move["position"]
