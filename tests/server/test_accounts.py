"""A player's devices, name and data, and what is done about abuse."""

import json
from contextlib import closing

import pytest
from sqlalchemy import select
from websockets.sync.client import connect

from pipworks.server.storage import backup, players, schema
from pipworks.server.storage.database import Database
from tests.support.commands import invoke
from tests.support.players import Device, following
from tests.support.servers import TWO, hear


def pair(server, names=("Ada", "Bo"), **terms):
    """Two browsers, in a game that has begun."""
    ada, bo = Device(server), Device(server)
    table = ada.create(L="human", D="open", names={"L": names[0]}, **terms)
    return ada, bo, bo.claim(table, "D", name=names[1])


def id_of(device):
    return device.call("players/me")["id"]


def say(table, seat, text, **more):
    return table.send("POST", "chat", seat, text=text, **more)


def chat(table, seat):
    return [(each["name"], each["text"]) for each in table.send("GET", "chat", seat).json()]


def host(server, *arguments):
    return invoke("players", *arguments, "--db", server.database_url)


def everything_stored(server):
    with closing(Database(server.database_url)) as database, database.reading() as db:
        return repr([db.execute(select(table)).all() for table in schema.metadata.sorted_tables])


def test_a_link_brings_the_games_and_renewing_it_signs_every_other_device_out(server):
    (ada, _, table), phone, copier = pair(server), Device(server), Device(server)
    phone.call("players/sign-in", key=ada.call("players/key"), bring=False)
    derived = phone.sit(table)["L"]
    assert set(copier.sit(table, derived)) == {"L"}
    old = [ada.key, table.tokens["L"], derived, copier.sit(table)["L"]]
    with following(table, derived) as socket:
        hear(socket, seats=["L"])
        ada.call("players/renew")
        hear(socket, type="unseated")
        say(table, "D", "secret")
        with following(table, table.tokens["D"]):
            while (message := json.loads(socket.recv(30))).get("seats") != ["D"]:
                assert message["type"] != "chat"
    assert server.call("tables/read-chat", old[1:], game_id=table.id).status_code == 403
    assert (phone.games(), copier.games(), phone.call("players/me")) == ({}, {}, None)
    assert phone.ask("players/sign-in", key=old[0], bring=False).status_code == 404
    table.tokens = ada.sit(table, table.tokens["L"])
    assert chat(table, "L") == [("Bo", "secret")]


@pytest.mark.parametrize("late", ["POST /ui/players/me", "GET /", "GET /me"])
@pytest.mark.parametrize("change", ["renew", "sign-out"])
def test_a_late_answer_to_another_tab_does_not_undo_a_change_of_key(server, change, late):
    ada = Device(server)
    player = ada.call("players/name", name="Ada")
    for _ in range(2):
        sent_before = ada.http.build_request(*late.split())
        key = ada.call("players/key")
        ada.call(f"players/{change}")
        assert ada.http.send(sent_before).status_code == 200
        assert ada.call("players/me") == (player if change == "renew" else None)
        ada.http.get("/")
        assert [each.value == key for each in ada.http.cookies.jar] == [False]
        if change == "sign-out":
            ada.call("players/sign-in", key=key, bring=False)


def test_two_devices_that_were_signed_out_do_not_become_one_player(server):
    ada, devices = Device(server, "Ada"), [Device(server), Device(server)]
    for each in devices:
        each.call("players/sign-in", key=ada.key, bring=False)
    ada.call("players/renew")
    tables = [each.create(**TWO) for each in devices]
    assert [list(each.games()) for each in devices] == [[table.id] for table in tables]


def test_a_guest_keeps_a_seat_that_was_passed_on_whatever_its_host_does(server):
    ada, bo = Device(server), Device(server)
    table = ada.create(**TWO, names={"L": "Ada", "D": "Bo"})
    bo.sit(table, table.tokens["D"])
    ada.call("players/renew")
    ada.call("players/forget")
    assert set(bo.sit(table)) == {"D"}
    assert (table.state()["names"]["D"], table.state()["seats"]["D"]) == ("Bo", "human")


@pytest.mark.parametrize("bring", [True, False])
def test_signing_in_brings_a_browsers_own_games_only_if_asked(server, bring):
    (ada, _, first), phone = pair(server), Device(server)
    second = phone.create(**TWO)
    phone.call("players/name", name=f"Phone {bring}")
    club = f"/api/clubs/{phone.call('clubs/create', name='Ours')['id']}/invitation"
    phone.sit(first, first.tokens["L"])
    phone.call("players/sign-in", key=ada.key, bring=bring)
    assert set(ada.games()) == set(phone.games()) == {first.id, *[second.id] * bring}
    assert ada.http.get(club).is_success == bring
    assert (f"Phone {bring}" in everything_stored(server)) != bring


def test_progress_is_replaced_only_by_a_device_that_has_seen_the_latest(server):
    ada = Device(server, "Ada")

    def share(version, kept=None, player=ada.id):
        answer = ada.call("players/progress", player=player, version=version, kept=kept)
        return answer["version"], answer["kept"]

    assert [share(0, player=""), share(0, "[1]"), share(1)] == [(0, "{}"), (1, None), (1, None)]
    assert share(0, "[2]") == share(1, "[3]", player="another") == (1, "[1]")


def test_a_new_name_shows_in_past_games_and_live_ones_but_spares_a_friend_at_the_screen(server):
    ada, _, past = pair(server, ("Ada Lovelace", "Bo"))
    say(past, "L", "hello")
    past.send("POST", "resignation", "D")
    rematch = server.table(past.send("POST", "rematch", "D").json() | {"tokens": {}})
    shared = ada.create(**TWO, names={"L": "Ada Lovelace", "D": "Cy"})
    with following(shared) as socket:
        ada.call("players/name", name="Countess")
        hear(socket, type="name", seat="L", name="Countess")
    assert shared.state()["names"] == {"L": "Countess", "D": "Cy"}
    assert chat(past, "D") == [("Countess", "hello")]
    assert rematch.state()["names"]["D"] == "Countess"
    assert '"Countess"' in past.record()
    assert "Lovelace" not in everything_stored(server)


def test_a_download_holds_all_of_ones_own_and_no_secret_or_accuser(server):
    ada, bo, table = pair(server)
    say(table, "L", "mine")
    say(table, "D", "theirs")
    bo.call("players/report", game_id=table.id, seat="L", block=True)
    ada.call("players/progress", player=id_of(ada), version=0, kept='{"lessons:hue":[1]}')
    data = ada.call("players/data")
    assert [each["text"] for each in data["chat"]] == ["mine"]
    assert (data["players"][0]["name"], data["holdings"][0]["game_id"]) == ("Ada", table.id)
    assert data["progress"][0]["kept"] == {"lessons:hue": [1]}
    assert [each for each in (id_of(bo), "_hash", ada.key) if each in repr(data)] == []
    assert [ada.call("players/records", page=n) for n in (0, 1)] == [{table.id: table.record()}, {}]


def test_nothing_stays_of_one_who_is_forgotten_and_their_opponent_plays_on(server):
    ada, bo, table = pair(server, ("Ada", "Bo Unique"))
    alone, waiting = bo.create(L="human", D="bot:100"), bo.create(L="human", D="open")
    say(table, "D", "regrettable")
    table.send("POST", "bot", "D", name="Unique bot")
    traces = ["Unique", "regrettable", id_of(bo)]
    bo.call("players/forget")
    assert [each for each in traces if each in everything_stored(server)] == []
    assert (table.state()["status"], table.state()["away"]) == ("playing", ["D"])
    assert (alone.state()["stopped"], waiting.state()["stopped"]) == ("abandoned", "cancelled")
    assert table.send("PUT", "seats/D", "D", player="human").status_code == 403
    assert say(table, "L", "bye").json()["line"] == 2
    assert (chat(table, "L"), bo.games(), list(ada.games())) == ([("Ada", "bye")], {}, [table.id])


def test_what_was_said_with_a_seats_token_is_forgotten_with_the_player_who_opens_its_link(server):
    table, ada = server.create("hue", **TWO, names={"L": "Ada"}), Device(server)
    say(table, "L", "early")
    ada.sit(table, table.tokens["L"])
    ada.call("players/forget")
    assert chat(table, "D") == []


def test_a_line_that_is_sent_again_is_stored_once(server):
    table = server.create("hue", **TWO)
    lines = [say(table, seat, "hi", nonce=n).json() for seat, n in ("La", "La", "Lb", "Da")]
    assert [each["line"] for each in lines] == [1, 1, 2, 3]


def test_a_block_hides_a_players_lines_everywhere_and_keeps_them_from_ones_tables(server):
    ada, bo, table = pair(server)
    other = bo.claim(ada.create(L="human", D="open"), "D")
    say(table, "D", "rude")
    ada.call("players/report", game_id=table.id, seat="D", line=1, tell=False, block=True)
    with following(other, other.tokens["L"]) as socket:
        say(other, "D", "ruder")
        say(other, "L", "calm")
        assert hear(socket, type="chat")["text"] == "calm"
    assert (chat(table, "L"), chat(table, "D")) == ([], [("Bo", "rude")])
    assert ada.call("players/blocked-seats", game_id=other.id) == ["D"]
    public = ada.create(L="human", D="open", public=True)
    assert bo.ask("tables/claim", game_id=public.id, seat="D").status_code == 403
    ada.call("players/unblock", other=id_of(bo))
    assert bo.claim(public, "D").state()["status"] == "playing"


def test_a_block_hides_a_name_in_the_home_pages_lists_as_they_change(server):
    (ada, bo, table), address = pair(server), f"ws://127.0.0.1:{server.port}/ui/lists"
    cookie = {"Cookie": f"pipworks_browser={ada.key}"}
    with connect(address, proxy=None, additional_headers=cookie) as socket:
        hear(socket, blocked={})
        ada.call("players/report", game_id=table.id, seat="D", tell=False, block=True)
        hear(socket, blocked={table.id: ["D"]})
        bo.create(L="human", D="open")
        public = bo.create(L="human", D="open", public=True)
        before = hear(socket, blocked={table.id: ["D"], public.id: ["L"]})
        assert public.id in [each["id"] for each in hear(socket)["waiting"]]
    assert ada.call("tables/lists")["blocked"] == before["blocked"]
    assert bo.call("tables/lists")["blocked"] == {}


def test_only_the_seated_report_a_line_and_nobody_reports_what_is_not_there(server):
    (ada, _, table), watcher = pair(server), Device(server)
    say(table, "D", "rude")
    asked = [(watcher, "D", 1), (watcher, "D", None), (ada, "D", 2), (ada, "L", None)]
    answers = [who.ask("players/report", game_id=table.id, seat=s, line=n) for who, s, n in asked]
    assert [each.status_code for each in answers] == [403, 200, 404, 422]


def test_the_host_reads_a_report_then_renames_mutes_and_bans_and_the_game_goes_on(server):
    ada, bo, table = pair(server, ("Ada", "Rudeness"))
    say(table, "D", "an insult")
    for _ in range(2):
        ada.call("players/report", game_id=table.id, seat="D", line=1)
    (report,) = (r for r in host(server, "reports").stdout.split("Report ") if table.id in r)
    assert all(each in report for each in ("an insult", id_of(bo), id_of(ada)))
    assert f"{id_of(bo)}  Rudeness: an insult" in host(server, "chat", table.id).stdout
    assert id_of(bo) in host(server, "list", "rudeNESS").stdout

    host(server, "rename", id_of(bo), "Guest")
    host(server, "mute", id_of(bo))
    assert (table.state()["names"]["D"], chat(table, "L")[0][0]) == ("Guest", "Guest")
    refused = [
        say(table, "D", "more"),
        bo.ask("players/name", name="Rude"),
        table.send("POST", "bot", "D", name="Rude"),
        bo.ask("tables/create", game="hue", seats=TWO, names={"L": "Rude"}),
    ]
    assert [each.json().get("code") for each in refused] == ["muted"] * 4
    host(server, "mute", id_of(bo), "--undo")
    assert say(table, "D", "sorry").status_code == 200

    assert "banned" in host(server, "ban", id_of(bo)).stdout
    assert (table.state()["status"], table.state()["away"]) == ("playing", ["D"])
    assert (say(table, "D", "again").status_code, bo.sit(table)) == (403, {})
    assert bo.ask("tables/create", game="hue", seats=TWO).json()["code"] == "banned"
    assert bo.call("players/data")["players"][0]["is_banned"]
    assert host(server, "dismiss", report.split()[0]).returncode == 0
    assert table.id not in host(server, "reports").stdout
    assert "no player has the id 'x'" in host(server, "ban", "x").stderr


def test_a_seat_that_is_held_by_a_token_alone_can_be_muted_too(server):
    ada = Device(server)
    table = ada.create(L="human", D="open")
    table.claim("D")
    say(table, "D", "rude")
    ada.call("players/report", game_id=table.id, seat="D", line=1, block=True)
    (author,) = ada.call("players/account")["blocked"]
    host(server, "mute", author)
    assert (say(table, "D", "more").status_code, chat(table, "L")) == (403, [])


def test_a_backup_holds_players_but_does_not_bring_back_one_who_was_forgotten(tmp_path):
    with closing(Database(tmp_path / "a.db")) as first, closing(Database(tmp_path / "b.db")) as new:
        with first.writing() as db:
            (ada, ada_key), (bo, bo_key) = players.add(db, "Ada"), players.add(db, "Bo")
            db.execute(schema.blocks.insert(), {"player_id": ada.id, "blocked_id": bo.id})
        backup.back_up(first, tmp_path / "backup.db")
        with first.writing() as db:
            players.remove(db, bo.id)
        for database, expected in ((first, [ada, None, 0]), (new, [ada, bo, 1])):
            backup.restore(tmp_path / "backup.db", database)
            with database.reading() as db:
                blocks = len(db.execute(select(schema.blocks)).all())
                assert [players.find(db, ada_key), players.find(db, bo_key), blocks] == expected


def test_a_page_says_what_is_stored_and_gives_the_hosts_contact(server):
    assert 'href="mailto:host@example.org"' in server.http.get("/privacy").text
