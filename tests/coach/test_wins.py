"""A move that wins as fast as any is never faulted or refused."""

import pytest

import pipworks
from pipworks.app.puzzles.questions import own_try
from pipworks.coach.puzzles.puzzle import continuation, position_after
from pipworks.coach.puzzles.writing import record_of
from pipworks.coach.review import judge
from pipworks.coach.wins import fastest_win, turns_to_win
from tests.support.proofs import winning_moves

SMALL = pipworks.load("hue(size=6)")
AT_ONCE = SMALL.parse("....../....../..O3D1../.L2Y1.../..L3.../...... L 8778888 0")
IN_TWO = SMALL.parse("V1....V4/.G1.D4.G2/..D4D4../O1L6D4Y6../V1...O3G3/.V1Y1..I1 D 8654874 0")


@pytest.mark.parametrize(("position", "turns"), [(AT_ONCE, 1), (IN_TWO, 2)])
def test_each_fastest_win_passes_and_anything_better_is_faster(position, turns):
    fastest = winning_moves(position, turns)
    assert fastest == set(map(str, fastest_win(position)[1]))
    assert str(pipworks.hints(position)[0].move) in fastest
    for move in (*fastest, *position.moves()[::8]):
        turn = judge(position, move)
        if str(move) in fastest:
            assert (turns_to_win(position, move), turn.label, turn.better) == (turns, None, None)
        else:
            assert turn.better in (None, *fastest)


def test_my_mistakes_takes_a_win_that_an_earlier_review_had_faulted():
    asked = {"game": str(SMALL), "position": str(AT_ONCE), "better": "c4xd4"}
    assert own_try(**asked, move="c4*", mistake="c4-c5").is_right
    assert own_try(**asked, move="c4*", mistake="c4*").is_right
    assert not own_try(**asked, move="c4-c5", mistake="c4-c5").is_right


def test_the_coach_faults_no_answer_to_a_puzzle_and_hints_at_none_that_is_refused():
    for puzzle in (*pipworks.puzzles("hue")[::12], *pipworks.puzzles("movers")[::20]):
        own = [turn for turn in pipworks.review(record_of(puzzle)) if turn.number % 2]
        assert [turn.label for turn in own] == [None] * len(own), puzzle
        for depth in range(0, len(puzzle.solution), 2):
            played = puzzle.solution[:depth]
            (hint,) = pipworks.hints(position_after(puzzle.position, played), 1)
            assert continuation(puzzle, played, hint.move), puzzle


def test_a_blunder_is_withdrawn_if_a_longer_search_sees_its_point():
    position = SMALL.parse(
        "G1..V1.V2/..D6B2Y5V1/B1D6L5D4O1./..L5L5D6./..L5.Y3V1/V3.V2..V4 D 8767681 0"
    )
    assert judge(position, "e5xd5+").label is None
