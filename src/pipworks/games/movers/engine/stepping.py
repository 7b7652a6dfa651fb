"""Actions and observations as docs/environments.md lays them out, and stepping by them."""

from typing import Any

from pipworks.core.compiled.batch import RESUME
from pipworks.core.compiled.jit import Array, Struct, allocate, entry, inlined, kernel, struct, wide
from pipworks.core.compiled.machine import lowest, without_lowest
from pipworks.core.compiled.rng import draw_below
from pipworks.core.contracts.lab import GOING
from pipworks.games.movers.engine.moves import list_moves
from pipworks.games.movers.engine.playouts import random_roll
from pipworks.games.movers.engine.rules import ending, play
from pipworks.games.movers.engine.state import (
    BIG,
    BREAKS,
    HIGH,
    LOW,
    MARKS,
    NO_ROLL,
    ROLL_OF_WAY,
    STAYS,
    sides_of_gap,
)
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.seats import BUILDERS, PIECES

SLOT_COUNT = len(PIECES)
AFTER_MARKERS = 3 * 6 + 4 + 4
_WALL = 16
MORE_A_GAP = 5 * 16
"""The actions that `building=any` adds."""

_CODING = struct(
    gap=("i8", 256),  # by `side << 6 | hexagon`, as a move names one
    piece=("i8", 16),  # each slot's number within its seat, from 0
    builds_walls=("i1", 16),
    hexagons="i8",
    builds_anywhere="?",
    gaps="i8",
)


def coding_of(game: Movers) -> Array:
    array, shape = allocate(_CODING, 1), game.terrain.shape
    coding = array[0]
    for index, gap in enumerate(sorted(shape.gaps)):
        hexagon, side = min(sides_of_gap(game, gap), key=lambda end: end[1])
        coding["gap"][side << 6 | hexagon] = index
    coding["piece"][:SLOT_COUNT] = [piece.number - 1 for piece in PIECES]
    coding["builds_walls"][:SLOT_COUNT] = [piece.seat in BUILDERS for piece in PIECES]
    coding["hexagons"], coding["gaps"] = len(shape.hexagons), len(shape.gaps)
    coding["builds_anywhere"] = game.path_rules.builds_anywhere
    return array


def plain_action_of(coding: Any, move: int) -> int:
    """Python calls this too, with a coding whose fields are attributes."""
    slot, gap, variety = move & 15, coding.gap[move >> 14 & 255], 1 + coding.gaps
    effect, first_break = move >> 10 & 15, (4 * coding.hexagons + 1) * variety
    if move & BREAKS:
        return int(first_break + gap)
    if move & MARKS and coding.builds_anywhere and (slot == STAYS or coding.builds_walls[slot]):
        # Where the piece ends no longer tells which gap it marks, so these follow the breaks.
        way = 4 if slot == STAYS else 2 * coding.piece[slot] + (move >> 4 & 63 != move >> 14 & 63)
        return int(first_break + coding.gaps + (way * coding.gaps + gap) * 16 + effect)
    if move & MARKS:
        effect = effect + _WALL if coding.builds_walls[slot] else 1 + gap
    way = coding.piece[slot] * coding.hexagons + (move >> 4 & 63)
    return int((4 * coding.hexagons if slot == STAYS else way) * variety + effect)


action_of = inlined(plain_action_of)


@inlined
def listed_as(coding: Struct, out: Struct, action: int) -> int:
    """The listed move that is this legal action."""
    index = 0
    while index < out.size - 1 and action_of(coding, wide(out.moves[index])) != action:
        index += 1
    return wide(out.moves[index])


@kernel
def _describe(
    rules: Struct, coding: Struct, position: Struct, out: Struct, seen: Array, mask: Array
) -> None:
    seen[:], mask[:] = 0, False
    places, roll = coding.hexagons + 1, position.roll
    for slot in range(SLOT_COUNT):
        seen[slot * places + min(position.places[slot], coding.hexagons)] = 1
    at = SLOT_COUNT * places
    for markers in (position.bridges, position.walls):
        for hexagon in range(coding.hexagons):
            sides = markers[hexagon] & 7
            while sides:
                seen[at + coding.gap[lowest(sides) << 6 | hexagon]] = 1
                sides = without_lowest(sides)
        at += coding.gaps
    seen[at + 18 + position.seat] = seen[at + 22 + position.seat] = 1
    if roll == NO_ROLL:
        return
    seen[at + HIGH[roll] - 1] = seen[at + 6 + LOW[roll] - 1] = 1
    if BIG[roll]:
        seen[at + 12 + BIG[roll] - 1] = 1
    if ending(rules, position) == GOING:
        for index in range(list_moves(rules, position, out)):
            mask[action_of(coding, wide(out.moves[index]))] = True


@entry
def describe(
    rules: Array, coding: Array, one: Array, scratch: Array, seen: Array, mask: Array
) -> None:
    _describe(rules[0], coding[0], one[0], scratch[0], seen, mask)


@entry
def step_all(
    rules: Array,
    coding: Array,
    start: Array,
    scratch: Array,
    states: Array,
    slots: Array,
    observations: Array,
    masks: Array,
    finals: Array,
    most_turns: int,
) -> None:
    for index in range(len(slots)):
        slot, position = slots[index], states[index]
        if slot.action != RESUME:
            list_moves(rules[0], position, scratch[0])
            play(rules[0], position, listed_as(coding[0], scratch[0], slot.action))
            slot.turns, slot.ending = slot.turns + 1, ending(rules[0], position)
            slot.is_cut_off = slot.ending == GOING and slot.turns >= most_turns
        if slot.is_cut_off:  # It could go on, so it gets a roll, which uses up none of the dice.
            position.roll = ROLL_OF_WAY[draw_below(slot.random, 0, len(ROLL_OF_WAY))]
        if slot.ending != GOING or slot.is_cut_off:
            _describe(rules[0], coding[0], position, scratch[0], finals[index], masks[index])
            states[index], slot.turns = start[0], 0
        if position.roll == NO_ROLL:
            position.roll = random_roll(slot)
        slot.seat = position.seat
        _describe(rules[0], coding[0], position, scratch[0], observations[index], masks[index])
