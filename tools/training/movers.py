"""Learn the evaluation of Movers & Builders by self-play, from nothing.

    python -m tools.training.movers [--out FILE]

Each generation plays games that look one move ahead, on built-in and shuffled boards under mixed
options. The evaluation is fitted to a blend of its own later values and the result (TD(λ)).
"""

import argparse
import dataclasses
import time
from pathlib import Path
from typing import cast

import numba
import numpy as np

import pipworks
from pipworks.core.compiled.budget import set_budget
from pipworks.core.compiled.jit import Array, struct, wide
from pipworks.core.compiled.network import write_weights
from pipworks.core.compiled.rng import number_below, uniform
from pipworks.core.contracts.engine import Effort
from pipworks.core.contracts.lab import GOING
from pipworks.games.movers.engine import evaluation
from pipworks.games.movers.engine.adapter import WEIGHTS
from pipworks.games.movers.engine.board_tables import tables_of
from pipworks.games.movers.engine.playouts import random_roll
from pipworks.games.movers.engine.rules import ending, play
from pipworks.games.movers.engine.search import NO_MOVE, new_workspace, sign_of, static_score, think
from pipworks.games.movers.engine.state import NOTCH, packed, rules_of
from pipworks.games.movers.rules.board_file import BUILT_IN, built_in
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import hex_grid
from pipworks.games.movers.rules.options import OPTIONS
from tools.training.fitting import Grid, Learner, Samples

# Generations, λ, and the learning rate.
SCHEDULE = ((10, 0.9, 3e-3), (25, 0.8, 1.5e-3), (20, 0.7, 6e-4), (10, 0.7, 2e-4))
TURNS_A_GENERATION, VARIANTS, VARIANTS_A_GENERATION = 800_000, 48, 16
RANDOM_MOVES, MOST_TURNS, MOST_TURNS_HOME = 0.02, 1500, 16
FAMILIES = {
    evaluation.RISK: ["01", "012", "023"],
    evaluation.FINISH: ["012", "013", "024"],
    evaluation.PROSPECT: ["02", "012"],
    evaluation.HUNTER: ["01", "0123"],
    evaluation.TEAM: ["012", "013"],
    evaluation.RACE: ["01", "023"],
    evaluation.STANDING: ["012"],
    evaluation.MARKER: ["12", "012"],
}
GRIDS: list[Grid] = [(shape, FAMILIES[shape]) for shape in evaluation.GRIDS]
TURN = struct(
    features=("i2", evaluation.MOST_FEATURES),
    size="i8",
    prior="f8",
    target="f8",
    sign="f8",
    explored="?",
)


@numba.njit
def _play(
    fields: Array,
    stack: Array,
    scratch: Array,
    start: Array,
    turns: Array,
    wanted: int,
    blend: float,
) -> int:
    """Play whole games until `wanted` turns are logged, and return how many there are."""
    own, played = fields[0], 0
    while played < wanted:
        stack[0], first = start[0], played
        while ending(own.rules, stack[0]) == GOING and played - first < MOST_TURNS:
            turn = turns[played]
            static_score(own, stack[0])
            turn.size, turn.prior, turn.sign = own.survey.size, own.survey.prior, sign_of(stack[0])
            for index in range(turn.size):
                turn.features[index] = own.survey.features[index]
            stack[0].roll = random_roll(own.budget)
            think(own, stack, scratch, wide(1), wide(NO_MOVE))
            turn.target, turn.explored = (
                min(own.root_values[0], 1.0),
                uniform(own.budget) < RANDOM_MOVES,
            )
            play(
                own.rules,
                stack[0],
                own.root_moves[number_below(own.budget, own.root_size) * turn.explored],
            )
            played += 1
        for index in range(played - 2, first - 1, -1):
            turn, later = turns[index], turns[index + 1]
            if not turn.explored:  # What follows a random move says nothing of the best one.
                turn.target += blend * (turn.sign * later.sign * later.target - turn.target)
    return played


def self_play(weights: Array, game: Movers, wanted: int, blend: float, seed: int) -> Array:
    space = new_workspace(weights)
    space[0]["rules"], space[0]["tables"] = rules_of(game), tables_of(game)
    set_budget(space[0][0]["budget"], Effort(depth=1), seed)
    turns = np.zeros(wanted + MOST_TURNS, TURN)
    return turns[: _play(*space, packed(game.start()), turns, wanted, blend)]


def some_variant(rng: np.random.Generator) -> Movers:
    """Random options. One board in three is numbered at random, though with a way home."""
    while True:
        options = {
            o.name: o.default if rng.random() < 0.5 else o.values[int(rng.integers(len(o.values)))]
            for o in OPTIONS
        }
        board = built_in(str(rng.choice(BUILT_IN)))
        if rng.random() < 1 / 3:
            numbers = [1, 2, 3, 4, 5, 6] * 3 + [7, 8, 9, 10, 11]
            own = (
                (name, tuple(rng.choice(numbers, 6).tolist()))
                for name in hex_grid(board.radius).hexagons
            )
            board = dataclasses.replace(board, name="shuffled", hexagons=tuple(own))
        game = cast(Movers, pipworks.load("movers", **options | {"board": board}))
        if tables_of(game)["turns"][0, NOTCH : NOTCH + 12].max() < MOST_TURNS_HOME:
            return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, began = np.random.default_rng(arguments.seed), time.monotonic()
    learner, standard = Learner(GRIDS, rng), cast(Movers, pipworks.load("movers"))
    variants = [some_variant(rng) for _ in range(VARIANTS)]
    generations = [stage[1:] for stage in SCHEDULE for _ in range(stage[0])]
    for number, (blend, rate) in enumerate(generations, 1):
        weights, half = learner.weights(), TURNS_A_GENERATION // 2
        chosen = rng.choice(VARIANTS, VARIANTS_A_GENERATION, replace=False)
        shares = [(standard, half), *((variants[index], half // len(chosen)) for index in chosen)]
        turns = np.concatenate(
            [self_play(weights, *share, blend, int(rng.integers(2**62))) for share in shares]
        )
        error = learner.fit(Samples.of(turns), len(turns), rate)
        write_weights(arguments.out, weights=learner.weights())
        print(
            f"generation {number}: error {error:.4f}, {time.monotonic() - began:.0f} s", flush=True
        )


if __name__ == "__main__":
    main()
