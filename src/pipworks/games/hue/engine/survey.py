"""What stands out on the board, for the evaluation and the policy to read.

All is seen from the side to move. Where there are two of a thing, the mover's comes first.
"""

from typing import Any

from pipworks.core.compiled.jit import Struct, inlined, signed, struct
from pipworks.core.compiled.machine import (
    above,
    below,
    load,
    lowest,
    minus,
    plus,
    shift_down,
    store,
    times,
    where,
    within,
    without_lowest,
)
from pipworks.games.hue.engine.rules import (
    beaten_by,
    controlled,
    influence,
    kind_on,
    pips_on,
    reach,
)
from pipworks.games.hue.engine.state import INFLUENCE, MAX_PIPS, RED, VIOLET

MOST_MARGIN = 4
MARGINS = 2 * MOST_MARGIN + 1
MOST_FEATURES = 4 * 64
NOBODY = -1

SURVEY = struct(
    margin=("i1", 64),  # of spheres, up to `MOST_MARGIN` either way
    dice=("i1", 64),  # 8 * owner (nobody, mover, opponent) + kind, with one kind for influence
    # 8 * margin of spheres + 4 * guarded + 2 * the opponent can take it + the mover can
    tactics=("i1", 64),
    # 12 * steps to the enemy + 4 * steps to its own influence + 2 * on the rim + outgunning
    setting=("i1", 64),
    ground=("i1", 64),  # 3 * steps to the opponent's influence + steps to the mover's
    features=("i4", MOST_FEATURES),
    reach=("i8", 2),  # of each side's fighters
    takes=("i8", 2),
    swing=("i8", 2),  # where one move could bring one more sphere
    close="i8",  # where the margin is one sphere or none
    lead="f8",  # what the evaluation made of it all, before any mopping up
    size="i8",  # of `features`
)

_NOT_FILE_A, _NOT_FILE_H = signed(0xFEFEFEFEFEFEFEFE), signed(0x7F7F7F7F7F7F7F7F)
_ALL = -1


@inlined
def grown(squares: int) -> int:
    """The squares and their straight neighbours. The masks stop a row from wrapping round."""
    sideways = squares << 1 & _NOT_FILE_A | shift_down(squares, 1) & _NOT_FILE_H
    return int(squares | sideways | squares << 8 | shift_down(squares, 8))


@inlined
def fighters(position: Struct, side: int) -> int:
    return int(controlled(position, side) & ~influence(position) & ~position.kinds[VIOLET])


@inlined
def attack_of(rules: Struct, kind: int, pips: int) -> int:
    """The most that a fighter can attack with on its next turn."""
    return int(pips + (kind == RED) + (rules.promotes_first & (pips < MAX_PIPS)))


@inlined
def _firepower(rules: Struct, position: Struct, side: int, overlooked: int) -> tuple[int, int, int]:
    """The squares that a side's fighters reach, those that they can take, and their top attack."""
    reached = taken = strongest = 0
    dice, afar = fighters(position, side), _ALL * (side != overlooked)
    while dice:
        square, dice = lowest(dice), without_lowest(dice)
        kind = kind_on(position, square)
        attack = attack_of(rules, kind, pips_on(position, square))
        squares = reach(rules, kind, square, position.occupied) & (rules.around[square] | afar)
        reached, taken = reached | squares, taken | squares & beaten_by(position, attack)
        strongest = max(strongest, attack)
    return reached, taken, strongest


@inlined
def _swing(rules: Struct, position: Struct, side: int) -> int:
    """Where a side's sphere could come next: by a caster's step and promotion, or a new violet."""
    empty, zone = rules.board & ~position.occupied, position.zones[side]
    violets, dice = position.kinds[VIOLET] & zone, position.kinds[INFLUENCE + side]
    mobile = violets | dice * rules.influence_moves
    left = violets | dice & (zone if rules.influence_obeys else _ALL)
    swing = grown(empty & zone) * (position.pool[VIOLET] > 0)
    while left:
        square, left = lowest(left), without_lowest(left)
        pips, ways = pips_on(position, square), empty * (mobile >> square & 1)
        larger = min(pips + 1, MAX_PIPS)
        covered = rules.covers[square, larger]
        for way in range(4):
            beside = rules.beside[square, way] & 63
            covered |= rules.covers[beside, larger] & -(ways >> beside & 1)
        swing |= covered & ~(rules.covers[square, pips] | 1 << square)
    return int(swing)


@inlined
def _steps_from(sources: int, most: int) -> Any:
    """On every square, the steps past the first to the nearest source, up to `most`."""
    row = where(0, 0)
    for _ in range(most):
        sources = grown(sources)
        row = plus(row, where(~sources, 1))
    return row


@inlined
def _distances(near: int, far: int, coloured: int, theirs: int, hunted: tuple[int, int]) -> Any:
    """For each die, 12 for each step to its enemy and 4 for each to its own side's influence.

    An influence die's enemy is the nearest hostile fighter, and any other's the nearest hostile
    influence die. `near` are the mover's influence dice, and `hunted` each side's fighters.
    """
    row, mine, hostile = where(0, 0), near, far
    my_fighters, their_fighters = hunted
    for step in range(4):
        mine, hostile = grown(mine), grown(hostile)
        my_fighters, their_fighters = grown(my_fighters), grown(their_fighters)
        reached = coloured & (hostile & ~theirs | mine & theirs)
        row = plus(row, where(~(reached | near & their_fighters | far & my_fighters), 12))
        if step < 2:
            row = plus(row, where(coloured & ~(mine & ~theirs | hostile & theirs), 4))
    return row


@inlined
def _survey_tactics(position: Struct, survey: Struct, own: int, theirs: int) -> None:
    margin = load(position.margin, 0)
    survey.close = above(margin, -2) & below(margin, 2)
    margin = within(minus(where(0, 0), margin) if position.side else margin, MOST_MARGIN)
    store(survey.margin, 0, margin)
    row = times(plus(margin, where(_ALL, MOST_MARGIN)), 8)
    guarded = own & survey.reach[0] | ~own & survey.reach[1]
    row = plus(plus(row, where(guarded, 4)), where(survey.takes[1] & ~theirs, 2))
    store(survey.tactics, 0, plus(row, where(survey.takes[0] & ~own, 1)))


@inlined
def _survey_setting(
    rules: Struct, position: Struct, survey: Struct, theirs: int, outgunning: int
) -> None:
    side, kinds = position.side, position.kinds
    near, far = kinds[INFLUENCE + side], kinds[INFLUENCE + 1 - side]
    hunted = (fighters(position, side), fighters(position, 1 - side))
    row = _distances(near, far, ~(near | far), theirs, hunted)
    # An influence die's second slot says whether its enemy holds an empty square beside it.
    empty = rules.board & ~position.occupied
    exposed = near & grown(empty & position.zones[1 - side])
    exposed |= far & grown(empty & position.zones[side])
    row = plus(row, where(exposed, 4))
    store(survey.setting, 0, plus(plus(row, where(rules.rim, 2)), where(outgunning, 1)))


@inlined
def survey_ground(position: Struct, survey: Struct) -> None:
    """Only the policy needs this."""
    near = position.kinds[INFLUENCE + position.side]
    far = position.kinds[INFLUENCE + 1 - position.side]
    store(survey.ground, 0, plus(times(_steps_from(far, 4), 3), _steps_from(near, 2)))


@inlined
def _stronger_than_some(position: Struct, dice: int) -> int:
    """The squares whose dice are a match for the weakest of these."""
    weakest = 1
    for pips in range(1, MAX_PIPS):
        weakest += dice & beaten_by(position, pips) == 0
    reds = int(position.kinds[RED]) & ~beaten_by(position, weakest - 2)
    return reds | ~beaten_by(position, weakest - 1)


@inlined
def take_survey(rules: Struct, position: Struct, survey: Struct, overlooked: int) -> None:
    """It leaves out what the `overlooked` side could do from afar: slide, or spread its spheres."""
    side = position.side
    own, theirs = controlled(position, side), controlled(position, 1 - side)
    mine, hostile = position.kinds[INFLUENCE + side], position.kinds[INFLUENCE + 1 - side]
    survey.reach[0], survey.takes[0], my_best = _firepower(rules, position, side, overlooked)
    survey.reach[1], survey.takes[1], their_best = _firepower(rules, position, 1 - side, overlooked)
    survey.swing[0] = _swing(rules, position, side) * (side != overlooked)
    survey.swing[1] = _swing(rules, position, 1 - side) * (1 - side != overlooked)
    outgunning = mine & beaten_by(position, their_best) | hostile & beaten_by(position, my_best)
    outgunning |= ~(mine | hostile) & (
        ~theirs & _stronger_than_some(position, hostile)
        | theirs & _stronger_than_some(position, mine)
    )
    _survey_tactics(position, survey, own, theirs)
    _survey_setting(rules, position, survey, theirs, outgunning)
    # Dark's influence dice are of kind 8, and count as kind 7.
    owners = plus(where(own, 8), where(theirs, 16))
    store(survey.dice, 0, plus(owners, where(position.kinds[INFLUENCE + 1], -1)))


@inlined
def die_on(position: Struct, survey: Struct, square: int) -> int:
    """A die's owner, kind and pips as one number, below 3 * 8 * 6."""
    kind = survey.dice[square] + kind_on(position, square)
    return int(kind * MAX_PIPS + pips_on(position, square) - 1)
