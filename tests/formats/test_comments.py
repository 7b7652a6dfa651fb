"""Comments keep their order and their line breaks, wherever a record goes."""

import pickle

import pytest

import pipworks
from pipworks.app.study.reading import read_study
from pipworks.coach.annotation import annotated
from pipworks.records.reader import scan_bytes

HUE, MOVERS = '[Game "hue"]\n[Result "*"]\n\n', '[Game "movers"]\n[Result "*"]\n\n'
AS_WRITTEN = [
    HUE + "{a}\n1. R@c4 {b} ({c} 1. G@c4 {d} ({e} 1. Y@c4) {f}) {g} (1. B@c4) {h} B@c5 {i}\n",
    HUE + "{Two plans:\n\n- take\n- grow}\n1. R@c4 {one\ntwo} ({three\nfour} 1. G@c4)\n",
    HUE + '1. R@c4 {see ```\n> quoted\n% share\n\\[Game "hue"]\n```} B@c5\n',
    MOVERS + "1. 42 {a} (1. 51 {b}) 3-e2-e3 {c} ({d} 1. 63 1-d4-c4 {e}) {f} (1... 3-e2-e3 {g})\n",
]


def read(text):
    (record,) = scan_bytes(text.encode(), keeps_prose=True)
    return record


@pytest.mark.parametrize("text", AS_WRITTEN)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_they_are_written_and_annotated_as_they_were_read(text, line_end):
    record = read(text.replace("\n", line_end))
    assert str(record) == str(annotated(record, [])) == text
    assert str(pickle.loads(pickle.dumps(record))) == text


def test_a_step_has_all_its_comments_and_a_roll_the_variations_that_follow_its_move():
    roll, move = read(AS_WRITTEN[3]).steps
    assert [[step.comment for step in line] for line in roll.variations] == [["b"], ["d", "e"]]
    assert (move.comment, len(move.variations)) == ("c f", 1)


def test_titles_sign_offs_and_remarks_stay_in_order():
    record = read('{a}\nClub night\nRound two\n[Game "hue"]\nR@c4 ; b\n; c\n\nBye\n{d}\n\nAda\n')
    assert record.introduction == "a Club night\nRound two"
    assert record.steps[0].comment == "b\nc Bye\nd\n\nAda"


def test_the_analysis_board_is_told_where_each_stands():
    study = read_study(AS_WRITTEN[0].encode(), pipworks.load("hue").start())
    assert [(node.text, node.preface, node.comment, node.afterword) for node in study.nodes] == [
        ("", "", "a", ""),
        ("R@c4", "", "b", ""),
        ("G@c4", "c", "d", "g"),
        ("Y@c4", "e", "", "f"),
        ("B@c4", "", "", "h"),
        ("B@c5", "", "i", ""),
    ]
