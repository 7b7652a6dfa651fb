"""Playing games while counting what happens in them, for the lab."""

from pipworks.core.compiled.jit import Array, Struct, entry, inlined, wide
from pipworks.core.compiled.rng import draw_below, number_below, stream
from pipworks.core.contracts.lab import CHOICES, ENDING, FIRST_USE, GOING, PASSES, TURNS
from pipworks.games.movers.engine.moves import island, list_moves, only, step
from pipworks.games.movers.engine.rules import ending, neighbour, pieces_on, play
from pipworks.games.movers.engine.state import (
    BIG,
    BREAKS,
    FIRST_SLOT,
    HIGH,
    LOW,
    MARKS,
    NO_ROLL,
    NOTCH,
    PAIR,
    ROLL_OF_WAY,
    STAYS,
)
from pipworks.games.movers.engine.stepping import action_of, listed_as

# Of each two, the second is the Builders'.
_BOTH, _SUM, _PAIR, _DOUBLE, _BUILT, _, _BROKEN, _, _HITS, _BRIDGED, _WALLED = range(
    FIRST_USE, FIRST_USE + 11
)
_ENDED_MAPS, _HIT_MAP, _BUILT_MAPS = 0, 2, 3


@inlined
def _is_one_crossing(rules: Struct, position: Struct, move: int, cost: int) -> bool:
    slot, end = move & 15, move >> 4 & 63
    origin = only(position.places[slot])
    if position.seat & 1:
        there = pieces_on(position, position.seat - 1, end) * (end != rules.centre)
        takes_no_more = move >> 10 & 15 == there
        return takes_no_more and step(rules, position, slot, origin, cost, False) >> end & 1 != 0
    landed = step(rules, position, slot, island(rules, position, origin), cost, True)
    return island(rules, position, landed) >> end & 1 != 0


@inlined
def _kind(rules: Struct, position: Struct, move: int) -> int:
    """A result that several kinds of play could bring about counts as the first of these."""
    roll, has_moved = position.roll, move & 15 != STAYS
    if move & BREAKS:
        return _BROKEN + int(position.seat & 1)
    if BIG[roll]:
        return _DOUBLE
    if move & MARKS and not rules.builds_anywhere:
        return _PAIR
    if has_moved and _is_one_crossing(rules, position, move, PAIR + roll):
        return _PAIR
    is_sum = has_moved and _is_one_crossing(rules, position, move, HIGH[roll] + LOW[roll])
    return _SUM if is_sum else _BOTH


@inlined
def _note(rules: Struct, position: Struct, move: int, row: Array, heat: Array) -> None:
    is_builder = position.seat & 1
    row[_kind(rules, position, move)] += 1
    if move & 15 != STAYS:
        heat[_ENDED_MAPS + is_builder, move >> 4 & 63] += 1
    if move & MARKS:
        near = move >> 14 & 63
        row[_BUILT + is_builder] += 1
        heat[_BUILT_MAPS + is_builder, near] += 1
        heat[_BUILT_MAPS + is_builder, neighbour(rules, near, move >> 20 & 3)] += 1
    for piece in range(4 * is_builder):
        if move >> 10 + piece & 1:
            row[_HITS] += 1
            heat[_HIT_MAP, position.places[FIRST_SLOT[position.seat - 1] + piece]] += 1


@inlined
def _note_markers(rules: Struct, stack: Array, scratch: Array, move: int, row: Array) -> None:
    """Whether a Mover's turn would have been different without the bridges, or the walls."""
    bare, listed, other = stack[2], scratch[0], scratch[1]
    stack[2] = stack[0]
    if bare.bridged and not listed.must_pass:
        bare.bridged, is_listed = 0, False
        for index in range(list_moves(rules, bare, other)):
            is_listed |= other.moves[index] == move
        row[_BRIDGED] += other.must_pass or not is_listed
    walls, plays, bare.bridged = 0, 0, stack[0].bridged
    for place in range(NOTCH):
        walls, bare.walls[place] = walls | bare.walls[place], 0
    if walls:
        for index in range(0 if listed.must_pass else listed.size):
            plays += listed.moves[index] & (BREAKS | MARKS) == 0
        for index in range(list_moves(rules, bare, other)):
            plays -= other.moves[index] & MARKS == 0
        row[_WALLED] += plays < 0 and not other.must_pass


@entry
def play_and_count(
    rules: Array,
    coding: Array,
    stack: Array,
    scratch: Array,
    batch: Array,
    script: Array,
    is_given: bool,
    rows: Array,
    heat: Array,
) -> None:
    """From `stack[1]`, as `Simulator.count` describes."""
    run, out = batch[0], scratch[0]
    for number in range(run.first, run.last):
        # The dice have a stream of their own, so a game's rolls are the same in every variant.
        stack[0], run.random, dice = stack[1], stream(run.seed, number), stream(~run.seed, number)
        position, row, turn = stack[0], rows[number - run.first], 0
        while turn < run.most_turns and ending(rules[0], position) == GOING:
            if position.roll != NO_ROLL:  # Only the start can hold one.
                script[turn, 0] = position.roll
            elif not is_given:
                script[turn, 0] = ROLL_OF_WAY[draw_below(dice, turn, len(ROLL_OF_WAY))]
            position.roll = script[turn, 0]
            size = list_moves(rules[0], position, out)
            if is_given:
                move = listed_as(coding[0], out, script[turn, 1])
            else:
                move = wide(out.moves[number_below(run, size)])
                script[turn, 1] = action_of(coding[0], move)
            row[CHOICES] += size
            row[PASSES] += out.must_pass
            if not out.must_pass:
                _note(rules[0], position, move, row, heat)
            if not position.seat & 1:
                _note_markers(rules[0], stack, scratch, move, row)
            play(rules[0], position, move)
            turn += 1
        row[TURNS], row[ENDING] = turn, ending(rules[0], position)
