"""The readable rules beside python-chess, and start-up beside importing Typer."""

import random
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Iterator
from pathlib import Path

import chess

import pipworks
from tools.benchmarks.rows import Row, rates

GAMES = ("hue", "hue(size=6)", "movers", "movers(board=medium)", "movers(board=large)")


def walk_chess(rng: random.Random, every_move: bool) -> Iterator[int]:
    """Positions made on each turn of endless random games, by one board changed in place."""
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


def median_seconds(commands: list[list[str]], runs: int) -> list[float]:
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, times, strict=True):
            began = time.perf_counter()
            subprocess.run(command, check=True, capture_output=True)
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken) for taken in times]


def rows(seconds: float) -> Iterator[Row]:
    for every_move, title in ((False, "one"), (True, "each")):
        for text in GAMES:
            ours = walk_pipworks(pipworks.load(text), random.Random(1), every_move)
            made = rates(ours, walk_chess(random.Random(1), every_move), seconds)
            yield Row(f"{text}: list and play {title}, a second, beside chess", *made, 1)
    script = str(Path(sysconfig.get_path("scripts")) / "pipworks")
    times = median_seconds([[script, "--help"], [sys.executable, "-c", "import typer"]], 15)
    yield Row("ms for --help, beside import typer", times[0] * 1e3, times[1] * 1e3, 5, at_most=True)
