"""Movers & Builders, gathered for the rest of Pipworks."""

from pipworks.core.kit import Guide, Kit
from pipworks.games.movers.artwork import artwork
from pipworks.games.movers.diagram import diagram
from pipworks.games.movers.editing import EDITOR, WORKSHOP
from pipworks.games.movers.effects import effects
from pipworks.games.movers.explaining import risks
from pipworks.games.movers.game import Movers
from pipworks.games.movers.lessons import LESSONS
from pipworks.games.movers.moves import parse_move
from pipworks.games.movers.research import USAGE, instruments
from pipworks.games.movers.rolls import ROLLS, roll_showing
from pipworks.games.movers.rulebook import BOOK
from pipworks.games.movers.scene import choice, scene, standing
from pipworks.games.movers.seats import SEAT_NAMES, SEATS
from pipworks.games.movers.soundness import warnings
from pipworks.games.movers.strength import EFFORTS, STUDY, engine

_GUIDE = Guide(
    pitch="Race four pieces to the centre while your partner hunts down theirs. "
    "Two teams, bridges, walls and dice, for one to four people.",
    first_game="movers",
    showcase="d3,c3,s,d1 c4,s b2,s,b3,s b1,s a2:b3,d3:e3 c2:d2,b4:c4 DM 63",
    rules=(
        (
            "Aim",
            "Each team has a Mover with four pieces and a Builder with two. The first team to end "
            "a play on the centre with each of its Mover's pieces wins.",
        ),
        (
            "A turn",
            "Roll two dice and play them with one piece. A step leaves a hexagon through the side "
            "with that number. Step by each die, or once by their sum, or cross a gap whose two "
            "facing numbers are your two dice: the pair. You must play in full if you can.",
        ),
        ("Doubles", "Roll the big die too, and take up to that many steps by the doubled number."),
        (
            "Bridges and walls",
            "After the pair, a Mover may leave a bridge in that gap and a Builder a wall. All "
            "Movers cross bridges for free and are stopped by walls. Builders ignore both.",
        ),
        (
            "Breaking",
            "Instead of moving, a Mover may break a wall beside its piece, or a Builder a bridge, "
            "if a die or the sum matches a number at that gap.",
        ),
        (
            "Capture",
            "A Builder sends back every opposing Mover piece in each hexagon that it enters. "
            "The centre is safe: no Builder enters it and no marker borders it.",
        ),
    ),
    notation=(
        ("2-a2-b3", "piece 2 enters a2, then b3"),
        ("1=a1", "piece 1 plays the pair into a1 and leaves a marker"),
        ("1xb2", "piece 1 breaks the marker between it and b2"),
    ),
    legend=(
        ("seat-DM", "a Mover races home"),
        ("seat-LB", "a Builder captures"),
        ("bridge", "a bridge is free for Movers"),
        ("wall", "a wall stops Movers"),
    ),
    lessons=LESSONS,
)

MOVERS = Kit(
    rules=Movers,
    seat_names=SEAT_NAMES,
    seat_symbols={seat: f"seat-{seat}" for seat in SEATS},
    symbol_reach=33,
    has_draws=False,
    guide=_GUIDE,
    parse_move=parse_move,
    roll_showing=roll_showing,
    roll_in_words=lambda roll: ROLLS[roll].in_words(),
    pending_roll=lambda position: str(position.roll) if position.roll else None,
    effects=effects,
    engine=engine,
    efforts=EFFORTS,
    study=STUDY,
    book=BOOK,
    editor=EDITOR,
    workshop=WORKSHOP,
    warnings=warnings,
    usage=USAGE,
    instruments=instruments,
    standing=standing,
    artwork=artwork,
    scene=scene,
    choice=choice,
    risks=risks,
    diagram=diagram,
)
