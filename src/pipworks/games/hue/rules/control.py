"""Who controls each die (H2 to H4)."""

from collections.abc import Iterable
from functools import lru_cache

from pipworks.core.language import tr, tr_count
from pipworks.games.hue.rules.cells import DIE_WITH_CODE, Cells, squares_where, table, unpacked
from pipworks.games.hue.rules.dice import DARK_SEAT, LIGHT_SEAT, NAMES, SEATS, VIOLET
from pipworks.games.hue.rules.grid import AREA, SQUARE_NAMES, Grid, Square

NOBODY = "."

# The balance of spheres is one integer with a byte for every square: EVEN, plus one for each of
# Light's spheres, less one for each of Dark's. Adding a sphere then counts all squares at once.
_EVEN = 128
_EMPTY_BALANCE = int.from_bytes(bytes([_EVEN]) * AREA)
_LEADER = (DARK_SEAT * _EVEN + NOBODY + LIGHT_SEAT * (255 - _EVEN)).encode()
_HELD_BY = {seat: bytes(255 * (chr(byte) == seat) for byte in range(256)) for seat in SEATS}
_ONLY_CASTERS = table(lambda die: die.code if die.casts_sphere else 0)


def count_control(grid: Grid, cells: Cells, influence_obeys: bool) -> str:
    """For each square, the seat that controls a die standing there, or `NOBODY`."""
    return _count(grid, cells.translate(_ONLY_CASTERS), influence_obeys)


@lru_cache(maxsize=4096)  # Most moves leave every sphere as it was.
def _count(grid: Grid, cells: Cells, influence_obeys: bool) -> str:
    balance, spheres = _EMPTY_BALANCE, grid.spheres
    fixed: dict[Square, str] = {}
    violets: dict[Square, int] = {}
    for square in squares_where(cells):
        die = DIE_WITH_CODE[cells[square]]
        if die.kind == VIOLET:
            violets[square] = spheres[square][die.pips]
            continue
        if not influence_obeys:
            fixed[square] = die.kind  # H3: no majority takes an influence die.
        if die.kind == LIGHT_SEAT:
            balance += spheres[square][die.pips]
        else:
            balance -= spheres[square][die.pips]

    # H4: recount the violets, starting with nobody's, until a count repeats.
    counts: list[list[str]] = []
    count = [NOBODY] * len(violets)
    while count not in counts:
        counts.append(count)
        majorities = _majorities(balance, violets.values(), count)
        count = [majorities[square] for square in violets]
    if count != counts[-1]:
        loop = counts[counts.index(count) :]
        count = [seats[0] if len(set(seats)) == 1 else NOBODY for seats in zip(*loop, strict=True)]
        majorities = _majorities(balance, violets.values(), count)
        fixed.update(zip(violets, count, strict=True))

    owners = list(majorities)
    for square, owner in fixed.items():
        owners[square] = owner
    return "".join(owners)


def _majorities(balance: int, spheres: Iterable[int], owners: list[str]) -> str:
    for sphere, owner in zip(spheres, owners, strict=False):
        if owner == LIGHT_SEAT:
            balance += sphere
        elif owner == DARK_SEAT:
            balance -= sphere
    return balance.to_bytes(AREA, "little").translate(_LEADER).decode()


def controlled(cells: Cells, owners: str, seat: str) -> Cells:
    """The board with only the dice that a seat controls."""
    held = owners.encode().translate(_HELD_BY[seat])
    return (int.from_bytes(cells) & int.from_bytes(held)).to_bytes(AREA)


def casters_over(grid: Grid, cells: Cells, square: Square) -> list[Square]:
    """The dice whose spheres reach a square, whether or not anybody controls them."""
    return _casters_by_square(grid, cells.translate(_ONLY_CASTERS))[square]


@lru_cache(maxsize=64)
def _casters_by_square(grid: Grid, casters: Cells) -> dict[Square, list[Square]]:
    over: dict[Square, list[Square]] = {square: [] for square in grid.squares}
    for caster, die in unpacked(casters).items():
        for square in grid.sphere_squares(caster, die.pips):
            over[square].append(caster)
    return over


def explain_control(grid: Grid, cells: Cells, sides: str, square: Square, owner: str) -> str:
    """Why a square, or a die that obeys majorities, has this owner."""
    covering = [sides[caster] for caster in casters_over(grid, cells, square)]
    return _explained(SQUARE_NAMES[square], owner, *map(covering.count, SEATS))


@lru_cache(maxsize=4096)
def _explained(square: str, owner: str, light: int, dark: int) -> str:
    fewer, more = sorted((light, dark))
    is_by_count = owner == chr(_LEADER[_EVEN + light - dark])
    if owner != NOBODY:
        player = NAMES[owner]
        if not is_by_count:
            return tr(
                "{player} controls {square} in every recount of the violets",
                player=player,
                square=square,
            )
        return tr_count(
            "{player} controls {square}, {count} sphere to {fewer}",
            "{player} controls {square}, {count} spheres to {fewer}",
            more,
            player=player,
            square=square,
            fewer=fewer,
        )
    if not is_by_count:
        return tr(
            "nobody controls {square}, as the recount of the violets never settles", square=square
        )
    if not more:
        return tr("nobody controls {square}, as no player's sphere covers it", square=square)
    return tr_count(
        "nobody controls {square}, with {count} sphere each",
        "nobody controls {square}, with {count} spheres each",
        more,
        square=square,
    )
