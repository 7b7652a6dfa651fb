"""How a Mover's piece gets home, among the bridges and walls that stand now."""

from pipworks.core.compiled.jit import Array, Struct, constants, inlined
from pipworks.core.compiled.machine import lowest, without_lowest
from pipworks.games.movers.engine.moves import island
from pipworks.games.movers.engine.state import BIG, HIGH, LOW, NOTCH, ROLL_COUNT

MOST_HOPS = 5
"""A piece's *hops* are the crossings that it must pay for. The last stands for any more, too."""


def _showing(die: Array, faces: int) -> int:
    """The rolls of two steps or more in which a die shows one out of a set of faces."""
    rolls = (roll for roll in range(ROLL_COUNT) if BIG[roll] != 1)
    return sum(1 << roll for roll in rolls if faces >> die[roll] - 1 & 1)


def _two_steps() -> Array:
    """The rolls that play one face out of a set, and then one out of another."""
    sets = [(_showing(HIGH, faces), _showing(LOW, faces)) for faces in range(64)]
    return constants([[a[0] & b[1] | a[1] & b[0] for b in sets] for a in sets])


_TWO_STEPS = _two_steps()


@inlined
def chart(rules: Struct, tables: Struct, position: Struct, survey: Struct, wanted: int) -> None:
    """Fill in `within`, the hexagons so many hops from home, until it holds the `wanted` ones.

    For those at one hop, `doors` gets the faces of a die that take a piece home.
    """
    survey.within[0] = reached = 1 << rules.centre
    left = rules.beyond[rules.centre, 63]
    while left:
        joined = island(rules, position, 1 << lowest(left))
        reached, left, doors, each = reached | joined, left & ~joined, 0, joined
        while each:
            doors, each = doors | tables.doors[lowest(each)], without_lowest(each)
        while joined:
            survey.doors[lowest(joined)], joined = doors, without_lowest(joined)
    survey.within[1] = reached
    for hops in range(2, MOST_HOPS):
        edge = reached & ~survey.within[hops - 2] if wanted & ~reached else 0
        while edge:
            hexagon, edge = lowest(edge), without_lowest(edge)
            reached |= rules.beyond[hexagon, ~position.walls[hexagon] & 63]
        reached |= island(rules, position, reached & ~survey.within[hops - 1])
        survey.within[hops] = reached


@inlined
def route(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, place: int, joined: int
) -> tuple[int, int, int]:
    """A piece's hops, the faces that bring it nearer, and the rolls that bring it home.

    `joined` is its island. A double of three steps or more is counted as if on open ground.
    """
    entry = rules.beyond[place, 63] if place >= NOTCH else joined
    hops = int(place >= NOTCH)
    for fewer in range(MOST_HOPS):
        hops += entry & survey.within[fewer] == 0
    hops = min(hops, MOST_HOPS)
    nearer, beside_home = survey.within[hops - 1], survey.within[1] & ~survey.within[0]
    faces = homes = 0
    while joined:
        at, joined = place if place >= NOTCH else lowest(joined), without_lowest(joined)
        homes |= tables.homes[at]
        for side in range(6):
            across = rules.beyond[at, 1 << side & ~position.walls[at]]
            faces |= tables.faces[at, side] * (across & nearer != 0)
            doors = survey.doors[lowest(across)] * (across & beside_home != 0)
            homes |= _TWO_STEPS[tables.faces[at, side] & 63, doors & 63]
    return hops, faces & 63, homes
