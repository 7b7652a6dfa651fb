"""Take-backs, draws, clocks, seats, rematches, the lobby and chat."""

import json
import random
import time

import httpx
import pytest

import pipworks
from tests.support.pages import lists_in
from tests.support.servers import FOUR, TWO, ServedGame, hear, introduced, serving, wait_for


def take_back(table, seat):
    return table.send("POST", "take-back", seat, ply=table.state()["ply"])


def hand_over(table, by, seat, player="bot:novice"):
    return table.send("PUT", f"seats/{seat}", by, player=player)


def test_a_take_back_crosses_rolls_which_come_again_the_same(server):
    table, rng = server.create("movers", assistance=True, **FOUR), random.Random(1)
    before = table.state()
    while len(table.events()) < 60:
        table.play_any(rng)
    while take_back(table, before["seat"]).status_code == 200:
        pass
    again = table.state()
    assert (again["position"], again["ply"]) == (before["position"], before["ply"])
    for _ in range(20):
        table.play_any(rng)
    rolls = [(event["ply"], event["roll"]) for event in table.events() if event["type"] == "roll"]
    assert len(set(rolls)) == len(dict(rolls)) < len(rolls)
    (record,) = pipworks.parse_records(table.record())
    assert str(record.position) == table.state()["position"]
    assert " took back " in table.record()


def test_a_take_back_undoes_the_computers_reply_and_a_stale_move_is_refused(server):
    table = server.create("hue(size=6)", L="human", D="bot:novice")
    assert take_back(table, "L").status_code == 422
    seen = table.state()["event"]
    table.move("L", 0, "B@c3", event=seen)
    wait_for(lambda: table.state()["ply"] == 2)
    assert table.send("POST", "take-back", "L", ply=2).json()["ply"] == 0
    assert table.send("POST", "take-back", "L", ply=2).status_code == 409
    assert table.move("L", 0, "B@c3", event=seen).status_code == 409
    assert table.move("L", 0, "R@c2", event=table.state()["event"]).status_code == 200
    assert table.move("L", 0, "B@c3").status_code == 409


def test_between_people_take_backs_need_the_tables_leave(server):
    table = server.create("hue", **TWO)
    table.move("L", 0, "B@c3")
    assert (table.state()["assistance"], take_back(table, "L").status_code) == (False, 403)


def test_a_game_may_start_from_any_position(server):
    text = "a1,c3,c3,c3 s,s s,s,s,s s,s a1:a2 a1:b2 DM 43"
    table = server.create("movers", position=text, **FOUR)
    assert table.move("DM", 0, "1-a2-b2-c3").json()["result"]["winner"] == "dark"
    assert f'[Position "{text}"]' in table.record()


def test_a_draw_needs_both_and_an_offer_lapses_when_it_is_played_past(server):
    table = server.create("hue", **TWO)
    seen = table.state()["event"]
    assert table.send("POST", "draw", "L").json()["offering_draw"] == "L"
    assert table.send("POST", "draw", "L").json()["result"] is None
    assert table.move("L", 0, "B@c3", event=seen).json()["offering_draw"] == "L"
    assert table.move("D", 1, "B@c6").json()["offering_draw"] is None
    table.send("POST", "draw", "D")
    assert table.send("DELETE", "draw", "L").json()["offering_draw"] is None
    assert table.send("POST", "draw", "L", accepting=True).status_code == 409
    table.send("POST", "draw", "D")
    assert table.send("POST", "draw", "L").json()["result"] == {
        "winner": None,
        "reason": "agreement",
    }
    (record,) = pipworks.parse_records(table.record())
    assert record.result == pipworks.Result(None, "agreement")


def test_there_is_no_draw_in_movers_or_with_the_computer(server):
    assert server.create("movers", **FOUR).send("POST", "draw", "DM").status_code == 422
    assert (
        server.create("hue", L="human", D="bot:club").send("POST", "draw", "L").status_code == 422
    )


def test_a_clock_runs_for_the_seat_to_play_and_gains_its_increment(server):
    table = server.create("hue", clock={"minutes": 10, "increment": 100}, **TWO)
    running = wait_for(lambda: (clocks := table.state()["clocks"])["L"] < 599.5 and clocks)
    assert running["D"] == 600
    assert 600 < table.move("L", 0, "B@c3").json()["clocks"]["L"] < 699.5


def test_days_a_move_begin_anew_with_each_move(server):
    table = server.create("hue", clock={"days": 2}, **TWO)
    wait_for(lambda: table.state()["clocks"]["L"] < 172_799.8)
    assert table.move("L", 0, "B@c3").json()["clocks"]["L"] == 172_800


def test_either_partners_flag_loses_for_the_team_with_nobody_asking(server):
    text = "s,s,s,s s,s s,s,s,s b2,s - - DB 21"
    table = server.create("movers", position=text, clock={"minutes": 0.01}, **FOUR)
    with table.socket() as connection:
        end = hear(connection, type="end")
    assert (end["winner"], end["reason"], end["clocks"]["DB"]) == ("light", "time", 0)
    assert table.move("DB", 0, "1-a2-a3").status_code == 409
    assert '[Termination "time"]' in table.record()


def test_a_take_back_does_not_renew_the_days_for_a_move(server):
    table = server.create("hue", clock={"days": 2}, assistance=True, **TWO)
    wait_for(lambda: table.state()["clocks"]["L"] < 172_799.7)
    table.move("L", 0, "B@c3")
    clocks = table.send("POST", "take-back", "L", ply=1).json()["clocks"]
    assert (172_700 < clocks["L"] < 172_799.8, clocks["D"]) == (True, 172_800)


def test_no_clock_runs_while_the_table_waits(server):
    table = server.create("hue", clock={"minutes": 0.01}, L="human", D="open")
    time.sleep(1)
    assert table.claim("D").json()["clocks"] == {"L": 0.6, "D": 0.6}


def test_only_the_host_gives_an_open_seat_to_the_computer(server):
    table = server.create("movers", **dict.fromkeys(FOUR, "open"))
    table.claim("LM", name="Ada")
    table.claim("DM")
    assert table.state()["hosts"] == ["LM"]
    assert hand_over(table, "DM", "LB").status_code == 403
    assert hand_over(table, "LM", "DM").status_code == 409
    assert hand_over(table, "LM", "LB").json()["status"] == "waiting"
    assert hand_over(table, "LM", "DB").json()["status"] == "playing"


def test_a_seat_goes_to_the_computer_only_once_its_player_has_left_and_can_be_taken_back(server):
    table = server.create("hue(size=6)", **TWO)
    assert "holds up the game" in hand_over(table, "L", "D").json()["detail"]
    with introduced(table, "L") as connection:
        hear(connection, seats=["L"])
        time.sleep(1.1)
        assert "still here" in hand_over(table, "D", "L").json()["detail"]
    wait_for(lambda: hand_over(table, "D", "L").status_code == 200)
    state = wait_for(lambda: (state := table.state())["ply"] == 1 and state)
    assert (state["away"], state["names"]["L"]) == (["L"], "Computer (novice)")
    assert table.send("POST", "resignation", "L").status_code == 403
    assert hand_over(table, "D", "L", "human").status_code == 403
    assert hand_over(table, "L", "L", "human").json()["seats"] == TWO


def test_a_player_who_has_only_just_gone_keeps_the_seat(tmp_path):
    with serving(tmp_path / "games.db") as server:
        answer = hand_over(server.create("hue", **TWO), "D", "L")
    assert (answer.status_code, "may yet come back" in answer.json()["detail"]) == (409, True)


def test_a_rematch_swaps_sides_and_waits_for_everyone(server):
    seats = {"DM": "human", "LB": "bot:club", "LM": "human", "DB": "bot:novice"}
    table = server.create("movers(doubles=exact)", names={"DM": "Ada"}, clock={"days": 1}, **seats)
    assert table.send("POST", "rematch", "DM").status_code == 409
    table.send("POST", "resignation", "DM")
    first, second = (table.send("POST", "rematch", seat).json() for seat in ("DM", "LM"))
    assert first["id"] == second["id"] == table.state()["rematch"] != table.id
    again = ServedGame(server, first | {"tokens": {}})
    assert again.claim("DM", invitation=first["invitations"]["LM"]).status_code == 403
    assert again.claim("LM", invitation=first["invitations"]["LM"]).json()["status"] == "waiting"
    state = again.claim("DM", invitation=second["invitations"]["DM"]).json()
    assert state["seats"] == {"DM": "human", "LB": "bot:novice", "LM": "human", "DB": "bot:club"}
    assert (state["names"]["LM"], state["game"]) == ("Ada", "movers(doubles=exact)")
    assert state["clock"]["days"] == 1
    assert state["dice"]["commitment"] != table.state()["dice"]["commitment"]


def test_the_lobby_lists_public_tables_alone_and_anyone_may_join_them(server):
    def listed(status):
        return [game["id"] for game in server.http.get("/api/lobby").json()[status]]

    public, private = (
        server.create("hue", public=is_public, L="human", D="open") for is_public in (True, False)
    )
    assert (public.id in listed("waiting"), private.id in listed("waiting")) == (True, False)
    assert private.claim("D", invitation=None).status_code == 403
    assert public.claim("D", invitation=None).json()["hosts"] == ["L"]
    assert (public.id in listed("waiting"), public.id in listed("playing")) == (False, True)
    public.send("POST", "resignation", "D")
    assert public.id not in listed("playing")


def test_a_browser_lists_its_own_games_with_its_turn_first(server):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        assert browser.get("/api/games").json() == []
        browser.get("/")
        bodies = ({"game": "hue", "seats": seats} for seats in (TWO, {"L": "open", "D": "human"}))
        made = [browser.post("/api/games", json=body).json() for body in bodies]
        server.create("hue", **TWO)
        own, listing = browser.get("/api/games").json(), lists_in(browser.get("/"))["own"]
    assert [game["id"] for game in own] == [game["id"] for game in made]
    assert [each["held"] for each in listing] == [["L", "D"], ["D"]]
    assert ServedGame(server, own[0]).move("L", 0, "B@c3").status_code == 200


def test_chat_reaches_the_seated_alone_and_is_no_event(server):
    table = server.create("hue", **TWO)
    table.send("POST", "chat", "L", text="before")
    with introduced(table, "D") as seated, introduced(table) as watcher, table.socket(1) as plain:
        assert hear(seated, type="chat")["text"] == "before"
        table.send("POST", "chat", "L", text="<b>hi</b>\n\x1b[2J")
        assert hear(seated, type="chat") == {
            "type": "chat",
            "line": 2,
            "seat": "L",
            "text": "<b>hi</b> [2J",
            "name": None,
            "event": 1,
        }
        table.move("L", 0, "B@c3")
        assert json.loads(plain.recv(30))["number"] == 2
        while (message := json.loads(watcher.recv(30)))["type"] != "move":
            assert message["type"] == "presence"
    assert len(table.send("GET", "chat", "D").json()) == 2
    table.tokens["D"] = "guess"
    assert table.send("GET", "chat", "D").status_code == 403
    assert "hi" not in table.record()


@pytest.mark.parametrize("text", ["", " \0 ", "x" * 301])
def test_a_bad_message_is_refused(server, text):
    assert server.create("hue", **TWO).send("POST", "chat", "L", text=text).status_code == 422


def test_a_seat_is_present_until_its_last_socket_closes(server):
    table = server.create("hue", **TWO)
    with introduced(table) as watcher:
        with introduced(table, "L") as one:
            with introduced(table, "L", "D"):
                hear(watcher, seats=["D", "L"])
            hear(watcher, seats=["L"])
            hear(one, seats=["L"])
        assert hear(watcher, seats=[]) == {"type": "presence", "seats": []}
