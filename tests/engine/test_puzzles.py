"""The shipped puzzles, the miner, and what a solver is told."""

from collections import Counter

import pytest

import pipworks
from pipworks.app.puzzles.questions import checked, shown
from pipworks.coach.puzzles.explaining import why_not
from pipworks.coach.puzzles.mining import mine, with_its_plan
from pipworks.coach.puzzles.puzzle import continuation, position_after, themes_in
from pipworks.coach.puzzles.shipped import row_of, shipped
from pipworks.coach.puzzles.writing import record_of
from pipworks.core.contracts.effort import Effort
from pipworks.games import KITS, kit_of
from tests.support.proofs import winning_moves

SMALL = pipworks.load("hue(size=6)")


@pytest.fixture(scope="module")
def everything():
    return [puzzle for name in KITS for puzzle in pipworks.puzzles(name)]


def with_theme(theme, game=SMALL):
    return [puzzle for puzzle in pipworks.puzzles(game) if theme in puzzle.themes]


def lines_of(puzzle):
    return [puzzle.solution, *puzzle.alternatives]


def test_enough_are_shipped_in_little_room(everything):
    counts = Counter(puzzle.position.game.name for puzzle in everything)
    assert counts["hue"] >= 1000
    assert counts["movers"] >= 200
    assert len({puzzle.position for puzzle in everything}) == len(everything)
    assert sum(kit.puzzles.shipped.stat().st_size for kit in KITS.values()) < 1_000_000
    assert min(len(with_theme("win-in-2")), len(with_theme("win-in-3"))) >= 100


def test_a_bare_name_gives_all_and_any_other_form_those_of_its_rules():
    games = {str(puzzle.position.game) for puzzle in pipworks.puzzles("In-Hue-Ence")}
    assert games == {"hue", "hue(size=6)", pipworks.PRESETS["hue-short"]}
    for asked in ("hue(size=8)", "hue-short", SMALL):
        assert {each.position.game for each in pipworks.puzzles(asked)} == {
            pipworks.load(str(asked))
        }
    assert pipworks.puzzles("hue(pool=2)") == []
    with pytest.raises(pipworks.ParseError, match="chess"):
        pipworks.puzzles("chess")


def test_every_line_is_legal_and_ends_the_game_just_if_it_is_a_win(everything):
    for puzzle in everything:
        position = puzzle.position
        levels = pipworks.level_ratings(position.game)
        assert levels["novice"] <= puzzle.rating <= levels["master"]
        assert puzzle.themes
        assert set(puzzle.themes) <= set(themes_in(position.game))
        assert len({line[0].rstrip("+") for line in lines_of(puzzle)}) == 1
        for line in lines_of(puzzle):
            result = position_after(position, line).result
            assert (result and result.winner) == (position.team if "win" in puzzle.themes else None)
            assert len(line) == len(puzzle.solution)


def test_wins_in_one_and_two_hold_by_brute_force():
    for turns, step in ((1, 3), (2, 40)):
        for puzzle in with_theme(f"win-in-{turns}")[::step]:
            position = puzzle.position
            accepted = {str(move) for move in position.moves() if continuation(puzzle, (), move)}
            assert accepted == winning_moves(position, turns)
            assert turns == 1 or not winning_moves(position, 1)


def test_just_the_moves_that_win_as_fast_are_accepted_all_along_a_win_in_three():
    prover = KITS["hue"].puzzles.prover()
    for puzzle in with_theme("win-in-3", "hue")[::25]:
        for played in {line[:depth] for line in lines_of(puzzle) for depth in (0, 2)}:
            position, turns = position_after(puzzle.position, played), 3 - len(played) // 2
            accepted = {move for move in position.moves() if continuation(puzzle, played, move)}
            assert accepted == set(prover.winning_moves(position, turns))
            assert not prover.winning_moves(position, turns - 1)


@pytest.mark.parametrize(
    ("game", "effort"), [(SMALL, Effort(150_000)), ("movers", Effort(depth=3))]
)
def test_another_search_agrees_with_the_other_puzzles(game, effort):
    for puzzle in [each for each in pipworks.puzzles(game) if "win" not in each.themes][::50]:
        engine = kit_of(puzzle.position.game).computer.engine()
        best, *others = engine.search(puzzle.position, effort, 7, 3)
        wrong = next(each for each in others if not continuation(puzzle, (), each.move))
        assert continuation(puzzle, (), best.move)
        assert best.chance - wrong.chance > 0.08


def test_stronger_bots_solve_more_and_harder_puzzles_are_solved_less():
    puzzles = sorted(pipworks.puzzles(SMALL), key=lambda puzzle: puzzle.rating)
    easy, hard = [each for each in puzzles if 1400 < each.rating < 1900][:50], puzzles[-150::3]

    def solved(rating, chosen):
        bot = pipworks.Bot(rating, seed=99)
        return sum(bool(continuation(each, (), bot.choose(each.position))) for each in chosen)

    assert solved(2000, easy) > solved(2000, hard) + 15
    assert solved(2000, easy) > solved(400, easy) + 15


@pytest.mark.parametrize(
    ("position", "solution", "themes"),
    [
        ("D1...../....../....../....../....../L3.Y2... L 0000000 0", "c1-b2", "quiet"),
        (".D1..../D1...../....../....../.Y2..../L6..... L 0000000 0", "b2-b3", "quiet"),
        (".D1..../D1...../....../.Y2..../....../L6..... L 0000000 0", "b3-b4", "threat quiet"),
        (
            "D1...../....../.D1.D1../....../..Y2.../.L6.... L 0000000 0",
            "c2-c3",
            "threat fork quiet",
        ),
        (".....D1/....../....../....../....../L1.V1... L 0000000 0", "a1+", "control violet quiet"),
        (
            "D6...../....../....../B2...../....../L1..... L 0001000 0",
            "G@a2",
            "defence placement quiet",
        ),
        (".....D1/....../....../....../G1...../O2L3.... L 0000000 0", "a1*", "blast"),
        (
            "D2...../....../B4...../....../R3...../L1..... L 0000000 0",
            "a2-a3 a4xa3",
            "sacrifice quiet",
        ),
    ],
)
def test_themes_are_what_the_rules_show(position, solution, themes):
    kit = KITS["hue"]
    moves = [kit.notation.parse_move(text) for text in solution.split()]
    assert kit.puzzles.themes_of(SMALL.parse(position), moves) == themes.split()


def test_mining_a_solution_gives_its_puzzle_once_and_not_its_later_moves():
    puzzle = next(each for each in with_theme("win-in-3") if each.alternatives)
    assert mine(record_of(puzzle)) == [(0, with_its_plan(puzzle))]


def test_a_win_with_many_answers_is_no_puzzle():
    position = SMALL.parse("....../....../....../....../R6D1R6.../L6L6.... L 0000000 0")
    assert len(winning_moves(position, 1)) == 2
    assert mine(pipworks.Record(position)) == []


def test_a_record_holds_the_alternatives_as_variations():
    puzzle = next(each for each in with_theme("win-in-3") if len(each.alternatives) > 2)
    (record,) = pipworks.parse_records(str(record_of(puzzle)))

    def lines(steps, before=()):
        texts = tuple(step.text for step in steps)
        yield before + texts
        for at, step in enumerate(steps):
            for variation in step.variations:
                yield from lines(variation, before + texts[:at])

    assert sorted(lines(record.steps)) == sorted(lines_of(puzzle))
    assert record.tags == {"Rating": str(puzzle.rating), "Themes": " ".join(puzzle.themes)}


def test_a_reason_has_a_legal_line_and_keeps_the_answer_to_itself(everything):
    for puzzle in everything[::60]:
        position = puzzle.position
        wrong = next(move for move in position.moves() if not continuation(puzzle, (), move))
        reason = why_not(puzzle, (), wrong)
        end = position_after(position.play(wrong), reason.line)
        assert reason.why.endswith(".")
        assert "win" in puzzle.themes or puzzle.solution[0] not in (
            *reason.line,
            *reason.why.split(),
        )
        if "no move of yours ends the game" in reason.why:
            assert not winning_moves(end, 1)


def test_the_page_is_refused_what_is_no_part_of_a_puzzle():
    puzzle = with_theme("win-in-2")[0]
    asked = {"game": str(SMALL), "puzzle": row_of(puzzle).id}
    assert shipped("hue")[asked["puzzle"]].puzzle() == puzzle
    assert checked(**asked, played=[], move=puzzle.solution[0]) == puzzle.solution
    with pytest.raises(pipworks.IllegalMoveError, match="not the start"):
        checked(**asked, played=puzzle.solution[:1], move=puzzle.solution[1])
    with pytest.raises(pipworks.PipworksError, match="no such puzzle"):
        shown(**asked | {"game": "hue"})
