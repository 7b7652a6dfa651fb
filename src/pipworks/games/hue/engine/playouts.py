"""Counting move sequences, and playing random games."""

from pipworks.core.compiled.jit import Array, Struct, entry, kernel, wide
from pipworks.core.compiled.rng import stream
from pipworks.core.contracts.lab import GOING
from pipworks.games.hue.engine.moves import count_moves, list_moves, random_move
from pipworks.games.hue.engine.rules import ending, fill_in, play


@kernel
def _sequences(rules: Struct, stack: Array, moves: Array, depth: int) -> int:
    """From `stack[depth]`, using the places below it."""
    if ending(rules, stack[depth]) != GOING:
        return 0
    if depth == 1:
        return count_moves(rules, stack[depth])
    total = 0
    for index in range(list_moves(rules, stack[depth], moves[depth], rules.board)):
        stack[depth - 1] = stack[depth]
        play(rules, stack[depth - 1], wide(moves[depth, index]))
        total += _sequences(rules, stack, moves, depth - 1)
    return total


@entry
def count_sequences(rules: Array, stack: Array, moves: Array, depth: int) -> int:
    fill_in(rules[0], stack[depth])
    return _sequences(rules[0], stack, moves, depth)


@entry
def play_randomly(rules: Array, stack: Array, moves: Array, batch: Array) -> None:
    """Play a batch of games from `stack[1]`."""
    run = batch[0]
    fill_in(rules[0], stack[1])
    for number in range(run.first, run.last):
        stack[0], run.random = stack[1], stream(run.seed, number)
        position, turns = stack[0], 0
        while turns < run.most_turns and ending(rules[0], position) == GOING:
            play(rules[0], position, random_move(rules[0], position, run, moves[0]))
            turns += 1
        run.turns += turns
        run.endings[ending(rules[0], position)] += 1
