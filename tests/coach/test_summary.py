"""What a review leads with."""

import pytest

import pipworks
from pipworks.coach.summary import summarise
from pipworks.games import kit_of
from tests.support.findings import findings_of
from tests.support.games import random_record

HUE = pipworks.load("hue(size=6)")
GAME = random_record(HUE, 1, 12)
FIRST, SECOND, THIRD, *_ = kit_of(HUE).coaching.plans


def moments(notes, record=GAME):
    summary = summarise(record.game, findings_of(record, notes))
    return [(moment.number, moment.kind) for moment in summary.moments]


def test_the_error_never_made_good_is_a_moment_however_much_was_thrown_back_and_forth():
    swings = {number: {"loss": 30 + number // 3} for number in (1, 2, 3, 4)}
    assert moments(swings | {7: {"loss": 12}}) == [(3, "move"), (4, "move"), (7, "move")]


def test_rolls_fill_the_places_that_faults_leave():
    record = random_record(pipworks.load("movers"), 1, 12)
    found = moments({1: {"loss": 20}, 2: {"luck": 6}, 3: {"luck": -4}}, record)
    assert found == [(1, "move"), (2, "roll")]


def test_the_moments_are_the_readers_own_and_each_has_another_lesson_where_there_is_one():
    notes = {number: {"loss": 20 + number} for number in range(1, 7)}
    notes |= {7: {"loss": 6, "topic": SECOND}, 9: {"label": "slip", "topic": THIRD}}
    findings = findings_of(GAME, notes)

    def numbers(*who):
        return [moment.number for moment in summarise(HUE, findings, *who).moments]

    assert numbers("L=human,D=bot:900") == numbers("L=human,D=human", "light") == [5, 7, 9]
    assert numbers("L=bot:900,D=human") == [2, 4, 6]


def test_a_mistake_whose_reason_lies_deeper_is_no_moment():
    summary = summarise(HUE, findings_of(GAME, {1: {"loss": 40, "topic": "position"}}))
    assert (summary.heading, summary.moments) == ("No mistake has a short reason", [])


@pytest.mark.parametrize("record", [GAME, pipworks.Record(HUE)], ids=["clean", "empty"])
def test_nothing_is_made_of_a_game_without_faults(record):
    summary = summarise(HUE, findings_of(record, {}))
    assert (summary.heading, summary.moments, summary.habits) == ("Nothing stood out", [], [])


def test_the_habit_is_the_topic_that_cost_most_and_only_a_persons_is_told():
    notes = {
        1: {"loss": 12, "topic": FIRST},
        2: {"loss": 30, "topic": FIRST},
        **{number: {"loss": 7, "topic": SECOND} for number in (3, 5)},
        7: {"loss": 25, "topic": "position"},
        9: {"label": "slip", "topic": SECOND},
    }
    findings = findings_of(GAME, notes)
    (habit,) = summarise(HUE, findings, "L=human,D=bot:900").habits
    assert (habit.team, habit.numbers) == ("light", [3, 5, 9])
    assert habit.words.endswith(f"{kit_of(HUE).coaching.plans[SECOND].habit} (3 moves, 14 points).")
    for seats in ("", "by the window", "L=human,D=human", "L=club,D=club"):
        assert [each.team for each in summarise(HUE, findings, seats).habits] == ["light", "dark"]
