import copy
import pickle
import random
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env

import pipworks
from pipworks.envs.gymnasium import env
from tests.support.commands import run
from tests.support.games import SHUFFLED, STUCK

NAME = "pipworks.envs.gymnasium:Pipworks-v1"
# Another test's garbage can be collected during these.
pytestmark = pytest.mark.filterwarnings("error", "ignore::ResourceWarning")
both_games = pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
both_teams = pytest.mark.parametrize("team", ["light", "dark"])


class FirstMove:
    def __init__(self):
        self.teams = []

    def choose(self, position):
        self.teams.append(position.team)
        return position.moves()[0]


def play_on(environment, steps=12):
    rng, seen = random.Random(1), []
    for _ in range(steps):
        environment.step(rng.choice(np.flatnonzero(environment.action_masks())))
        seen.append(str(environment.position))
    return seen


def opening(environment, seed):
    environment.reset(seed=seed)
    return play_on(environment)


@both_games
@pytest.mark.parametrize("team", ["light", "dark", "random"])
def test_gymnasiums_own_checker_finds_nothing_even_to_warn_of(game, team):
    check_env(env(game, opponent="novice", team=team))


@both_games
@both_teams
@pytest.mark.parametrize("level", ["novice", "club"])
def test_the_agent_plays_its_teams_seats_and_is_rewarded_as_the_game_ends(game, team, level):
    environment = env(game, opponent=level, team=team)
    agent, encoding = pipworks.Bot("casual", seed=1), environment.encoding
    (seen, info), reward, terminated, seats = environment.reset(seed=1), 0, False, set()
    while not terminated:
        position, mask = environment.position, environment.action_masks()
        assert (reward, encoding.position_of(seen)) == (0, position)
        assert np.array_equal(mask, encoding.observe(position)[1])
        assert mask[environment.action_space.sample(info["action_mask"])]
        seats.add(position.seat)
        action = encoding.action_of(position, agent.choose(position))
        seen, reward, terminated, truncated, info = environment.step(action)
        assert not truncated
        assert "illegal_action" not in info
    rules, winner = encoding.game, environment.position.result.winner
    assert seats == {seat for seat in rules.seats if rules.team_of(seat) == team}
    assert reward == {None: 0, team: 1}.get(winner, -1)
    assert np.array_equal(seen, encoding.observe(environment.position, position.seat)[0])
    assert not environment.action_masks().any()
    with pytest.raises(pipworks.IllegalMoveError, match="reset"):
        environment.step(action)


@both_games
def test_a_seed_repeats_after_other_episodes_and_across_processes_and_another_differs(game):
    environment = env(game, team="dark")
    first, other, again = (opening(environment, seed) for seed in (7, 8, 7))
    assert first == again != other
    assert opening(environment, None) != first
    program = (
        f"import pipworks; e = pipworks.envs.gymnasium.env({game!r}, team='dark'); e.reset(seed=7)"
        "\nfor _ in range(9): e.step(e.action_masks().argmax())\nprint(e.position)"
    )
    environment.reset(seed=7)
    for _ in range(9):
        environment.step(environment.action_masks().argmax())
    assert run("-c", program, command=[sys.executable]).stdout == f"{environment.position}\n"


def test_a_random_team_is_drawn_for_each_episode():
    environment, teams = env("movers", team="random"), []
    for seed in (1, *[None] * 19):
        environment.reset(seed=seed)
        assert environment.position.team == environment.team
        teams.append(environment.team)
    assert set(teams) == {"light", "dark"}


@both_teams
def test_a_cap_counts_both_teams_moves_and_truncates_where_the_agent_is_to_move(team):
    opponent = FirstMove()
    environment, steps, truncated = env(STUCK, opponent=opponent, team=team, max_turns=8), 0, False
    environment.reset(seed=1)
    while not truncated:
        _, reward, terminated, truncated, _ = environment.step(environment.action_masks().argmax())
        assert (reward, terminated) == (0, False)
        steps += 1
    assert (steps, len(opponent.teams)) == (4, 5 if team == "light" else 4)
    assert team not in opponent.teams
    assert environment.position.team == team
    assert environment.action_masks().any()


@both_games
def test_an_illegal_action_is_reported_and_changes_nothing(game):
    spoilt = env(game)
    before, _ = spoilt.reset(seed=1)
    seen, *outcome, info = spoilt.step(spoilt.action_masks().argmin())
    assert np.array_equal(seen, before)
    assert outcome == [0, False, False]
    assert isinstance(info["illegal_action"], str)
    for action in (-1, 10**30, spoilt.action_space.n, None, 1.5, "pass", [0]):
        with pytest.raises(pipworks.IllegalMoveError):
            spoilt.step(action)
    assert play_on(spoilt) == opening(env(game), 1)


def test_an_agent_that_ignores_the_mask_is_warned_and_cut_off():
    environment = env("hue(size=6)", max_turns=15)
    environment.reset(seed=1)
    illegal = environment.action_masks().argmin()
    with pytest.warns(UserWarning, match="action_masks"):
        truncations = [environment.step(illegal)[3] for _ in range(15)]
    assert truncations == [False] * 14 + [True]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"opponent": "novise"}, "novice"),
        ({"opponent": None}, "level"),
        ({"opponent": FirstMove}, "not a class"),
        ({"team": "white"}, "team"),
        ({"render_mode": "rgb"}, "render mode"),
        ({"max_turns": 0}, "max_turns"),
        ({"sise": 6}, "size"),
    ],
)
def test_a_wrong_setting_is_named_at_once(settings, words):
    with pytest.raises(pipworks.PipworksError, match=words):
        env("hue", **settings)


def test_it_renders_as_pettingzoos_does(capsys):
    environments = [env("hue", render_mode=mode) for mode in ("ansi", "human")]
    table = pipworks.envs.pettingzoo.env("hue", render_mode="ansi")
    for environment in (*environments, table):
        environment.reset(seed=1)
    assert environments[0].render() + "\n" == table.render() + "\n" == capsys.readouterr().out


@both_games
def test_its_frames_are_pictures_of_the_position_and_all_of_one_size(game):
    environment = gymnasium.make(NAME, game=game, render_mode="rgb_array")
    environment.reset(seed=1)
    first = environment.render()
    assert np.array_equal(first, environment.render())
    play_on(environment, 3)
    later = environment.render()
    assert (later.shape, later.dtype) == (first.shape, np.uint8)
    assert (later.shape[0] % 16, *later.shape[1:]) == (0, 512, 3)
    assert 0.005 < (first != later).any(axis=2).mean() < 0.5


def test_a_pickle_or_a_copy_with_the_same_dice_goes_on_alike():
    original = env("movers")
    opening(original, 1)
    twins = [original.copy(same_dice=True), pickle.loads(pickle.dumps(original))]
    assert play_on(twins[0]) == play_on(twins[1]) == play_on(original)


@pytest.mark.parametrize(
    "copied",
    [
        copy.copy,
        copy.deepcopy,
        lambda each: each.copy(),
        lambda each: copy.deepcopy(gymnasium.Wrapper(each)).unwrapped,
    ],
)
def test_a_copy_foresees_neither_this_episodes_dice_nor_the_nexts(copied):
    def futures(copies):
        original = env("movers", opponent=FirstMove())
        opening(original, 1)
        twins = [copied(original) for _ in range(copies)]
        assert all(twin.position == original.position for twin in twins)
        return [(str(play_on(each)), str(opening(each, None))) for each in (*twins, original)]

    found = futures(2)
    assert [len({*part}) for part in zip(*found, strict=True)] == [3, 3]
    assert (futures(2), futures(0)) == (found, found[2:])


@pytest.mark.parametrize(
    "make",
    [
        lambda: env("movers"),
        lambda: env("movers", board=SHUFFLED, opponent=np.int64(500), max_turns=np.int64(90)),
        lambda: gymnasium.make(NAME, game=pipworks.load("hue(size=6)"), team="dark"),
        lambda: gymnasium.make(NAME, game="hue", size=6),
    ],
)
def test_its_spec_makes_it_again_from_json(make):
    again = gymnasium.make(EnvSpec.from_json(make().spec.to_json()))
    assert opening(again, 1) == opening(make(), 1)


def test_gymnasium_makes_it_by_name_and_steps_a_vector_of_it_through_endings():
    assert opening(gymnasium.make(NAME, game="hue", size=6), 1) == opening(env("hue(size=6)"), 1)
    vector, cut_off = gymnasium.make_vec(NAME, 2, game="movers", max_turns=8), 0
    _, info = vector.reset(seed=1)
    for _ in range(10):
        *_, truncated, info = vector.step(info["action_mask"].argmax(axis=1))
        assert "illegal_action" not in info
        cut_off += truncated.sum()
    assert cut_off == 4
