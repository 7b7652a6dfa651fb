"""Proving wins by trying every move and every defence. Nothing is evaluated, or left out."""

from pipworks.core.compiled.jit import Array, Struct, allocate, entry, inlined, kernel, wide
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.core.contracts.lab import GOING, LIGHT_WON
from pipworks.core.contracts.puzzles import Prover
from pipworks.core.game import Move
from pipworks.games.hue.engine.moves import list_moves, targets
from pipworks.games.hue.engine.rules import (
    blasted,
    controlled,
    ending,
    fill_in,
    influence,
    kind_on,
    lives,
    movable,
    play,
)
from pipworks.games.hue.engine.state import (
    INFLUENCE,
    MOST_MOVES,
    ORANGE,
    POSITION,
    decode,
    pack,
    rules_of,
)
from pipworks.games.hue.rules.dice import OPPONENT
from pipworks.games.hue.rules.position import HuePosition

_FEW_LIVES = 2


@inlined
def _wins_at_once(rules: Struct, position: Struct) -> bool:
    """Only a capture or a blast can win, and a blast that costs the last own die draws."""
    side = position.side
    prey, needed = position.kinds[INFLUENCE + 1 - side], lives(rules, position, 1 - side)
    own, left = controlled(position, side), movable(rules, position) & ~influence(position)
    left &= -1 if needed == 1 else position.kinds[ORANGE]
    while left:
        square, left = lowest(left), without_lowest(left)
        plain, raised = targets(rules, position, square, own)
        if needed == 1 and (plain | raised) & prey:
            return True
        if kind_on(position, square) == ORANGE:
            hit = blasted(rules, position, square)
            lost = count(hit & position.kinds[INFLUENCE + side])
            if count(hit & prey) >= needed and lost < lives(rules, position, side):
                return True
    return False


@inlined
def _bring_forward(moves: Array, first: int, size: int, move: int) -> None:
    for index in range(first, size):
        if moves[index] == move:
            moves[index], moves[first] = moves[first], move
            return


@kernel
def _is_won(
    rules: Struct, stack: Array, moves: Array, killers: Array, winner: int, plies: int
) -> bool:
    """Whether `winner` wins `stack[plies]` within `plies`. It moves when they are odd."""
    position = stack[plies]
    end = ending(rules, position)
    if end != GOING or plies == 0:
        return bool(end == LIGHT_WON + winner)
    if plies == 1:
        return _wins_at_once(rules, position)
    # One move settles it: a win for the winner, or a defence for the other. It is seldom among
    # the many placements, so they are listed only once the moves of dice have failed.
    sought, tried = position.side == winner, 0
    for placeable in (wide(0), wide(rules.board)):
        size = list_moves(rules, position, moves[plies], placeable)
        _bring_forward(moves[plies], tried, size, killers[plies])
        for index in range(tried, size):
            stack[plies - 1] = position
            play(rules, stack[plies - 1], wide(moves[plies, index]))
            if _is_won(rules, stack, moves, killers, winner, plies - 1) == sought:
                killers[plies] = moves[plies, index]
                return bool(sought)
        tried = size
    return not sought


@entry
def settling_moves(rules: Array, stack: Array, moves: Array, killers: Array, plies: int) -> int:
    """List in `moves[plies]` all that win within odd `plies`, or hold out for even ones."""
    position, sought, kept = stack[plies], plies % 2 == 1, 0
    fill_in(rules[0], position)
    winner = position.side if sought else 1 - position.side
    for index in range(list_moves(rules[0], position, moves[plies], rules[0].board)):
        stack[plies - 1] = position
        play(rules[0], stack[plies - 1], wide(moves[plies, index]))
        if _is_won(rules[0], stack, moves, killers, winner, plies - 1) == sought:
            moves[plies, kept], kept = moves[plies, index], kept + 1
    return kept


@entry
def is_lost(rules: Array, stack: Array, moves: Array, killers: Array, plies: int) -> bool:
    """Whether the side to move loses within even `plies`, whatever it does."""
    fill_in(rules[0], stack[plies])
    return _is_won(rules[0], stack, moves, killers, 1 - stack[plies].side, plies)


class HueProver(Prover):
    def loses_within(self, position: HuePosition, turns: int) -> bool:
        return bool(is_lost(*_scratch(position, 2 * turns), 2 * turns))

    def winning_moves(self, position: HuePosition, turns: int) -> list[Move]:
        return _settling(position, 2 * turns - 1)

    def saving_moves(self, position: HuePosition, turns: int) -> list[Move]:
        return _settling(position, 2 * turns)

    def is_near_the_end(self, position: HuePosition) -> bool:
        prey = sum(die.kind == OPPONENT[position.seat] for die in position.dice().values())
        return prey - position.game.lose_at <= _FEW_LIVES


def _scratch(position: HuePosition, plies: int) -> tuple[Array, Array, Array, Array]:
    stack, moves = allocate(POSITION, plies + 1), allocate("i4", plies + 1, MOST_MOVES)
    stack[plies] = pack(position)[0]
    return rules_of(position.game), stack, moves, allocate("i8", plies + 1)


def _settling(position: HuePosition, plies: int) -> list[Move]:
    if position.result:
        return []
    rules, stack, moves, killers = _scratch(position, plies)
    size = settling_moves(rules, stack, moves, killers, plies)
    return [decode(position, int(code)) for code in moves[plies][:size]]
