"""Players that look at no reply, as a person might play after the lessons.

pipworks match 'hue(size=6)' tools.baselines.simple:Beginner novice
"""

import random
from typing import cast

from pipworks.core.game import Move
from pipworks.games.hue.rules.dice import OPPONENT, SEATS, VIOLET
from pipworks.games.hue.rules.movegen import victims
from pipworks.games.hue.rules.moves import HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, PREY, SLOTS


class Beginner:
    """In-Hue-Ence. It takes what it can, and otherwise places, grows or advances at random.

    It never guards a die, and knows nothing of the race for violets.
    """

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, position: HuePosition) -> Move:
        moves, seat = cast(list[HueMove], position.moves()), position.seat
        if (best := max(moves, key=lambda move: _booty(position, move))) and _booty(
            position, best
        ) > 0:
            return best
        placements, growths, advances, walks = (list[HueMove]() for _ in range(4))
        for move in moves:
            if isinstance(move, Place) and position.owners[move.target] == seat:
                placements.append(move)
            elif isinstance(move, Promote | Step) and _goes_on(position, move):
                casts = position.die(move.origin).kind in (*SEATS, VIOLET)
                promotes = isinstance(move, Promote) or move.promotes
                (walks if not promotes else growths if casts else advances).append(move)
        harmless = [move for move in moves if not victims(position, move)]
        ideas = [each for each in (placements, growths, advances, advances) if each]
        return self._rng.choice(self._rng.choice(ideas) if ideas else walks or harmless or moves)


def _booty(position: HuePosition, move: HueMove) -> int:
    return sum(
        (position.die(square).pips + 10 * (position.die(square).kind in SEATS))
        * (1 if position.sides[square] == OPPONENT[position.seat] else -1)
        for square in victims(position, move)
    )


def steps_to_prey(position: HuePosition, square: int) -> int:
    """To the nearest of the opponent's influence dice."""
    prey = (at for at, die in position.dice().items() if die.kind == OPPONENT[position.seat])
    return min(position.game.grid.distance(square, at) for at in prey)


def _goes_on(position: HuePosition, move: Promote | Step) -> bool:
    """It promotes in place, or steps towards the opponent without leaving its own spheres."""
    if isinstance(move, Promote):
        return True
    is_held = (
        position.owners[move.target] == position.seat or position.die(move.origin).kind in SEATS
    )
    is_free = is_held and not move.captures
    return is_free and steps_to_prey(position, move.target) < steps_to_prey(position, move.origin)


class Racer:
    """Movers & Builders. Its Mover nears the centre and bridges, and its Builder hits or nears."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, position: MoversPosition) -> Move:
        worth = _hunt if position.seat in BUILDERS else _race
        return max(position.moves(), key=lambda move: (worth(position, move), self._rng.random()))


def _steps(position: MoversPosition, one: str, other: str) -> int:
    """A notch counts as a step beyond the rim."""
    hexagons = position.game.terrain.shape.hexagons
    if IN_NOTCH in (one, other):
        return position.game.board.radius + 1
    east, south = (a - b for a, b in zip(hexagons[one], hexagons[other], strict=True))
    return max(abs(east), abs(south), abs(east + south))


def _race(position: MoversPosition, move: Move) -> tuple[int, ...]:
    after, centre = position.play(move), position.game.terrain.centre
    steps = [_steps(position, after.places[slot], centre) for slot in SLOTS[position.seat]]
    return steps.count(0), -sum(steps), len(after.bridges)


def _hunt(position: MoversPosition, move: Move) -> tuple[int, ...]:
    after, centre = position.play(move), position.game.terrain.centre
    prey = [after.places[slot] for slot in SLOTS[PREY[position.seat]]]
    targets = [place for place in prey if place not in (IN_NOTCH, centre)] or [centre]
    hunters = [after.places[slot] for slot in SLOTS[position.seat]]
    away = sum(min(_steps(position, hunter, place) for place in targets) for hunter in hunters)
    return prey.count(IN_NOTCH), -away
