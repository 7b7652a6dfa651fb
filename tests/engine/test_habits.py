"""Every level plays with a purpose."""

import pytest

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Step
from pipworks.lab.running.players import Entrant, play_out
from tools.baselines.plans import PLANS
from tools.ladder.duels import duel

RATINGS = ["400", "800", "1300", "1800", "2300"]


def game_between(start, light, dark, seed, cap=400):
    teams = {"light": (Entrant(light), seed), "dark": (Entrant(dark), ~seed)}
    return play_out(start, teams, seed, 0, cap)[0]


@pytest.mark.parametrize("rating", RATINGS)
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("hue(size=6)", "....../..D3.../....../.R3.B2../....../L4L4L3L2.. L 0000000 0"),
        ("hue(size=6)", "D6...../....../..Y2.../....../.L5L5L5../...... L 2222222 0"),
        (
            "hue",
            "D4......D2/......../......../......../..Y4R4..../......../..L6L6L6L6../........ "
            "L 0000000 0",
        ),
    ],
)
def test_every_rating_finishes_a_won_game_against_a_stubborn_defence(rating, game, text):
    start = pipworks.load(game).parse(text)
    for seed in range(3):
        assert game_between(start, rating, "expert", seed, cap=160).result.winner == "light"


@pytest.mark.parametrize("level", ["novice", "casual", "club"])
def test_a_weak_level_neither_hands_over_dice_nor_destroys_its_own(level):
    placed = fed = 0
    for seed in range(5):
        record = game_between(pipworks.load("hue(size=6)"), level, level, seed, cap=30)
        for position, after in zip(record.positions, record.positions[1:], strict=False):
            (move,) = [each for each in position.moves() if position.play(each) == after]
            taken = {position.owners[square] for square in victims(position, move)}
            if taken or isinstance(move, Blast):
                assert taken - {position.seat}, move
            elif isinstance(move, Place | Step):
                kind = after.die(move.target).kind
                assert position.owners[move.target] != after.seat or kind == position.seat, move
            if isinstance(move, Place):
                beside = position.game.grid.neighbours[move.target]
                takers = (m for m in after.moves() if isinstance(m, Step) and m.origin in beside)
                placed, fed = placed + 1, fed + any(m.target == move.target for m in takers)
    assert fed <= placed / 15


@pytest.mark.parametrize(
    ("game", "plan"),
    [
        ("movers(crossing=either,centre=any-step)", "always go home"),
        ("movers(board=medium,captures=landing)", "always hit"),
        ("movers(building=any)", "always bridge"),
    ],
)
def test_a_forced_plan_does_not_beat_experts_own_judgement(game, plan):
    rules = pipworks.load(game)
    expert = effort_of(rules, "expert")
    assert duel(rules, expert, expert, 600, 1, PLANS["movers"][plan]) <= 0.55


def test_in_the_tuned_game_a_team_that_never_builds_a_marker_loses():
    rules = pipworks.load("movers-tuned")
    expert = effort_of(rules, "expert")
    for plan in ("never wall", "never bridge"):
        assert duel(rules, expert, expert, 400, 1, PLANS["movers"][plan]) <= 0.46
