"""Compile a game's kernels into the tests' cache: `python -m tests.support.warm_up GAME`.

One process compiles what they share only once. Left to the tests, each of many processes would.
"""

import sys

import pipworks
import tests.conftest  # noqa: F401 - it names the cache.
from pipworks.core.contracts.effort import Effort
from pipworks.envs.batched import BatchedEnv
from pipworks.games import kit_of
from pipworks.lab.playtest.job import Playtest
from tests.engine import probes
from tests.support.games import random_record
from tools.ladder.duels import duel

LEAST = Effort(work=1, depth=1)


def warm_up(game):
    engine, position = kit_of(game).require_computer().engine(), random_record(game, 0, 0).position
    engine.prepare(game)
    engine.chance(game.start(), LEAST)
    pipworks.perft(position, 1)
    pipworks.random_games(game, 1)
    environment = BatchedEnv(game, 1)
    environment.step(environment.reset().masks.argmax(axis=1))
    environment.encoding.observe(position)
    Playtest((game,), 1, "random", None, 1, 1, keeps_records=False).play(0)
    duel(game, LEAST, LEAST, 1, 0)
    if game.name == "hue":
        kit_of(game).puzzles.prover().winning_moves(position, 1)
        probes.hue_children(position)
        probes.hue_draws(position, 1)
    else:
        probes.movers_children(position)


if __name__ == "__main__":
    warm_up(pipworks.load(sys.argv[1]))
