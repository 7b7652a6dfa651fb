"""Evenings at a table, in any order. `PIPWORKS_EVENINGS=1000` tries more."""

import os
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import Phase, settings
from hypothesis.stateful import (
    run_state_machine_as_test,
)
from sqlalchemy import event

from pipworks.play import choices
from pipworks.play.referee import Referee
from pipworks.server.storage import keys
from pipworks.server.storage.database import Database
from pipworks.server.storage.store import TableStore
from tests.server.evening import Evening

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with closing(Database(tmp_path_factory.mktemp("seats") / "games.db")) as database:
        event.listen(database.engine, "checkout", lambda db, *_: db.execute("PRAGMA synchronous=0"))
        yield TableStore(database)


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """So that a failure repeats."""
    monkeypatch.setattr("pipworks.core.dice.new_secret", lambda: "5e" * 32)


def test_no_order_of_acts_jams_a_game_loses_one_unsaid_or_leaves_a_right_behind(store):
    chosen = settings(
        max_examples=int(os.environ.get("PIPWORKS_EVENINGS", "25")),
        stateful_step_count=5,
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )
    run_state_machine_as_test(partial(Evening, store), settings=chosen)


def resignation_outlasts_a_hand_over(referee, seat, player, right=Referee.hand_over):
    resigning = [each for each in referee.table.resigning if each != seat]
    right(referee, seat, player)
    for each in resigning:
        referee.resign(each)


def resigning_hides_an_absence(person, seat=None, right=choices.Person.replace):
    return right(replace(person, absence=None) if person.table.resigning else person, seat)


def computer_earns_time(referee, move, turn_event):
    if clock := referee.table.clock:
        referee._clocks[referee.table.position.seat] += clock.increment
    referee.play(move)


def no_host_is_found(referee, seat, name, randomness, is_host, returns, right=Referee.seat):
    right(referee, seat, name, randomness, is_host and not referee.table.is_deserted, returns)


def rematch_forgets_who_came(referee, *claim, right=Referee.seat):
    right(referee, *claim[:4])


FAULTS = {
    "ended the game": (Referee, "hand_over", resignation_outlasts_a_hand_over),
    "holds up the game for good": (choices.Person, "replace", resigning_hides_an_absence),
    "the computer earned time": (Referee, "play_for_computer", computer_earns_time),
    "made a watcher": (Referee, "seat", rematch_forgets_who_came),
    "a withdrawn rematch looks open": (
        "pipworks.server.tables.seats.update_offer",
        lambda *_: None,
    ),
    "nobody can fill or cancel": (Referee, "seat", no_host_is_found),
    "another's seat|no seat": (keys, "revoke", lambda *_: None),
}


@pytest.mark.parametrize("complaint", FAULTS)
def test_it_finds_a_fault_that_is_put_back(store, complaint, monkeypatch):
    monkeypatch.setattr(*FAULTS[complaint])
    monkeypatch.setattr("tests.server.evening.note", print)

    def spend_evenings():
        for seed in range(100):
            evening = Evening(store)
            evening.set_a_table_up(seed)
            evening.carry_on(40)

    with pytest.raises(AssertionError, match=complaint):
        spend_evenings()
