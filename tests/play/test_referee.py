"""The referee alone, as the terminal uses it."""

import json
import random
from dataclasses import replace
from functools import reduce

import pytest

import pipworks
from pipworks.core.serialization import to_json
from pipworks.play.actions import Player
from pipworks.play.clocks import Clock
from pipworks.play.errors import ConflictError, ForbiddenError
from pipworks.play.events import event_from
from pipworks.play.log import MemoryLog
from pipworks.play.referee import Referee
from pipworks.play.table import Table
from pipworks.play.terms import Terms
from tests.support.games import STUCK, random_record


def referee_for(text, so_far=(), **terms):
    game = pipworks.load(text)
    seats = dict.fromkeys(game.seats, "human")
    return Referee.for_new_table(
        "t", "secret", Terms(game.start(), seats, assistance=True, **terms), so_far
    )


def player(referee, *seats):
    return Player(referee, MemoryLog(referee.events), seats)


def test_events_survive_being_stored_and_sum_up_to_the_table():
    referee, rng = referee_for("movers", clock=Clock(minutes=1, increment=2)), random.Random(1)
    for _ in range(9):
        referee.play(rng.choice(referee.table.position.moves()))
    player(referee, "DM").take_back()
    referee.hand_over("DB", "bot:club")
    referee.resign("DM")
    rows = json.loads(to_json([event.as_row() for event in referee.events]))
    stored = [event_from(row.pop("type"), **row) for row in rows]
    assert stored == referee.events
    assert reduce(Table.after, stored, Table(id="t", game_text="movers")) == referee.table


def test_take_backs_go_further_back_each_time_past_what_was_undone():
    referee = referee_for("hue")
    for move in ("R@a1", "R@a2", "R@a3", "R@a4"):
        referee.play(move)
    assert player(referee, "L").take_back().move == "R@a3"
    referee.play("B@a3")
    assert [player(referee, "L").take_back().move for _ in range(2)] == ["B@a3", "R@a1"]
    assert referee.table.position == pipworks.load("hue").start()


def test_a_refused_request_logs_nothing():
    referee = referee_for("hue")
    with pytest.raises(ForbiddenError, match="for Light to make"):
        player(referee, "D").move(0, "R@a1")
    with pytest.raises(ConflictError, match="stands at ply 0"):
        player(referee, "L").move(1, "R@a1")
    assert [event.type for event in referee.events] == ["created"]


def test_a_resumed_game_keeps_its_own_rolls():
    record = random_record(pipworks.load("movers"), seed=1, moves=10)
    referee = referee_for("movers", record.steps)
    assert referee.events[len(record.steps)].position == str(record.position)


def test_a_game_in_which_nobody_can_move_stops():
    table = referee_for(STUCK).table
    assert (table.status, table.reason) == ("stopped", "nobody can move")


def spend(referee, seconds):
    """As the server finds a table once its running clock has lost some time."""
    table, seat = referee.table, referee.table.position.seat
    later = Referee(replace(table, clocks={**table.clocks, seat: table.clocks[seat] - seconds}), "")
    later.events = referee.events
    return later


def test_nobody_gains_time_by_a_take_back_or_pays_for_anothers_thinking():
    referee = referee_for("hue", clock=Clock(minutes=1, increment=5))
    for has_replied in (False, True) * 3:
        referee = spend(referee, 1)
        referee.play("R@a1")
        referee = spend(referee, 4)
        if has_replied:
            referee.play("R@a8")
            referee = spend(referee, 2)
        player(referee, "L").take_back()
    assert referee.table.clocks == {"L": 60 - 6 * 1 - 3 * 2, "D": 60}


def test_a_take_back_that_would_leave_no_time_is_refused():
    referee = spend(referee_for("hue", clock=Clock(minutes=1, increment=30)), 59)
    referee.play("R@a1")
    referee.play("R@a8")
    with pytest.raises(pipworks.IllegalMoveError, match="no time left"):
        player(spend(referee, 2), "L").take_back()
