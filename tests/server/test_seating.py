"""Coming to a table, leaving it, and who then plays under which name."""

import json
import time

import httpx
import pytest

from pipworks.play.choices import FIRST_REPEATS
from tests.support.pages import lists_in
from tests.support.servers import FOUR, TWO, ServedGame, wait_for

BLITZ = {"minutes": 1, "increment": 0}


@pytest.fixture
def visitor(server):
    with httpx.Client(base_url=server.url, trust_env=False) as client:
        client.get("/")
        yield client


def made_in(visitor, server, game, **terms):
    return ServedGame(server, visitor.post("/api/games", json={"game": game, **terms}).json())


def seats_of(visitor, table, *tokens):
    answer = visitor.post("/ui/tables/sit", json={"game_id": table.id, "offered": tokens})
    return sorted(answer.json()["tokens"])


def test_a_browser_gets_its_seats_back_unless_it_names_others(server, visitor):
    table = server.create("hue", **TWO)
    assert seats_of(visitor, table) == []
    assert seats_of(visitor, table, table.tokens["L"]) == ["L"]
    assert seats_of(visitor, table) == seats_of(visitor, table, "wrong") == ["L"]
    assert seats_of(visitor, table, table.tokens["D"]) == ["D"]


def test_a_seat_comes_with_its_partner_if_another_device_of_the_player_took_that(server, visitor):
    table = server.create("movers", **FOUR)
    for seat in ("DM", "LB"):
        seats_of(visitor, table, table.tokens[seat])
    assert seats_of(visitor, table, table.tokens["LM"]) == ["LB", "LM"]


def test_a_seat_that_is_left_keeps_no_name_key_or_randomness_and_the_host_changes(server, visitor):
    table = server.create("movers", **dict.fromkeys(FOUR, "open"))
    table.claim("DM", name="Ada", randomness="ab" * 8)
    table.claim("LB")
    assert seats_of(visitor, table, table.tokens["DM"]) == ["DM"]
    assert table.send("DELETE", "seats/DM", "LB").status_code == 403
    state = table.send("DELETE", "seats/DM", "DM").json()
    assert (state["seats"]["DM"], state["hosts"], state["away"]) == ("open", ["LB"], [])
    old = table.tokens["DM"]
    state = table.claim("DM").json()
    assert (state["names"]["DM"], state["dice"]["randomness"]) == ("Player", {})
    assert seats_of(visitor, table, old) == []
    for seat in ("LM", "DB"):
        table.claim(seat)
    assert table.send("DELETE", "seats/DM", "DM").status_code == 409


def test_only_the_host_cancels_a_table_and_only_before_its_game(server):
    table = server.create("movers", public=True, **FOUR | {"LB": "open", "LM": "open"})
    table.claim("LB")
    assert table.send("POST", "cancellation", "LB").status_code == 403
    assert table.send("POST", "cancellation", "DM").json()["stopped"] == "cancelled"
    assert table.claim("LM").json()["detail"] == "this table was cancelled"
    assert table.id not in server.http.get("/api/lobby").text
    assert "cancelled" in table.record()
    assert server.create("hue", **TWO).send("POST", "cancellation", "L").status_code == 409


def test_with_the_term_no_clock_runs_until_everyone_has_come_to_the_full_table(server):
    table = server.create("hue", clock=BLITZ, clock_waits=True, L="human", D="open")
    table.send("POST", "arrival", "L")  # Too early to count.
    assert table.claim("D").json()["awaited"] == ["L", "D"]
    assert table.send("POST", "arrival", "D").json()["awaited"] == ["L"]
    assert table.send("POST", "cancellation", "L").status_code == 409
    time.sleep(0.2)
    assert table.state()["clocks"] == {"L": 60, "D": 60}
    assert table.move("L", 0, "B@c3").json()["awaited"] == []
    wait_for(lambda: table.state()["clocks"]["D"] < 60, 10)


def test_without_it_the_clock_runs_at_once(server):
    table = server.create("hue", clock=BLITZ, **TWO)
    wait_for(lambda: table.state()["clocks"]["L"] < 60, 10)


def test_someone_who_is_kept_waiting_may_cancel(server):
    table = server.create("hue", clock={"days": 3}, clock_waits=True, **TWO)
    assert table.send("POST", "cancellation", "D").json()["stopped"] == "cancelled"


def test_a_kept_seat_has_its_name_only_for_the_player_that_it_was_kept_for(server):
    names = {"DM": "Ada", "LB": "Bo", "LM": "Cy", "DB": "Di"}
    table = server.create("movers", names=names, clock=BLITZ, clock_waits=True, **FOUR)
    for seat in ("DM", "DB"):
        table.send("POST", "resignation", seat)
    offer = table.send("POST", "rematch", "DM").json()
    again = ServedGame(server, offer | {"tokens": {}})
    again.claim("LM", invitation=offer["invitations"]["LM"])
    sitting = server.call("tables/sit", game_id=again.id, offered=[again.tokens["LM"]])
    again.claim("DM", invitation=sitting.json()["invitation"])
    again.claim("DB", invitation=sitting.json()["invitation"], name="Eve")
    state = again.send("PUT", "seats/LB", "LM", player="bot:novice").json()
    assert state["names"] == {"DM": "Player", "LB": "Computer (novice)", "LM": "Ada", "DB": "Eve"}
    assert '[Light "Computer (novice) & Ada"]' in again.record()
    assert state["awaited"] == ["DM", "LM", "DB"]


def test_a_public_table_that_everyone_has_left_is_unlisted_and_whoever_comes_is_its_host(server):
    table = server.create("movers", public=True, **dict.fromkeys(FOUR, "open") | {"DM": "human"})
    table.send("DELETE", "seats/DM", "DM")
    assert table.id not in server.http.get("/api/lobby").text
    assert table.claim("LB", invitation=None).json()["hosts"] == ["LB"]
    assert table.id in server.http.get("/api/lobby").text
    assert table.claim("LB").json()["detail"] == "Light Builder's seat is taken"
    assert table.send("PUT", "seats/LM", "LB", player="bot:novice").status_code == 200
    assert table.send("POST", "cancellation", "LB").json()["stopped"] == "cancelled"


def test_a_table_is_its_makers_before_they_sit(server, visitor):
    table = made_in(visitor, server, "movers", seats=dict.fromkeys(FOUR, "open"))
    table.claim("LB")
    assert [(each["id"], each["tokens"]) for each in visitor.get("/api/games").json()] == [
        (table.id, {})
    ]
    asked = {"game_id": table.id, "offered": []}

    def acts():
        return {each["act"] for each in visitor.post("/ui/tables/choices", json=asked).json()}

    assert acts() == {"sit", "fill", "cancel"}
    invitation = visitor.post("/ui/tables/sit", json=asked).json()["invitation"]
    assert table.claim("LM", invitation=invitation).is_success
    table.tokens |= visitor.post(f"{table.path}/seats/DM", json={}).json()["tokens"]
    table.send("DELETE", "seats/DM", "DM")
    assert (acts(), visitor.get("/api/games").json()) == (set(), [])


def test_a_seat_can_be_left_only_so_often(server):
    table = server.create("hue", L="open", D="open")
    for _ in range(FIRST_REPEATS + 1):
        table.claim("L")
        answer = table.send("DELETE", "seats/L", "L")
    assert (answer.json()["code"], table.claim("D").json()["status"]) == ("over_limit", "playing")


def test_a_game_that_has_run_out_of_time_is_not_listed_as_ones_turn(server, visitor):
    made_in(visitor, server, "hue", seats=TWO, clock={"days": 0.000002})
    (listed,) = wait_for(lambda: [g for g in lists_in(visitor.get("/"))["own"] if not g["is_due"]])
    assert listed["result"] == {"winner": "dark", "reason": "time"}


@pytest.mark.parametrize("made_in_a_browser", [False, True])
@pytest.mark.parametrize(("sat_in", "lost"), [(["DB", "DM"], ["DB", "DM"]), ([], ["DM"])])
def test_an_absent_person_loses_all_their_seats_and_nobody_elses(
    server, visitor, made_in_a_browser, sat_in, lost
):
    with httpx.Client(base_url=server.url, trust_env=False) as host:
        if made_in_a_browser:
            host.get("/")
        position = "e1,s,s,s s,s s,s,s,s s,s - - DM 21"
        table = made_in(host, server, "movers", position=position, seats=FOUR)
    assert seats_of(visitor, table, *(table.tokens[seat] for seat in sat_in)) == sat_in
    with table.socket() as socket:
        socket.send(json.dumps({"tokens": [table.tokens["LB"]]}))
        wait_for(lambda: table.send("PUT", "seats/DM", "LB", player="bot:novice").is_success)
    assert sorted(table.state()["away"]) == lost


def test_computers_alone_keep_to_the_pace(server):
    def wait_for_a_reply_to_a_person():
        beside = server.create("hue(size=6)", pace=10, L="bot:novice", D="human")
        wait_for(lambda: beside.state()["ply"])

    wait_for_a_reply_to_a_person()  # The engine is compiled by now.
    began = time.monotonic()
    table = server.create("hue(size=6)", pace=10, L="bot:novice", D="bot:novice")
    wait_for_a_reply_to_a_person()
    assert table.state()["ply"] * 10 <= time.monotonic() - began


def test_my_games_holds_every_game_in_pages_with_ones_turn_first(server, visitor):
    tables = [made_in(visitor, server, "hue", seats=TWO) for _ in range(23)]
    for table in tables[3:]:
        table.send("POST", "resignation", "L")
    pages = [lists_in(visitor.get("/", params={"page": number})) for number in (1, 2, 3, 99)]
    shown = [[each["id"] for each in page["own"]] for page in pages]
    listed = [[table.id for table in tables if table.id in ids] for ids in shown]
    assert [len(ids) for ids in listed] == [10, 10, 3, 3]
    assert len({*listed[0], *listed[1], *listed[2]}) == 23
    assert listed[0][:3] == [table.id for table in tables[:3]]
    assert (pages[3]["page"], pages[3]["pages"]) == (3, 3)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"clock": {"minutes": "ten"}}, "clock.minutes must be a number"),
        ({"clock": {"minutes": 0}}, "clock.minutes must be more than 0"),
        ({"clock": {"days": 31}}, "clock.days must be at most 30"),
        ({"clock": {"hours": 1}}, "clock.hours is not known here"),
        ({"public": "yes"}, "public must be true or false"),
        ({"game": "h" * 9000}, "game has at most 8,192 characters"),
    ],
)
def test_a_bad_field_is_named_in_plain_words(server, terms, words):
    answer = server.http.post("/api/games", json={"game": "hue", "seats": TWO} | terms)
    assert answer.json() == {"code": "malformed", "detail": words}


def test_a_page_shows_no_validators_words(server):
    assert "There is no such page." in server.http.get("/learn/hue/abc").text
    assert "Page must be a whole number." in server.http.get("/?page=x").text
    assert "Quiet limit must be 2 to" in server.http.get("/rules/hue?game=hue(quiet_limit=1)").text
