"""For each principle of In-Hue-Ence, the player that ignores it."""

from pipworks.games.hue.engine.levels import COMPUTER
from pipworks.games.hue.rules.dice import LIGHT_SEAT, OPPONENT, VIOLET
from pipworks.games.hue.rules.grid import WIDTH
from pipworks.games.hue.rules.moves import HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from tools.strategy.matches import Player, Trial

_LARGEST_SPHERE = 3


def _grows_large(position: HuePosition, move: HueMove) -> bool:
    if not (isinstance(move, Promote) or (isinstance(move, Step) and move.promotes)):
        return False
    die = position.die(move.origin)
    return die.kind == position.seat and die.pips >= _LARGEST_SPHERE


def _advances(position: HuePosition, move: HueMove) -> bool:
    if not isinstance(move, Step) or position.die(move.origin).kind != position.seat:
        return False
    return move.target - move.origin == (WIDTH if position.seat == LIGHT_SEAT else -WIDTH)


def _squares(_: HuePosition, move: HueMove) -> object:
    return (move.origin, move.target) if isinstance(move, Step) else None


def _plants_a_violet(position: HuePosition, move: HueMove) -> bool | None:
    if not isinstance(move, Place) or move.colour != VIOLET:
        return None
    return position.owners[move.target] == position.seat or None


def _gives(position: HuePosition, move: HueMove) -> bool:
    return isinstance(move, Place) and position.owners[move.target] == OPPONENT[position.seat]


TRIAL = Trial(
    COMPUTER.ladder.rungs[COMPUTER.ladder.levels["expert"]],
    {"hue(size=6)": 150, "hue-short": 150},
    {
        "grow": Player(never=_grows_large),
        "advance": Player(never=_advances),
        "free-pip": Player(likeness=_squares),
        "corners": Player(likeness=_plants_a_violet),
        "afar": Player(careless=True),
        "block": Player(never=_gives),
    },
)
