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
from tools.match import Player, positions

BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.001)


class _Forecaster:
    def __init__(self, level: str, seed: int) -> None:
        self._bot, self._rng = pipworks.Bot(level, seed=seed), random.Random(f"forecasts {seed}")
        self.forecasts: list[tuple[str, float]] = []

    def choose(self, position: pipworks.Position) -> pipworks.Move:
        if self._rng.random() < 0.1:
            self.forecasts.append((position.team, pipworks.hints(position, 1)[0].chance))
        return self._bot.choose(position)


def one_game(game: str, level: str, seed: int) -> list[tuple[float, float]]:
    """For each forecast, the favourite's chance and then its score."""
    both = _Forecaster(level, seed)
    players: dict[str, Player] = {"light": both, "dark": both}
    *_, last = positions(game, players, seed)
    winner = last.result and last.result.winner
    scored = [(chance, float(team == winner) if winner else 0.5) for team, chance in both.forecasts]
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
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    with ProcessPoolExecutor(2) as pool:
        seeds = range(given.seed * 10**6, given.seed * 10**6 + given.games)
        games = pool.map(partial(one_game, given.game, given.level), seeds)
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
