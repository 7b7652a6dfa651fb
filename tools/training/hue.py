"""Learn In-Hue-Ence's evaluation and move ordering by self-play, from nothing.

    python -m tools.training.hue [--out FILE]

Each generation plays games with the latest weights. The evaluation is then fitted to a blend of
later search scores and the result (TD(λ)), and the ordering to the moves that the search chose.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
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
from pipworks.core.contracts.lab import DRAWN, GOING, LIGHT_WON
from pipworks.games.hue.engine import features
from pipworks.games.hue.engine.adapter import WEIGHTS
from pipworks.games.hue.engine.evaluation import UNIT, material
from pipworks.games.hue.engine.moves import list_moves, random_move
from pipworks.games.hue.engine.root import think
from pipworks.games.hue.engine.rules import ending, fill_in, play
from pipworks.games.hue.engine.state import MOST_MOVES, POSITION, pack, rules_of
from pipworks.games.hue.engine.workspace import NO_MOVE, new_workspace
from pipworks.games.hue.rules.game import Hue
from tools.training.fitting import Adam, Grid, Learner, Samples

# Generations, turns played in each, work a turn, λ, and the learning rate.
SCHEDULE = (
    (30, 300_000, 30, 0.98, 2e-3),
    (24, 200_000, 160, 0.96, 1e-3),
    (16, 140_000, 500, 0.93, 5e-4),
)
WINDOW, PASSES = 1_600_000, 3
DISCOUNT = 0.999  # It makes a quick win worth more than a slow one.
RANDOM_MOVES, LONG_LOOKS, LONG_LOOK_WORK = 0.01, 0.008, 3000
MOST_TURNS, MOST_QUIET = 500, 10
THREADS = 2
GAMES = (
    *["hue(size=6)"] * 10,
    *["hue"] * 6,
    "hue(size=6,distance=king)",
    "hue(size=6,home_rows=2,start_pips=2,own_captures=false)",
    "hue(size=6,captured=pool,promotion=before)",
    "hue(home_rows=1,influence_moves=false)",
)
GRIDS: list[Grid] = [
    ((*features.DIE, *features.TACTICS), ["01*2", "01*3", "012", "013", "01256", "03456", "01456"]),
    ((*features.DIE, *features.SETTING), ["0136", "0236", "015", "0134"]),
    (features.CASTER, ["01*3", "01*4", "0123", "0145", "0125"]),
    (features.OVERVIEW, ["0*1", "01"]),
]
TURN = struct(
    position=POSITION,
    features=("i2", features.MOST_FEATURES),
    size="i8",
    prior="f8",
    target="f8",
    best="i8",
    explored="?",
    looked_long="?",
)


@numba.njit(nogil=True)
def _play(
    fields: Array,
    stack: Array,
    plies: Array,
    table: Array,
    start: Array,
    turns: Array,
    wanted: int,
    blend: float,
) -> int:
    """Play whole games until `wanted` turns are logged, and return how many there are."""
    own, played = fields[0], 0
    usual_work = own.budget.work
    fill_in(own.rules, start[0])
    while played < wanted:
        stack[0], first, opening = start[0], played, number_below(own.budget, 7)
        while ending(own.rules, stack[0]) == GOING and played - first < MOST_TURNS:
            turn = turns[played]
            turns["position"][played] = stack[0]
            turn.looked_long = uniform(own.budget) < LONG_LOOKS
            own.budget.work = LONG_LOOK_WORK if turn.looked_long else usual_work
            think(own, stack, plies, table, wide(1), wide(NO_MOVE))
            turn.size, turn.prior = plies[0].survey.size, material(stack[0])
            for index in range(turn.size):
                turn.features[index] = plies[0].survey.features[index]
            turn.best, turn.target = own.root_moves[0], np.tanh(own.root_scores[0] / UNIT)
            turn.explored = played - first < opening or uniform(own.budget) < RANDOM_MOVES
            move = (
                random_move(own.rules, stack[0], own.budget, plies[0].moves)
                if turn.explored
                else turn.best
            )
            play(own.rules, stack[0], move)
            played += 1
        end = ending(own.rules, stack[0])
        later = 0.0 if end in (GOING, DRAWN) else 1.0 if end == LIGHT_WON + stack[0].side else -1.0
        for index in range(played - 1, first - 1, -1):
            turn = turns[index]
            if not turn.explored:  # What follows a random move says nothing of the best one.
                turn.target += blend * (-DISCOUNT * later - turn.target)
            later = turn.target
    return played


@numba.njit(nogil=True)
def _ordering_gradient(
    rules: Array, turns: Array, surveys: Array, policy: Array, gradient: Array
) -> None:
    """Of the cross-entropy between a softmax over the legal moves and the one chosen."""
    moves, odds = np.zeros(MOST_MOVES, np.int32), np.zeros(MOST_MOVES)
    for turn in turns:
        features.take_survey(rules[0], turn.position, surveys[0], False)
        size = list_moves(rules[0], turn.position, moves, rules[0].board)
        for index in range(size):
            a, b, c = features.move_features(turn.position, surveys[0], wide(moves[index]))
            odds[index] = np.exp(policy[a] + policy[b] + policy[c])
        total = odds[:size].sum()
        for index in range(size):
            for feature in features.move_features(turn.position, surveys[0], wide(moves[index])):
                gradient[feature] += odds[index] / total - (moves[index] == turn.best)


def self_play(
    weights: Array, policy: Array, wanted: int, work: int, blend: float, game: Hue, seed: int
) -> Array:
    space = new_workspace(weights, policy)
    space[0]["rules"], space[0]["mops_up"] = rules_of(game), False
    set_budget(space[0][0]["budget"], Effort(work=work), seed)
    turns = np.zeros(wanted + MOST_TURNS, TURN)
    return turns[: _play(*space, pack(game.start()), turns, wanted, blend)]


def fit_ordering(policy: Adam, lessons: list[tuple[Hue, Array]], rng: np.random.Generator) -> None:
    surveys = np.zeros(1, features.SURVEY)
    for _ in range(30):
        gradient = np.zeros_like(policy.values)
        for index in rng.integers(len(lessons), size=16):
            game, turns = lessons[index]
            _ordering_gradient(
                rules_of(game), rng.choice(turns, 64), surveys, policy.values, gradient
            )
        policy.step(gradient / 1024, 0.03)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, began = np.random.default_rng(arguments.seed), time.monotonic()
    learner, policy = Learner(GRIDS, rng), Adam(np.zeros(features.MOVE_FEATURES), decay=0.02)
    games = [cast(Hue, pipworks.load(text)) for text in GAMES]
    window: Samples | None = None
    lessons: list[tuple[Hue, Array]] = []
    generations = [stage[1:] for stage in SCHEDULE for _ in range(stage[0])]
    for number, (wanted, work, blend, rate) in enumerate(generations, 1):
        player = partial(
            self_play, learner.weights(), policy.values, wanted // len(games), work, blend
        )
        with ThreadPoolExecutor(THREADS) as pool:
            batches = list(pool.map(player, games, rng.integers(2**62, size=len(games)).tolist()))
        lessons += [
            (game, turns[turns["looked_long"]]) for game, turns in zip(games, batches, strict=True)
        ]
        lessons = lessons[-12 * len(games) :]
        turns = np.concatenate(batches)
        kept = turns[turns["position"]["quiet"] <= MOST_QUIET]
        fresh = Samples.of(kept)
        window = window.then(fresh, WINDOW) if window else fresh
        error = learner.fit(window, PASSES * len(kept), rate)
        fit_ordering(policy, lessons, rng)
        write_weights(arguments.out, weights=learner.weights(), policy=policy.values)
        print(
            f"generation {number}: error {error:.4f}, {time.monotonic() - began:.0f} s", flush=True
        )


if __name__ == "__main__":
    main()
