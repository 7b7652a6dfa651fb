"""Clubs: their members, who may see and do what, challenges and ladders."""

import json
import re
from contextlib import closing, suppress

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import pipworks
from pipworks.server.clubs.routes import OPERATIONS
from pipworks.server.players.routes import OPERATIONS as PLAYERS
from pipworks.server.storage import schema
from pipworks.server.storage.database import Database
from pipworks.server.tables.routes import OPERATIONS as TABLES
from tests.support.clubs import Club, ok
from tests.support.commands import invoke
from tests.support.players import Device
from tests.support.servers import hear, serving

SHORT = str(pipworks.load("hue-short"))
FOR_ANYONE = {"create", "own", "invited", "join", "whose-way", "come-back", "plan"}
FOR_MEMBERS = {"get", "games", "challenge", "accept", "decline", "csv", "records"}
on_sqlite = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def socket_of(person, route, header="Authorization"):
    value = (
        f"Bearer {person.key}" if header == "Authorization" else f"pipworks_browser={person.key}"
    )
    address = f"ws://127.0.0.1:{person.server.port}{route}"
    return connect(address, proxy=None, additional_headers={header: value})


def challenged(club, challenger, other, **terms):
    club.call("challenge", challenger, member=other.id, **terms)
    game = club.call("accept", other, member=challenger.id)
    return next(each for each in club.state()["playing"] if each["game"] == game)


def ladder(club):
    return [(each["player"], each["games"]) for each in club.state()["ladders"].get(SHORT, [])]


@on_sqlite
def test_no_outsider_can_use_any_operation_and_no_member_an_organisers(server):
    club, rival = Club(server, "Ada", "Ben", "Cy"), Club(server, "Eve").organiser
    ada, ben, cy = club.people
    event = club.tournament([ada, cy])
    [pairing] = event.pair()
    asked = {"club_id": club.id, "tournament_id": event.id, "pairing_id": pairing["id"]}
    asked |= {"member": cy.id, "name": "Mallory", "result": "draw", "rounds": 1}
    before = club.state(), event.state()
    for name in (name for name in OPERATIONS if name.partition("/")[2] not in FOR_ANYONE):
        assert server.call(name, **asked).status_code == 401, name
        assert rival.ask(name, **asked).status_code == 404, name
        if name.partition("/")[2] not in FOR_MEMBERS:
            assert ben.ask(name, **asked).status_code == 403, name
    own = asked | {"club_id": rival.call("clubs/own")[0]["id"], "tournament": event.id}
    for name in ("rule", "real-board", "change-member", "remove", "way-back", "add-guest"):
        assert rival.ask(f"clubs/{name}", **own).status_code == 404, name
    for name in ("invited", "join", "whose-way", "come-back"):
        wrong = {"club_id": club.id, "invitation": "é", "secret": club.invitation}
        assert rival.ask(f"clubs/{name}", **wrong).status_code == 403, name
    assert (club.state(), event.state()) == before
    assert club.invitation not in ben.http.get(club.path).text


@on_sqlite
def test_a_clubs_games_and_pages_are_for_its_members_alone(server):
    club, outsider = Club(server, "Ada", "Ben", "Cy"), Club(server, "Eve").organiser
    ada, ben, cy = club.people
    event = club.tournament([ada, ben])
    game = event.pair()[0]["game"]
    routes = [f"/games/{game}", *(f"/api/games/{game}{end}" for end in ("", "/record"))]
    routes += [f"/tournaments/{event.id}", f"/tournaments/{event.id}/projector"]
    for route in routes:
        assert cy.http.get(route).status_code == 200, route
        assert outsider.http.get(route).status_code == server.http.get(route).status_code == 404
    asked = {"game_id": game, "seat": "L", "ply": 0, "move": "pass", "player": "bot", "text": "Hi"}
    asked |= {"name": "Eve", "offered": [], "act": "resign", "seats": ["L"]}
    for name, each in (TABLES | PLAYERS).items():
        if "game_id" in [parameter.name for parameter in each.parameters]:
            answer = outsider.ask(name, **asked)
            assert (answer.status_code in (403, 404), [*answer.json()]) == (
                True,
                ["code", "detail"],
            ), name
    pages = [outsider.http.get(f"/clubs/{each}").text for each in (club.id, "nothing")]
    assert pages[0].replace(club.id, "nothing") == pages[1]
    assert game not in server.http.get("/api/lobby").text
    events = f"/api/games/{game}/events"
    with socket_of(cy, events) as socket:
        assert hear(socket)["type"] == "created"
    with socket_of(outsider, events) as socket:  # A program may give its key as a message instead.
        socket.send(json.dumps({"tokens": [ben.key]}))
        assert hear(socket, type="presence")
    for route in (events, f"/ui/games/{game}/events", f"/ui/clubs/{club.id}/feed?club=true"):
        with socket_of(outsider, route, "Cookie") as socket:
            with suppress(ConnectionClosed):
                socket.send(json.dumps({"tokens": [outsider.key]}))
            with pytest.raises(ConnectionClosed) as shut:
                socket.recv(30)
        assert shut.value.rcvd.code == 4404


def test_an_organiser_renames_removes_appoints_and_renews(server):
    club = Club(server, "Ada", "Sam", "sam")
    ada, sam, other = club.people
    assert [each["name"] for each in club.state()["members"]] == ["Ada", "Sam", "sam 2"]
    games = [
        challenged(club, ada, sam)["game"],
        sam.create(L="human", D="open", names={"L": "Sam"}).id,
    ]
    assert ada.http.delete(f"{club.path}/members/{ada.id}").status_code == 409
    ok(
        ada.http.patch(
            f"{club.path}/members/{sam.id}", json={"name": "Samira", "is_organiser": True}
        )
    )
    assert sam.call("players/me")["name"] == "Sam"
    assert ["Samira" in sam.http.get(f"/api/games/{each}").text for each in games] == [True, False]
    with socket_of(other, f"/ui/clubs/{club.id}/feed?club=true", "Cookie") as socket:
        assert hear(socket)["you"]["invitation"] is None
        hear(socket, here=[other.id])
        ok(sam.http.delete(f"{club.path}/members/{other.id}"))
        with pytest.raises(ConnectionClosed):
            hear(socket, type="never")
    assert other.http.get(club.path).status_code == 404
    assert [each["name"] for each in club.state()["members"]] == ["Ada", "Samira"]
    old = {"invitation": club.invitation}
    assert other.http.post(f"{club.path}/members", json=old).status_code == 403
    club.invitation = ok(sam.http.post(f"{club.path}/invitation"))["invitation"]
    assert Device(server, "Dee").http.post(f"{club.path}/members", json=old).status_code == 403
    club.join(other)


def test_a_way_back_in_moves_the_members_place_and_nothing_else_of_theirs(server):
    club = Club(server, "Ada", "Ben")
    ada, lost = club.people
    private, event = lost.create(L="human", D="open"), club.tournament(format="round-robin")
    [pairing] = event.pair()
    secret, new = club.call("way-back", member=lost.id), club.join(Device(server, "Ben again"))
    assert ada.ask("clubs/come-back", club_id=club.id, secret=secret).status_code == 409
    club.call("come-back", new, secret=secret)
    assert new.ask("clubs/come-back", club_id=club.id, secret=secret).status_code == 403
    assert [(e["id"], e["name"]) for e in club.state()["members"]] == [
        (ada.id, "Ada"),
        (new.id, "Ben"),
    ]
    assert lost.http.get(club.path).status_code == 404
    assert lost.http.post(f"/api/games/{pairing['game']}/resignation").status_code == 403
    assert (list(lost.games()), list(new.games())) == ([private.id], [pairing["game"]])
    ok(new.http.post(f"/api/games/{pairing['game']}/resignation"))
    assert event.points() == {ada.id: 1, new.id: 0}


def test_the_ladder_follows_challenges_rematches_corrections_and_terms(server):
    club = Club(server, "Ada", "Ben", "Cy")
    ada, ben, cy = club.people
    club.call("challenge", cy, member=ben.id)
    club.call("decline", ben, member=cy.id)
    assert ben.ask("clubs/accept", club_id=club.id, member=cy.id).status_code == 409
    pairing = challenged(club, ada, ben)
    light, dark = pairing["light"], pairing["dark"]
    ok(club.resign(pairing, "light"))
    assert ladder(club) == [(dark, 1), (light, 1)]
    club.call("rule", pairing_id=pairing["id"], result="light")
    assert ladder(club) == [(light, 1), (dark, 1)]
    for person in (ada, ben):
        rematch = ok(person.http.post(f"/api/games/{pairing['game']}/rematch"))
        for seat, invitation in rematch["invitations"].items():
            ok(
                person.http.post(
                    f"/api/games/{rematch['id']}/seats/{seat}", json={"invitation": invitation}
                )
            )
    assert server.http.get(f"/api/games/{rematch['id']}").status_code == 404
    ok(club.by_id[dark].http.post(f"/api/games/{rematch['id']}/resignation"))
    assert ladder(club) == [(light, 2), (dark, 2)]
    assert [each["game"] for each in club.call("games", cy)["games"]] == [
        rematch["id"],
        pairing["game"],
    ]
    club.call("change", new_term=True)
    assert (ladder(club), len(club.call("games")["games"])) == ([], 2)


@on_sqlite
def test_two_members_game_at_their_own_table_counts_unless_it_had_hints(server):
    club = Club(server, "Ada", "Ben")
    ada, ben = club.people
    for other, assistance in [(ben, True), (Device(server, "Eve"), False), (ben, False)]:
        assert ladder(club) == []
        table = other.claim(
            ada.create("hue-short", L="human", D="open", assistance=assistance), "D"
        )
        ok(table.send("POST", "resignation", "L"))
    assert ladder(club) == [(ben.id, 1), (ada.id, 1)]
    assert table.id not in json.dumps(club.call("games"))


def test_a_forgotten_organiser_leaves_their_results_and_hands_the_club_on(server):
    club = Club(server, "Adalberta", "Ben", "Cy", "Dee")
    ada, ben, *_ = club.people
    event = club.tournament(rounds=3)
    event.play_round()
    event.pair()
    assert club.id in json.dumps(ada.call("players/data"))
    ada.call("players/forget")
    club.organiser, event.http = ben, ben.http
    assert [each["is_organiser"] for each in club.state()["members"]] == [True, False, False]
    assert sum(event.points().values()) == 3
    for route in (club.path, event.path, f"{event.path}/games.pip", f"{event.path}/standings.csv"):
        assert "Adalberta" not in ben.http.get(route).text


@pytest.mark.slow
def test_a_server_for_members_only_is_closed_to_everyone_else(tmp_path):
    with serving(f"sqlite:///{tmp_path}/games.db", "--members-only") as server:
        link = next(filter(None, map(re.compile(r"http\S+#(\w+)").search, server.process.stdout)))
        assert "new-club.js" in server.http.get(link[0]).text
        eve, terms = Device(server, "Eve"), {"game": "hue", "seats": {"L": "human", "D": "open"}}
        assert eve.http.post("/api/clubs", json={"name": "Mine"}).status_code == 403
        club = Club(server, "Ada", "Ben", invitation=link[1])
        ada, ben = club.people
        for person in (eve, ben):
            asked = {"name": "Mine", "invitation": link[1]}
            assert person.http.post("/api/clubs", json=asked).status_code == 403
        ok(ada.http.post("/api/clubs", json={"name": "Juniors"}), 201)
        table = ok(ben.http.post("/api/games", json=terms | {"public": True}), 201)
        for http in (eve.http, server.http):
            assert ok(http.post("/api/games", json=terms), 403)["code"] == "members_only"
            assert http.post(f"/api/games/{table['id']}/seats/D", json={}).status_code == 403
            for route in ("/", "/api/lobby", "/analysis/hue", f"/games/{table['id']}"):
                assert http.get(route).status_code == 403, route
            assert http.get("/health").status_code == 200
        with socket_of(eve, "/ui/lists") as socket, pytest.raises(ConnectionClosed):
            socket.recv(30)
        by_token = {"Authorization": f"Bearer {table['tokens']['L']}"}
        ok(server.http.get(f"/api/games/{table['id']}", headers=by_token))
        ok(club.join(eve).http.post(f"/api/games/{table['id']}/seats/D", json={}))


@on_sqlite
def test_a_table_that_was_left_for_a_real_board_stays_the_clubs_own(server):
    club = Club(server, "Ada", "Ben")
    [pairing] = club.tournament().pair()
    club.call("real-board", pairing_id=pairing["id"])
    route = f"/api/games/{pairing['game']}"
    assert (server.http.get(route).status_code, club.call("games")["games"]) == (404, [])
    ok(club.organiser.http.get(route))
    club.call("delete")
    assert club.organiser.games() == {}


def test_a_member_cannot_undo_the_name_that_a_club_has_for_them(server):
    club = Club(server, "Ada", "Rude", "Cy")
    ada, rude, cy = club.people
    route = f"/api/games/{challenged(club, ada, rude)['game']}"
    own = rude.create(L="human", D="open")

    def shown():
        seats = ok(ada.http.get(route))["names"].values()
        lines = [each["name"] for each in ok(ada.http.get(f"{route}/chat"))]
        return {*seats, *lines, club.state()["names"][rude.id]} - {"Ada"}

    ok(rude.http.post(f"{route}/chat", json={"text": "Hello"}))
    club.call("change-member", member=rude.id, name="Rudy")
    assert shown() == {"Rudy"}
    rude.call("players/name", name="Ruder")
    assert (shown(), own.state()["names"]["L"]) == ({"Rudy"}, "Ruder")
    club.call("remove", rude, member=rude.id)
    club.join(rude)
    assert shown() == {"Rudy"}

    club.call("remove", member=cy.id)
    cy.call("players/name", name="Graffiti")
    assert club.state()["names"][cy.id] == "Cy"


@on_sqlite
def test_the_host_renames_and_mutes_a_player_in_their_clubs_too(server):
    club = Club(server, "Ada")
    ada = club.organiser
    club.call("change-member", member=ada.id, name="Rude")
    for command in (["rename", ada.id, "Guest"], ["mute", ada.id]):
        assert invoke("players", *command, "--db", server.database_url).returncode == 0
    assert club.state()["names"] == {ada.id: "Guest"}
    naming = ["create", "change", "change-member", "add-guest"]
    for name in [*(f"clubs/{each}" for each in naming), "tournaments/create"]:
        answer = ada.ask(name, club_id=club.id, member=ada.id, name="Rude")
        assert ok(answer, 403)["code"] == "muted", name
    club.tournament()


def test_an_organiser_who_is_also_a_member_on_their_phone_keeps_the_club_on_joining_the_two(server):
    club = Club(server, "Ada", "Ada's phone")
    laptop, phone = club.people
    laptop.call("players/sign-in", key=phone.key, bring=True)
    ok(phone.http.get(f"{club.path}/invitation"))


@on_sqlite
def test_renewing_a_players_link_tells_their_clubs_pages(server):
    club = Club(server, "Ada")
    with closing(Database(server.database_url)) as database:

        def version():
            with database.reading() as db:
                return db.scalar(select(schema.clubs.c.version).filter_by(id=club.id))

        before = version()
        club.organiser.call("players/renew")
        assert version() > before


@on_sqlite
@pytest.mark.parametrize(("helped", "counts"), [("light", False), ("dark", True)])
def test_a_stand_in_wins_nobody_a_ladder_game_and_spares_nobody_a_loss(server, helped, counts):
    club = Club(server, "Ada", "Ben")
    pairing = challenged(club, *club.people)
    route, person = f"/api/games/{pairing['game']}/bot", club.by_id[pairing[helped]]
    ok(person.http.post(route, json={"name": "Mine"}))
    if not counts:
        ok(person.http.delete(route))
    ok(club.resign(pairing, "dark"))
    assert ladder(club) == ([(pairing["light"], 1), (pairing["dark"], 1)] if counts else [])
    assert [each["game"] for each in club.call("games")["games"]] == [pairing["game"]]
