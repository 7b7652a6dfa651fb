"""What a review leads with."""

import pytest

import pipworks
from pipworks.coach.summary import summarise
from pipworks.games import kit_of
from tests.support.findings import findings_of
from tests.support.games import random_record

HUE = pipworks.load("hue(size=6)")
GAME = random_record(HUE, 1, 12)
FIRST, SECOND, *_ = kit_of(HUE).coaching.habits


def moments(notes, record=GAME):
    summary = summarise(record.game, findings_of(record, notes))
    return [(moment.number, moment.kind) for moment in summary.moments]


def test_the_error_never_made_good_is_a_moment_however_much_was_thrown_back_and_forth():
    swings = {number: {"loss": 30 + number // 3} for number in (1, 2, 3, 4)}
    assert moments(swings | {7: {"loss": 12}}) == [(3, "move"), (4, "move"), (7, "move")]


def test_rolls_and_then_the_losers_slips_fill_the_places_that_errors_leave():
    record = random_record(pipworks.load("movers"), 1, 12)
    slips = {number: {"label": "slip"} for number in (9, 10, 11, 12)}
    found = moments({1: {"loss": 20}, 2: {"luck": 6}, 3: {"luck": -4}} | slips, record)
    loser = record.game.team_of(record.game.seats[0])
    first_slip = next(n for n in slips if record.game.team_of(record.game.seats[n - 9]) == loser)
    assert found == [(1, "move"), (2, "roll"), (first_slip, "move")]


@pytest.mark.parametrize("record", [GAME, pipworks.Record(HUE)], ids=["clean", "empty"])
def test_nothing_is_made_of_a_game_without_faults(record):
    summary = summarise(HUE, findings_of(record, {}))
    assert (summary.heading, summary.moments, summary.habits) == ("Nothing stood out", [], [])


def test_the_habit_is_the_topic_that_cost_most_and_only_a_persons_is_told():
    notes = {
        1: {"loss": 12, "topic": FIRST},
        2: {"loss": 30, "topic": FIRST},
        **{number: {"loss": 7, "topic": SECOND} for number in (3, 5)},
        7: {"loss": 25},
        9: {"label": "slip", "topic": SECOND},
    }
    findings = findings_of(GAME, notes)
    (habit,) = summarise(HUE, findings, "L=human,D=bot:900").habits
    assert (habit.team, habit.numbers) == ("light", [3, 5, 9])
    assert habit.words.endswith(f"{kit_of(HUE).coaching.habits[SECOND].name} (3 moves, 14 points).")
    for seats in ("", "by the window", "L=human,D=human", "L=club,D=club"):
        assert [each.team for each in summarise(HUE, findings, seats).habits] == ["light", "dark"]
