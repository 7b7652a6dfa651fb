"""What the evaluation and the move ordering look at. All is seen from the side to move.

Each table below is a grid of situations, and `tools/training/hue.py` learns a weight for each.
"""

import math
from typing import Any

from pipworks.core.compiled.jit import Struct, inlined, kernel, signed, struct
from pipworks.core.compiled.machine import (
    above,
    below,
    count,
    load,
    lowest,
    plus,
    shift_down,
    store,
    where,
    without_lowest,
)
from pipworks.core.compiled.network import FIRST_FEATURE
from pipworks.games.hue.engine.rules import (
    beaten_by,
    controlled,
    influence,
    kind_on,
    pips_on,
    reach,
)
from pipworks.games.hue.engine.state import (
    COLOURS,
    INFLUENCE,
    PLACES,
    PROMOTES,
    RED,
    VIOLET,
)

DIE = (3, 8, 6)  # owner (nobody, mover, opponent), kind, pips
MARGINS = 9
TACTICS = (MARGINS, 2, 2, 2)  # margin of spheres; guarded; the opponent can take it; the mover can
SETTING = (5, 3, 2, 2)  # steps to the enemy; steps to its own influence; on the rim; outgunning
CASTER = (
    3,
    2,
    6,
    5,
    7,
    MARGINS,
)  # owner, violet or not, pips, steps from the middle, margin without violets, and with
OVERVIEW = (20, 65)  # which of the counts in `_overview`, and its value
DICE, TACTICS_SIZE, SETTING_SIZE = math.prod(DIE), math.prod(TACTICS), math.prod(SETTING)
FIRST_SETTING = FIRST_FEATURE + DICE * TACTICS_SIZE
FIRST_CASTER = FIRST_SETTING + DICE * SETTING_SIZE
FIRST_OVERVIEW = FIRST_CASTER + math.prod(CASTER)
FEATURES = FIRST_OVERVIEW + math.prod(OVERVIEW)
MOST_FEATURES = 2 * 64 + 24 + OVERVIEW[0]

_PLACE, _STEP, _CAPTURE, _ON_THE_SPOT = 0, 1, 3, 5  # The last three are one more if promoting.
_ACTORS = 7 * 8  # action, kind
_TARGET_SIZE = (
    MARGINS * 2 * 5 * 3
)  # margin; within an enemy's reach; steps to each side's influence
_CHANGE_SIZE = MARGINS * 5 * 2
_FIRST_TARGET = _ACTORS * 6 * 8
_FIRST_CHANGE = _FIRST_TARGET + _ACTORS * _TARGET_SIZE
_FIRST_VICTIM = _FIRST_CHANGE + _ACTORS * _CHANGE_SIZE
MOVE_FEATURES = _FIRST_VICTIM + DICE * 2 * 6

SURVEY = struct(
    dice=("i1", 64),  # the owner and kind as in `DIE`
    tactics=("i1", 64),
    setting=("i1", 64),
    ground=("i1", 64),  # steps to each side's influence, for a die of the mover's arriving there
    features=("i4", MOST_FEATURES),
    size="i8",
    reach=("i8", 2),  # of the mover's fighters, then the opponent's
    takes=("i8", 2),
)

_NOT_FILE_A, _NOT_FILE_H = signed(0xFEFEFEFEFEFEFEFE), signed(0x7F7F7F7F7F7F7F7F)


@inlined
def _grown(squares: int) -> int:
    """The squares and their straight neighbours. The masks stop a row from wrapping round."""
    sideways = squares << 1 & _NOT_FILE_A | shift_down(squares, 1) & _NOT_FILE_H
    return int(squares | sideways | squares << 8 | shift_down(squares, 8))


@inlined
def fighters(position: Struct, side: int) -> int:
    return int(controlled(position, side) & ~influence(position) & ~position.kinds[VIOLET])


@kernel
def _firepower(rules: Struct, position: Struct, dice: int) -> tuple[int, int, int]:
    """The squares that some fighters reach, those that they could take, and their best attack."""
    reached = taken = strongest = 0
    while dice:
        square, dice = lowest(dice), without_lowest(dice)
        kind = kind_on(position, square)
        attack = pips_on(position, square) + (kind == RED)
        squares = reach(rules, kind, square, position.occupied)
        attack += rules.promotes_first and pips_on(position, square) < 6
        reached, taken = reached | squares, taken | squares & beaten_by(position, attack)
        strongest = max(strongest, attack)
    return reached, taken, strongest


@inlined
def _steps_from(sources: int, squares: int, most: int, unit: int) -> Any:
    """On these squares, `unit` for each step past the first to the nearest source, up to `most`."""
    row = where(0, 0)
    for _ in range(most):
        sources = _grown(sources)
        row = plus(row, where(squares & ~sources, unit))
    return row


@inlined
def _survey_tactics(position: Struct, survey: Struct, own: int, theirs: int) -> None:
    margin, row = load(position.margin, 0), where(0, 0)
    for level in range(-(MARGINS // 2), MARGINS // 2):
        ahead = below(margin, -level) if position.side else above(margin, level)
        row = plus(row, where(ahead, 8))
    guarded = own & survey.reach[0] | ~own & survey.reach[1]
    row = plus(plus(row, where(guarded, 4)), where(survey.takes[1] & ~theirs, 2))
    store(survey.tactics, 0, plus(row, where(survey.takes[0] & ~own, 1)))


@inlined
def _survey_setting(
    rules: Struct, position: Struct, survey: Struct, theirs: int, outgunning: int
) -> None:
    side, kinds = position.side, position.kinds
    my_influence, their_influence = kinds[INFLUENCE + side], kinds[INFLUENCE + 1 - side]
    ground = plus(_steps_from(their_influence, -1, 4, 3), _steps_from(my_influence, -1, 2, 1))
    store(survey.ground, 0, ground)
    # For an influence die the enemy is the nearest hostile fighter, and otherwise influence die.
    coloured = ~influence(position)
    row = _steps_from(their_influence, coloured & ~theirs, 4, 12)
    row = plus(row, _steps_from(my_influence, coloured & theirs, 4, 12))
    row = plus(row, _steps_from(fighters(position, 1 - side), my_influence, 4, 12))
    row = plus(row, _steps_from(fighters(position, side), their_influence, 4, 12))
    row = plus(row, _steps_from(my_influence, coloured & ~theirs, 2, 4))
    row = plus(row, _steps_from(their_influence, coloured & theirs, 2, 4))
    # An influence die uses that slot for the empty squares beside it that its enemy holds.
    empty = rules.board & ~position.occupied
    exposed = my_influence & _grown(empty & position.zones[1 - side])
    exposed |= their_influence & _grown(empty & position.zones[side])
    row = plus(row, where(exposed, 4))
    store(survey.setting, 0, plus(plus(row, where(rules.rim, 2)), where(outgunning, 1)))


@inlined
def _stronger_than_some(position: Struct, dice: int) -> int:
    """The squares whose dice are a match for the weakest of these."""
    weakest = 7
    while dice:
        weakest, dice = min(weakest, pips_on(position, lowest(dice))), without_lowest(dice)
    reds = int(position.kinds[RED]) & ~beaten_by(position, weakest - 2)
    return reds | ~beaten_by(position, weakest - 1)


@kernel
def take_survey(rules: Struct, position: Struct, survey: Struct, careless: bool) -> None:
    """Fill in a survey. A careless one leaves out what the side to move could capture."""
    side = position.side
    own, theirs = controlled(position, side), controlled(position, 1 - side)
    mine, hostile = position.kinds[INFLUENCE + side], position.kinds[INFLUENCE + 1 - side]
    survey.reach[0], survey.takes[0], my_best = _firepower(
        rules, position, fighters(position, side)
    )
    survey.reach[1], survey.takes[1], their_best = _firepower(
        rules, position, fighters(position, 1 - side)
    )
    if careless:
        survey.takes[0] = 0
    outgunning = mine & beaten_by(position, their_best) | hostile & beaten_by(position, my_best)
    outgunning |= ~(mine | hostile) & (
        ~theirs & _stronger_than_some(position, hostile)
        | theirs & _stronger_than_some(position, mine)
    )
    _survey_tactics(position, survey, own, theirs)
    _survey_setting(rules, position, survey, theirs, outgunning)
    # Dark's influence dice are of kind 8, and count as kind 7.
    store(
        survey.dice,
        0,
        plus(plus(where(own, 8), where(theirs, 16)), where(position.kinds[INFLUENCE + 1], -1)),
    )

    left, size = position.occupied, 0
    while left:
        square, left = lowest(left), without_lowest(left)
        die = _die_on(position, survey, square)
        survey.features[size] = FIRST_FEATURE + die * TACTICS_SIZE + survey.tactics[square]
        survey.features[size + 1] = FIRST_SETTING + die * SETTING_SIZE + survey.setting[square]
        size += 2
    left = mine | hostile | position.kinds[VIOLET]
    while left:
        square, left = lowest(left), without_lowest(left)
        survey.features[size], size = _caster_on(rules, position, survey, square), size + 1
    survey.size = _overview(rules, position, survey, size)


@inlined
def _caster_on(rules: Struct, position: Struct, survey: Struct, square: int) -> int:
    """Control of the violets spreads from the influence dice, so their own margin matters too."""
    caster = ((survey.dice[square] + 1) >> 3) * 2 + (kind_on(position, square) == VIOLET)
    placed = (caster * 6 + pips_on(position, square) - 1) * 5 + rules.from_middle[square]
    balance = max(-3, min(3, position.balance[square] * (1 - 2 * position.side))) + 3
    return int(FIRST_CASTER + (placed * 7 + balance) * MARGINS + (survey.tactics[square] >> 3))


@inlined
def _held_by(position: Struct, side: int, margin: int) -> int:
    """How many squares a side holds by more than this margin."""
    row = load(position.margin, 0)
    return int(count(below(row, -margin) if side else above(row, margin)))


@inlined
def _die_on(position: Struct, survey: Struct, square: int) -> int:
    return int(
        (survey.dice[square] + kind_on(position, square)) * 6 + pips_on(position, square) - 1
    )


@inlined
def _overview(rules: Struct, position: Struct, survey: Struct, size: int) -> int:
    side, empty = position.side, rules.board & ~position.occupied
    mine, theirs = position.zones[side], position.zones[1 - side]
    pool = 0
    for colour in range(COLOURS):
        pool += position.pool[colour]
    placing = pool > 0
    counts = (
        count(position.kinds[INFLUENCE + side]),
        count(position.kinds[INFLUENCE + 1 - side]),
        count(mine),
        count(theirs),
        count(mine & empty) * placing,
        count(theirs & empty) * placing,
        count(survey.reach[0] & empty),
        count(survey.reach[1] & empty),
        count(rules.board & ~mine & ~theirs),
        count(fighters(position, side)),
        count(fighters(position, 1 - side)),
        pool,
        position.pool[VIOLET] + 9 * (pool & 1),
        count(rules.board),
        _held_by(position, side, 1),
        _held_by(position, 1 - side, 1),
        _held_by(position, side, 3),
        _held_by(position, 1 - side, 3),
        count(mine & position.kinds[VIOLET]),
        count(theirs & position.kinds[VIOLET]),
    )
    for index in range(OVERVIEW[0]):
        survey.features[size + index] = FIRST_OVERVIEW + index * OVERVIEW[1] + counts[index]
    return size + OVERVIEW[0]


@inlined
def move_features(position: Struct, survey: Struct, move: int) -> tuple[int, int, int]:
    """Three situations that a move is in: who acts, where it lands, and what that changes."""
    origin, target, promotes = move & 63, move >> 6 & 63, move & PROMOTES != 0
    landing = (survey.tactics[target] >> 3) * 30 + (survey.reach[1] >> target & 1) * 15
    landing += survey.ground[target]
    if move & PLACES:
        actor, supply = _PLACE * 8 + origin, min(max(position.pool[origin], 1), 6) - 1
        beside = survey.setting[target] >> 1 & 1 | (survey.reach[0] >> target & 1) << 1
        change = _FIRST_CHANGE + actor * _CHANGE_SIZE + beside
        return (actor * 6 + supply) * 8, _FIRST_TARGET + actor * _TARGET_SIZE + landing, change
    captures = origin != target and position.cells[target] != 0
    action = (_CAPTURE if captures else _ON_THE_SPOT if origin == target else _STEP) + promotes
    actor, pips = (
        action * 8 + min(kind_on(position, origin), INFLUENCE),
        pips_on(position, origin) - 1,
    )
    standing = survey.tactics[origin]
    if captures:
        guarded = survey.tactics[target] >> 2 & 1
        change = _FIRST_VICTIM + (_die_on(position, survey, target) * 2 + guarded) * 6 + pips
    else:
        before = (standing >> 3) * 5 + survey.ground[origin] // 3
        change = _FIRST_CHANGE + actor * _CHANGE_SIZE + before * 2 + (survey.takes[1] >> target & 1)
    who = (actor * 6 + pips) * 8 + (standing & 6) + (survey.setting[origin] & 1)
    return who, _FIRST_TARGET + actor * _TARGET_SIZE + landing, change
