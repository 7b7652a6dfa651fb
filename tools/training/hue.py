"""Learn In-Hue-Ence's evaluation and policy by self-play, from nothing.

    python -m tools.training.hue FOLDER

Each generation plays games with the latest weights, under many rules. The evaluation is then fitted
to a blend of later search scores and the result (TD(λ)), and the policy to the moves that the
longer searches chose.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, cast

import numba
import numpy as np

import pipworks
from pipworks.core.compiled.jit import Array, allocate, wide
from pipworks.games.hue.engine.adapter import WEIGHTS
from pipworks.games.hue.engine.features import GENERAL_FEATURES, POLICY, VALUE, list_features
from pipworks.games.hue.engine.moves import list_moves
from pipworks.games.hue.engine.policy import MOVE_FEATURES, look_ahead, move_features
from pipworks.games.hue.engine.state import MOST_MOVES, RULES, rules_of
from pipworks.games.hue.engine.survey import NOBODY
from pipworks.games.hue.engine.workspace import PLY
from pipworks.games.hue.rules.game import Hue
from tools.training.fitting import Learner, fit_values
from tools.training.hue_self_play import LESSON, SelfPlay
from tools.training.runs import Run
from tools.training.slopes import choice_slopes


class Stage(NamedTuple):
    turns: int
    work: int
    blend: float
    """λ."""
    rate: float
    house_rules: float
    """The share of turns that are played under options drawn at random."""
    games: tuple[str, ...] = ("hue(size=6)", "hue")
    """These share the rest."""


_QUICK = "hue(size=6,influence_control=majority,lose_at=3,head_start=true,{})"
_WITH_QUICK_GAMES = (
    *("hue(size=6)", "hue") * 4,
    _QUICK.format("pool=3"),
    _QUICK.format("pool=3,promotion=before"),
    _QUICK.format("pool=4,promotion=before"),
    _QUICK.format("pool=4,promotion=before,start_pips=2"),
    _QUICK.format("pool=5,promotion=before"),
)
SCHEDULE = (
    *[Stage(150_000, 12, 0.95, 3e-4, 0.2)] * 12,
    *[Stage(300_000, 30, 0.93, 2.5e-4, 0.5)] * 20,
    *[Stage(300_000, 80, 0.9, 2e-4, 0.5)] * 20,
    *[Stage(300_000, 100, 0.9, 1.2e-4, 0.35, _WITH_QUICK_GAMES)] * 9,
    *[Stage(200_000, 200, 0.9, 4e-5, 0.35, _WITH_QUICK_GAMES)] * 6,
)
BATCHES, WINDOW, PASSES = 60, 6, 3
LESSONS_A_STEP, LESSON_PASSES, POLICY_RATE = 256, 3, 6


def house_rules(rng: np.random.Generator) -> Hue:
    """Each option leaves its default about one time in three."""

    def drawn(default: object, *others: object) -> object:
        return default if rng.random() < 0.6 else others[rng.integers(len(others))]

    size = 6 if rng.random() < 0.75 else 8
    options = {
        "home_rows": drawn(size // 4, 3 - size // 4),
        "start_pips": drawn(1, 2, 2, 3, 3, 4, 5, 6),
        "distance": drawn("steps", "king"),
        "promotion": drawn("after", "before"),
        "captured": drawn("out", "out", "pool"),
        "own_captures": drawn(True, True, False),
        "influence_moves": drawn(True, False),
        "influence_control": drawn("owner", "owner", "majority"),
        "pool": drawn(8, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7),
        "lose_at": drawn(0, 1, 2, 3, 3),
    }
    return cast(Hue, pipworks.load("hue", size=size, quiet_limit=30, **options))


def games_of(stage: Stage, rng: np.random.Generator) -> list[Hue]:
    """A game for each batch of a generation."""
    games = [house_rules(rng) for _ in range(round(BATCHES * stage.house_rules))]
    main = [cast(Hue, pipworks.load(text, quiet_limit=30)) for text in stage.games]
    return games + [main[index % len(main)] for index in range(BATCHES - len(games))]


@numba.njit(nogil=True)
def _choices(rules: Array, lessons: Array, plies: Array) -> tuple[Array, Array]:
    """Some lessons as `choice_slopes` reads them."""
    features = np.empty(len(lessons) * MOST_MOVES * MOVE_FEATURES, np.uint16)
    choices, at, here = np.zeros((len(lessons), 4), np.int64), 0, plies[0]
    for row in range(len(lessons)):
        own, position = rules[lessons[row].game], lessons[row].position
        list_features(own, position, here.survey, NOBODY)
        look_ahead(own, position, here.survey, here.outlook)
        for index in range(GENERAL_FEATURES):
            features[at], at = here.survey.features[index], at + 1
        size = list_moves(own, position, here.moves, own.board)
        choices[row, 0], choices[row, 1], choices[row, 2] = GENERAL_FEATURES, size, MOVE_FEATURES
        for index in range(size):
            move = wide(here.moves[index])
            choices[row, 3] += index * (move == lessons[row].best)
            for each in move_features(own, position, here.survey, here.outlook, move):
                features[at], at = each, at + 1
    return features[:at], choices


def fit_policy(
    policy: Learner, games: list[Hue], window: list[Array], rate: float, rng: np.random.Generator
) -> float:
    """`games` are those of the window's generations, in order."""
    rules, plies = allocate(RULES, len(games)), allocate(PLY, 1)
    rules[:] = np.concatenate([rules_of(game) for game in games])
    lessons = np.concatenate(window).view(LESSON)
    lessons["game"] += np.repeat(np.arange(len(window)) * BATCHES, list(map(len, window)))
    losses, odds = [], np.zeros(MOST_MOVES)
    for _ in range(1 + LESSON_PASSES * len(window[-1]) // LESSONS_A_STEP):
        drawn = lessons.take(rng.integers(len(lessons), size=LESSONS_A_STEP))
        losses.append(policy.step(choice_slopes, rate, *_choices(rules, drawn, plies), odds))
    return float(np.mean(losses))


def main() -> None:
    run = Run(__doc__, WEIGHTS)
    value, policy = Learner(VALUE, run.rng(0), 0.05), Learner(POLICY, run.rng(0), 0.5)
    for number, stage in run.generations(SCHEDULE, value=value, policy=policy):
        rng = run.rng(number)
        games = games_of(stage, rng)
        player = SelfPlay(value.parents(), policy.parents(), stage.work, stage.blend)
        seeds = rng.integers(2**62, size=BATCHES).tolist()
        with ThreadPoolExecutor(run.threads) as pool:
            play = partial(player.play, stage.turns // BATCHES)
            played = pool.map(play, range(BATCHES), games, seeds)
            turns, lessons = map(np.concatenate, zip(*played, strict=True))
            window = run.window("lessons", number, lessons, WINDOW)
            earlier = range(number - len(window) + 1, number + 1)
            games = [
                game for each in earlier for game in games_of(SCHEDULE[each - 1], run.rng(each))
            ]
            loss = pool.submit(
                fit_policy, policy, games, window, POLICY_RATE * stage.rate, rng.spawn(1)[0]
            )
            window = run.window("turns", number, turns, WINDOW)
            error = pool.submit(
                fit_values, value, window, int(PASSES * len(turns)), stage.rate, rng
            )
            print(f"value error {error.result():.4f}, policy loss {loss.result():.3f}")


if __name__ == "__main__":
    main()
