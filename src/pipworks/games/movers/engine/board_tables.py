"""Tables of a board's distances and hitting rolls, before any marker is on it.

The evaluation reads a board through these tables, which is how it plays on ones it has never seen.
"""

from functools import lru_cache

import numpy as np

from pipworks.core.compiled.jit import Array, allocate, struct
from pipworks.games.movers.engine.state import PLACES, ROLL_COUNT, WAYS, numbering
from pipworks.games.movers.rules.board_file import built_in
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.paths import builder_endings, builder_reach, mover_endings

GRADES, RINGS = 28, 6
_SWEEPS = 30  # Also the most turns that a place is charged, should it have no way home.

BOARD_TABLES = struct(
    hits=("i8", (PLACES, 64)),  # the rolls with which a Builder there captures in each hexagon
    homes=("i8", PLACES),  # the rolls that bring a Mover piece home
    turns=("f8", PLACES),  # that a lone piece expects to need
    grade=("i8", PLACES),  # the same on a logarithmic scale, below `GRADES`
    ring=("i8", PLACES),  # steps from the centre, and `RINGS - 1` for a notch
    is_standard="?",  # the default board, whose hexagons the network knows one by one
)


@lru_cache(maxsize=64)
def tables_of(game: Movers) -> Array:
    array, numbers, path_rules = allocate(BOARD_TABLES, 1), numbering(game), game.path_rules
    tables, centre = array[0], numbers[game.terrain.centre]
    # Staying put is always counted as a choice, since another piece can usually take a bad roll.
    choices = np.repeat(np.eye(PLACES, dtype=bool)[:, None], ROLL_COUNT, axis=1)
    for place, at in numbers.items():
        for roll, hand in enumerate(game.hands.values() if at != centre else ()):
            ends = mover_endings(path_rules, place, hand, NOTHING, NOTHING)[None, NOTHING]
            choices[at, roll, [numbers[end] for end in ends]] = True
            struck = builder_reach(path_rules, place, hand)
            if path_rules.captures_on_landing:
                struck = frozenset(
                    builder_endings(path_rules, place, hand, NOTHING).get((None, NOTHING), ())
                )
            tables["hits"][at, [numbers[hexagon] for hexagon in struck]] |= 1 << roll
        east, south = game.terrain.shape.hexagons.get(place, (RINGS - 1, 0))
        tables["ring"][at] = max(abs(east), abs(south), abs(east + south))
    tables["homes"] = (choices[:, :, centre] << np.arange(ROLL_COUNT)).sum(axis=1)
    tables["turns"] = _turns_home(choices, centre)
    tables["grade"] = 5.5 * np.log2(1 + tables["turns"])
    tables["is_standard"] = game.board == built_in("small") and game.options["crossing"] == "leave"
    return array


def _turns_home(choices: Array, centre: int) -> Array:
    """By value iteration."""
    turns = np.zeros(PLACES)
    for _ in range(_SWEEPS):
        turns = 1 + (np.where(choices, turns, np.inf).min(axis=2) * WAYS).sum(axis=1) / WAYS.sum()
        turns[centre] = 0
    return turns
