"""Listing the legal moves."""

from __future__ import annotations

from functools import cache
from itertools import compress
from typing import TYPE_CHECKING

from pipworks.core.game import Move
from pipworks.games.hue.rules.cells import DIE_WITH_CODE, squares_where, table
from pipworks.games.hue.rules.control import controlled
from pipworks.games.hue.rules.dice import (
    COLOURS,
    MAX_DEFENCE,
    MAX_PIPS,
    ORANGE,
    SEATS,
    Die,
    overpowers,
)
from pipworks.games.hue.rules.grid import AREA, Grid, Square
from pipworks.games.hue.rules.moves import Blast, Pass, Place, Promote, Step

if TYPE_CHECKING:
    from pipworks.games.hue.rules.game import Hue
    from pipworks.games.hue.rules.position import HuePosition

Choices = tuple[bool, ...]
Reach = tuple[Square, tuple[tuple[Step, ...], ...]]
"""A square that a die can get to, and its moves there by the defence that they meet (0 if none)."""
MoveTable = tuple[list[Move], list[Reach], list[list[Reach]]]
"""What a die on one square may do on the spot, in single steps, and along longer lines."""

_EMPTY = bytes([True] + [False] * 255)
_DEFENCE = table(lambda die: die.defence)
_SPARED = MAX_DEFENCE + 1  # A defence that no attack overcomes.


def legal_moves(position: HuePosition) -> list[Move]:
    """Every move of an unfinished game, in an order that depends on the position alone."""
    moves = die_moves(position, position.seat)
    if any(position.pool):
        grid = position.game.grid
        empty = bytes(compress(position.cells, grid.on_board)).translate(_EMPTY)
        for colour, left in zip(COLOURS, position.pool, strict=True):
            if left:
                moves += compress(_placements(grid, colour), empty)
    return moves or [Pass()]


def die_moves(position: HuePosition, seat: str) -> list[Move]:
    """Everything that a seat could do with the dice that it controls."""
    game, cells = position.game, position.cells
    own = list(squares_where(controlled(cells, position.owners, seat)))
    known = _move_tables(game.grid, game.promotes_first, game.influence_moves)
    defences = bytearray(cells.translate(_DEFENCE))
    if not game.own_captures:
        for square in squares_where(controlled(cells, position.sides, seat)):
            defences[square] = _SPARED
    moves: list[Move] = []
    for origin in own:
        code = cells[origin]
        if code not in known[origin]:
            known[origin][code] = _move_table(game, DIE_WITH_CODE[code], origin)
        in_place, steps, slides = known[origin][code]
        moves += in_place
        for target, by_defence in steps:
            moves += by_defence[defences[target]]
        for slide in slides:
            for target, by_defence in slide:
                moves += by_defence[defences[target]]
                if defences[target]:
                    break
    return moves


@cache
def _placements(grid: Grid, colour: str) -> list[Place]:
    return [Place(colour, square) for square in grid.squares]


@cache
def _move_tables(*rules: object) -> list[dict[int, MoveTable]]:
    """The move tables worked out so far under these rules, by square and die."""
    return [{} for _ in range(AREA)]


def _move_table(game: Hue, die: Die, origin: Square) -> MoveTable:
    in_place: list[Move] = [Promote(origin)] if die.pips < MAX_PIPS else []
    if die.kind == ORANGE:
        in_place.append(Blast(origin))
    may_move = game.influence_moves or die.kind not in SEATS
    lines = game.grid.lines[die.kind][origin] if may_move else ()
    promotions = _promotions(die, game.promotes_first)
    reaches = [[_reach(origin, target, promotions) for target in line] for line in lines]
    return in_place, [r[0] for r in reaches if len(r) == 1], [r for r in reaches if len(r) > 1]


@cache
def _promotions(die: Die, promotes_first: bool) -> tuple[Choices, ...]:
    """For each defence, whether a die may move onto it without promoting, and with."""
    choices = (False, True) if die.pips < MAX_PIPS else (False,)
    captures = (
        tuple(up for up in choices if overpowers(attacking(die, up, promotes_first), defence))
        for defence in range(1, _SPARED + 1)
    )
    return choices, *captures


@cache
def _reach(origin: Square, target: Square, promotions: tuple[Choices, ...]) -> Reach:
    return target, tuple(
        _steps(origin, target, defence > 0, choices) if choices else ()
        for defence, choices in enumerate(promotions)
    )


@cache
def _steps(origin: Square, target: Square, captures: bool, choices: Choices) -> tuple[Step, ...]:
    return tuple(Step(origin, target, captures, promotes) for promotes in choices)


def attacking(die: Die, promotes: bool, promotes_first: bool) -> Die:
    """H5: the die as it attacks. Promotion follows the move, but for the house rule."""
    return die.promoted if promotes and promotes_first else die


def spared(position: HuePosition, origin: Square, target: Square) -> bool:
    """H7: any die may be taken, unless the house rule spares the attacker's own."""
    return not position.game.own_captures and position.sides[target] == position.sides[origin]


def victims(position: HuePosition, move: Move) -> list[Square]:
    """The squares of the dice that a legal move captures or blasts (H9), the orange apart."""
    if isinstance(move, Step):
        return [move.target] if move.captures else []
    if not isinstance(move, Blast):
        return []
    return [
        square
        for square in position.game.grid.neighbours[move.origin]
        if position.cells[square]
        and overpowers(position.die(move.origin), position.die(square).defence)
        and not spared(position, move.origin, square)
    ]
