"""Train an agent for Movers & Builders by self-play, with NumPy alone, and set it on random play.

    python examples/train.py [STEPS]

The policy is linear: each legal action scores the dot product of its own weights with the
observation. After each game, REINFORCE nudges the winners' choices up and the losers' down.
"""

import sys

import numpy as np
from numpy.typing import NDArray

from pipworks.envs.batched import Batch, BatchedEnv

GAMES, STEPS_A_LESSON, RATE = 256, 250, 0.004
Numbers = NDArray[np.float32]
rng = np.random.default_rng(1)


def act(weights: Numbers, batch: Batch) -> tuple[NDArray[np.int64], ...]:
    """Samples an action for each game. Also gives each legal action's game, number and surprise."""
    games, actions = np.divmod(np.flatnonzero(batch.masks), batch.masks.shape[1])
    odds = np.exp(np.einsum("ij,ij->i", weights[actions], batch.observations[games]).clip(-30, 30))
    odds /= np.bincount(games, odds)[games]
    draws = odds / rng.exponential(size=len(odds))  # The largest in each game is a fair sample.
    firsts = np.flatnonzero(np.diff(games, prepend=-1))
    picked = np.lexsort((-draws, games))[firsts]
    surprise = -odds
    surprise[picked] += 1
    return actions[picked], games, actions, surprise


def train(steps: int) -> Numbers:
    env = BatchedEnv("movers", GAMES, seed=1)
    batch, weights = (
        env.reset(),
        np.zeros((env.encoding.actions, env.encoding.features), np.float32),
    )
    for _ in range(steps // STEPS_A_LESSON):
        memory = []
        for _ in range(STEPS_A_LESSON):
            chosen, *legal = act(weights, batch)
            seen, seats = batch.observations.copy(), batch.seats
            batch = env.step(chosen)
            memory.append((seen, seats, legal, batch.rewards, batch.terminated | batch.truncated))
        outcomes = np.zeros_like(batch.rewards)
        for seen, seats, (games, actions, surprise), rewards, is_over in reversed(memory):
            outcomes = np.where(is_over[:, None], rewards, 0.99 * outcomes)
            push = (RATE * surprise * outcomes[games, seats[games]]).astype(np.float32)
            rows, features = np.nonzero(seen[games])
            np.add.at(weights, (actions[rows], features), push[rows])
    return weights


def share_won(weights: Numbers) -> float:
    """Of each slot's first game against random play. The agent is Light in half of the slots."""
    env = BatchedEnv("movers", 1000, seed=2)
    is_light = np.array([seat.startswith("L") for seat in env.encoding.game.seats])
    own_seat = np.resize([is_light.argmax(), is_light.argmin()], 1000)
    batch, results = env.reset(), np.zeros(1000)
    while not results.all():
        is_own = is_light[batch.seats] == is_light[own_seat]
        batch = env.step(np.where(is_own, act(weights, batch)[0], act(0 * weights, batch)[0]))
        results = np.where(results, results, batch.rewards[np.arange(1000), own_seat])
    return float(np.mean(results > 0))


if __name__ == "__main__":
    trained = train(int(sys.argv[1]) if len(sys.argv) > 1 else 10_000)
    print(f"The agent wins {share_won(trained):.1%} of 1,000 games against random play.")
