"""Why a move is illegal, in a player's words."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from pipworks.core.language import tr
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
    YELLOW: tr("it moves one square, straight or diagonally"),
    BLUE: tr("it moves along a rank or file, like a rook"),
    INDIGO: tr("it moves along a diagonal, like a bishop"),
}


def why_illegal(position: HuePosition, move: HueMove) -> str | None:
    """What the rules have against a move, or None if it is legal."""
    if position.result:
        return tr("the game is over")
    if isinstance(move, Place):
        return _to_placing(position, move)
    if isinstance(move, Pass):
        first = legal_moves(position)[0]
        return (
            None
            if first == move
            else tr("you may pass only with no other move, and {move} is one", move=first)
        )
    if reason := _to_touching(position, move.origin):
        return reason
    die = position.die(move.origin)
    if isinstance(move, Blast):
        return (
            None
            if die.kind == ORANGE
            else tr("only orange blasts, not {die}", die=position.describe(move.origin))
        )
    if die.pips == MAX_PIPS and (isinstance(move, Promote) or move.promotes):
        return tr(
            "the die on {square} already shows 6, so it cannot be promoted",
            square=SQUARE_NAMES[move.origin],
        )
    if isinstance(move, Promote):
        return None
    return _to_travelling(position, move, die) or _to_landing(position, move, die)


def _off_the_board(position: HuePosition, square: Square) -> str | None:
    grid = position.game.grid
    if square in grid.neighbours:
        return None
    return tr(
        "there is no {square} on the {size}×{size} board",
        square=SQUARE_NAMES[square],
        size=grid.size,
    )


def _to_placing(position: HuePosition, move: Place) -> str | None:
    if not position.in_pool(move.colour):
        return tr("the pool has no {colour} dice left", colour=NAMES[move.colour])
    if position.cells[move.target]:
        return tr(
            "{die} is in the way: place on an empty square", die=position.describe(move.target)
        )
    return _off_the_board(position, move.target)


def _to_touching(position: HuePosition, square: Square) -> str | None:
    if position.cells[square] and position.owners[square] == position.seat:
        return None
    if not position.cells[square]:
        return _off_the_board(position, square) or tr(
            "there is no die on {square}", square=SQUARE_NAMES[square]
        )
    if position.obeys_majority(square):
        return position.explain(square)
    return tr(
        "{square} is {owner}'s influence die, and it is {player}'s turn",
        square=SQUARE_NAMES[square],
        owner=NAMES[position.die(square).kind],
        player=NAMES[position.seat],
    )


def _to_travelling(position: HuePosition, move: Step, die: Die) -> str | None:
    if die.kind in SEATS and not position.game.influence_moves:
        return tr("influence dice may be promoted but not moved in this game")
    for line in position.game.grid.lines[die.kind][move.origin]:
        if move.target in line:
            for square in line[: line.index(move.target)]:
                if position.cells[square]:
                    return tr(
                        "{die} is in the way: dice do not jump", die=position.describe(square)
                    )
            return None
    movement = _MOVEMENTS.get(die.kind, tr("it moves one square up, down or sideways"))
    return _off_the_board(position, move.target) or (
        tr(
            "{die} cannot reach {square}: {how_it_moves}",
            die=position.describe(move.origin),
            square=SQUARE_NAMES[move.target],
            how_it_moves=movement,
        )
    )


def _to_landing(position: HuePosition, move: Step, die: Die) -> str | None:
    target = SQUARE_NAMES[move.target]
    if not position.cells[move.target]:
        if move.captures:
            return tr(
                "there is nothing to capture on {square}: write {move}",
                square=target,
                move=replace(move, captures=False),
            )
        return None
    if die.casts_sphere:
        return tr(
            "{square} is occupied, and influence dice and violets never capture", square=target
        )
    if spared(position, move.origin, move.target):
        if position.owners[move.target] == position.seat:
            return tr("you control {square}, and this game spares your own dice", square=target)
        return tr(
            "{square} is your influence die, and this game spares your own dice", square=target
        )
    defender = position.die(move.target)
    attacker = attacking(die, move.promotes, position.game.promotes_first)
    if not overpowers(attacker, defender.defence):
        return tr(
            "{attacker} attacks with {attack}, and {defender} defends with {defence}",
            attacker=position.describe(move.origin),
            attack=attacker.attack,
            defender=position.describe(move.target),
            defence=defender.defence,
        )
    if not move.captures:
        return tr(
            "{square} is occupied: to capture there, write {move}",
            square=target,
            move=replace(move, captures=True),
        )
    return None
