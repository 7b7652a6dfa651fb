"""Check the win chances: of the positions given some chance, how many were really won?

    python -m tools.calibration 'hue(size=6)' --games 400

The computer plays itself, and before one move in ten a hint's chance is noted.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

import numpy as np

import pipworks
from pipworks.lab.playtest.job import GAMES_A_SEED
from pipworks.lab.running.players import Entrant, play_out
from pipworks.lab.running.starts import RANDOM_OPENING

BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.001)


def one_game(game: str, level: str, seconds: float | None, seed: int) -> list[tuple[float, float]]:
    """For each forecast, the favourite's chance and then its score."""
    teams = dict.fromkeys(("light", "dark"), (Entrant(level), seed))
    record, _ = play_out(pipworks.load(game), teams, seed, RANDOM_OPENING, 3000)
    rng, winner = random.Random(f"forecasts {seed}"), record.result and record.result.winner
    turns = [position for position in record.positions if position.moves()][RANDOM_OPENING:]
    scored = [
        (
            pipworks.hints(position, 1, seconds=seconds)[0].chance,
            float(position.team == winner) if winner else 0.5,
        )
        for position in turns
        if rng.random() < 0.1
    ]
    return [
        (chance, score) if chance >= 0.5 else (1 - chance, 1 - score) for chance, score in scored
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--level", default="expert")
    parser.add_argument("--seconds", type=float, help="for each hint, instead of its usual work")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        seeds = range(given.seed * GAMES_A_SEED, given.seed * GAMES_A_SEED + given.games)
        games = pool.map(partial(one_game, given.game, given.level, given.seconds), seeds)
        chances, scores = np.array([pair for game in games for pair in game]).T
    for low, high in pairwise(BANDS):
        inside = (low <= chances) & (chances < high)
        said, scored = chances[inside].mean(), scores[inside].mean()
        print(f"said {said:.1%}, scored {scored:.1%} ({inside.sum()} positions)")
    odds, scales = np.log(chances + 1e-6) - np.log(1 - chances + 1e-6), np.arange(0.3, 3, 0.02)
    errors = [np.mean((1 / (1 + np.exp(-scale * odds)) - scores) ** 2) for scale in scales]
    print(f"The best fit multiplies the log-odds by {scales[np.argmin(errors)]:.2f}.")


if __name__ == "__main__":
    main()
