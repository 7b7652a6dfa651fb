"""Learn the evaluation of Movers & Builders by self-play, from nothing.

    python -m tools.training.movers FOLDER

Each generation plays games that look one move ahead, on built-in and shuffled boards under mixed
options. The evaluation is fitted to a blend of its own later values and the result (TD(λ)).
"""

import dataclasses
from typing import NamedTuple, cast

import numba
import numpy as np

import pipworks
from pipworks.core.compiled.budget import set_budget
from pipworks.core.compiled.jit import Array, struct, wide
from pipworks.core.compiled.rng import number_below, uniform
from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.lab import GOING
from pipworks.games.movers.engine.adapter import WEIGHTS
from pipworks.games.movers.engine.board_tables import tables_of
from pipworks.games.movers.engine.features import MOST_FEATURES, VALUE
from pipworks.games.movers.engine.playouts import random_roll
from pipworks.games.movers.engine.rules import ending, play
from pipworks.games.movers.engine.search import (
    NO_MOVE,
    expectimax,
    new_workspace,
    sign_of,
    static_score,
    think,
)
from pipworks.games.movers.engine.state import NOTCH, packed, rules_of
from pipworks.games.movers.rules.board_file import BUILT_IN, built_in
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import hex_grid
from pipworks.games.movers.rules.options import OPTIONS
from tools.training.fitting import Learner, fit_values
from tools.training.runs import Run


class Stage(NamedTuple):
    turns: int
    blend: float
    """λ."""
    rate: float
    house_rules: float
    """The share of turns that are played under options drawn at random."""
    every_roll: bool = False
    """Whether the default game's targets average all the rolls. That is slow, but has no luck."""


SCHEDULE = (
    *[Stage(300_000, 0.9, 3e-4, 0.5)] * 8,
    *[Stage(800_000, 0.7, 2.5e-4, 0.46)] * 32,
    *[Stage(800_000, 0.6, 1.2e-4, 0.3)] * 30,
    *[Stage(800_000, 0.6, 5e-5, 0.3)] * 16,
    *[Stage(800_000, 0.6, 2e-5, 0.3)] * 8,
    *[Stage(300_000, 0.5, 8e-5, 0.2, True)] * 10,
    *[Stage(300_000, 0.5, 2e-5, 0.2, True)] * 8,
)
_TUNED = "crossing=either,captures=landing,building=any"
MAIN_GAMES = (
    *["movers"] * 4,
    f"movers(board=medium,{_TUNED})",
    f"movers(board=large,{_TUNED})",
    "movers(board=medium)",
)
VARIANTS, BATCHES = 200, 50
RANDOM_MOVES, MOST_TURNS, MOST_TURNS_HOME = 0.02, 600, 16
RANDOM_MOVES_WITH_EVERY_ROLL = 0.3
_TURN = struct(
    features=("u2", MOST_FEATURES), size="i2", prior="f4", target="f4", sign="i1", explored="?"
)


@numba.njit
def _play(
    fields: Array,
    stack: Array,
    scratch: Array,
    start: Array,
    turns: Array,
    blend: float,
    every_roll: bool,
) -> int:
    """Play whole games until `turns` has no room for another, and return how many are logged."""
    own, played = fields[0], 0
    while played < len(turns) - MOST_TURNS:
        stack[0], first = start[0], played
        while ending(own.rules, stack[0]) == GOING and played - first < MOST_TURNS:
            turn = turns[played]
            static_score(own, stack[0])
            turn.size, turn.prior, turn.sign = own.survey.size, own.survey.prior, sign_of(stack[0])
            for index in range(turn.size):
                turn.features[index] = own.survey.features[index]
            mean = turn.sign * expectimax(own, stack, scratch, wide(0), 1.0) if every_roll else 0.0
            stack[0].roll = random_roll(own.budget)
            think(own, stack, scratch, wide(1), wide(NO_MOVE))
            turn.target = min(mean if every_roll else own.root_values[0], 1.0)
            exploring = RANDOM_MOVES_WITH_EVERY_ROLL if every_roll else RANDOM_MOVES
            turn.explored = uniform(own.budget) < exploring
            chosen = number_below(own.budget, own.root_size) * turn.explored
            play(own.rules, stack[0], own.root_moves[chosen])
            played += 1
        for index in range(played - 2, first - 1, -1):
            turn, later = turns[index], turns[index + 1]
            if not turn.explored:  # What follows a random move says nothing of the best one.
                turn.target += blend * (turn.sign * later.sign * later.target - turn.target)
    return played


class Variant(NamedTuple):
    rules: Array
    tables: Array
    start: Array
    is_default: bool

    @classmethod
    def of(cls, game: pipworks.Game) -> "Variant":
        movers = cast(Movers, game)
        return cls(
            rules_of(movers), tables_of(movers), packed(movers.start()), str(game) == game.name
        )


def self_play(space: tuple[Array, Array, Array], game: Variant, stage: Stage, seed: int) -> Array:
    space[0]["rules"], space[0]["tables"] = game.rules, game.tables
    set_budget(space[0][0]["budget"], Effort(depth=1), seed)
    turns = np.zeros(stage.turns // BATCHES + MOST_TURNS, _TURN)
    every_roll = stage.every_roll and game.is_default
    return turns[: _play(*space, game.start, turns, stage.blend * (not every_roll), every_roll)]


def house_rules(rng: np.random.Generator) -> Variant:
    """Random options. One board in five is numbered at random, though with a way home."""
    while True:
        options = {o.name: o.values[int(rng.integers(len(o.values)))] for o in OPTIONS}
        board = built_in(str(rng.choice(BUILT_IN, p=(0.64, 0.2, 0.16))))
        if rng.random() < 0.2:
            numbers = [1, 2, 3, 4, 5, 6] * 3 + [7, 8, 9, 10, 11]
            own = (
                (name, tuple(rng.choice(numbers, 6).tolist()))
                for name in hex_grid(board.radius).hexagons
            )
            board = dataclasses.replace(board, name="shuffled", hexagons=tuple(own))
        variant = Variant.of(pipworks.load("movers", **options | {"board": board}))
        if variant.tables["turns"][0, NOTCH : NOTCH + 12].max() < MOST_TURNS_HOME:
            return variant


def main() -> None:
    run = Run(__doc__, WEIGHTS)
    rng = run.rng(0)
    value, variants = Learner(VALUE, rng, 0.05), [house_rules(rng) for _ in range(VARIANTS)]
    mains = [Variant.of(pipworks.load(text)) for text in MAIN_GAMES]
    for number, stage in run.generations(SCHEDULE, value=value):
        rng, space = run.rng(number), new_workspace(value.parents())
        games = [
            variants[at] for at in rng.integers(VARIANTS, size=round(BATCHES * stage.house_rules))
        ]
        games += [mains[index % len(mains)] for index in range(BATCHES - len(games))]
        turns = np.concatenate(
            [self_play(space, game, stage, int(rng.integers(2**62))) for game in games]
        )
        samples = len(turns) * (1 + stage.every_roll)
        print(f"value error {fit_values(value, [turns], samples, stage.rate, rng):.4f}")


if __name__ == "__main__":
    main()
