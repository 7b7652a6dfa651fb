"""Measure the rating scales, or check them on other seeds.

    python -m tools.ladder fit [GAME...]      each rung against the one below; writes ratings.json
    python -m tools.ladder check [GAME...]    ratings 150 apart, all along each scale

Fit again after any change to an engine's play. All seven scales take about half an hour, most
of it for the top two rungs of In-Hue-Ence.
"""

import argparse
import json
import math
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, takewhile

import pipworks
from pipworks.bots.ratings import effort_of, rung_ratings
from pipworks.core.contracts.effort import Effort
from pipworks.games import kit_of
from pipworks.lab.estimates import Z, elo_of
from tools.ladder.duels import duel

GAMES = {
    "hue(size=6)": 1.0,
    "hue": 0.3,
    "hue-short": 1.3,
    "movers": 5.0,
    "movers(board=medium)": 1.5,
    "movers(board=large)": 1.0,
    "movers-short": 4.0,
}
"""Each with its share of matches, which is smaller where games cost more."""
NOVICE, CHECKED_GAP = 400, 150
_PAIRS, _MOST_PAIRS, _ENOUGH_PAIRS = 5000, 1000, 150
_LEAST_GAP, _SMALL_GAP, _LONG_RUN = 5, 25, 4


class Matches:
    def __init__(self, text: str, seed: int, scale: float, threads: int) -> None:
        self.game, self._share = pipworks.load(text), scale * GAMES.get(text, 1.0)
        self._seed, self._threads = seed, threads

    def pairs(self, stronger: Effort) -> int:
        """Dearer matches are shorter."""
        return max(1, min(_MOST_PAIRS, round(self._share * _PAIRS / math.sqrt(stronger.work))))

    def scores(self, pairings: list[tuple[Effort, Effort]]) -> Iterator[tuple[float, int]]:
        """For each weaker and stronger effort, the stronger's score and the pairs of games."""

        def play(number: int) -> tuple[float, int]:
            weaker, stronger = pairings[number]
            pairs = self.pairs(stronger)
            return duel(self.game, stronger, weaker, pairs, self._seed * 1000 + number), pairs

        with ThreadPoolExecutor(self._threads) as pool:
            yield from pool.map(play, range(len(pairings)))


def level_the_foot(matches: Matches, ratings: list[float]) -> list[float]:
    """A long run of small steps adds up their errors, so its two ends play each other instead."""
    steps = [high - low for low, high in pairwise(ratings)]
    last = len(list(takewhile(lambda step: step < _SMALL_GAP, steps)))
    if last < _LONG_RUN:
        return ratings
    rungs = kit_of(matches.game).require_computer().ladder.rungs
    ((score, _),) = matches.scores([(rungs[0], rungs[last])])
    rise = max(last, elo_of(score))
    foot = [NOVICE + rise * rung / last for rung in range(last)]
    return foot + [rating - ratings[last] + NOVICE + rise for rating in ratings[last:]]


def fit(matches: Matches, up_to: int | None) -> None:
    ladder = kit_of(matches.game).require_computer().ladder
    ratings, below = [float(NOVICE)], 0.5
    steps = list(pairwise(ladder.rungs))[:up_to]
    for (weaker, _), (score, pairs) in zip(steps, matches.scores(steps), strict=True):
        print(f"rung {len(ratings)} scores {score:.1%} in {2 * pairs} games", flush=True)
        # Rungs that search are evenly spaced in work, so the step below fills out a short match.
        below += (score - below) * (min(1, pairs / _ENOUGH_PAIRS) if weaker.depth > 1 else 1)
        ratings.append(ratings[-1] + max(_LEAST_GAP, elo_of(below)))
    ratings = level_the_foot(matches, ratings)
    scales = json.loads(ladder.ratings_file.read_bytes())
    for low, high in list(pairwise(scales.get(str(matches.game), [])))[len(steps) :]:
        ratings.append(ratings[-1] + high - low)
    scales[str(matches.game)] = list(map(round, ratings))
    lines = (f"  {json.dumps(game)}: {json.dumps(scale)}" for game, scale in sorted(scales.items()))
    ladder.ratings_file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print({level: round(ratings[rung]) for level, rung in ladder.levels.items()}, flush=True)


def check(matches: Matches, up_to: int | None) -> None:
    top = rung_ratings(matches.game)[up_to or -1]
    steps = math.ceil((top - NOVICE) / CHECKED_GAP)
    lows = [NOVICE + (top - CHECKED_GAP - NOVICE) * step // (steps - 1) for step in range(steps)]
    pairings = [
        (effort_of(matches.game, str(low)), effort_of(matches.game, str(low + CHECKED_GAP)))
        for low in lows
    ]
    for low, (score, pairs) in zip(lows, matches.scores(pairings), strict=True):
        margin = Z * math.sqrt(0.7 * 0.3 / (2 * pairs))
        print(f"{low + CHECKED_GAP} against {low}: {score:.1%} ± {100 * margin:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=("fit", "check"))
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seed", type=int, help="1 to fit, and 2 to check")
    parser.add_argument("--scale", type=float, default=1.0, help="of the number of games")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--up-to", type=int, metavar="RUNG", help="leave out the steps above it")
    given = parser.parse_args()
    task, seed = {"fit": (fit, 1), "check": (check, 2)}[given.task]
    for text in given.games:
        print(text, flush=True)
        task(Matches(text, given.seed or seed, given.scale, given.threads), given.up_to)


if __name__ == "__main__":
    main()
