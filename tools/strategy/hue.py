"""For each principle of In-Hue-Ence, the player that ignores it."""

from pipworks.games.hue.engine.levels import COMPUTER
from pipworks.games.hue.rules.control import NOBODY
from pipworks.games.hue.rules.dice import BLUE, COLOURS, INDIGO, LIGHT_SEAT, OPPONENT
from pipworks.games.hue.rules.grid import WIDTH
from pipworks.games.hue.rules.moves import HueMove, Place, Promote, Step
from pipworks.games.hue.rules.position import HuePosition
from pipworks.games.hue.teaching.coaching import traits
from pipworks.games.hue.teaching.coaching.lines import Turn
from pipworks.games.hue.teaching.coaching.merits import rescue
from pipworks.games.hue.teaching.coaching.threats import attacked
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


def _plants_a_violet(position: HuePosition, move: HueMove) -> bool:
    return traits.plants_violet(Turn(position, move))


def _wins_control(position: HuePosition, move: HueMove) -> bool:
    turn = Turn(position, move)
    return any(position.owners[s] != turn.seat == turn.holder(s) for s in position.dice())


def _freezes(position: HuePosition, move: HueMove) -> bool:
    turn = Turn(position, move)
    return any(
        (position.owners[s], turn.holder(s)) == (turn.rival, NOBODY) for s in position.dice()
    )


def _outgrows(position: HuePosition, move: HueMove) -> bool:
    if not isinstance(move, Promote):
        return False
    turn = Turn(position, move)
    is_saved = move.origin in attacked(position, turn.seat) and not traits.exposes(
        turn, move.origin
    )
    return is_saved or (traits.acts_with_fighter(turn) and traits.threatens(turn))


def _faces_a_slider(position: HuePosition) -> bool:
    sliders = (square for square, die in position.dice().items() if die.kind in (BLUE, INDIGO))
    return any(position.owners[square] == OPPONENT[position.seat] for square in sliders)


def _shields(position: HuePosition, move: HueMove) -> bool:
    turn = Turn(position, move)
    rescues = (rescue(turn, square) for square in attacked(position, turn.seat))
    return any(each and each.plan == "shield" for each in rescues)


def _takes_a_colour(position: HuePosition, move: HueMove) -> bool:
    return any(position.die(square).kind in COLOURS for square in Turn(position, move).taken)


def _gives(position: HuePosition, move: HueMove) -> bool:
    return isinstance(move, Place) and position.owners[move.target] == OPPONENT[position.seat]


TRIAL = Trial(
    COMPUTER.ladder.rungs[COMPUTER.ladder.levels["expert"]],
    {"hue(size=6)": 150, "hue-short": 150},
    {
        "grow": Player(never=_grows_large),
        "violets": Player(never=_plants_a_violet),
        "advance": Player(never=_advances),
        "free-pip": Player(likeness=_squares),
        "control": Player(never=_wins_control),
        "freeze": Player(never=_freezes),
        "outgrow": Player(never=_outgrows),
        "afar": Player(careless=lambda position: True),
        "shield": Player(never=_shields, careless=_faces_a_slider),
        "take": Player(never=_takes_a_colour),
        "block": Player(never=_gives),
    },
)
