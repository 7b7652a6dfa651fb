"""Playing games while counting what happens in them, for the lab."""

from pipworks.core.compiled.jit import Array, Struct, entry, inlined, wide
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.core.compiled.rng import stream
from pipworks.core.contracts.lab import CHOICES, ENDING, FIRST_USE, GOING, PASSES, TURNS
from pipworks.games.hue.engine.moves import count_moves, random_move
from pipworks.games.hue.engine.rules import blasted, controlled, ending, fill_in, kind_on, play
from pipworks.games.hue.engine.state import COLOURS, INFLUENCE, PASS, PLACES, PROMOTES, VIOLET

_PLACED = FIRST_USE
_CAPTURING = _PLACED + COLOURS
_CAPTURED = _CAPTURING + VIOLET
_STEPS, _PROMOTIONS, _BLASTS, _OWN_CAPTURES = (_CAPTURED + COLOURS + n for n in range(1, 5))
_PLACED_MAP, _ARRIVED_MAP, _TAKEN_MAP = range(3)


@inlined
def _note(rules: Struct, position: Struct, move: int, row: Array, heat: Array) -> None:
    origin, target = move & 63, move >> 6 & 63
    row[CHOICES] += count_moves(rules, position)
    if move & PLACES:
        row[PASSES if move == PASS else _PLACED + origin] += 1
        heat[_PLACED_MAP, target] += move != PASS
        return
    is_blast = origin == target and not move & PROMOTES
    row[_STEPS] += origin != target
    row[_PROMOTIONS] += move & PROMOTES != 0
    row[_BLASTS] += is_blast
    heat[_ARRIVED_MAP, target] += origin != target
    taken = position.occupied & 1 << target & ~(1 << origin)
    taken |= blasted(rules, position, origin) if is_blast else 0
    row[_OWN_CAPTURES] += count(taken & controlled(position, position.side))
    while taken:
        square, taken = lowest(taken), without_lowest(taken)
        row[_CAPTURING + kind_on(position, origin)] += 1
        row[_CAPTURED + min(kind_on(position, square), INFLUENCE)] += 1
        heat[_TAKEN_MAP, square] += 1


@entry
def play_and_count(
    rules: Array,
    coding: Array,
    stack: Array,
    spare: Array,
    batch: Array,
    script: Array,
    is_given: bool,
    rows: Array,
    heat: Array,
) -> None:
    """From `stack[1]`, as `Simulator.count` describes."""
    run = batch[0]
    fill_in(rules[0], stack[1])
    for number in range(run.first, run.last):
        stack[0], run.random = stack[1], stream(run.seed, number)
        position, row, turn = stack[0], rows[number - run.first], 0
        while turn < run.most_turns and ending(rules[0], position) == GOING:
            if not is_given:
                script[turn, 1] = coding[0].actions[random_move(rules[0], position, run, spare)]
            move = wide(coding[0].moves[script[turn, 1]])
            _note(rules[0], position, move, row, heat)
            play(rules[0], position, move)
            turn += 1
        row[TURNS], row[ENDING] = turn, ending(rules[0], position)
