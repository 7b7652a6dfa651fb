"""Seats that people's own programs play."""

import pipworks
from tests.support.pages import lists_in
from tests.support.servers import FOUR, TWO


def test_a_bot_is_listed_and_recorded_as_one(server):
    table = server.create("movers", **FOUR, names={"DM": "Ada"}, public=True)
    answer = table.send("POST", "bot", "DM", name="<i>Greedy").json()
    assert (answer["bots"], answer["tokens"]) == ({"DM": "<i>Greedy"}, {"DM": table.tokens["DM"]})
    assert (answer["names"]["DM"], answer["seats"]["DM"]) == ("Bot (<i>Greedy)", "human")
    assert table.send("POST", "bot", "DM", name="<i>Greedy").json()["event"] == answer["event"]
    home = server.http.get("/")
    (listed,) = (each for each in lists_in(home)["playing"] if each["id"] == table.id)
    assert (listed["occupants"]["DM"]["name"], "<i>" in home.text) == ("<i>Greedy", False)
    (record,) = pipworks.parse_records(table.record())
    assert record.tags["Dark"] == "Bot (<i>Greedy) & Player"
    assert record.tags["Seats"] == "DM=program,LB=human,LM=human,DB=human"


def test_a_seat_is_taken_back_before_the_bots_move_and_the_record_tells(server):
    table = server.create("hue(size=6)", **TWO, names={"L": "Ada"})
    seen = table.send("POST", "bot", "L", name="Greedy").json()["event"]
    assert table.send("DELETE", "bot", "L").json()["names"]["L"] == "Ada"
    assert table.move("L", 0, "B@c3", event=seen).status_code == 409
    (record,) = pipworks.parse_records(table.record())
    assert record.introduction == "The bot Greedy takes over Light. Light's bot steps aside."


def test_a_bot_takes_its_seat_back_from_the_computer_and_leaves_none_behind(server):
    table = server.create("hue(size=6)", **TWO)
    table.send("POST", "bot", "D", name="Greedy")
    assert (
        table.send("PUT", "seats/D", "D", player="club").json()["names"]["D"] == "Computer (club)"
    )
    assert table.send("POST", "bot", "D", name="Greedy").json()["away"] == []
    waiting = server.create("hue", L="human", D="open")
    waiting.send("POST", "bot", "L", name="Greedy")
    assert waiting.send("DELETE", "seats/L", "L").json()["bots"] == {}


def test_only_a_seats_holder_names_its_bot_and_the_server_takes_no_code(server):
    table = server.create("hue(size=6)", **TWO)
    assert table.send("POST", "bot", "L", name="Greedy", seats=["D"]).status_code == 403
    assert table.send("POST", "bot", "L", name="x" * 41).status_code == 422
    for player in ("examples/plans.py:Swell", "bot:examples/plans.py:Swell", "program"):
        assert table.send("PUT", "seats/L", "L", player=player).status_code == 422
    table.send("POST", "resignation", "L")
    assert table.send("POST", "bot", "L", name="Greedy").status_code == 409
