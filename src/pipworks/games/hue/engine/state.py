"""Positions, rules and moves as the kernels hold them. A set of squares is 64 bits."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from pipworks.core.compiled.jit import Array, allocate, record, signed, struct
from pipworks.games.hue.rules import dice
from pipworks.games.hue.rules.game import Hue
from pipworks.games.hue.rules.grid import AREA, WIDTH, square_at
from pipworks.games.hue.rules.moves import Blast, HueMove, Pass, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition

RED, ORANGE, YELLOW, GREEN, BLUE, INDIGO, VIOLET, INFLUENCE = range(8)
"""Kinds. A side's influence dice are `INFLUENCE + side`, with Light 0 and Dark 1."""
COLOURS, KINDS, MAX_PIPS = 7, 9, 6

# A move is `origin | target << 6` and flags. Promoting or blasting has one square as both, and
# placing has the colour as its origin.
PROMOTES, PLACES = 1 << 12, 1 << 13
PASS = PLACES | COLOURS
MOVE_CODES = PLACES + PROMOTES
MOST_MOVES = 1024

POSITION = struct(
    cells=("i1", AREA),  # kind * 8 + pips, or 0
    defences=("i1", AREA),
    balance=("i1", AREA),  # Light's influence dice over each square, less Dark's
    margin=("i1", AREA),  # the same with the violets
    kinds=("i8", KINDS),
    occupied="i8",
    zones=("i8", 2),  # where each side controls a coloured die
    key="i8",
    pool=("i1", 8),
    side="i8",
    quiet="i8",
)

RULES = struct(
    spheres=("i1", (AREA, 8, AREA)),
    covers=("i8", (AREA, 8)),  # the same spheres as sets
    beside=("i1", (AREA, 4)),  # the straight neighbours, or the square itself at the rim
    rays=("i8", (AREA, 8)),  # by `DIRECTIONS`
    straight=("i8", AREA),
    around=("i8", AREA),
    keys=("i8", (AREA, KINDS * 8)),
    from_middle=("i1", AREA),  # steps, up to 4
    board="i8",
    rim="i8",
    quiet_limit="i8",
    lose_at="i8",
    king_distance="?",
    influence_obeys="?",
    promotes_first="?",
    refills_pool="?",
    own_captures="?",
    influence_moves="?",
)

DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))
"""Straight, then diagonal. In each four, the first two lead to higher squares."""


def _bits(squares: list[int]) -> int:
    return signed(sum(1 << square for square in squares))


def _random_keys() -> Iterator[int]:
    """The stream of NumPy's `PCG64(1)`. Other keys would collide elsewhere, and so alter play."""
    state, step = 0x9C5B484BFEDB756C2A6E7D6F320FBC7E, 0x922AF2DA2645F895A19857B95740937B
    while True:
        state = (state * 0x2360ED051FC65DA44385DF649FCCF645 + step) % 2**128
        folded = (state >> 64 ^ state) % 2**64
        yield signed((folded << 64 | folded) >> (state >> 122))


@cache
def _keys() -> Array:
    keys, stream = allocate("i8", AREA, KINDS * 8), _random_keys()
    for row in keys:
        row[:] = list(islice(stream, len(row)))
    return keys


@lru_cache(maxsize=32)
def rules_of(game: Hue) -> Array:
    array, grid = allocate(RULES, 1), game.grid
    rules, inside = array[0], range(grid.size)
    for square in grid.squares:
        for pips, sphere in enumerate(grid.spheres[square]):
            rules["spheres"][square][pips][:] = bytearray(sphere.to_bytes(AREA, "little"))
            rules["covers"][square][pips] = _bits(grid.sphere_squares(square, pips))
        rules["beside"][square][:] = [*grid.neighbours[square], square, square][:4]
        rank, file = divmod(square, WIDTH)
        for index, (across, up) in enumerate(DIRECTIONS):
            line = ((file + across * n, rank + up * n) for n in range(1, WIDTH))
            ray = [square_at(f, r) for f, r in line if f in inside and r in inside]
            rules["rays"][square][index] = _bits(ray)
            rules["around"][square] |= _bits(ray[:1])
        steps = (abs(2 * file + 1 - grid.size) + abs(2 * rank + 1 - grid.size)) // 2 - 1
        rules["from_middle"][square] = min(steps, 4)
        rules["straight"][square] = _bits(grid.neighbours[square])
    rules["keys"] = _keys()
    rules["board"] = _bits(list(grid.squares))
    rules["rim"] = _bits([square for square in grid.squares if len(grid.neighbours[square]) < 4])
    rules["king_distance"] = game.options["distance"] == "king"
    for name in (
        "quiet_limit",
        "lose_at",
        "influence_obeys",
        "promotes_first",
        "refills_pool",
        "own_captures",
        "influence_moves",
    ):
        rules[name] = getattr(game, name)
    return array


_CELL_CODES = bytearray(256)
for _die in dice.DICE.values():
    _CELL_CODES[_die.code] = dice.KINDS.index(_die.kind) * 8 + _die.pips


def pack(position: HuePosition) -> Array:
    """A position with only its cells, pool, side and count. `rules.fill_in` derives the rest."""
    array = record(POSITION)
    packed = array[0]
    packed["cells"][:] = bytearray(position.cells).translate(_CELL_CODES)
    packed["pool"][:COLOURS] = position.pool
    packed["side"], packed["quiet"] = dice.SEATS.index(position.seat), position.quiet
    return array


def decode(position: HuePosition, code: int) -> HueMove:
    origin, target, promotes = code & 63, code >> 6 & 63, bool(code & PROMOTES)
    if code & PLACES:
        return Pass() if code == PASS else Place(dice.COLOURS[origin], target)
    if origin == target:
        return Promote(origin) if promotes else Blast(origin)
    return Step(origin, target, bool(position.cells[target]), promotes)


def encode(move: HueMove) -> int:
    if isinstance(move, Place):
        return PLACES | dice.COLOURS.index(move.colour) | move.target << 6
    if isinstance(move, Step):
        return move.origin | move.target << 6 | PROMOTES * move.promotes
    if isinstance(move, Pass):
        return PASS
    return move.origin | move.origin << 6 | PROMOTES * isinstance(move, Promote)
