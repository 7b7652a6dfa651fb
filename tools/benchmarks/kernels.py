"""The compiled rules beside a C program and OpenSpiel's backgammon."""

import ctypes
import random
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import pipworks
from tools.baselines.players import compiled
from tools.benchmarks.rows import Row, rates

YARDSTICK = Path(__file__).with_name("hue_yardstick.c")


def _turns(game: pipworks.Game, games: int, threads: int = 1) -> Iterator[int]:
    return (
        pipworks.random_games(game, games, seed=seed, threads=threads).turns for seed in count()
    )


def _backgammon_turns() -> Iterator[int]:
    import pyspiel

    game, rng = pyspiel.load_game("backgammon"), random.Random(1)
    while True:
        state, turns = game.new_initial_state(), 0
        while not state.is_terminal():
            turns += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))  # Its quickest way to roll.
        yield turns


def _beside_c(size: int, seconds: float, source: Path) -> Iterator[Row]:
    c, game = compiled(source), pipworks.load("hue", size=size)
    c.perft.restype = c.playouts.restype = ctypes.c_uint64
    c.init(size)
    start, text = game.start(), str(game.start()).encode()
    turns = rates(_turns(game, 500), (c.playouts(text, 500) for _ in count()), seconds)
    yield Row(f"{game}: random turns a second, beside C", *turns, 1.5)
    counts = (pipworks.perft(start, 3) for _ in count()), (c.perft(text, 3) for _ in count())
    yield Row(f"{game}: perft 3, sequences a second, beside C", *rates(*counts, seconds), 1)


def rows(seconds: float, yardstick: Path) -> Iterator[Row]:
    for size in (8, 6):
        yield from _beside_c(size, seconds, yardstick)
    for game in map(pipworks.load, ("movers", "movers(board=large)")):
        turns = rates(_turns(game, 500), _backgammon_turns(), seconds)
        yield Row(f"{game}: random turns a second, beside backgammon", *turns, 40)
    for game in map(pipworks.load, ("hue", "movers")):
        turns = rates(_turns(game, 10_000, threads=2), _turns(game, 5000), seconds)
        yield Row(f"{game}: random turns a second, two threads beside one", *turns, 1.8)
