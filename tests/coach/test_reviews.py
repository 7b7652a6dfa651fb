import pickle
import statistics
from dataclasses import asdict, replace

import pytest
from hypothesis import given, settings

import pipworks
from pipworks.coach.review import judge, rating_of, review_steps
from pipworks.games import kit_of
from tests.coach.audit import due, weak_game
from tests.support.commands import invoke
from tests.support.games import positions, random_record

# Light could take Dark's last influence die, and instead takes its own.
BLUNDER = """[Game "hue(size=6)"]
[Position "D1...../....../....../....../B2...../L2..... L 0000000 0"]
a2xa1
"""


@settings(max_examples=12)
@given(positions())
def test_hints_are_different_legal_moves_best_first(position):
    found = pipworks.hints(position, 3)
    chances = [hint.chance for hint in found]
    assert len({hint.move for hint in found} & set(position.moves())) == min(
        3, len(position.moves())
    )
    assert chances == sorted(chances, reverse=True)
    assert all(0 <= chance <= 1 for chance in chances)


def test_a_winning_move_is_the_first_hint_and_certain():
    position = pipworks.load("movers").parse("a1,c3,c3,c3 s,s b2,c3,c3,c3 s,s a1:a2 a1:b2 DM 43")
    best, second, _ = pipworks.hints(position)
    assert (str(best.move), best.chance) == ("1-a2-b2-c3", 1)
    assert second.chance < 0.7


def test_a_missed_win_is_marked_with_the_better_move():
    record = pipworks.Record(
        pipworks.load("movers").parse("a1,c3,c3,c3 s,s b2,c3,c3,c3 s,s a1:a2 a1:b2 DM -")
    )
    record.roll("43")
    record.play("1xb2")
    (turn,) = pipworks.review(record)
    assert (turn.verdict, turn.better, turn.roll) == ("blunder", "1-a2-b2-c3", "43")
    assert turn.light_chance == pytest.approx(turn.loss)
    assert turn.luck > 0.1


def test_a_path_that_is_not_listed_is_reviewed_as_the_move_it_equals():
    record = pipworks.Record(
        pipworks.load("movers").parse("a1,c3,c3,c3 s,s s,s,s,s s,s a1:a2 a1:b2 DM 43")
    )
    record.play("1-a2-b3-c3")
    (turn,) = pipworks.review(record)
    assert (turn.loss, turn.better, turn.light_chance, turn.luck) == (0, None, 0, 0)


def test_luck_averages_nothing_over_the_rolls():
    position = random_record(pipworks.load("movers"), seed=1, moves=41).positions[-2]
    lucks = []
    for roll, odds in position.rolls():
        record = pipworks.Record(position)
        record.roll(roll)
        record.play(record.position.moves()[0])
        lucks.append((next(pipworks.review(record)).luck, odds))
    assert sum(luck * odds for luck, odds in lucks) == pytest.approx(0, abs=1e-9)
    assert statistics.pstdev(luck for luck, _ in lucks) > 0.005


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
def test_a_review_tells_careful_play_from_random_play(game):
    bot, record = pipworks.Bot("master", seed=1), pipworks.Record(pipworks.load(game))
    for turn in range(40):
        if rolls := record.position.rolls():
            record.roll(rolls[turn * 7 % 15][0])
        position = record.position
        if not position.result:
            record.play(bot.choose(position) if position.team == "light" else position.moves()[-1])
    turns = list(pipworks.review(record))
    loss = {team: sum(t.loss for t in turns if t.team == team) for team in ("light", "dark")}
    assert loss["dark"] > 2 * loss["light"]
    assert turns[-1].light_chance > 0.55


def test_the_command_shows_chances_mistakes_and_each_teams_totals(tmp_path):
    path = tmp_path / "games.pip"
    path.write_text(BLUNDER + '\n[Game "movers"]\n63 1-d4-c4 54 pass\n\n[Game "hue"]\ne4+\n')
    done = invoke("review", path)
    assert "a2xa6" in done.stdout.partition("was better")[0]
    assert done.stdout.count("Light: ") == done.stdout.count(", luck ") == 2
    assert (done.returncode, "game 3, line 9" in done.stderr) == (1, True)


def test_the_terminal_gives_hints():
    assert invoke("play", "hue(size=6)", typed="hint\n").stdout.count("%  ") == 3


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
def test_a_review_agrees_with_its_graph_with_the_hints_and_with_itself_in_parts(game):
    record = weak_game(pipworks.load(game), 3, 30)
    turns, shown = list(pipworks.review(record)), None
    for position, turn in zip(due(record), turns, strict=True):
        sign = 1 if turn.team == "light" else -1
        if shown is not None:
            assert turn.light_chance_before == pytest.approx(shown + sign * turn.luck)
        drop = sign * (turn.light_chance_before - turn.light_chance)
        assert turn.loss == pytest.approx(max(drop, 0))
        if turn.verdict:
            hint = pipworks.hints(position, 1 + turn.number % 3)[0]
            assert turn.better == str(hint.move) != turn.move
            assert turn.better_line == hint.line
        shown = turn.light_chance
    assert any(turn.verdict for turn in turns)

    middle = [n for n, step in enumerate(record.steps) if step.kind == "move"][19] + 1
    rest = [step.text for step in record.steps[middle:]]
    again = review_steps(record.positions[middle], rest, rating_of(record), turns[:20])
    assert [vars(t) | {"number": t.number + 20} for t in again] == list(map(vars, turns[20:]))


@pytest.mark.parametrize(
    ("loss", "verdict"), [(0.0449, None), (0.36 - 0.31, "inaccuracy"), (0.0951, "mistake")]
)
def test_losses_that_read_alike_get_the_same_verdict(loss, verdict):
    assert (
        pipworks.ReviewedTurn(1, "L", "light", None, "c1+", 0.4, loss, "d1+", 0).verdict == verdict
    )


def test_a_move_judged_alone_has_the_chance_that_it_has_among_the_others():
    position = random_record(pipworks.load("movers"), seed=30, moves=30).position
    computer = kit_of(position.game).computer
    second = computer.engine().search(position, computer.analysis, 0, wanted=2)[1]
    together = computer.engine().work_done
    assert computer.engine().search(position, computer.analysis, 0, 0, second.move) == [second]
    assert computer.engine().work_done < together


def test_a_lost_game_still_has_lessons():
    lost = pipworks.load("hue(size=6)").parse(
        ".B2D4D4D4D4/....../....../....../.G3..../.L1...L2 L 0000000 0"
    )
    turn = judge(lost, "b2-c2+")
    assert turn.light_chance_before < 0.05
    assert (turn.verdict, turn.label) == (None, "slip")
    assert "your influence die on b1" in turn.why


def test_hints_and_turns_compare_without_their_reasons_and_keep_them_when_copied():
    (record,) = pipworks.parse_records(BLUNDER)
    (turn,), hint = pipworks.review(record), pipworks.hints(record.positions[0])[0]
    for told in (turn, hint):
        bare = type(told)(*(getattr(told, name) for name in told.__match_args__))
        assert (bare, hash(bare), bare.why, bare.line) == (told, hash(told), "", ())
        assert pickle.loads(pickle.dumps(told)).why == told.why != ""
        assert asdict(replace(told)) == asdict(told)
