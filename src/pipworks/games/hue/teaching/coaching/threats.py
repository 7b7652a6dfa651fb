"""What one side could do to the other's dice, were it to move."""

from dataclasses import dataclass
from typing import cast

from pipworks.games.hue.rules.dice import OPPONENT
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.movegen import die_moves, victims
from pipworks.games.hue.rules.moves import Blast, HueMove, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.lines import Turn, worth


@dataclass(frozen=True)
class Attack:
    position: HuePosition
    move: Step | Blast
    square: Square

    @property
    def worth(self) -> int:
        return worth(self.position.die(self.square))


@dataclass(frozen=True)
class ControlThreat:
    position: HuePosition
    move: HueMove
    square: Square


def attacks(position: HuePosition, seat: str) -> list[Attack]:
    """On a seat's dice: one for each die, the dearest first."""
    found: dict[Square, Attack] = {}
    for move in [] if position.result else die_moves(position, OPPONENT[seat]):
        if isinstance(move, Step | Blast):
            for square in victims(position, move):
                if position.sides[square] == seat:
                    found.setdefault(square, Attack(position, move, square))
    return sorted(found.values(), key=lambda attack: -attack.worth)


def control_threats(position: HuePosition) -> list[ControlThreat]:
    """For each die of the player to move, a move that would take control of it."""
    seat, rival = position.seat, OPPONENT[position.seat]
    turned = _turned(position, rival)
    own = [square for square in position.dice() if position.owners[square] == seat]
    found: dict[Square, ControlThreat] = {}
    moves = cast("list[HueMove]", [] if position.result else turned.moves())
    for move in sorted(moves, key=lambda each: not isinstance(each, Promote)):
        if not (turn := Turn(turned, move, turned.after(move))).removes:
            for square in own:
                if turn.after.owners[square] == rival:
                    found.setdefault(square, ControlThreat(position, move, square))
    return sorted(found.values(), key=lambda each: -worth(position.die(each.square)))


def claims(position: HuePosition, seat: str, square: Square) -> list[Promote]:
    """The promotions on the spot that would give a seat control of a die."""
    turned = _turned(position, seat)
    moves = [] if position.result else die_moves(position, seat)
    promotions = [m for m in moves if isinstance(m, Promote) and turned.die(m.origin).casts_sphere]
    return [move for move in promotions if turned.after(move).owners[square] == seat]


def _turned(position: HuePosition, seat: str) -> HuePosition:
    """The same board, with a seat to move."""
    return HuePosition(position.game, position.cells, seat, position.pool, 0)
