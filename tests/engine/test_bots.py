import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pipworks
from pipworks.core.contracts.effort import UNLIMITED
from pipworks.games import kit_of
from pipworks.lab.matches.match import Match
from pipworks.lab.running.players import Entrant
from tests.support.games import SHUFFLED, positions, random_record, random_roll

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


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
@pytest.mark.slow
def test_the_ladder_rises(game):
    """A rough check on few games. `pipworks match` measures it properly."""
    for weaker, stronger in (("novice", "club"), ("casual", "expert")):
        games = 10 if "hue" in game else 300
        match = Match(
            pipworks.load(game), Entrant(stronger), Entrant(weaker), games, 0, 3000, False
        )
        won, _, lost, *_ = map(
            sum, zip(*(match.play(n).sums for n in range(match.shards)), strict=True)
        )
        assert won > 1.3 * lost


@pytest.mark.parametrize("game", ["hue(size=6,quiet_limit=20)", "hue(distance=king,captured=pool)"])
def test_a_won_game_is_finished_and_not_shuffled_away(game):
    record = play_out(
        pipworks.load(game), {"dark": pipworks.Bot("expert", seed=1)}, seed=1, most=250
    )
    assert record.result == pipworks.Result("dark", "elimination")


def test_a_bot_plays_sensibly_on_a_board_that_it_was_not_trained_on():
    game = pipworks.load("movers", board=SHUFFLED, captures="landing", doubles="exact")
    records = [play_out(game, {"light": pipworks.Bot("expert", seed=n)}, n) for n in range(30)]
    assert sum(record.result.winner == "light" for record in records) >= 26


@pytest.mark.parametrize("game", ["hue", "movers(board=large)"])
def test_a_search_depends_on_neither_earlier_searches_nor_other_threads(game):
    wanted = [
        each for each in random_record(pipworks.load(game), 1, 60).positions[-12:] if each.moves()
    ]

    def choose(position):
        return pipworks.Bot("master", seed=1).choose(position)

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(choose, wanted[::-1]))[::-1] == list(map(choose, wanted))


@pytest.mark.parametrize("level", ["expert", "master"])
def test_seconds_are_masters_thinking_time_and_a_cap_for_the_rest(level, monkeypatch):
    position, efforts = pipworks.load("hue").start(), []
    engine = kit_of(position.game).require_computer().engine()
    engine.prepare(position.game)
    search = engine.search
    monkeypatch.setattr(engine, "search", lambda *given: efforts.append(given[1]) or search(*given))
    before = time.perf_counter()
    pipworks.Bot(level, seconds=0.05).choose(position)
    assert before + 0.05 <= efforts[0].deadline <= time.perf_counter() + 0.05
    assert (efforts[0].work == UNLIMITED) == (level == "master")


@pytest.mark.parametrize(("game", "games", "wins"), [("hue(size=6)", 6, 6), ("movers", 40, 35)])
def test_the_default_level_beats_random_play_from_either_side(game, games, wins):
    teams = [("light", "dark")[seed % 2] for seed in range(games)]
    records = [
        play_out(pipworks.load(game), {team: pipworks.Bot(seed=n)}, n)
        for n, team in enumerate(teams)
    ]
    assert sum(r.result.winner == team for r, team in zip(records, teams, strict=True)) >= wins


@pytest.mark.parametrize(
    ("game", "level"),
    [*(("hue(size=6)", level) for level in pipworks.LEVELS), ("movers", "novice")],
)
def test_a_seed_repeats_its_game_and_another_differs(game, level):
    def steps(seed):
        bot = pipworks.Bot(level, seed=seed)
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
