"""`pipworks backup`, `restore`, `games` and `serve --lan`."""

import html
import os
import random
import sys
import threading
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

import pipworks
from pipworks.server import listening
from tests.support.commands import invoke, run
from tests.support.servers import FOUR, TWO, Server, new_database, serving

pytestmark = pytest.mark.slow


def test_a_backup_under_play_is_whole_and_restores_into_either_database(
    database_url, request, tmp_path
):
    file, done = tmp_path / "backup.db", threading.Event()
    with serving(database_url) as server:
        timed = server.create("hue", clock={"minutes": 60}, names={"L": "Ада"}, **TWO)
        timed.send("POST", "chat", "L", text="kept")
        busy, rng = server.create("movers(board=large)", **FOUR), random.Random(1)

        def play():
            while not done.wait(0.02) and not busy.play_any(rng)["result"]:
                pass

        (player := threading.Thread(target=play)).start()
        made = run("backup", file, "--db", database_url)
        done.set()
        player.join()
        log = busy.events()
    assert "Copied 2 games" in made.stdout
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    assert [path.name for path in tmp_path.glob("*backup*")] == ["backup.db"]

    for kind in ("sqlite", "postgresql"):
        (tmp_path / kind).mkdir()
        url = new_database(kind, request, tmp_path / kind)
        assert "Restored 2 games" in invoke("restore", file, "--db", url).stdout
        assert "already there: 2 games" in invoke("restore", file, "--db", url).stdout
        with serving(url) as server:
            table = busy.on(server)
            assert table.events() == log[: table.state()["event"]]
            assert table.state()["position"] == table.events()[-1]["position"]
            assert timed.on(server).send("GET", "chat", "D").json()[0]["text"] == "kept"
            state = timed.on(server).move("L", 0, "B@c3").json()
            assert (3500 < state["clocks"]["L"] < 3600, state["names"]["L"]) == (True, "Ада")


def test_backups_write_over_nothing_and_refuse_what_is_none(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("my notes " * 100)
    (tmp_path / "empty").touch()
    for arguments, reason in [
        (("backup", "new.db", "--db", "missing.db"), "no database at"),
        (("restore", "nothing.db", "--db", "games.db"), "cannot read nothing.db"),
        (("restore", "notes.txt", "--db", "games.db"), "not a Pipworks backup"),
        (("restore", "empty", "--db", "games.db"), "not a Pipworks backup"),
        (("backup", "notes.txt", "--db", "games.db"), "already exists"),
        (("backup", "no/such/folder.db", "--db", "games.db"), "cannot write"),
    ]:
        done = invoke(*arguments, cwd=tmp_path)
        assert (done.returncode, reason in done.stderr) == (1, True), done.stderr
    assert notes.read_text() == "my notes " * 100


def test_games_are_listed_expired_and_deleted_on_a_running_server(database_url):
    def games(*arguments):
        return invoke("games", *arguments, PIPWORKS_DB=database_url)

    with serving(database_url) as server:
        idle, timed = (
            server.create("movers", **FOUR),
            server.create("hue", clock={"days": 3}, **TWO),
        )
        assert [line[:16] for line in games("list").stdout.splitlines()] == [idle.id, timed.id]
        assert "Stopped 0" in games("expire").stdout
        with idle.socket(idle.state()["event"]) as connection:
            assert "Stopped 1 abandoned game" in games("expire", "--days", 0).stdout
            assert '"reason": "abandoned"' in connection.recv(30)
            assert '[Result "*"]' in idle.record()
            assert games("list", "--unfinished").stdout.count("\n") == 1
            assert "none is deleted" in games("delete", idle.id, "nothing").stderr
            assert idle.state()["status"] == "stopped"
            assert games("delete", idle.id).stdout == "Deleted 1 game.\n"
            with pytest.raises(ConnectionClosed, match="4404"):
                connection.recv(30)
        assert (idle.state()["code"], timed.state()["status"]) == ("not_found", "playing")


def test_the_rooms_own_network_is_offered_first(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.1.1",
        "wlan0": "192.168.1.9",
    }
    found = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip, nice_name=n)])
        for n, ip in adapters.items()
    ]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: found)
    assert listening.room_addresses() == ["192.168.1.9", "172.17.0.1"]
    del found[1:]
    with pytest.raises(listening.ListenError, match="no network"):
        listening.room_addresses()


@pytest.mark.parametrize(
    ("description", "name"),
    [
        ("Hyper-V Virtual Ethernet Adapter", "vEthernet (WSL)"),
        ("VirtualBox Host-Only Ethernet Adapter", "Ethernet 2"),
        ("Some Adapter", "vEthernet (Default Switch)"),
    ],
)
def test_on_windows_a_virtual_adapter_is_known_by_its_description_or_its_name(
    monkeypatch, description, name
):
    adapters = [(description, name, "172.20.0.1"), ("Intel(R) Wi-Fi 6", "Wi-Fi", "192.168.1.9")]
    found = [
        SimpleNamespace(nice_name=described, ips=[SimpleNamespace(ip=ip, nice_name=named)])
        for described, named, ip in adapters
    ]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: found)
    assert listening.room_addresses()[0] == "192.168.1.9"


def test_the_list_shows_the_winner_and_the_export_holds_every_record(tmp_path):
    database, file = tmp_path / "games.db", tmp_path / "all.pip"
    with serving(database) as server:
        won, going = (
            server.create("hue", names={"L": "Ада"}, **TWO),
            server.create("movers", **FOUR),
        )
        won.move("L", 0, "B@c3")
        won.send("POST", "resignation", "D")
        going.play_any(random.Random(1))
        expected = [str(*pipworks.parse_records(table.record())) for table in (won, going)]
    assert "light (resignation)" in invoke("games", "list", "--db", database).stdout.splitlines()[0]
    assert "Wrote 2 games" in invoke("games", "export", file, "--db", database).stdout
    exported = list(pipworks.read_records(file))
    assert [record.tags.pop("Id") for record in exported] == [won.id, going.id]
    assert list(map(str, exported)) == expected
    printed = invoke("games", "export", "--finished", "--db", database).stdout
    assert [record.tags["Light"] for record in pipworks.parse_records(printed)] == ["Ада"]
    assert "is left alone" in invoke("games", "export", database, "--db", database).stderr


def test_lan_prints_an_address_and_a_qr_code_and_links_use_it(tmp_path):
    program = (
        "from pipworks.server import serve; serve.room_addresses = lambda: ['127.0.0.2']; "
        "from pipworks.cli import main; main()"
    )
    command = [sys.executable, "-c", program]
    arguments = ("serve", "--lan", "--host", "127.0.0.1", "--port", 0)
    with Server(*arguments, command=command, PYTHONIOENCODING="utf-8") as server:
        lines = [server.process.stdout.readline() for _ in range(8)]
        address = f"http://127.0.0.2:{server.port}"
        assert (address in lines[1], "▄▄▄▄▄" in lines[3]) == (True, True)
        page = server.http.get(f"/games/{server.create('hue', **TWO).id}").text
        assert f'"publicUrl":"{address}"' in html.unescape(page)
