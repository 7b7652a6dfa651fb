"""Fit the win chances at each level from self-play, or check them and the verdicts on other games.

python -m tools.calibration fit
python -m tools.calibration chances 'hue(size=6)' --rating 500 --games 400
python -m tools.calibration verdicts 'hue(size=6)' --rating 500 --games 40
"""

import argparse
import json
import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

import pipworks
from pipworks.bots.ratings import rung_ratings
from pipworks.coach.chances import CURVES_FILE, Curve, at_level
from pipworks.coach.judgement import best_move
from pipworks.coach.review import BLUNDER, VERDICTS
from pipworks.core.files import write_text
from pipworks.core.game import DARK, LIGHT, Game, Move, Position
from pipworks.games import kit_of
from pipworks.lab.playtest.job import GAMES_A_SEED
from pipworks.lab.running.players import Entrant, play_out
from pipworks.lab.running.starts import RANDOM_OPENING
from pipworks.records import Record

Forecast = tuple[float, float]
"""The chance given to the team to play, and what it scored."""

_HUE, _MOVERS = (0, 2, 4, 7, 11, 14, 16), (0, 2, 4, 6, 9)
FITS = {  # The rungs, the games at each, and the share of their positions that is noted.
    "hue": (_HUE, 300, 0.05),
    "hue(size=6)": (_HUE, 600, 0.08),
    "hue-short": (_HUE, 500, 0.1),
    "movers": (_MOVERS, 400, 0.08),
    "movers(board=medium)": (_MOVERS[::2], 300, 0.04),
    "movers(board=large)": (_MOVERS[::2], 250, 0.03),
    "movers-short": (_MOVERS, 500, 0.08),
}
BANDS = (0.5, 0.6, 0.7, 0.8, 0.9, 1.001)
_MOST_TURNS = 1000
_SWEEPS = 400


def _games(game: Game, rating: object, seeds: range) -> Iterator[tuple[int, Record]]:
    player = Entrant(str(rating))
    for seed in seeds:
        teams = {LIGHT: (player, 2 * seed), DARK: (player, 2 * seed + 1)}
        yield seed, play_out(game, teams, seed, RANDOM_OPENING, _MOST_TURNS)[0]


def forecasts(
    game: Game, rating: object, seeds: range, share: float, chance: Callable[[Position], float]
) -> Iterator[Forecast]:
    for seed, record in _games(game, rating, seeds):
        rng, result = random.Random(f"forecasts {seed}"), record.result
        for position in record.positions[RANDOM_OPENING:-1]:
            if result and rng.random() < share and position.moves():
                score = float(position.team == result.winner) if result.winner else 0.5
                yield chance(position), score


def fitted(by_rung: Mapping[int, Sequence[Forecast]]) -> dict[int, Curve]:
    """The likeliest curves in which no lead counts for less at a higher rung.

    That evens out the luck of each rung's games. The unknowns are the rises from rung to rung,
    found one at a time by Newton's method.
    """
    rows = [(n, *each) for n, own in enumerate(by_rung.values()) for each in own if 0 < each[0] < 1]
    places, chances, scores = np.array(rows).T
    odds = np.log(chances / (1 - chances))
    terms = [odds**power * (places >= n) for n in range(len(by_rung)) for power in (1, 3)]
    rises, total = np.zeros(len(terms)), np.zeros(len(rows))
    for n in [*range(len(terms))] * _SWEEPS:
        said = 0.5 + 0.5 * np.tanh(total / 2)
        step = max(-rises[n], terms[n] @ (scores - said) / (terms[n] ** 2 @ (said * (1 - said))))
        rises[n] += step
        total += step * terms[n]
    curves = rises.reshape(-1, 2).cumsum(axis=0).round(4).tolist()
    return {rung: Curve(*curve) for rung, curve in zip(by_rung, curves, strict=True)}


def write_curves(scales: Mapping[str, Mapping[int, Curve]]) -> None:
    rows = (f"  {json.dumps(game)}: {json.dumps(scales[game])}" for game in sorted(scales))
    write_text(CURVES_FILE, ["{\n", ",\n".join(rows), "\n}\n"])


def fit(name: str) -> dict[int, Curve]:
    """With a quarter of the usual search, which ranks positions much alike."""
    game, (rungs, games, share) = pipworks.load(name), FITS[name]
    computer, ratings = kit_of(game).require_computer(), rung_ratings(game)
    effort = replace(computer.analysis, work=computer.analysis.work // 4)
    chance = partial(computer.engine().chance, effort=effort)
    return fitted({n: [*forecasts(game, ratings[n], range(games), share, chance)] for n in rungs})


def check_chances(game: Game, rating: str, seeds: range) -> None:
    """Of the positions in which the favourite is given some chance, how many does it win?"""
    level = at_level(game, rating)
    found = forecasts(game, rating, seeds, 0.05, lambda each: level(best_move(each).chance))
    chances, scores = np.array([(c, s) if c >= 0.5 else (1 - c, 1 - s) for c, s in found]).T
    for low, high in pairwise(BANDS):
        if (inside := (low <= chances) & (chances < high)).any():
            said, scored = chances[inside].mean(), scores[inside].mean()
            print(f"said {said:.1%}, scored {scored:.1%} ({inside.sum()} positions)")


def check_verdicts(game: Game, rating: str, seeds: range) -> None:
    """How many moves get one, and how many blunders are a mistake or worse to a longer search?"""
    labels, upheld, level = Counter[str | None](), 0, at_level(game, rating)
    for _, record in _games(game, rating, seeds):
        positions = [position for position in record.positions if position.moves()]
        for position, turn in zip(positions, pipworks.review(record, rating), strict=False):
            labels[turn.label] += 1
            if turn.verdict == BLUNDER:
                best, played = _deeply(position, kit_of(game).notation.parse_move(turn.move))
                upheld += round(level(best) - level(played), 2) >= dict(VERDICTS)["mistake"]
    judged, moves = sum(labels[word] for word, _ in VERDICTS), labels.total()
    print(f"{judged / moves:.1%} of {moves} moves get a verdict: {dict(labels)}")
    print(f"{upheld} of {labels[BLUNDER]} blunders are upheld at ten times the work")


def _deeply(position: Position, move: Move) -> tuple[float, float]:
    """The best move's chance and this one's."""
    computer, after = kit_of(position.game).require_computer(), position.play(move)
    usual, engine = computer.analysis, computer.engine()
    effort = replace(usual, work=10 * usual.work, depth=usual.depth + (1 if after.rolls() else 4))
    if after.result or after.rolls():
        scored = engine.search(position, effort, 0, also=move)
        return scored[0].chance, scored[-1].chance
    return engine.chance(position, effort), 1 - engine.chance(after, effort)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    checks = {"chances": check_chances, "verdicts": check_verdicts}
    parser.add_argument("task", choices=["fit", *checks])
    parser.add_argument("game", nargs="?", default="hue(size=6)", type=pipworks.load)
    parser.add_argument("--rating", default="expert")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1, help="the fit uses 0")
    given = parser.parse_args()
    if given.task == "fit":
        return write_curves({str(pipworks.load(name)): fit(name) for name in FITS})
    first = given.seed * GAMES_A_SEED
    return checks[given.task](given.game, given.rating, range(first, first + given.games))


if __name__ == "__main__":
    main()
