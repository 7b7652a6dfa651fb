"""What a move does, and when the game ends."""

from pipworks.core.compiled.jit import Struct, inlined
from pipworks.core.compiled.machine import lowest
from pipworks.core.contracts.lab import DARK_WON, GOING, LIGHT_WON
from pipworks.games.movers.engine.state import BREAKS, FIRST_SLOT, MARKS, NO_ROLL, NOTCH, STAYS

DARK_MOVER, LIGHT_MOVER = 0, 2


@inlined
def is_light(seat: int) -> bool:
    return seat == 1 or seat == LIGHT_MOVER


@inlined
def pieces_on(position: Struct, mover: int, hexagon: int) -> int:
    """A bit for each of a Mover's pieces that stands there."""
    pieces = 0
    for piece in range(4):
        pieces |= (position.places[FIRST_SLOT[mover] + piece] == hexagon) << piece
    return pieces


@inlined
def ending(rules: Struct, position: Struct) -> int:
    if pieces_on(position, DARK_MOVER, rules.centre) == 15:
        return DARK_WON
    return LIGHT_WON if pieces_on(position, LIGHT_MOVER, rules.centre) == 15 else GOING


@inlined
def neighbour(rules: Struct, hexagon: int, side: int) -> int:
    return int(lowest(rules.beyond[hexagon, 1 << side]))


@inlined
def play(rules: Struct, position: Struct, move: int) -> None:
    seat = position.seat
    if move & 15 != STAYS:
        position.places[move & 15] = move >> 4 & 63
    if move >> 10 & 15:
        for piece in range(4):
            if move >> 10 + piece & 1:
                position.places[FIRST_SLOT[seat - 1] + piece] = NOTCH + FIRST_SLOT[seat - 1] + piece
    if move & (MARKS | BREAKS):
        near, side = move >> 14 & 63, move >> 20 & 3
        far = neighbour(rules, near, side)
        # Walls are what a Builder marks with, and what a Mover breaks.
        markers = position.walls if (seat & 1 != 0) == (move & MARKS != 0) else position.bridges
        markers[near] ^= 1 << side
        markers[far] ^= 8 << side
        position.bridged &= ~(1 << near | 1 << far)
        position.bridged |= (position.bridges[near] != 0) << near | (
            position.bridges[far] != 0
        ) << far
    position.seat, position.roll = seat + 1 & 3, NO_ROLL
