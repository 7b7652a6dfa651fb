"""Listing the moves, counting them, and drawing one at random without doing either."""

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.core.compiled.rng import number_below
from pipworks.games.hue.engine.rules import beaten_by, controlled, kind_on, movable, pips_on, reach
from pipworks.games.hue.engine.state import (
    BLUE,
    COLOURS,
    INDIGO,
    INFLUENCE,
    MAX_PIPS,
    ORANGE,
    PASS,
    PLACES,
    PROMOTES,
    RED,
    VIOLET,
    YELLOW,
)

# The most moves that a die can have: two for each square that it reaches, and two on the spot.
_STEPPER_SLOTS, _RANGER_SLOTS = 10, 30
_DRAWS_BEFORE_LISTING = 24


@inlined
def targets(rules: Struct, position: Struct, square: int, own: int) -> tuple[int, int]:
    """Where a die may go without promoting, and with. Its own square means blast or promote."""
    kind, pips = kind_on(position, square), pips_on(position, square)
    reached = reach(rules, kind, square, position.occupied)
    if kind >= VIOLET:
        plain = raised = (
            reached & ~position.occupied if rules.influence_moves or kind < INFLUENCE else 0
        )
    else:
        reached &= -1 if rules.own_captures else ~own
        attack = pips + (kind == RED)
        plain = reached & beaten_by(position, attack)
        raised = reached & beaten_by(position, attack + 1) if rules.promotes_first else plain
    return plain | (kind == ORANGE) << square, raised | 1 << square if pips < MAX_PIPS else 0


@inlined
def _append(moves: Array, size: int, base: int, squares: int) -> int:
    while squares:
        moves[size] = base | lowest(squares) << 6
        size, squares = size + 1, without_lowest(squares)
    return size


@kernel
def list_moves(rules: Struct, position: Struct, moves: Array, placeable: int) -> int:
    """Fill `moves` and return how many, with placements only on the `placeable` squares."""
    own, left = controlled(position, position.side), movable(rules, position)
    size = 0
    while left:
        square, left = lowest(left), without_lowest(left)
        plain, raised = targets(rules, position, square, own)
        size = _append(moves, _append(moves, size, square | PROMOTES, raised), square, plain)
    empty = rules.board & ~position.occupied
    empty = empty & placeable if size else empty
    for colour in range(COLOURS):
        if position.pool[colour]:
            size = _append(moves, size, PLACES | colour, empty)
    if size == 0:
        moves[0], size = PASS, 1
    return size


@inlined
def _colours_left(position: Struct) -> int:
    colours = 0
    for colour in range(COLOURS):
        colours |= (position.pool[colour] != 0) << colour
    return colours


@kernel
def count_moves(rules: Struct, position: Struct) -> int:
    own, left = controlled(position, position.side), movable(rules, position)
    total = count(_colours_left(position)) * count(rules.board & ~position.occupied)
    while left:
        plain, raised = targets(rules, position, lowest(left), own)
        total, left = total + count(plain) + count(raised), without_lowest(left)
    return int(max(total, 1))


@inlined
def _nth(bits: int, n: int) -> int:
    """The place of the set bit that has `n` others below it, found by halving."""
    place = 0
    for width in (32, 16, 8, 4, 2, 1):
        lower = count(bits >> place & (1 << width) - 1)
        is_higher = n >= lower
        n, place = n - lower * is_higher, place + width * is_higher
    return place & 63


@kernel
def random_move(rules: Struct, position: Struct, source: Struct, spare: Array) -> int:
    """Uniform over the legal moves, by rejection.

    Every die gets as many slots as a die like it could have moves. A slot is drawn, and only that
    die's moves are worked out. If it has too few to fill the slot, the draw is repeated.
    """
    own, empty = controlled(position, position.side), rules.board & ~position.occupied
    rangers = own & (position.kinds[BLUE] | position.kinds[INDIGO] | position.kinds[YELLOW])
    steppers = movable(rules, position) & ~rangers
    colours = _colours_left(position)
    placements = count(colours) * count(empty)
    stepper_slots = _STEPPER_SLOTS * count(steppers)
    slots = placements + stepper_slots + _RANGER_SLOTS * count(rangers)
    for _ in range(_DRAWS_BEFORE_LISTING):
        slot = number_below(source, slots) - placements
        if slot < 0:
            colour = _nth(colours, number_below(source, count(colours)))
            return PLACES | colour | _nth(empty, number_below(source, count(empty))) << 6
        if slot < stepper_slots:
            square, slot = _nth(steppers, slot // _STEPPER_SLOTS), slot % _STEPPER_SLOTS
        else:
            slot -= stepper_slots
            square, slot = _nth(rangers, slot // _RANGER_SLOTS), slot % _RANGER_SLOTS
        plain, raised = targets(rules, position, square, own)
        promotes = slot & 1
        chosen = raised if promotes else plain
        if slot >> 1 < count(chosen):
            return int(square | _nth(chosen, slot >> 1) << 6 | PROMOTES * promotes)
    return int(spare[number_below(source, list_moves(rules, position, spare, rules.board))])
