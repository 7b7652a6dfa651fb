"""The lab and the environments."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

import pipworks
from pipworks.envs.batched import BatchedEnv
from tools.benchmarks.rows import Row, rates

_BATCH, _STEPS_RECORDED = 1024, 200


def _lab(game: str, bot: str, games: int, workers: int) -> tuple[float, float]:
    """The seconds that the whole command takes, and its peak memory in MB."""
    options = {"--bot": bot, "--games": games, "--workers": workers}
    command = [
        sys.executable,
        "-m",
        "pipworks",
        "lab",
        game,
        *(f"{k}={v}" for k, v in options.items()),
    ]
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise RuntimeError(f"{command} failed")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def lab_rows() -> Iterator[Row]:
    for name in ("hue", "movers"):
        _lab(name, "novice", 1, 1)  # Compiling is not counted.
    one, two = (_lab("hue(size=6)", "expert", 320, workers)[0] for workers in (1, 2))
    yield Row("lab: games a minute on two workers, beside one", 19_200 / two, 19_200 / one, 1.8)
    for name, games in (("hue", 200_000), ("movers", 150_000)):
        few, many = (_lab(name, "random", each, 1) for each in (games // 10, games))
        yield Row(f"lab {name}: ms for ten times the games", many[0] * 1e3, few[0] * 1e3, 11, True)
        yield Row(f"lab {name}: peak MB for ten times the games", many[1], few[1], 1.2, True)
        pipworks.random_games(game := pipworks.load(name), 1)
        began = time.perf_counter()
        pipworks.random_games(game, games)
        bare = games / (time.perf_counter() - began)
        yield Row(
            f"lab {name}: random games a second, beside the kernel", games / many[0], bare, 0.2
        )


def _aec_steps(env: Any) -> Iterator[int]:
    rng = np.random.default_rng(1)
    while True:
        env.reset(seed=1)
        for _ in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            legal = observation["action_mask"].view(bool).nonzero()[0]
            env.step(None if terminated or truncated else legal[rng.integers(len(legal))])
            yield 1


def _batched_steps(game: str) -> Iterator[int]:
    """Random actions are drawn beforehand, since choosing them is the agent's work."""
    env, rng = BatchedEnv(game, _BATCH, threads=1), np.random.default_rng(1)
    batch, script = env.reset(seed=1), []
    for _ in range(_STEPS_RECORDED):
        script.append(np.array([rng.choice(mask.nonzero()[0]) for mask in batch.masks]))
        batch = env.step(script[-1])
    while True:
        env.reset(seed=1)
        for actions in script:
            env.step(actions)
            yield _BATCH


def environment_rows(seconds: float) -> Iterator[Row]:
    from pettingzoo.classic import chess_v6

    for game in ("hue", "movers"):
        ours = _aec_steps(pipworks.envs.pettingzoo.env(game))
        steps = rates(ours, _aec_steps(chess_v6.env()), seconds)
        yield Row(f"{game}: AEC steps a second, beside PettingZoo's chess", *steps, 10)
        steps = rates(_batched_steps(game), _aec_steps(chess_v6.env()), seconds)
        yield Row(f"{game}: batched steps a second on one core, beside the same", *steps, 300)
