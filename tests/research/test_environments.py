import copy
import pickle
import random
import re
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from hypothesis import given
from open_spiel.python.algorithms import mcts
from pettingzoo.test import api_test, render_test, seed_test

import pipworks
from pipworks.envs.batched import BatchedEnv
from pipworks.envs.encoding import Encoding
from pipworks.envs.pettingzoo import env
from tests.support.commands import run
from tests.support.games import (
    ROOT,
    SHUFFLED,
    STUCK,
    one_option_changed,
    positions,
    short_id,
    vectors,
)

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")
both_games = pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
pipworks.envs.openspiel.register()


def check_encoding(position):
    encoding = Encoding(position.game)
    for seat in position.game.seats:
        seen, mask = encoding.observe(position, seat)
        assert encoding.position_of(seen) == position
        assert seen[-len(position.game.seats) :].tolist() == [
            s == seat for s in position.game.seats
        ]
        moves = [encoding.move_of(position, action) for action in np.flatnonzero(mask)]
        assert Counter(moves) == Counter(position.moves() if seat == position.seat else [])
        assert [encoding.action_of(position, move) for move in moves] == np.flatnonzero(
            mask
        ).tolist()


@given(positions())
def test_the_mask_is_the_legal_moves_and_every_seats_observation_decodes(position):
    check_encoding(position)


def test_on_the_composed_positions_of_the_vectors():
    for vector in [*vectors("movers"), *list(vectors("hue"))[::5]]:
        check_encoding(vector["game"].parse(vector["position"]))


def test_the_layout_is_as_documented():
    hue, movers = Encoding("hue"), Encoding("movers")
    assert [(each.actions, each.features) for each in (hue, movers)] == [(7745, 717), (3353, 350)]
    start = hue.game.start()
    assert hue.action_of(start, "B@c3") == 4 * 64 + 18
    assert hue.action_of(start, "c2-c3+") == (9 + (8 + 1) * 7) * 64 + 10
    assert hue.observe(start)[0][7 * 64 + 2] == 1
    rolled = movers.game.parse("e1,s,s,s s,s s,s,s,s s,s - - DM 41")
    gap = sorted(movers.game.terrain.shape.gaps).index("d2:e1")
    assert movers.action_of(rolled, "1=d2") == 13 * 43 + 1 + gap


@both_games
def test_pettingzoos_own_tests(game):
    api_test(env(game), 400)
    seed_test(lambda: env(game), 100)
    render_test(lambda **settings: env(game, **settings))


def test_a_copy_of_a_pettingzoo_table_rolls_its_own_dice_unless_it_asks_for_the_same():
    def rolls(table):
        seen = []
        for _ in range(8):
            table.step(table.last()[0]["action_mask"].argmax())
            seen.append(str(table.unwrapped.position.roll))
        return " ".join(seen)

    original = env("movers")
    original.reset(seed=1)
    same = original.copy(same_dice=True)
    twins = [copy.deepcopy(original), copy.copy(original.unwrapped), original.copy(seed=1)]
    assert {twin.position for twin in twins} == {original.position}
    assert rolls(same) == (own := rolls(original))
    assert len({own, *map(rolls, twins)}) == 4


def episode(environment, seed, rng):
    environment.reset(seed=seed)
    seen, ends = [], {}
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, _ = environment.last()
        seen.append(str(environment.unwrapped.position))
        if terminated or truncated:
            ends[agent] = (reward, terminated, truncated)
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(None if terminated or truncated else rng.choice(legal))
    return seen, ends


def test_each_member_of_a_team_shares_its_reward_and_a_cap_only_truncates():
    environment = env("movers", doubles="exact")
    _, ends = episode(environment, 1, random.Random(1))
    winner = environment.unwrapped.position.result.winner[0].upper()
    assert ends == {seat: (1 if seat[0] == winner else -1, True, False) for seat in ends}
    assert len(ends) == 4
    _, ends = episode(env(STUCK, max_turns=9), 1, random.Random(1))
    assert list(ends.values()) == [(0, False, True)] * 4


def test_a_seed_repeats_across_processes_and_another_differs():
    program = (
        "import pipworks; e = pipworks.envs.pettingzoo.env('movers'); e.reset(seed=7); "
        "b = pipworks.envs.batched.BatchedEnv('movers', 20, seed=7).reset(); "
        "print(e.unwrapped.position, b.masks.nonzero()[1].tolist())"
    )
    environment = env("movers")
    runs = [episode(environment, seed, random.Random(1))[0] for seed in (7, 7, 8, -7)]
    assert runs[0] == runs[1] != runs[2] != runs[3] != runs[0]
    masks = [BatchedEnv("movers", 20, seed=s).reset().masks.nonzero()[1].tolist() for s in (7, 8)]
    assert run("-c", program, command=[sys.executable]).stdout == f"{runs[0][0]} {masks[0]}\n"
    assert masks[0] != masks[1]


@both_games
def test_an_illegal_action_changes_nothing_and_spoils_no_later_episode(game):
    spoilt = env(game)
    spoilt.reset(seed=1)
    before = spoilt.unwrapped.position
    for action in (spoilt.last()[0]["action_mask"].argmin(), -1, 10**9, None, 1.5):
        with pytest.raises(pipworks.IllegalMoveError):
            spoilt.step(action)
    assert spoilt.unwrapped.position == before
    assert episode(spoilt, 2, random.Random(1)) == episode(env(game), 2, random.Random(1))


@pytest.mark.parametrize("game", one_option_changed(), ids=short_id)
def test_a_batch_follows_the_readable_rules_through_endings_and_caps(game):
    environment, rng = BatchedEnv(game, 2, seed=1, max_turns=230), random.Random(1)
    batch, encoding, turns = environment.reset(), environment.encoding, [0, 0]
    for _ in range(240):
        before = list(map(encoding.position_of, batch.observations))
        assert np.array_equal(batch.masks, [encoding.observe(each)[1] for each in before])
        assert [game.seats[seat] for seat in batch.seats] == [each.seat for each in before]
        actions = [rng.choice(np.flatnonzero(mask)) for mask in batch.masks]
        batch = environment.step(actions)
        for index, (position, action) in enumerate(zip(before, actions, strict=True)):
            after, turns[index] = (
                position.play(encoding.move_of(position, action)),
                turns[index] + 1,
            )
            assert batch.terminated[index] == bool(after.result)
            assert batch.truncated[index] == (turns[index] == 230 and not after.result)
            winner = after.result and after.result.winner
            signs = [bool(winner) * (1 if game.team_of(s) == winner else -1) for s in game.seats]
            assert batch.rewards[index].tolist() == signs
            if batch.terminated[index] or batch.truncated[index]:
                after, turns[index] = game.start(), 0
            now = encoding.position_of(batch.observations[index])
            assert now == (after.with_roll(str(now.roll)) if after.rolls() else after)


def test_a_batch_is_the_same_on_any_threads_and_refuses_an_illegal_action_whole():
    one, many = (BatchedEnv("movers", 1100, seed=1, threads=threads) for threads in (1, 4))
    batch, _ = one.reset(), many.reset()
    rolls = Counter(str(one.encoding.position_of(seen).roll) for seen in batch.observations)
    assert sum(times for roll, times in rolls.items() if "x" in roll) == pytest.approx(183, abs=45)
    for _ in range(20):
        actions = batch.masks.argmax(axis=1)
        with pytest.raises(pipworks.IllegalMoveError, match="in game 1099"):
            many.step([*actions[:-1], batch.masks[-1].argmin()])
        batch = one.step(actions)
        assert all(map(np.array_equal, batch, many.step(actions)))
    for wrong in (actions[1:], actions / 1, None):
        with pytest.raises(pipworks.ParseError):
            one.step(wrong)


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("hue", {"size": 6, "own_captures": False, "max_turns": 150}),
        ("hue", {"max_turns": 30}),
        ("movers", {}),
        ("movers", {"board": str(SHUFFLED), "doubles": "exact", "max_turns": 100}),
    ],
)
def test_openspiels_own_test_with_serialisation(name, parameters):
    game = pyspiel.load_game(f"pipworks_{name}", parameters)
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    assert str(SHUFFLED) not in str(game)


def test_openspiels_odds_are_exact_and_its_states_clone_and_pickle():
    state = pyspiel.load_game("pipworks_movers(first=light)").new_initial_state()
    odds = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}
    assert Counter(odds.values()) == {1 / 18: 15, 1 / 216: 36}
    assert (odds["63"], odds["33x2"]) == (1 / 18, 1 / 216)
    state.apply_action(state.string_to_action("63"))
    for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert (twin.history(), twin.current_player()) == (state.history(), 2)
        twin.apply_action(twin.legal_actions()[0])
        assert str(twin) != str(state) == "s,s,s,s s,s s,s,s,s s,s - - LM 63"
    program = f"import pickle; print(pickle.loads({pickle.dumps(state)!r}))"
    assert run("-c", program, command=[sys.executable]).stdout == f"{state}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("hue(size=6)", "D1...../....../....../.B2..../.L2..../...... L 0000000 60"),
        ("movers", "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - DM -"),
    ],
)
@pytest.mark.slow
def test_openspiels_mcts_bot_finishes_games_and_teams_share_their_returns(name, text):
    game, rng = pyspiel.load_game(f"pipworks_{name}"), np.random.RandomState(1)
    bot = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state(text)
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(
            rng.choice(actions, p=odds) if state.is_chance_node() else bot.step(state)
        )
    rules, winner = state.position.game, state.position.result.winner
    assert state.returns() == [
        bool(winner) * (1 if rules.team_of(s) == winner else -1) for s in rules.seats
    ]


def train(*arguments, folder):
    return run(ROOT / "examples" / "train.py", *arguments, command=[sys.executable], cwd=folder)


@pytest.mark.slow
def test_the_example_agent_learns_to_beat_random_play_and_is_saved_under_a_free_name(tmp_path):
    (tmp_path / "agent.py").write_text("mine")
    printed = train(2000, folder=tmp_path).stdout
    assert float(printed.split("%")[0].split()[-1]) > 70
    assert ("agent2.py:Agent" in printed, (tmp_path / "agent.py").read_text()) == (True, "mine")
    players = (f"{tmp_path / 'agent2.py'}:Agent", "random")
    done = run("match", "movers", *players, "--games=40", "--seed=1", "--workers=1")
    assert int(re.search(r"(\d+) won", done.stdout)[1]) > 28


def test_the_example_never_writes_over_a_file(tmp_path):
    (tmp_path / "agent.py").write_text("mine")
    assert "already exists" in train(0, "--save=agent.py", folder=tmp_path).stderr
    assert (tmp_path / "agent.py").read_text() == "mine"
