"""Positions, rules and moves as the kernels hold them.

A set of hexagons is 64 bits, a set of one hexagon's sides is 6, and a set of rolls is 51.
"""

from functools import lru_cache

from pipworks.core.compiled.jit import Array, allocate, constants, record, struct
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import opposite
from pipworks.games.movers.rules.moves import Outcome
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import COSTS, ROLLS
from pipworks.games.movers.rules.seats import PIECES, PREY, SEATS, SLOTS

NOTCH = 61
"""A piece in its notch is at `NOTCH + slot`. In a set of places, bit `NOTCH` is its own notch."""
PLACES = 80
NO_ROLL, ROLL_COUNT, PLAIN_ROLLS = -1, 51, 15

# Seats are numbered in the order of play, so Movers are even. A Builder hunts the seat before it.
FIRST_SLOT = constants([SLOTS[seat][0] for seat in SEATS])
HIGH = constants([roll.high for roll in ROLLS.values()])
LOW = constants([roll.low for roll in ROLLS.values()])
BIG = constants([roll.big or 0 for roll in ROLLS.values()])
WAYS = constants([round(roll.probability * 216) for roll in ROLLS.values()])
ROLL_OF_WAY = constants([roll for roll, ways in enumerate(WAYS) for _ in range(ways)])
PAIR = 12
"""A number is its own cost, and the pair of a plain roll costs `PAIR + roll`."""

# A move is `slot | end << 4 | captured pieces << 10 | hexagon << 14 | side << 20` and flags.
# A gap is named from the hexagon that has it on side 0, 1 or 2.
STAYS = PASS = 15
MARKS, BREAKS = 1 << 23, 1 << 24
MOST_MOVES = 4 * 61 * 157 + 24  # Each piece to each hexagon, marking any gap or none; and breaks.

POSITION = struct(
    bridged="i8",  # the hexagons with a bridge
    seat="i8",
    roll="i8",
    places=("i1", 16),
    bridges=("i1", PLACES),  # for each place, its sides with a bridge
    walls=("i1", PLACES),
)

RULES = struct(
    beyond=("i8", (PLACES, 64)),  # for a place and a set of its sides, the hexagons there
    exits=("i1", (PAIR + PLAIN_ROLLS, PLACES)),  # the sides that a cost pays for
    open=("i1", PLACES),  # the sides where a marker may stand
    breakable=("i1", (ROLL_COUNT, PLACES)),
    centre="i8",
    barred="i8",  # the hexagons that Builders may not enter
    builds_anywhere="?",
    exact_doubles="?",
    home_on_entry="?",
    captures_on_landing="?",
)

SCRATCH = struct(
    moves=("i4", MOST_MOVES),
    size="i8",
    must_pass="?",
    layers=("i8", (3, 16)),
    marks=("i1", 64),  # the sides of each hexagon by which a Mover's piece may leave and mark
)
_ROLL_NUMBERS = {roll: number for number, roll in enumerate(ROLLS.values())}


@lru_cache(maxsize=32)
def numbering(game: Movers) -> dict[str, int]:
    hexagons = {name: number for number, name in enumerate(game.terrain.shape.hexagons)}
    return hexagons | {notch: NOTCH + slot for slot, notch in enumerate(game.board.starts)}


@lru_cache(maxsize=32)
def rules_of(game: Movers) -> Array:
    array, terrain, numbers = allocate(RULES, 1), game.terrain, numbering(game)
    rules, pairs = array[0], [cost for cost in COSTS if isinstance(cost, tuple)]
    for place, at in numbers.items():
        beyond = [0] * 64
        for target, side in (terrain.shape.neighbours | terrain.shape.entrances)[place].items():
            crossing, bit = terrain.crossings[place][target], 1 << side
            beyond = [
                there | bool(sides & bit) << numbers[target] for sides, there in enumerate(beyond)
            ]
            for cost in crossing.costs:
                rules["exits"][cost if isinstance(cost, int) else PAIR + pairs.index(cost)][at] |= (
                    bit
                )
            rules["open"][at] |= bit * crossing.is_open
            for number, roll in enumerate(ROLLS.values()):
                if crossing.gap and roll.breaks(crossing.facing, game.sum_breaks):
                    rules["breakable"][number][at] |= bit
        rules["beyond"][at][:] = beyond
    rules["centre"], rules["exact_doubles"] = (
        numbers[terrain.centre],
        game.options["doubles"] == "exact",
    )
    rules["home_on_entry"] = game.path_rules.home_on_entry
    rules["captures_on_landing"] = game.path_rules.captures_on_landing
    rules["barred"] = bool(game.path_rules.barred) << numbers[terrain.centre]
    rules["builds_anywhere"] = game.path_rules.builds_anywhere
    return array


def sides_of_gap(game: Movers, gap: str) -> list[tuple[int, int]]:
    """The gap as a side of each of its two hexagons."""
    one, other = gap.split(":")
    side, numbers = game.terrain.shape.neighbours[one][other], numbering(game)
    return [(numbers[one], side), (numbers[other], opposite(side))]


def packed(position: MoversPosition) -> Array:
    array, numbers = record(POSITION), numbering(position.game)
    own, bridged = array[0], 0
    own["places"][: len(PIECES)] = [numbers[position.place_of(s)] for s in range(len(PIECES))]
    for field, gaps in (("bridges", position.bridges), ("walls", position.walls)):
        for hexagon, side in (end for gap in gaps for end in sides_of_gap(position.game, gap)):
            own[field][hexagon] |= 1 << side
            bridged |= (field == "bridges") << hexagon
    own["bridged"], own["seat"] = bridged, SEATS.index(position.seat)
    own["roll"] = _ROLL_NUMBERS[position.roll] if position.roll else NO_ROLL
    return array


def encode(position: MoversPosition, outcome: Outcome) -> int:
    moved, marked, broken, raided = outcome
    move = moved[0] | numbering(position.game)[moved[1]] << 4 if moved else STAYS
    for slot in position.captured(raided):
        move |= 1 << 10 + slot - SLOTS[PREY[position.seat]][0]
    if gap := marked or broken:
        hexagon, side = min(sides_of_gap(position.game, gap), key=lambda end: end[1])
        move |= hexagon << 14 | side << 20 | (MARKS if marked else BREAKS)
    return move
