import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipworks
from tests.support.games import positions, random_roll

every_level = pytest.mark.parametrize("level", pipworks.LEVELS)


def play_out(game, choosers, seed, most=2000):
    rng, record = random.Random(seed), pipworks.Record(game)
    while not record.result and record.ply < most:
        if record.position.rolls():
            record.roll(random_roll(record.position, rng))
        position = record.position
        chooser = choosers.get(position.team)
        record.play(chooser.choose(position) if chooser else rng.choice(position.moves()))
    return record


@settings(max_examples=40)
@given(positions(), st.sampled_from(pipworks.LEVELS), st.sampled_from([1e-6, 0.02]))
def test_a_bot_plays_a_legal_move_under_any_options_however_short_its_time(
    position, level, seconds
):
    assert pipworks.Bot(level, seconds=seconds, seed=1).choose(position) in position.moves()


@every_level
@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("hue(size=6)", "D1...../....../....../....../B1...../L2..... L 7777777 0"),
        ("movers", "a1,c3,c3,c3 s,s s,s,s,s s,s a1:a2 a1:b2 DM 43"),
    ],
)
def test_every_level_takes_a_win_in_one(level, game, text):
    position = pipworks.load(game).parse(text)
    assert (
        position.play(pipworks.Bot(level, seed=1).choose(position)).result.winner == position.team
    )


@pytest.mark.parametrize("level", ["club", "expert", "master"])
def test_a_careful_level_saves_its_last_influence_die(level):
    position = pipworks.load("hue(size=6)").parse(
        "B3D2..../....../....../....../....../L1..... L 0000000 0"
    )
    after = position.play(pipworks.Bot(level, seed=1).choose(position))
    results = {after.play(reply).result for reply in after.moves()}
    assert pipworks.Result("dark", "elimination") not in results


@pytest.mark.parametrize(("game", "games", "wins"), [("hue(size=6)", 6, 6), ("movers", 40, 35)])
def test_the_default_level_beats_random_play_from_either_side(game, games, wins):
    teams = [("light", "dark")[seed % 2] for seed in range(games)]
    records = [
        play_out(pipworks.load(game), {team: pipworks.Bot(seed=n)}, n)
        for n, team in enumerate(teams)
    ]
    assert sum(r.result.winner == team for r, team in zip(records, teams, strict=True)) >= wins


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
def test_a_seed_repeats_its_game_and_another_differs(game):
    def steps(seed):
        bot = pipworks.Bot("novice", seed=seed)
        return play_out(pipworks.load(game), {"light": bot, "dark": bot}, 0, most=40).steps

    assert steps(1) == steps(1) != steps(2)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"level": "mastre"}, "Did you mean 'master'"),
        ({"seconds": 61}, "at most 60 seconds"),
        ({"seconds": 0}, "above 0"),
        ({"seconds": float("nan")}, "above 0"),
        ({"seconds": "1"}, "above 0"),
        ({"seed": 1.5}, "whole number"),
    ],
)
def test_a_bad_argument_is_refused(arguments, reason):
    with pytest.raises(pipworks.PipworksError, match=reason):
        pipworks.Bot(**arguments)


def test_a_bot_does_not_roll():
    with pytest.raises(pipworks.IllegalMoveError, match="a roll is due"):
        pipworks.Bot().choose(pipworks.load("movers").start())
