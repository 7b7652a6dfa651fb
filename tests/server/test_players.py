"""A player's key, and the seats that it stands for."""

from tests.support.players import Device, following
from tests.support.servers import TWO, hear


def test_a_key_stands_for_every_seat_that_was_claimed_or_created_with_it(server):
    ada, bo = Device(server, "Ada"), Device(server, "Bo")
    table = bo.claim(ada.create(L="human", D="open"), "D")
    assert table.state()["names"] == {"L": "Ada", "D": "Bo"}
    move = {"ply": 0, "move": table.state()["moves"][0]}
    assert bo.http.post(f"{table.path}/moves", json=move).status_code == 403
    with following(table, bo.key) as socket:
        hear(socket, seats=["D"])
        assert ada.http.post(f"{table.path}/moves", json=move).status_code == 200
        ada.http.post(f"{table.path}/chat", json={"text": "hello"})
        assert hear(socket, text="hello")["name"] == "Ada"
    table.tokens = bo.games()[table.id]
    assert table.send("POST", "resignation", "D").json()["result"]["winner"] == "light"
    assert Device(server, "Cy").http.get(f"{table.path}/chat").status_code == 403


def test_one_key_in_two_seats_is_invited_to_both_in_the_rematch(server):
    ada, bo = Device(server, "Ada"), Device(server, "Bo")
    table = ada.create("movers", LM="human", LB="human", DM="open", DB="open")
    bo.claim(bo.claim(table, "DM"), "DB").send("POST", "resignation", "DM")
    bo.http.post(f"{table.path}/resignation")
    rematch = ada.http.post(f"{table.path}/rematch").json()
    for seat, invitation in rematch["invitations"].items():
        ada.call("tables/claim", game_id=rematch["id"], seat=seat, invitation=invitation)
    assert set(ada.games()[rematch["id"]]) == {"DM", "DB"}


def test_a_browser_becomes_a_player_when_it_first_sits_and_not_when_it_watches(server):
    table, browser = server.create("hue", L="human", D="open"), Device(server)
    assert (browser.sit(table), browser.call("players/me")) == ({}, None)
    browser.claim(table, "D", name="Ada")
    assert browser.call("players/me")["name"] == "Ada"
    assert browser.create(L="human", D="open").state()["names"]["L"] == "Ada"
    asked = {"game": "hue", "seats": {"L": "human", "D": "open"}}
    assert browser.http.post("/api/games", json=asked).json()["names"]["L"] == "Player"
    assert "Ada" not in browser.create(**TWO).state()["names"].values()


def test_a_key_that_is_nobodys_is_refused_but_a_stray_seat_token_is_passed_over(server):
    terms = {"game": "hue", "seats": TWO}
    for secret, status in (("p" + "0" * 40, 401), ("0" * 40, 201)):
        headers = {"Authorization": f"Bearer {secret}"}
        assert server.http.post("/api/games", json=terms, headers=headers).status_code == status


def test_every_way_of_giving_a_name_refuses_a_false_one(server):
    table = server.create("hue", L="human", D="open")
    for name in ("\u200b\u3164", "Computer (club)"):
        answers = [
            server.http.post("/api/players", json={"name": name}),
            server.call("players/name", name=name),
            server.call("tables/create", game="hue", seats=TWO, names={"L": name}),
            table.claim("D", name=name),
        ]
        assert [each.status_code for each in answers] == [422] * 4
