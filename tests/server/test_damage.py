"""One damaged game, backup or cache file harms nothing else, and is named."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

import pipworks
from pipworks.app.tables.seats import create_game
from pipworks.core.compiled import cache
from pipworks.play.clocks import Clock
from pipworks.server.storage import backup
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tests.support.commands import invoke, run
from tests.support.servers import TWO, ServedGame, Server, serving, wait_for

pytestmark = pytest.mark.slow
IN_STATE = [
    "UPDATE games SET summary = '{oops'",
    "UPDATE games SET summary = '[]'",
    "UPDATE games SET summary = CAST(x'7bff7d' AS TEXT)",
    "UPDATE games SET summary = json_set(summary, '$.position_text', 'nonsense')",
    "UPDATE games SET summary = json_set(summary, '$.hosts', 5)",
    "UPDATE games SET summary = json_set(summary, '$.players.L', 'bot:nobody')",
    "UPDATE games SET summary = json_remove(summary, '$.clocks.L')",
    "UPDATE games SET game = 'chess'",
]
IN_LOG = [
    "UPDATE events SET details = '{oops'",
    "UPDATE events SET type = 'x'",
    "DELETE FROM events",
]


def stored_games(path, count, minutes):
    terms = {"game": "hue", "seats": TWO, "clock": Clock(minutes), "public": True}
    with closing(Database(path)) as database:
        made = [create_game(TableStore(database), "b" * 40, **terms) for _ in range(count)]
    return [{"id": each.id, "tokens": each.tokens} for each in made]


def damaged_games(path, minutes=60):
    """One for each kind of damage, and then a sound one."""
    games = stored_games(path, len(IN_STATE + IN_LOG) + 1, minutes)
    with closing(sqlite3.connect(path)) as db, db:
        for statement, game in zip(IN_STATE + IN_LOG, games, strict=False):
            column = "game_id" if statement in IN_LOG else "id"
            db.execute(f"{statement} WHERE {column} = ?", [game["id"]])
    return games


def test_a_server_plays_on_round_damaged_games_and_names_each_once(tmp_path):
    *damaged, sound = damaged_games(tmp_path / "games.db", minutes=0.01)
    with serving(tmp_path / "games.db") as server:
        assert wait_for(lambda: ServedGame(server, sound).state()["result"])["reason"] == "time"
        for path in ("/", "/api/lobby", "/api/games", "/health"):
            cookie = {"Cookie": f"pipworks_browser={'b' * 40}"}
            assert server.http.get(path, headers=cookie).status_code == 200
        for game in damaged:
            refusal = server.http.get(f"/api/games/{game['id']}/record").json()
            assert (refusal["code"], game["id"] in refusal["detail"]) == ("damaged_game", True)
        assert [server.errors().count(game["id"]) for game in damaged] == [1] * len(damaged)


def test_the_commands_name_damaged_games_and_do_the_rest(tmp_path):
    database = ("--db", tmp_path / "games.db")
    *damaged, sound = (game["id"] for game in damaged_games(tmp_path / "games.db"))
    assert invoke("games", "list", *database).stdout.count("is damaged") == len(IN_STATE)
    assert invoke("games", "expire", "--days", 0, *database).returncode == 0
    assert "Copied 12 games" in invoke("backup", tmp_path / "backup.db", *database).stdout
    exported = invoke("games", "export", *database)
    restored = invoke("restore", tmp_path / "backup.db", "--db", tmp_path / "new.db")
    assert (sound in exported.stdout, "Restored 1 game " in restored.stdout) == (True, True)
    for done in (exported, restored):
        assert (done.returncode, [each for each in damaged if each not in done.stderr]) == (1, [])
    assert "Deleted 11 games" in invoke("games", "delete", *damaged, *database).stdout
    assert invoke("games", "list", *database).stdout.startswith(sound)


def test_a_cut_off_backup_is_refused(tmp_path):
    stored_games(tmp_path / "games.db", 50, 60)
    os.truncate(tmp_path / "games.db", (tmp_path / "games.db").stat().st_size - 8192)
    with (
        closing(Database(tmp_path / "new.db")) as new,
        pytest.raises(pipworks.FileError) as refusal,
    ):
        backup.restore(tmp_path / "games.db", new)
    assert "is damaged" in str(refusal.value)


def test_a_restore_lets_go_of_the_lock_often_and_charges_no_clock(tmp_path, monkeypatch):
    games, pauses = stored_games(tmp_path / "old.db", 250, 10), []

    def pause(_):
        with closing(sqlite3.connect(tmp_path / "new.db", timeout=0)) as other, other:
            other.execute("UPDATE heartbeat SET playing_time = playing_time + 100")
            pauses.append(other.execute("SELECT count(*) FROM games").fetchone()[0])

    monkeypatch.setattr(backup.time, "sleep", pause)
    with closing(Database(tmp_path / "new.db")) as new:
        assert backup.restore(tmp_path / "old.db", new) == (250, 0, [])
        assert {TableStore(new).get(game["id"]).table.clocks["L"] for game in games} == {600}
    assert pauses == [91, 182, 250]


@pytest.mark.parametrize("damage", ["cut off", "emptied", "zeroed"])
def test_a_damaged_kernel_cache_is_compiled_again(tmp_path, monkeypatch, damage):
    (tmp_path / "kernels.py").write_text("def double(number):\n    return 2 * number\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(cache, "_folder", lambda: str(tmp_path / "cache"))
    from pipworks.core.compiled.jit import entry

    def compiles():
        sys.modules.pop("kernels", None)
        heard = []
        with cache.before_compiling(lambda: heard.append(True)):
            assert entry(__import__("kernels").double)(21) == 42
        return heard == [True]

    assert (compiles(), compiles()) == (True, False)
    for pattern in ("*.nbc", "*.nbi"):
        (file,) = (tmp_path / "cache").rglob(pattern)
        data, half = file.read_bytes(), file.stat().st_size // 2
        zeroed = data[:half] + bytes(64) + data[half + 64 :]
        file.write_bytes({"cut off": data[:half], "emptied": b"", "zeroed": zeroed}[damage])
        assert (compiles(), compiles()) == (True, False)


def test_a_warm_cache_is_never_said_to_be_compiling():
    run("play", "hue(size=6)", typed="hint\n")
    assert "compiling" not in run("play", "hue(size=6)", typed="hint\n").stderr
    with Server("serve", "--port", 0) as server:
        table = server.create("hue(size=6)", L="bot:novice", D="human")
        while not table.state()["ply"]:
            assert server.http.get("/ui/board/engines").json()["hue"] is True


def test_an_engine_that_cannot_start_fails_the_command_and_the_health_check(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(os.path.dirname(pipworks.__file__), source / "pipworks")  # noqa: PTH120
    (source / "pipworks/games/hue/engine/adapter.py").write_text("raise EOFError")
    played = run("play", "hue", typed="hint\n", cwd=source, may_crash=True)
    assert (played.returncode, "Saved." in played.stdout) == (1, False)
    with Server("serve", "--port", 0, cwd=source) as server:
        server.create("hue", L="bot:novice", D="human")
        wait_for(lambda: server.http.get("/health").json().get("code") == "computer_unavailable")
        assert server.errors().count("The engine of hue has failed") == 1
        server.may_crash = True
