"""Measure the speed targets, each as a ratio to a yardstick timed in the same run.

Run it with `./dev bench`. It exits with 1 if a target is missed.
"""

import argparse
import platform
import random
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import chess

import pipworks

GAMES = ("hue", "hue(size=6)", "movers", "movers(board=medium)", "movers(board=large)")
RULES_TARGET = 1.0
HELP_TARGET = 5.0

Walk = Callable[[random.Random, bool], Iterator[int]]
"""Plays random games without end, yielding how many positions each turn made."""


def walk_chess(rng: random.Random, every_move: bool) -> Iterator[int]:
    """python-chess at its quickest: one board, changed in place."""
    while True:
        board = chess.Board()
        while board.halfmove_clock < 100 and (moves := list(board.legal_moves)):
            if every_move:
                for move in moves:
                    board.push(move)
                    board.pop()
            board.push(rng.choice(moves))
            yield 1 + every_move * len(moves)


def walk_pipworks(game: pipworks.Game, rng: random.Random, every_move: bool) -> Iterator[int]:
    """The time includes rolling, though the position that a roll makes is not counted."""
    odds = game.start().rolls()
    equally_likely = [roll for roll, chance in odds for _ in range(round(chance * 216))]
    while True:
        position = game.start()
        while position.result is None:
            if equally_likely:
                position = position.with_roll(rng.choice(equally_likely))
            moves = position.moves()
            if every_move:
                for move in moves:
                    position.play(move)
            position = position.play(rng.choice(moves))
            yield 1 + every_move * len(moves)


def rates(walks: list[Walk], every_move: bool, seconds: float) -> list[float]:
    """Positions a second. The walks take short turns, so a busy moment slows them all alike."""
    running = [walk(random.Random(1), every_move) for walk in walks]
    made, spent = [0] * len(walks), [0.0] * len(walks)
    while min(spent) < seconds:
        for index, turns in enumerate(running):
            began = time.perf_counter()
            while time.perf_counter() - began < 0.05:
                made[index] += next(turns)
            spent[index] += time.perf_counter() - began
    return [count / taken for count, taken in zip(made, spent, strict=True)]


def median_seconds(commands: list[list[str]], runs: int) -> list[float]:
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times, strict=True):
            began = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken) for taken in times]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="time for each row")
    seconds = parser.parse_args().seconds
    print(f"Python {platform.python_version()}, python-chess {chess.__version__}")
    missed = False

    for every_move, title in ((False, "play one"), (True, "play every one")):
        print(f"\nList the moves and {title}: positions a second (target {RULES_TARGET}x or more)")
        for text in GAMES:
            walks: list[Walk] = [partial(walk_pipworks, pipworks.load(text)), walk_chess]
            ours, theirs = rates(walks, every_move, seconds)
            print(f"  {text:22}{ours:9,.0f}   python-chess{theirs:9,.0f}   {ours / theirs:.2f}x")
            missed |= ours / theirs < RULES_TARGET

    script = str(Path(sysconfig.get_path("scripts")) / "pipworks")
    ours, theirs = median_seconds([[script, "--help"], [sys.executable, "-c", "import typer"]], 15)
    print(f"\nStart-up, median of 15 (target {HELP_TARGET}x or less)")
    print(f"  pipworks --help {ours:.3f} s   import typer {theirs:.3f} s   {ours / theirs:.2f}x")
    return int(missed or ours / theirs > HELP_TARGET)


if __name__ == "__main__":
    sys.exit(main())
