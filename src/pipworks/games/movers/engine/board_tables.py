"""Tables of a board's distances and hitting rolls, before any marker is on it.

The evaluation reads a board through these tables, which is how it plays on ones it has never seen.
"""

import math
from functools import lru_cache, reduce
from itertools import chain
from operator import add, mul

from pipworks.core.compiled.jit import Array, Struct, allocate, struct
from pipworks.games.movers.engine.state import BIG, PLACES, WAYS, numbering
from pipworks.games.movers.rules.board_file import built_in
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import NOTHING
from pipworks.games.movers.rules.options import OPTIONS
from pipworks.games.movers.rules.paths import builder_endings, builder_reach, mover_endings

GRADES, RINGS = 28, 6
_SWEEPS = 30  # Also the most turns that a place is charged, should it have no way home.

BOARD_TABLES = struct(
    hits=("i8", (PLACES, 64)),  # the rolls with which a Builder there captures in each hexagon
    homes=("i8", PLACES),  # the rolls that bring a Mover piece home, but for those of two steps
    turns=("f8", PLACES),  # that a lone piece expects to need
    grade=("i8", PLACES),  # the same on a logarithmic scale, below `GRADES`
    ring=("i8", PLACES),  # steps from the centre, and `RINGS - 1` for a notch
    faces=("i1", (PLACES, 6)),  # for each side, the faces of a die that step across it
    doors=("i1", PLACES),  # the faces that step into the centre
    options=("i8", 8),  # the board's radius less 2, then the place of each value in `_TOLD`
    is_small="?",  # the default board, whose hexagons the network knows one by one
)
_TOLD = ("crossing", "doubles", "centre", "captures", "builders_in_centre", "breaking", "building")
_LONG_DOUBLES = sum(1 << roll for roll, big in enumerate(BIG) if big > 2)


@lru_cache(maxsize=64)
def tables_of(game: Movers) -> Array:
    array, numbers = allocate(BOARD_TABLES, 1), numbering(game)
    path_rules = Movers({**game.options, "building": "pair"}).path_rules  # It has fewer endings.
    tables, centre = array[0], numbers[game.terrain.centre]
    # Staying put is always counted as a choice, since another piece can usually take a bad roll.
    choices = [[frozenset([at])] * len(WAYS) for at in range(PLACES)]
    for place, at in numbers.items():
        hits = [0] * 64
        for roll, hand in enumerate(game.hands.values()):
            ends = mover_endings(path_rules, place, hand, NOTHING, NOTHING)[None, NOTHING]
            choices[at][roll] |= {numbers[end] for end in ends}
            struck = builder_reach(path_rules, place, hand)
            if path_rules.captures_on_landing:
                struck = frozenset(
                    builder_endings(path_rules, place, hand, NOTHING).get((None, NOTHING), ())
                )
            for hexagon in struck:
                hits[numbers[hexagon]] |= 1 << roll
        homes = sum(1 << roll for roll, each in enumerate(choices[at]) if centre in each)
        tables["hits"][at][:], tables["homes"][at] = hits, homes & _LONG_DOUBLES
        east, south = game.terrain.shape.hexagons.get(place, (RINGS - 1, 0))
        tables["ring"][at] = max(abs(east), abs(south), abs(east + south))
    tables["turns"][:] = turns = _turns_home(choices, centre)
    tables["grade"][:] = [int(5.5 * math.log2(1 + each)) for each in turns]
    _fill_in_steps(game, tables)
    values = {option.name: option.values for option in OPTIONS}
    told = (values[name].index(game.options[name]) for name in _TOLD)
    tables["options"][:] = [game.board.radius - 2, *told]
    tables["is_small"] = game.board == built_in("small")
    return array


def _fill_in_steps(game: Movers, tables: Struct) -> None:
    terrain, is_early = game.terrain, game.path_rules.home_on_entry
    for place, at in numbering(game).items():
        for target, side in (terrain.shape.neighbours | terrain.shape.entrances)[place].items():
            costs = terrain.crossings[place][target].costs
            tables["faces"][at][side] = sum(1 << face for face in range(6) if face + 1 in costs)
            if target != terrain.centre:
                continue
            tables["doors"][at] = tables["faces"][at][side]
            for roll, hand in enumerate(game.hands.values()):
                if any(cost in costs and (is_early or rest.may_stop) for cost, rest in hand.spends):
                    tables["homes"][at] |= 1 << roll


def _turns_home(choices: list[list[frozenset[int]]], centre: int) -> list[float]:
    """By value iteration, from the places that each roll leads to from each."""
    turns, ways, different = [0.0] * PLACES, list(map(int, WAYS)), set(chain(*choices))
    for _ in range(_SWEEPS):
        best = {ends: min(map(turns.__getitem__, ends)) for ends in different}
        totals = (_added(list(map(mul, map(best.__getitem__, row), ways))) for row in choices)
        turns = [1 + total / sum(ways) for total in totals]
        turns[centre] = 0
    return turns


def _added(terms: list[float]) -> float:
    """In a fixed order, since the last bits break ties: in eight lanes, by pairs, then the rest."""
    whole = len(terms) // 8 * 8
    lanes = [reduce(add, terms[lane:whole:8]) for lane in range(8)]
    while len(lanes) > 1:
        lanes = list(map(add, lanes[::2], lanes[1::2]))
    return float(reduce(add, terms[whole:], lanes[0]))
