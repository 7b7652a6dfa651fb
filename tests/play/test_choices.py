"""What a person may do at a table, and how often."""

from dataclasses import replace

import pytest

import pipworks
from pipworks.core import limits
from pipworks.core.errors import LimitError
from pipworks.play.actions import Player, carry_out
from pipworks.play.choices import FIRST_REPEATS, MOST_TAKE_BACKS, Absence, Person
from pipworks.play.clocks import Clock
from pipworks.play.errors import ForbiddenError
from pipworks.play.log import MemoryLog
from pipworks.play.referee import Referee
from pipworks.play.terms import Terms


def seated(text, seats=None, **terms):
    game = pipworks.load(text)
    seats = dict.fromkeys(game.seats, "human") | (seats or {})
    return Referee.for_new_table("t", "secret", Terms(game.start(), seats, **terms).checked())


def offered(referee, *seats, **more):
    return {each.act: each for each in Person(referee.table, seats, **more).choices()}


def do(referee, act, *seats, **more):
    carry_out(referee, offered(referee, *seats, **more)[act], "bot:club")


def play(referee):
    referee.play(referee.table.position.moves()[0])


def test_a_partner_who_resigns_and_goes_can_be_declined_or_replaced():
    for answer, away in (("decline_resignation", []), ("replace", ["DM"])):
        referee = seated("movers")
        do(referee, "offer_resignation", "DM")
        do(referee, answer, "DB", absence=Absence({"DM"}, 0))
        table = referee.table
        assert (table.status, table.resigning, table.away) == ("playing", [], away)


@pytest.mark.parametrize(("act", "by"), [("hand_over", "DM"), ("replace", "LB")])
def test_a_resignation_lapses_when_the_partner_that_it_waits_for_goes(act, by):
    referee = seated("movers")
    do(referee, "offer_resignation", "DB")
    do(referee, act, by, absence=Absence({"DM"}, 0))
    assert (referee.table.status, referee.table.resigning) == ("playing", [])
    assert "resign" in offered(referee, "DB")


def test_the_computer_earns_a_seat_no_time_and_taking_its_move_back_costs_none():
    referee = seated("hue", clock=Clock(minutes=1, increment=5), assistance=True)
    do(referee, "hand_over", "L")
    play(referee)
    play(referee)
    assert referee.table.clocks == {"L": 60, "D": 65}
    do(referee, "come_back", "L")
    Player(referee, MemoryLog(referee.events), ["L"]).take_back()
    assert referee.table.clocks == {"L": 60, "D": 60}


@pytest.mark.parametrize(
    ("game", "seat", "act", "answer"),
    [
        ("hue", "L", "offer_draw", "withdraw_draw"),
        ("movers", "DM", "offer_resignation", "withdraw_resignation"),
        ("hue", "D", "hand_over", "come_back"),
    ],
)
def test_what_can_be_undone_is_offered_only_so_often_until_the_game_moves_on(
    game, seat, act, answer
):
    referee = seated(game)
    for _ in range(FIRST_REPEATS):
        do(referee, act, seat)
        do(referee, answer, seat)
    assert act not in offered(referee, seat)
    play(referee)
    assert act in offered(referee, seat)


def test_with_nothing_to_spare_one_can_still_agree_resign_and_replace():
    referee = seated("hue")
    spent = {f"{seat} {what}": 999 for seat in "LD" for what in ("resign", "hand_over")}
    referee.table = replace(referee.table, repeats=spent | {"D draw": 999})
    do(referee, "offer_draw", "L")
    acts = set(offered(referee, "D", absence=Absence({"L"}, 0)))
    assert acts == {"replace", "resign", "accept_draw", "decline_draw"}


def test_take_backs_and_changes_of_bot_are_bounded():
    referee = seated("hue", assistance=True)
    light = Player(referee, MemoryLog(referee.events), ["L"])
    for _ in range(MOST_TAKE_BACKS):
        referee.play("B@c3")
        light.take_back()
    for number in range(FIRST_REPEATS):
        carry_out(referee, light.may.set_bot(["L"], str(number)), str(number))
    referee.play("B@c3")
    carry_out(referee, light.may.set_bot(["L"], "last"), "last")
    for refused in (light.take_back, lambda: light.may.set_bot(["L"], "another")):
        with pytest.raises(LimitError):
            refused()
    assert light.may.set_bot(["L"], "last")  # A bot that connects again stores nothing.


def test_a_tournaments_game_can_only_be_played_drawn_or_resigned():
    terms = {"clock": Clock(minutes=5), "clock_waits": True, "assistance": True, "public": True}
    referee = seated("hue", club="c", tournament="t", **terms)
    assert set(offered(referee, "D", absence=Absence({"L"}, 0))) == {"resign", "offer_draw"}
    with pytest.raises(ForbiddenError):
        Person(referee.table, ["D"]).set_bot(["D"], "Greedy")
    referee.rule("dark", "no-show")
    assert (offered(referee, "D"), referee.table.public) == ({}, False)


def test_computers_alone_stop_at_the_turn_cap_but_not_while_standing_in(monkeypatch):
    monkeypatch.setattr(limits, "TURN_CAP", 1)
    alone, standing_in = (seated("hue", {"L": who, "D": "club"}) for who in ("club", "human"))
    standing_in.hand_over("L", "bot:club")
    for referee in (alone, standing_in):
        play(referee)
    assert (alone.table.reason, standing_in.table.status) == ("move limit", "playing")
