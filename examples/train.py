"""Train an agent for Movers & Builders by self-play, with NumPy alone, and set it on random play.

    python examples/train.py [STEPS] [--save FILE.py]
    pipworks match movers agent.py:Agent random

The policy is linear: each legal action scores the dot product of its own weights with the
observation. After each game, REINFORCE nudges the winners' choices up and the losers' down.
The agent is saved as a bot: a copy of `linear_bot.py`, with its weights beside it.
"""

import argparse
import hashlib
from itertools import count
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pipworks.envs.batched import Batch, BatchedEnv

GAME, GAMES, STEPS_A_LESSON, RATE = "movers", 256, 250, 0.004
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
    env = BatchedEnv(GAME, GAMES, seed=1)
    batch, weights = (
        env.reset(),
        np.zeros((env.encoding.actions, env.encoding.features), np.float32),
    )
    for _ in range(steps // STEPS_A_LESSON):
        memory = []
        for _ in range(STEPS_A_LESSON):
            chosen, *legal = act(weights, batch)
            seen, seats = batch.observations, batch.seats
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
    env = BatchedEnv(GAME, 1000, seed=2)
    is_light = np.array([seat.startswith("L") for seat in env.encoding.game.seats])
    own_seat = np.resize([is_light.argmax(), is_light.argmin()], 1000)
    batch, results = env.reset(), np.zeros(1000)
    while not results.all():
        is_own = is_light[batch.seats] == is_light[own_seat]
        batch = env.step(np.where(is_own, act(weights, batch)[0], act(0 * weights, batch)[0]))
        results = np.where(results, results, batch.rewards[np.arange(1000), own_seat])
    return float(np.mean(results > 0))


def save(weights: Numbers, path: Path) -> None:
    np.savez_compressed(path.with_suffix(".npz"), game=GAME, weights=weights)
    source = Path(__file__).with_name("linear_bot.py").read_text(encoding="utf-8")
    # A match tells bots apart by their source, so other weights must make another source.
    digest = hashlib.sha256(weights.tobytes()).hexdigest()
    path.write_text(f"{source}\n\n# Weights: {digest}\n", encoding="utf-8")


def is_free(path: Path) -> bool:
    return not (path.exists() or path.with_suffix(".npz").exists())


def main() -> None:
    parser = argparse.ArgumentParser(description="Train an agent, and save it as a bot.")
    parser.add_argument("steps", nargs="?", type=int, default=10_000)
    parser.add_argument("--save", type=Path, metavar="FILE.py", help="by default agent.py")
    arguments = parser.parse_args()
    usual = (Path(f"agent{number if number > 1 else ''}.py") for number in count(1))
    path = arguments.save or next(filter(is_free, usual))
    if path.suffix != ".py" or not path.parent.is_dir():
        parser.error(f"--save takes a .py file in a folder that exists, not {path}")
    if not is_free(path):
        parser.error(f"{path} or {path.with_suffix('.npz')} already exists: choose another name")
    weights = train(arguments.steps)
    save(weights, path)
    print(f"The agent wins {share_won(weights):.1%} of 1,000 games against random play.")
    print(f"It is saved. Try: pipworks match {GAME} {path}:Agent random")


if __name__ == "__main__":
    main()
