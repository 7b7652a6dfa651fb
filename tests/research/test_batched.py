"""A batch's last observations, and setting and copying it for search."""

import copy
import pickle
import random

import numpy as np
import pytest
from hypothesis import given

import pipworks
from pipworks.envs.batched import Batch, BatchedEnv
from tests.support.games import positions

NEARLY_HOME = "c3,c3,c3,d2 s,s c3,c3,c3,b2 s,s - - LM -"
FEW_DICE = "D1...../....../....../.B2..../.L2..../...... D 0000000 60"


def random_actions(batch, rng):
    return [rng.choice(np.flatnonzero(mask)) for mask in batch.masks]


def future(environment, steps=12):
    rng, batch, seen = random.Random(1), environment.batch, []
    for _ in range(steps):
        batch = environment.step(random_actions(batch, rng))
        seen.append([array.tobytes() for array in (*batch, batch.final_observations)])
    return seen


@pytest.mark.parametrize(("game", "start"), [("hue(size=6)", FEW_DICE), ("movers", NEARLY_HOME)])
def test_the_final_observation_is_where_a_game_ended_or_was_cut_off(game, start):
    environment, rng = BatchedEnv(game, 8, seed=1, max_turns=45), random.Random(1)
    batch, encoding, endings = environment.reset(positions=start), environment.encoding, set()
    for _ in range(50):
        before = [encoding.position_of(seen) for seen in batch.observations]
        batch = environment.step(actions := random_actions(batch, rng))
        for row, final in enumerate(batch.final_observations):
            if not (batch.terminated[row] or batch.truncated[row]):
                assert not final.any()
                continue
            after = before[row].play(encoding.move_of(before[row], actions[row]))
            if after.rolls():
                after = after.with_roll(str(encoding.position_of(final).roll))
            assert np.array_equal(final, encoding.observe(after)[0])
            assert batch.terminated[row] == bool(after.result)
            endings.add(bool(after.result))
    assert endings == {True, False}


def test_a_reset_clears_the_final_observations():
    environment = BatchedEnv("movers", 2, seed=1, max_turns=1)
    assert environment.step(environment.reset().masks.argmax(axis=1)).final_observations.any()
    assert not environment.reset().final_observations.any()


def test_what_a_step_gave_stays_as_it_was_for_as_long_as_any_part_of_it_is_kept():
    environment, kept = BatchedEnv("movers", 3, seed=1, max_turns=2), []
    batch = environment.reset()
    for turn in range(12):
        batch = environment.step(batch.masks.argmax(axis=1))
        part = (batch.observations[1], batch.masks.T[5:], batch.final_observations)[turn % 3]
        kept.append((part, part.copy()))
    twin = pickle.loads(pickle.dumps(environment))
    assert future(twin) == future(environment)
    environment.reset()
    assert all(np.array_equal(*each) for each in kept)


def test_a_batch_is_still_a_tuple_of_six():
    batch = BatchedEnv("movers", 2, seed=1).reset()
    observations, masks, seats, rewards, terminated, truncated = batch
    assert Batch(observations, masks, seats, rewards, terminated, truncated) == batch
    assert Batch(**batch._asdict()) == tuple(batch)
    assert batch._replace(seats=None).final_observations is batch.final_observations
    assert pickle.loads(pickle.dumps(batch)).final_observations.shape == observations.shape
    assert not batch.final_observations.flags.writeable


@given(positions())
def test_a_batch_set_from_a_position_plays_on_from_it(position):
    environment = BatchedEnv(position.game, 2, seed=1)
    if position.result:
        with pytest.raises(pipworks.IllegalMoveError, match="it is over"):
            environment.reset(positions=position)
        return
    batch, encoding = environment.reset(positions=[position, str(position)]), environment.encoding
    actions = batch.masks.argmax(axis=1)
    if position.rolls():
        position = position.with_roll(str(encoding.position_of(batch.observations[1]).roll))
    seen, mask = encoding.observe(position)
    assert np.array_equal(batch.observations[1], seen)
    assert np.array_equal(batch.masks[1], mask)
    after, batch = position.play(encoding.move_of(position, actions[1])), environment.step(actions)
    now = encoding.position_of(
        (batch.final_observations if after.result else batch.observations)[1]
    )
    assert now == (after.with_roll(str(now.roll)) if after.rolls() else after)


def test_each_row_takes_its_own_position_and_keeps_a_roll_that_it_holds():
    environment = BatchedEnv("movers", 3, seed=1)
    start = environment.encoding.game.start()
    chosen = [start.with_roll(roll) for roll in ("63", "21", "44x2")]
    seen = environment.reset(positions=iter(chosen)).observations
    assert [environment.encoding.position_of(row) for row in seen] == chosen


@pytest.mark.parametrize(
    "wrong",
    [
        [NEARLY_HOME],
        [NEARLY_HOME, None],
        "nonsense",
        7,
        pipworks.load("movers(doubles=exact)").start(),
        "c3,c3,c3,c3 s,s s,s,s,s s,s - - LB -",
    ],
)
def test_positions_that_are_refused_change_nothing(wrong):
    spoilt, clean = (BatchedEnv("movers", 2, seed=1) for _ in range(2))
    spoilt.reset(), clean.reset()
    with pytest.raises(pipworks.PipworksError):
        spoilt.reset(seed=2, positions=wrong)
    assert future(spoilt) == future(clean)


@pytest.mark.parametrize("game", ["hue(size=6)", "movers"])
def test_a_copy_with_the_same_dice_has_the_same_future_and_leaves_its_original_alone(game):
    original = BatchedEnv(game, 4, seed=1, max_turns=9)
    original.reset()
    future(original, 5)
    twin = original.copy(same_dice=True)
    assert future(twin) == future(original)
    assert np.array_equal(twin.reset().observations, original.reset().observations)
    with pytest.raises(pipworks.ParseError, match="not both"):
        original.copy(seed=1, same_dice=True)


@pytest.mark.parametrize(
    "copied", [BatchedEnv.copy, copy.copy, copy.deepcopy, lambda each: each.copy().copy()]
)
def test_each_copy_rolls_its_own_dice_which_follow_from_the_originals_seed(copied):
    def futures(copies):
        original = BatchedEnv("movers", 4, seed=1)
        seen = original.reset().observations
        twins = [copied(original) for _ in range(copies)]
        assert all(np.array_equal(twin.batch.observations, seen) for twin in twins)
        return [
            (str(future(each)), each.reset().observations.tobytes()) for each in (original, *twins)
        ]

    found = futures(2)
    assert [len({*part}) for part in zip(*found, strict=True)] == [3, 3]
    assert (futures(2), futures(0)) == (found, found[:1])


@pytest.mark.parametrize("is_seeded_alike", [False, True])
def test_copies_of_one_row_guess_its_next_roll_no_better_than_chance(is_seeded_alike):
    right = 0
    for own in range(20):
        root = BatchedEnv("movers", 1, seed=own)
        action = root.reset(positions=root.encoding.game.start().with_roll("63")).masks.argmax()
        guesses = (
            root.copy([0] * 20, seed=own if is_seeded_alike else None)
            .step([action] * 20)
            .observations
        )
        assert len({row.tobytes() for row in guesses}) > 5
        right += np.array_equal(guesses[0], root.step([action]).observations[0])
    assert right < 5


def test_a_copy_with_a_seed_keeps_the_positions_and_cannot_foresee_the_dice():
    original = BatchedEnv("movers", 4, seed=1)
    seen = original.reset().observations.copy()
    twins = [original.copy(seed=seed) for seed in (2, 2, 3)]
    assert all(np.array_equal(twin.batch.observations, seen) for twin in twins)
    first, second, third = map(future, twins)
    assert first == second != third
    assert future(original) not in (first, third)


def test_a_copy_of_one_row_many_times_tries_each_of_its_moves():
    environment = BatchedEnv("hue(size=6)", 2)
    encoding = environment.encoding
    position = encoding.game.parse(FEW_DICE).play("a6-a5")
    actions = np.flatnonzero(environment.reset(positions=[FEW_DICE, position]).masks[1])
    batch = environment.copy([1] * len(actions)).step(actions)
    children = np.where(batch.terminated[:, None], batch.final_observations, batch.observations)
    assert {*map(encoding.position_of, children)} == {*map(position.play, position.moves())}


@pytest.mark.parametrize("rows", [[], [2], [-1], [0.5], [True, False], 1, [[0]]])
def test_rows_that_do_not_exist_are_refused(rows):
    environment = BatchedEnv("movers", 2)
    with pytest.raises(pipworks.IllegalMoveError, match="reset"):
        environment.copy().step([0, 0])
    with pytest.raises(pipworks.ParseError, match="from 0 to 1"):
        environment.copy(rows)
