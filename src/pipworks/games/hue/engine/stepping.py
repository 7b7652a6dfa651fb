"""Actions and observations as docs/environments.md lays them out, and stepping by them."""

from itertools import product

from pipworks.core.compiled.batch import RESUME
from pipworks.core.compiled.jit import Array, Struct, allocate, entry, kernel, struct, wide
from pipworks.core.compiled.machine import lowest, without_lowest
from pipworks.core.contracts.lab import GOING
from pipworks.games.hue.engine.moves import list_moves
from pipworks.games.hue.engine.rules import ending, fill_in, kind_on, pips_on, play
from pipworks.games.hue.engine.state import (
    COLOURS,
    DIRECTIONS,
    INFLUENCE,
    KINDS,
    MOVE_CODES,
    PASS,
    PLACES,
    PROMOTES,
)
from pipworks.games.hue.rules.grid import AREA, WIDTH, Grid, square_at

NO_MOVE = -1
PLANES = KINDS + 2
QUIET_BASE = 100
"""The count of quiet turns is observed as two digits in this base, so that each fits a byte."""
AFTER_PLANES = COLOURS + 2 + 2 + 2

_CODING = struct(
    actions=("i2", MOVE_CODES),
    moves=("i2", AREA * (COLOURS + 2 + 16 * (WIDTH - 1)) + 1),
    cell=("i1", AREA),  # each square's place in a plane
    area="i8",
    size="i8",  # how many actions there are
)


def coding_of(grid: Grid) -> Array:
    moves = [PLACES | colour | at << 6 for colour in range(COLOURS) for at in grid.squares]
    moves += [at | at << 6 | flag for flag in (PROMOTES, 0) for at in grid.squares]
    inside = range(grid.size)
    for flag, (across, up), far, at in product((0, PROMOTES), DIRECTIONS, inside[1:], grid.squares):
        file, rank = at % WIDTH + across * far, at // WIDTH + up * far
        is_inside = file in inside and rank in inside
        moves.append(at | square_at(file, rank) << 6 | flag if is_inside else NO_MOVE)
    moves.append(PASS)
    array = allocate(_CODING, 1)
    coding = array[0]
    coding["moves"][: len(moves)], coding["area"], coding["size"] = moves, grid.size**2, len(moves)
    coding["cell"][list(grid.squares)] = range(grid.size**2)
    for action, move in enumerate(moves):
        if move != NO_MOVE:
            coding["actions"][move] = action
    return array


@kernel
def _describe(
    rules: Struct, coding: Struct, position: Struct, spare: Array, seen: Array, mask: Array
) -> None:
    seen[:], mask[:] = 0, False
    area, left = coding.area, position.occupied
    while left:
        square, left = lowest(left), without_lowest(left)
        seen[kind_on(position, square) * area + coding.cell[square]] = pips_on(position, square)
    for side in range(2):
        left = position.zones[side]
        if not rules.influence_obeys:
            left = left & ~position.kinds[INFLUENCE + 1 - side] | position.kinds[INFLUENCE + side]
        while left:
            seen[(KINDS + side) * area + coding.cell[lowest(left)]] = 1
            left = without_lowest(left)
    at = PLANES * area + COLOURS
    for colour in range(COLOURS):
        seen[PLANES * area + colour] = position.pool[colour]
    seen[at], seen[at + 1] = position.quiet // QUIET_BASE, position.quiet % QUIET_BASE
    seen[at + 2 + position.side] = seen[at + 4 + position.side] = 1
    if ending(rules, position) == GOING:
        for index in range(list_moves(rules, position, spare, rules.board)):
            mask[coding.actions[spare[index]]] = True


@entry
def describe(
    rules: Array, coding: Array, one: Array, spare: Array, seen: Array, mask: Array
) -> None:
    fill_in(rules[0], one[0])
    _describe(rules[0], coding[0], one[0], spare, seen, mask)


@entry
def step_all(
    rules: Array,
    coding: Array,
    start: Array,
    spare: Array,
    states: Array,
    slots: Array,
    observations: Array,
    masks: Array,
    finals: Array,
    most_turns: int,
) -> None:
    fill_in(rules[0], start[0])
    for index in range(len(slots)):
        slot, position = slots[index], states[index]
        if slot.action == RESUME:
            fill_in(rules[0], position)
        else:
            play(rules[0], position, wide(coding[0].moves[slot.action]))
            slot.turns, slot.ending = slot.turns + 1, ending(rules[0], position)
            slot.is_cut_off = slot.ending == GOING and slot.turns >= most_turns
        if slot.ending != GOING or slot.is_cut_off:
            _describe(rules[0], coding[0], position, spare, finals[index], masks[index])
            states[index], slot.turns = start[0], 0
        slot.seat = position.side
        _describe(rules[0], coding[0], position, spare, observations[index], masks[index])
