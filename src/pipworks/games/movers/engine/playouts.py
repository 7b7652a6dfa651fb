"""Counting move sequences, and playing random games."""

from pipworks.core.compiled.jit import Array, Struct, entry, inlined, kernel, wide
from pipworks.core.compiled.rng import number_below, stream
from pipworks.core.contracts.lab import GOING
from pipworks.games.movers.engine.moves import list_moves
from pipworks.games.movers.engine.rules import ending, play
from pipworks.games.movers.engine.state import NO_ROLL, ROLL_COUNT, ROLL_OF_WAY


@kernel
def _sequences(rules: Struct, stack: Array, scratch: Array, depth: int) -> int:
    """From `stack[depth]`, over every roll if one is due."""
    position, total = stack[depth], 0
    if ending(rules, position) != GOING:
        return 0
    given = position.roll
    for roll in range(ROLL_COUNT) if given == NO_ROLL else range(given, given + 1):
        position.roll = roll
        size = list_moves(rules, position, scratch[depth])
        total += size if depth == 1 else 0
        for index in range(size if depth > 1 else 0):
            stack[depth - 1] = stack[depth]
            play(rules, stack[depth - 1], wide(scratch[depth].moves[index]))
            total += _sequences(rules, stack, scratch, depth - 1)
    return total


@entry
def count_sequences(rules: Array, stack: Array, scratch: Array, depth: int) -> int:
    return _sequences(rules[0], stack, scratch, depth)


@inlined
def random_roll(source: Struct) -> int:
    return int(ROLL_OF_WAY[number_below(source, len(ROLL_OF_WAY))])


@entry
def play_randomly(rules: Array, stack: Array, scratch: Array, batch: Array) -> None:
    """Play a batch of games from `stack[1]`."""
    run, out = batch[0], scratch[0]
    for number in range(run.first, run.last):
        stack[0], run.random = stack[1], stream(run.seed, number)
        position, turns = stack[0], 0
        while turns < run.most_turns and ending(rules[0], position) == GOING:
            position.roll = random_roll(run)
            chosen = number_below(run, list_moves(rules[0], position, out))
            play(rules[0], position, wide(out.moves[chosen]))
            turns += 1
        run.turns += turns
        run.endings[ending(rules[0], position)] += 1
