"""Play two players against each other, and give the first one's score with a 95% interval.

    python -m tools.match 'hue(size=6)' master@0.02 alphabeta@0.02 --games 200

A player is a level, `random` or `careful`; or for `hue`, `alphabeta@SECONDS` or `alphabeta2` (that
many moves deep, then captures). `@` gives a level seconds a move too. Games come in pairs that swap
sides and share their dice and their first two moves, which are random.
"""

import argparse
import math
import random
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Protocol

import pipworks
from tools.baselines.players import AlphaBetaPlayer, CarefulPlayer, RandomPlayer

MOST_TURNS = 3000
RANDOM_OPENING = 2


class Player(Protocol):
    def choose(self, position: pipworks.Position) -> pipworks.Move | str: ...


def player(text: str, seed: int) -> Player:
    name, _, seconds = text.partition("@")
    if name == "alphabeta":
        return AlphaBetaPlayer(seed, float(seconds))
    if name.removeprefix("alphabeta").isdigit():
        return AlphaBetaPlayer(seed, depth=int(name.removeprefix("alphabeta")))
    if name in ("random", "careful"):
        return RandomPlayer(seed) if name == "random" else CarefulPlayer(seed)
    return pipworks.Bot(name, seconds=float(seconds) if seconds else None, seed=seed)


def positions(game: str, players: dict[str, Player], seed: int) -> Iterator[pipworks.Position]:
    """The position after each move of one game."""
    dice, opening = random.Random(seed), RandomPlayer(seed)
    position = pipworks.load(game).start()
    for turn in range(MOST_TURNS):
        if position.result:
            return
        if rolls := position.rolls():
            position = position.with_roll(dice.choices(*zip(*rolls, strict=True))[0])
        chooser = opening if turn < RANDOM_OPENING else players[position.team]
        position = position.play(chooser.choose(position))
        yield position


def play_pair(game: str, first: str, second: str, seed: int) -> list[tuple[str, int]]:
    """How each of two games went for the first player, and how long it was."""
    outcomes = []
    for own, other in (("light", "dark"), ("dark", "light")):
        played = list(
            positions(game, {own: player(first, seed), other: player(second, ~seed)}, seed)
        )
        result = played[-1].result
        words: dict[str | None, str] = {own: "won", other: "lost", None: "drawn"}
        outcomes.append((words[result.winner] if result else "unfinished", len(played)))
    return outcomes


def report(game: str, first: str, second: str, games: int, seed: int, workers: int) -> str:
    with ProcessPoolExecutor(workers) as pool:
        seeds = range(seed * 10**6, seed * 10**6 + games // 2)
        pairs = list(pool.map(partial(play_pair, game, first, second), seeds, chunksize=2))
    points = {"won": 1.0, "lost": 0.0, "drawn": 0.5, "unfinished": 0.5}
    # A pair's two games are not independent, so the interval is over pairs.
    scores = [statistics.mean(points[word] for word, _ in pair) for pair in pairs]
    score, margin = (
        statistics.mean(scores),
        1.96 * statistics.stdev(scores) / math.sqrt(len(scores)),
    )
    words = [word for pair in pairs for word, _ in pair]
    counts = ", ".join(f"{words.count(word)} {word}" for word in points if word in words)
    turns = statistics.mean(length for pair in pairs for _, length in pair)
    detail = f"{counts}; {turns:.0f} turns a game"
    return f"{game}: {first} scores {score:.1%} ± {margin:.1%} against {second} ({detail})"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    for name in ("game", "first", "second"):
        parser.add_argument(name)
    for name, default in (("games", 400), ("seed", 1), ("workers", 2)):
        parser.add_argument(f"--{name}", type=int, default=default)
    print(report(**vars(parser.parse_args())))


if __name__ == "__main__":
    main()
