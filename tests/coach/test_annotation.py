"""A review written into its record."""

import random

import pytest

import pipworks
from pipworks.coach.annotation import annotated
from pipworks.coach.findings import Finding
from pipworks.locale import language_named
from pipworks.records.turns import ply_of, turn_name
from tests.support.findings import findings_of
from tests.support.games import random_record
from tests.support.studies import study

STUDY = r"""[Game "hue"]
[Event "Club [night]"]
[Termination "resignation"]
[Result "dark"]

{Mine, with \{braces\}.}
1. R@c4! {Bold} B@c5 ± {Hm?} (1... G@d5 {[Coach: of old]} 2. Y@a4 (2. V@b4))
2. Y@a4 G@h5
"""
NOTES = {
    1: {"loss": 25, "better": "G@c4", "better_line": ("G@c5",), "line": ("B@c5", "Y@a4")},
    2: {"loss": 10, "better": "G@d5", "line": ("V@b4",), "why": "It is [much] worse."},
    4: {"label": "slip", "better": "B@h5", "topic": "another"},
}


def read(text):
    (record,) = pipworks.parse_records(text)
    return record


def written(text, notes):
    return str(annotated(record := read(text), findings_of(record, notes)))


def test_the_review_joins_all_that_the_player_wrote_and_repeats_none_of_it():
    tags, moves = written(STUDY, NOTES).split("\n\n")
    assert tags == STUDY.split("\n\n")[0]
    assert moves.splitlines() == [
        r"{Mine, with \{braces\}. [Coach: The deciding moments: "
        "1. Light R@c4: blunder (-25). It is worse. G@c4 was better. "
        "1... Dark B@c5: mistake (-10). It is (much) worse. G@d5 was better. "
        "2... Dark G@h5: slip. It is worse. B@h5 was better.]}",
        "1. R@c4! {Bold [Coach: Blunder (-25). It is worse. G@c4 was better.]} "
        "(1. G@c4 {[Coach: better]} G@c5) "
        "B@c5? ± {Hm? [Coach: Mistake (-10). It is (much) worse. G@d5 was better.]} "
        "(1... G@d5 {[Coach: of old]} 2. Y@a4 (2. V@b4)) "
        "(1... B@c5 {[Coach: what can follow]} 2. V@b4)",
        "2. Y@a4 G@h5 {[Coach: Slip. It is worse. B@h5 was better.]} (2... B@h5 {[Coach: better]})",
    ]


@pytest.mark.parametrize(("code", "said"), [("de", "G@c4 war besser."), ("es", "Era mejor G@c4.")])
def test_a_better_move_in_notation_is_not_worded_as_a_verb(code, said):
    record = read(STUDY)
    assert said in str(annotated(record, findings_of(record, NOTES), language_named(code)))


def test_a_later_review_replaces_the_remarks_of_an_earlier_one():
    once = written(STUDY, NOTES)
    assert written(once, NOTES) == once
    later = written(once, {1: NOTES[1] | {"why": "On reflection."}})
    assert (later.count("On reflection."), later.count("worse"), later.count("Hm?")) == (2, 0, 1)


def test_a_review_of_other_moves_is_refused():
    other = findings_of(read('[Game "hue"] G@c4'), {})
    with pytest.raises(pipworks.ParseError, match="not of this record"):
        annotated(read(STUDY), other)


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
def test_a_real_review_reads_back_with_the_same_game_and_adds_nothing_twice(game):
    record = random_record(pipworks.load(game), 3, 24)
    findings = list(map(Finding.of, pipworks.review(record)))
    text = str(annotated(record, findings))
    again = read(text)
    moves = [step for step in again.steps if step.kind == "move"]
    faulted = [(step, each) for step, each in zip(moves, findings, strict=True) if each.verdict]
    assert faulted
    for step, each in faulted:
        assert step.marks
        assert each.why in step.comment
        assert [s.text for s in step.variations[0]] == [each.better, *each.better_line]
    assert (again.positions, str(again)) == (record.positions, text)
    assert str(annotated(again, findings)) == text


@pytest.mark.parametrize("start", [None, "s,s,s,s s,s s,s,s,s s,s - - LM -"])
def test_a_turns_name_has_the_records_number_and_is_read_back(start):
    game = pipworks.load("movers")
    record = random_record(game.parse(start) if start else game, 1, 9)
    names = [turn_name(record, ply) for ply in range(10)]
    seats = [each.seat for each in record.positions if each.moves()]
    assert names == [f"{ply // 4 + 1}{seat}" for ply, seat in enumerate(seats)]
    assert [ply_of(record, name.lower()) for name in names] == [*range(10)]
    assert [ply_of(record, text) for text in ("2", " 2. ", f"2... {seats[5]}")] == [4, 4, 5]
    for text, fault in {"2...": "say which", "0": "no turn", "4": "no turn", "2x": "not a"}.items():
        with pytest.raises(pipworks.ParseError, match=fault):
            ply_of(record, text)


@pytest.mark.parametrize("seed", range(12))
def test_any_study_keeps_its_own_words_marks_and_lines(seed):
    record = study(random.Random(seed))
    findings = findings_of(record, {number: {"loss": 5} for number in range(1, 9, 2)})
    text = str(annotated(record, findings))
    again = read(text)
    assert str(annotated(again, findings)) == text
    assert str(annotated(record, [])) == str(record)
    assert (again.tags, again.result) == (read(str(record)).tags, record.result)
    for old, new in zip(record.steps, again.steps, strict=True):
        assert old.comment in new.comment
        assert new.variations[: len(old.variations)] == old.variations
