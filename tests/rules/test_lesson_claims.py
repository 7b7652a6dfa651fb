"""What each sentence of each lesson says is replayed by the rules.

A claim is some words of a sentence, with what must be so of the position before and after every
right answer. A sentence that has none fails the test, so a new one needs a check.
"""

import re
from itertools import product

import pytest

import pipworks
from pipworks.games import KITS
from tests.support.lesson_claims import hue, movers

CLAIMS = {"hue": hue.CLAIMS, "movers": movers.CLAIMS}
LESSONS = [(name, each) for name, kit in KITS.items() for each in kit.guide.lessons]


def sentences_of(lesson):
    texts = [lesson.teaching, lesson.task, lesson.nudge, lesson.praise]
    texts += [words for _, words in lesson.slips]
    return [each for text in texts for each in re.split(r"(?<=[.}]) ", text)]


@pytest.mark.parametrize(("name", "lesson"), LESSONS, ids=[each.title for _, each in LESSONS])
def test_every_sentence_of_a_lesson_is_true(name, lesson):
    start = pipworks.load(KITS[name].guide.first_game).parse(lesson.position)
    claims, sentences = CLAIMS[name][lesson.title], sentences_of(lesson)
    quoting = [(words, each) for words, each in product(claims, sentences) if words in each]
    assert set(sentences) - {each for _, each in quoting} == set()
    assert set(claims) - {words for words, _ in quoting} == set()
    solved = [start.play(move) for move in lesson.solutions(start)]
    false = {words for words, is_so in claims.items() for end in solved if not is_so(start, end)}
    assert solved
    assert false == set()
