"""Offering, joining, declining and withdrawing a rematch."""

import httpx

from pipworks.play.choices import FIRST_REPEATS
from tests.support.servers import FOUR, TWO, ServedGame


def finished(server, game="hue", seats=TWO):
    table = server.create(
        game, names=dict(zip(seats, ("Ada", "Bo", "Cy", "Di"), strict=False)), **seats
    )
    for seat in seats:
        if seat.startswith("D"):
            table.send("POST", "resignation", seat)
    return table


def join(table, seat):
    offer = table.send("POST", "rematch", seat).json()
    again = ServedGame(table.server, offer | {"tokens": {}})
    for own, invitation in offer["invitations"].items():
        again.claim(own, invitation=invitation)
    return again


def test_a_second_device_with_the_old_seat_gets_the_new_one_and_never_a_strangers(server):
    table = finished(server)
    again = join(table, "L")
    invitation = server.call("tables/sit", game_id=again.id, offered=[again.tokens["D"]])
    again.claim("L", invitation=invitation.json()["invitation"], name="Eve")
    for seat, wanted in (("L", ["D"]), ("D", [])):
        with httpx.Client(base_url=server.url, trust_env=False) as phone:
            phone.get("/")
            phone.post(
                "/ui/tables/sit", json={"game_id": table.id, "offered": [table.tokens[seat]]}
            )
            sitting = phone.post("/ui/tables/sit", json={"game_id": again.id, "offered": []})
            assert list(sitting.json()["tokens"]) == wanted


def test_a_rematch_that_is_declined_is_off_and_may_be_offered_again(server):
    table = finished(server)
    again = join(table, "L")
    assert table.send("DELETE", "rematch", "D").json()["rematch"] is None
    assert table.events()[-1]["by"] == "D"
    assert (again.state()["stopped"], again.state()["declined"]) == ("cancelled", ["L"])
    assert table.send("POST", "rematch", "L", accepting=True).status_code == 409
    assert join(table, "D").id != again.id


def test_a_rematch_goes_on_without_one_who_declines_if_their_partner_may_come(server):
    table = finished(server, "movers", FOUR)
    again = join(table, "DM")
    assert table.send("DELETE", "rematch", "LB").json()["rematch"] == again.id
    assert (again.state()["status"], again.state()["declined"]) == ("waiting", ["DB"])
    assert table.send("DELETE", "rematch", "LM").json()["rematch"] is None


def test_a_rematch_that_is_withdrawn_in_any_way_is_no_longer_on_offer(server):
    table = finished(server)
    for withdraw in (
        lambda again: again.send("POST", "cancellation", "D"),
        lambda again: again.send("DELETE", "seats/D", "D"),
        lambda again: table.send("DELETE", "rematch", "L"),
    ):
        assert withdraw(join(table, "L")).status_code == 200
        assert (table.state()["rematch"], table.events()[-1]["type"]) == (None, "no_rematch")


def test_leaving_and_rejoining_keeps_the_name(server):
    table = finished(server)
    left = join(table, "L")
    left.send("DELETE", "seats/D", "D")
    state = join(table, "L").state()
    assert (state["id"], state["occupants"]["D"]["name"]) == (left.id, "Ada")
    assert table.state()["rematch"] == left.id


def test_a_new_offer_is_not_made_at_a_table_where_the_computer_has_ones_seat(server):
    table = finished(server, "movers", FOUR)
    left = join(table, "DM")
    left.send("PUT", "seats/DB", "LM", player="bot:novice")
    left.send("DELETE", "seats/LM", "LM")
    assert list(join(table, "LB").tokens) == ["DB"]


def test_a_rematch_can_be_offered_only_so_often_and_can_still_be_accepted(server):
    table = finished(server)
    for _ in range(FIRST_REPEATS):
        table.send("POST", "rematch", "L")
        table.send("DELETE", "rematch", "L")
    assert table.send("POST", "rematch", "L").json()["code"] == "over_limit"
    join(table, "D")
    assert join(table, "L").state()["status"] == "playing"
