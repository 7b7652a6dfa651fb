"""One-idea plans for a quick win at In-Hue-Ence: drop a die, make it strong enough, and capture."""

import random
from dataclasses import dataclass
from itertools import product
from typing import cast

from pipworks.core.game import Move
from pipworks.games.hue.rules.dice import COLOURS, NAMES, OPPONENT, VIOLET
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition


@dataclass(frozen=True)
class Raid:
    colour: str
    pushes: int
    """How many turns it first spends on pushing its spheres forward."""

    def __str__(self) -> str:
        return f"raid with {NAMES[self.colour]}, after {self.pushes} pushes"


RAIDS = [Raid(*each) for each in product((c for c in COLOURS if c != VIOLET), range(3))]


class Raider:
    def __init__(self, raid: Raid, seed: int) -> None:
        self._colour, self._pushes, self._rng = raid.colour, raid.pushes, random.Random(seed)

    def choose(self, position: HuePosition) -> Move:
        self._pushes -= 1
        moves = cast(list[HueMove], position.moves())
        return max(moves, key=lambda move: (self._worth(position, move), self._rng.random()))

    def _worth(self, position: HuePosition, move: HueMove) -> tuple[float, ...]:
        prey, seat = OPPONENT[position.seat], position.seat
        if taken := victims(position, move):
            kinds = [position.die(square).kind for square in taken]
            return (2, kinds.count(prey)) if prey in kinds and seat not in kinds else (-1,)
        if isinstance(move, Place):
            kind = move.colour
        elif isinstance(move, Promote) or (isinstance(move, Step) and move.promotes):
            kind = position.die(move.origin).kind
        else:
            return (-1,)
        square = move.origin if isinstance(move, Promote) else move.target
        if kind == seat:
            return (1 if self._pushes >= 0 else -0.5, position.after(move).owners.count(seat))
        if kind != self._colour or position.owners[square] != seat:
            return (-1,)
        return (0, -_turns_to_strike(position.after(move), square, prey))


def _turns_to_strike(position: HuePosition, square: int, prey: str) -> float:
    """Roughly, for the die on a square: it may step and be promoted in one turn."""
    die, grid, turns = position.die(square), position.game.grid, []
    seen = {
        next((at for at in line if position.cells[at]), None)
        for line in grid.lines[die.kind][square]
    }
    is_slider = any(len(line) > 1 for line in grid.lines[die.kind][square])
    for at, target in position.dice().items():
        if target.kind == prey:
            steps = 0 if at in seen else 1 if is_slider else grid.distance(square, at) - 1
            pips = max(0, target.defence - die.attack)
            turns.append(max(steps, pips) + (steps + pips) / 10)
    return min(turns)
