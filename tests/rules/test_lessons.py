"""Every legal move of every lesson gets the verdict that it deserves."""

from fnmatch import fnmatchcase

import pytest

import pipworks
from pipworks.app.study.lesson import view_of_lesson
from pipworks.games import KITS

SOLUTIONS = {
    "hue": [
        *("?@[bcde]2 ?@[af]1", "c1+ c1-c2+", "c2-c3+", "b1+ b1-b2* V@b3 V@c2", "d3xe3*"),
        *("c3xc4*", "c3+", "c3xd4*", "b2xb6*", "b2xf6*", "c3[*]", "V@d3", "f2xb6*"),
    ],
    "movers": [
        *("1-*-d3", "1-a1", "*-c4 *-d2", "1=d2", "1-*-b3", "1-d2-d3-d4", "1-b2-b3*", "1=b2"),
        *("1xd3", "1xa1", "4-c3"),
    ],
}


def verdicts_of(name, number):
    guide = KITS[name].guide
    game = pipworks.load(guide.first_game)
    view = view_of_lesson(game, guide.lessons[number - 1])
    start = game.parse(view.position)
    by_position = {text: verdict for verdict in view.verdicts for text in verdict.positions}
    return {str(move): by_position[str(start.play(move))] for move in start.moves()}


@pytest.mark.parametrize(
    ("name", "number"),
    [(name, n + 1) for name, kit in KITS.items() for n in range(len(kit.guide.lessons))],
)
def test_just_the_moves_that_do_the_task_solve_a_lesson(name, number):
    verdicts, patterns = verdicts_of(name, number), SOLUTIONS[name][number - 1].split()
    right = {move for move in verdicts if any(fnmatchcase(move, each) for each in patterns)}
    assert right
    assert {move for move, verdict in verdicts.items() if verdict.is_solved} == right
    assert {move for move in verdicts if verdicts[move].words.startswith("Well done")} == right
    assert [verdict.words for verdict in verdicts.values() if "{" in verdict.words] == []


def test_a_reason_is_given_only_for_the_moves_that_it_is_true_of():
    first, second = verdicts_of("hue", 1), verdicts_of("hue", 2)
    outside = {move for move, verdict in first.items() if "outside your" in verdict.words}
    assert outside == {move for move in first if "@" in move and not first[move].is_solved}
    assert first["c1-c2"].words.startswith("Not quite. Pick a die in the pool")
    winning = {move for move, verdict in second.items() if "wins the red" in verdict.words}
    assert winning == {"c1-c2", "V@c2"}
