"""The site's engines, on Pyodide under Node, beside the native ones."""

import random
from collections.abc import Iterator
from itertools import repeat

import pipworks
from tools.benchmarks.rows import Row, rates
from tools.pyodide.host import on_pyodide
from tools.pyodide.searches import work_at_strongest

_GAMES = ("hue", "hue(size=6)", "movers", "movers-short")
_TURNS = range(10, 50, 5)


def _positions(game: pipworks.Game) -> list[str]:
    """From the middle of a game between two club players."""
    bot, dice, position, found = pipworks.Bot("club", seed=1), random.Random(1), game.start(), []
    for turn in range(_TURNS.stop):
        if rolls := position.rolls():
            position = position.with_roll(dice.choices(*zip(*rolls, strict=True))[0])
        if position.result:
            break
        found += [str(position)] * (turn in _TURNS)
        position = position.play(bot.choose(position))
    return found


def rows(seconds: float) -> Iterator[Row]:
    with on_pyodide() as call:
        for name in _GAMES:
            asked = (name, _positions(pipworks.load(name)))
            native = (work_at_strongest(*each) for each in repeat(asked))
            compiled = (call(work_at_strongest, *each) for each in repeat(asked))
            title = f"{name}: positions judged a second, beside WebAssembly"
            yield Row(title, *rates(native, compiled, seconds), 3, at_most=True)
