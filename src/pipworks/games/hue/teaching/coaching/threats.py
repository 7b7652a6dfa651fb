"""What one side could do to the other's dice, were it to move."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import cast

from pipworks.core.contracts.coaching import phrase
from pipworks.games.hue.rules.dice import NAMES, OPPONENT
from pipworks.games.hue.rules.grid import Square
from pipworks.games.hue.rules.movegen import die_moves, victims
from pipworks.games.hue.rules.moves import Blast, HueMove, Pass, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching.lines import Turn, worth
from pipworks.games.hue.teaching.coaching.naming import die_named, move_named
from pipworks.games.hue.teaching.coaching.words import THREATS


@lru_cache(maxsize=256)
def targets(position: HuePosition, seat: str) -> Mapping[Square, list[Step | Blast]]:
    """The dice, not its own, that a seat could remove, the dearest first, and by which moves."""
    found: dict[Square, list[Step | Blast]] = {}
    for move in [] if position.result else die_moves(position, seat):
        if isinstance(move, Blast) or (isinstance(move, Step) and move.captures):
            for square in victims(position, move):
                if position.sides[square] != seat:
                    found.setdefault(square, []).append(move)
    return dict(sorted(found.items(), key=lambda each: -worth(position.die(each[0]))))


def attacked(position: HuePosition, seat: str) -> list[Square]:
    """A seat's dice that the opponent could remove, the dearest first."""
    return [s for s in targets(position, OPPONENT[seat]) if position.sides[s] == seat]


def threats(position: HuePosition) -> Iterator[str]:
    seat, rival = position.seat, OPPONENT[position.seat]
    for square in attacked(position, seat):
        move = targets(position, rival)[square][0]
        attacker, die = die_named(position, move.origin), die_named(position, square)
        key = "blast" if isinstance(move, Blast) else "take"
        yield phrase(THREATS[key], attacker=attacker, die=die).text
    turned = HuePosition(position.game, position.cells, rival, position.pool, 0)
    own = [square for square in position.dice() if position.owners[square] == seat]
    found: dict[Square, HueMove] = {}
    moves = cast("list[HueMove]", [] if position.result else turned.moves())
    for each in sorted(moves, key=lambda each: not isinstance(each, Promote)):
        if not (turn := Turn(turned, each)).taken:
            for square in own:
                if turn.after.owners[square] == rival:
                    found.setdefault(square, each)
    for square in sorted(found, key=lambda each: -worth(position.die(each))):
        reply, die = move_named(Turn(position, Pass()), found[square]), die_named(position, square)
        yield phrase(THREATS["control"], rival=NAMES[rival], die=die, reply=reply).text
