"""`master` against release 0.1.0's at equal time, with the luck of the dice taken out.

    python -m tools.baselines.luckless movers --games 400 --seconds 0.005

Each roll's luck is what it does to a quick estimate of the chances. That averages exactly 0,
whatever the estimate's faults. So taking it off each result is fair, and narrows the interval.
"""

import argparse
import random
import statistics

import pipworks
from pipworks.core.contracts.effort import Effort
from pipworks.games import kit_of
from tools.baselines.release import Released

_QUICK = Effort(depth=1)


def one_game(game: pipworks.Game, seconds: float, seed: int) -> tuple[float, float]:
    """The new `master`'s points, and its luck."""
    engine, dice = kit_of(game).require_computer().engine(), random.Random(seed)
    new, old = pipworks.Bot("master", seconds=seconds, seed=seed), Released("master", seed, seconds)
    position, team, luck = game.start(), ("light", "dark")[seed % 2], 0.0
    while not position.result:
        expected = engine.chance(position, _QUICK)
        position = position.with_roll(dice.choices(*zip(*position.rolls(), strict=True))[0])
        is_ours = position.team == team
        luck += (engine.chance(position, _QUICK) - expected) * (1 if is_ours else -1)
        position = position.play((new if is_ours else old).choose(position))
    return float(position.result.winner == team), luck


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("game")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seconds", type=float, default=0.005)
    given = parser.parse_args()
    game = pipworks.load(given.game)
    games = [one_game(game, given.seconds, seed) for seed in range(given.games)]
    for title, weight in (("as played", 0), ("without luck", 1)):
        scores = [points - weight * luck for points, luck in games]
        margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
        print(f"{title}: {statistics.mean(scores):.1%} ± {100 * margin:.1f}")


if __name__ == "__main__":
    main()
