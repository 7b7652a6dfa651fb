"""Every level plays with a purpose."""

from functools import partial
from statistics import median

import pytest

import pipworks
from pipworks.bots.ratings import effort_of
from pipworks.games import kit_of
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import Blast, Place, Step
from pipworks.lab.running.players import Entrant, play_out
from tools.baselines.plans import PLANS
from tools.baselines.raids import RAIDS, Raider
from tools.baselines.simple import Beginner, Racer
from tools.benchmarks.levels import EARLY, wins
from tools.ladder.duels import duel, self_play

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
    results = [game_between(start, rating, "expert", seed, cap=160).result for seed in range(4)]
    winners = [result.winner for result in results]
    assert "dark" not in winners
    assert winners.count("light") >= 3  # One fighter alone cannot always corner a six.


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
@pytest.mark.slow
def test_a_forced_plan_does_not_beat_experts_own_judgement(game, plan):
    rules = pipworks.load(game)
    expert = effort_of(rules, "expert")
    assert duel(rules, expert, expert, 600, 1, PLANS["movers"][plan]) <= 0.55


def test_in_the_short_game_a_team_that_never_builds_a_marker_loses():
    rules = pipworks.load("movers-short")
    expert = effort_of(rules, "expert")
    for plan in ("never wall", "never bridge"):
        assert duel(rules, expert, expert, 400, 1, PLANS["movers"][plan]) <= 0.46


@pytest.mark.parametrize("rating", [*RATINGS, "master"])
@pytest.mark.parametrize(
    "text",
    [
        "....../..D6.../....../....../L1R6..../O6L1L2... L 0000000 0",
        "D6D6..../....../....../..L1.../.L1O6R1../..L6... L 0000000 0",
    ],
)
def test_no_level_thinks_of_destroying_its_own_influence_dice_for_nothing(rating, text):
    position = pipworks.load("hue(size=6)").parse(text)
    engine, effort = kit_of(position.game).computer.engine(), effort_of(position.game, rating)

    def destroys(move):
        return "L" in [position.die(square).kind for square in victims(position, move)]

    assert any(map(destroys, position.moves()))
    for seed in range(30 if rating in RATINGS else 1):
        assert not any(destroys(each.move) for each in engine.search(position, effort, seed, 99))


@pytest.mark.parametrize(
    ("game", "level", "least", "most"),
    [
        *(("hue(size=6)", level, 30, 140) for level in ("novice", "500", "casual", "club")),
        *(("hue-short", level, 30, 90) for level in ("novice", "casual", "club")),
        *(("movers-short", level, 30, 70) for level in ("novice", "expert")),
    ],
)
def test_equal_players_neither_wander_nor_finish_at_once(game, level, least, most):
    rules = pipworks.load(game)
    turns = [each.turns for each in self_play(rules, effort_of(rules, level), 200, 3, opening=0)]
    assert least <= median(turns) <= most
    assert sum(each <= EARLY for each in turns) <= len(turns) / 20
    assert sum(each > 1.5 * most for each in turns) <= len(turns) / 10


def test_a_raid_that_beats_the_retired_preset_does_not_beat_the_short_game():
    def best(game):
        raiders = (partial(Raider, raid) for raid in RAIDS if not raid.pushes)
        return max(wins(pipworks.load(game), each, "novice", 10, EARLY) for each in raiders)

    assert best("hue-quick") >= 5
    assert best("hue-short") <= 1


def test_the_lessons_are_enough_to_beat_novice_and_a_simple_rule_does_not_match_expert():
    assert wins(pipworks.load("hue(size=6)"), Beginner, "novice", 20) >= 12
    assert wins(pipworks.load("movers-short"), Racer, "expert", 60) <= 24
