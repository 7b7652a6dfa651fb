"""What the analysis board reads, it has written back."""

import random
from dataclasses import replace

import pytest

import pipworks
from pipworks.app.study.reading import read_study
from pipworks.app.study.writing import StudyStep, write_study
from pipworks.app.views.options import describe_rules
from pipworks.app.views.position import Outcome
from pipworks.core import limits
from tests.formats.test_comments import AS_WRITTEN, MOVERS
from tests.support.games import SHUFFLED
from tests.support.studies import study

ROOT = StudyStep("", 0)
REROLLS = [
    MOVERS + "1. 42 3-e2-e3 {Both numbers.} (1. 63 1-d4-c4) {Or so.}\n",
    MOVERS + "1. 42 (1. 63 1-d4-c4) {Or so.} 3-e2-e3 {Both numbers.}\n",
    MOVERS + "1. 42 3-e2-e3! (1... 3-e2-e3 {a}) (1. 63) {b} (1. 51) {c}\n",
]


def opened(text):
    return read_study(text.encode(), pipworks.load("hue").start())


def written(loaded):
    steps = [
        StudyStep(n.text, n.parent, n.marks, n.preface, n.comment, n.afterword, n.after_move)
        for n in loaded.nodes
    ]
    return write_study(loaded.game, loaded.nodes[0].position, steps, loaded.tags, loaded.stoppage)


@pytest.mark.parametrize("text", [*AS_WRITTEN[1:], *REROLLS])
def test_comments_and_variations_come_back_in_their_order(text):
    assert written(opened(text)) == text


def test_an_alternative_to_a_variations_first_move_comes_back_beside_it_with_its_comments():
    nested, beside = "{d} ({e} 1. Y@c4) {f}) {g}", "{d}) {g} ({e} 1. Y@c4) {f}"
    assert written(opened(AS_WRITTEN[0])) == AS_WRITTEN[0].replace(nested, beside)


def test_any_annotated_game_comes_back_as_the_same_tree():
    def tree(loaded, at=0):
        node = loaded.nodes[at]
        return replace(node, parent=0, children=[tree(loaded, each) for each in node.children])

    for seed in range(60):
        first = opened(str(study(random.Random(seed))))
        again = opened(written(first))
        assert tree(again) == tree(first)
        assert (again.tags, again.stoppage) == (first.tags, first.stoppage)


def test_a_result_that_the_moves_overrule_is_kept_as_a_comment():
    step = StudyStep("R@c4", 0, comment="Bold}", overruled=Outcome(None, "agreement"))
    (record,) = pipworks.parse_records(write_study("hue", None, [ROOT, step], {}, None))
    assert record.steps[0].comment == "Bold} The game's result: draw (agreement)."


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        ([], "begin with its start"),
        ([ROOT, StudyStep("R@c4", 1)], "after its parent"),
        ([ROOT, StudyStep("R@c4", 0), StudyStep("R@c4", 1)], "c4"),
    ],
)
def test_steps_that_are_no_game_are_refused(steps, words):
    with pytest.raises(pipworks.PipworksError, match=words):
        write_study("hue", None, steps, {}, None)


def test_variations_that_no_record_could_hold_are_refused():
    steps, position, rng = [ROOT], pipworks.load("hue").start(), random.Random(1)
    for _ in range(limits.VARIATION_DEPTH + 1):
        main, other = rng.sample(position.moves(), 2)
        steps += [StudyStep(str(move), len(steps) - 1) for move in (main, other)]
        position = position.play(other)
    with pytest.raises(pipworks.PipworksError, match="nested at most"):
        write_study("hue", None, steps, {}, None)


def test_neither_writing_a_game_nor_describing_its_rules_opens_a_path():
    for ask in (describe_rules, lambda game: write_study(game, None, [ROOT], {}, None)):
        with pytest.raises(pipworks.PipworksError, match="cannot name one"):
            ask(f"movers(board={SHUFFLED})")
