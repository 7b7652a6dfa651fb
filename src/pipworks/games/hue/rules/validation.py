"""Why a move is illegal, in a player's words."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from pipworks.games.hue.rules.dice import (
    BLUE,
    INDIGO,
    MAX_PIPS,
    NAMES,
    ORANGE,
    SEATS,
    YELLOW,
    Die,
    overpowers,
)
from pipworks.games.hue.rules.grid import SQUARE_NAMES, Square
from pipworks.games.hue.rules.movegen import attacking, legal_moves, spared
from pipworks.games.hue.rules.moves import Blast, HueMove, Pass, Place, Promote, Step

if TYPE_CHECKING:
    from pipworks.games.hue.rules.position import HuePosition

_MOVEMENTS = {
    YELLOW: "one square, straight or diagonally",
    BLUE: "along a rank or file, like a rook",
    INDIGO: "along a diagonal, like a bishop",
}


def why_illegal(position: HuePosition, move: HueMove) -> str | None:
    """What the rules have against a move, or None if it is legal."""
    if position.result:
        return "the game is over"
    if isinstance(move, Place):
        return _to_placing(position, move)
    if isinstance(move, Pass):
        first = legal_moves(position)[0]
        return (
            None if first == move else f"you may pass only with no other move, and {first} is one"
        )
    if reason := _to_touching(position, move.origin):
        return reason
    die = position.die(move.origin)
    if isinstance(move, Blast):
        return (
            None
            if die.kind == ORANGE
            else f"only orange blasts, not {position.describe(move.origin)}"
        )
    if die.pips == MAX_PIPS and (isinstance(move, Promote) or move.promotes):
        return f"the die on {SQUARE_NAMES[move.origin]} already shows 6, so it cannot be promoted"
    if isinstance(move, Promote):
        return None
    return _to_travelling(position, move, die) or _to_landing(position, move, die)


def _off_the_board(position: HuePosition, square: Square) -> str | None:
    grid = position.game.grid
    if square in grid.neighbours:
        return None
    return f"there is no {SQUARE_NAMES[square]} on the {grid.size}×{grid.size} board"


def _to_placing(position: HuePosition, move: Place) -> str | None:
    if not position.in_pool(move.colour):
        return f"the pool has no {NAMES[move.colour]} dice left"
    if position.cells[move.target]:
        return f"{position.describe(move.target)} is in the way: place on an empty square"
    return _off_the_board(position, move.target)


def _to_touching(position: HuePosition, square: Square) -> str | None:
    if position.cells[square] and position.owners[square] == position.seat:
        return None
    if not position.cells[square]:
        return _off_the_board(position, square) or f"there is no die on {SQUARE_NAMES[square]}"
    if position.obeys_majority(square):
        return position.explain(square)
    return (
        f"{SQUARE_NAMES[square]} is {NAMES[position.die(square).kind]}'s influence die, "
        f"and it is {NAMES[position.seat]}'s turn"
    )


def _to_travelling(position: HuePosition, move: Step, die: Die) -> str | None:
    if die.kind in SEATS and not position.game.influence_moves:
        return "influence dice may be promoted but not moved in this game"
    for line in position.game.grid.lines[die.kind][move.origin]:
        if move.target in line:
            for square in line[: line.index(move.target)]:
                if position.cells[square]:
                    return f"{position.describe(square)} is in the way: dice do not jump"
            return None
    movement = _MOVEMENTS.get(die.kind, "one square up, down or sideways")
    return _off_the_board(position, move.target) or (
        f"{position.describe(move.origin)} cannot reach {SQUARE_NAMES[move.target]}: "
        f"it moves {movement}"
    )


def _to_landing(position: HuePosition, move: Step, die: Die) -> str | None:
    target = SQUARE_NAMES[move.target]
    if not position.cells[move.target]:
        if move.captures:
            return f"there is nothing to capture on {target}: write {replace(move, captures=False)}"
        return None
    if die.casts_sphere:
        return f"{target} is occupied, and influence dice and violets never capture"
    if spared(position, move.origin, move.target):
        is_held = position.owners[move.target] == position.seat
        whose = f"you control {target}" if is_held else f"{target} is your influence die"
        return f"{whose}, and this game spares your own dice"
    defender = position.die(move.target)
    attacker = attacking(die, move.promotes, position.game.promotes_first)
    if not overpowers(attacker, defender.defence):
        return (
            f"{position.describe(move.origin)} attacks with {attacker.attack}, "
            f"and {position.describe(move.target)} defends with {defender.defence}"
        )
    if not move.captures:
        return f"{target} is occupied: to capture there, write {replace(move, captures=True)}"
    return None
