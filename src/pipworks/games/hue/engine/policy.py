"""How likely a move is to be the best, in log-odds, judged without playing it.

A small network reads the position's general features, and six of the move's own.
"""

from typing import Any

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel, struct, wide
from pipworks.core.compiled.machine import count, load, lowest, plus, store, where, without_lowest
from pipworks.core.compiled.network import feature, hidden_sums, output
from pipworks.games.hue.engine.features import DIE, GENERAL_FEATURES, POLICY
from pipworks.games.hue.engine.rules import (
    beaten_by,
    blasted,
    controlled,
    influence,
    kind_on,
    pips_on,
    reach,
)
from pipworks.games.hue.engine.state import (
    GREEN,
    INFLUENCE,
    MAX_PIPS,
    PLACES,
    PROMOTES,
    VIOLET,
)
from pipworks.games.hue.engine.survey import MARGINS, attack_of, die_on, fighters, survey_ground

_PLACE, _STEP, _CAPTURE, _ON_THE_SPOT = 0, 1, 3, 5  # The last three are one more if promoting.
_ACTOR = (7, 9)  # action; kind, with the mover's influence dice before the opponent's
_MOST_ATTACK = MAX_PIPS + 1

# pips (or the supply of a colour), and 4 * guarded + 2 * attacked + outgunning
_WHO = POLICY.grid((*_ACTOR, 6, 8), "0 1 01 012 013 0123")
# margin; safe, guarded by the opponent, or lost there; the opponent can bring a sphere
_LANDING = POLICY.grid((*_ACTOR, MARGINS, 3, 2), "02 03 012 013 0124 01234")
# steps to each side's influence, and from the middle
_GROUND = POLICY.grid((*_ACTOR, 5, 3, 5), "0 012 013 014 0123")
# where it starts: margin, steps to the enemy, whether the opponent can bring a sphere
_ORIGIN = POLICY.grid((*_ACTOR, MARGINS, 5, 2), "02 013 0124")
# a colour, and beside its square: the mover's casters, fighters, the opponent's dice; in reach
_COMPANY = POLICY.grid((8, 3, 3, 3, 2), "1 2 3 01 02 03 04")
# what it takes, whether that is guarded, and the taker's pips; or what a blast takes of each side
_VICTIM = POLICY.grid((*DIE, 2, 6), "01 0123 0234")
_BLAST = POLICY.grid((3, 4, 3), "0 1 2")
# a fighter, and what it then bears on: influence dice (none, too strong, just too strong, in
# range), violets, other dice; and the mover's dice that it guards
_THREAT = POLICY.grid((6, 4, 2, 3, 2), "1 2 3 4 01 02 03")
# a caster (placed, violet, own influence, the opponent's); violets won; any lost; fighters won
_FLIPS = POLICY.grid((4, 3, 2, 7), "1 2 3 01 02 03")
# the same caster; close squares won less lost; dice in doubt made safer; the sphere's growth
_SPREAD = POLICY.grid((4, 11, 3, 7), "0*1 0*3 01 02 03")
_PLAIN = POLICY.grid((1,), "-")
MOVE_FEATURES = 6

OUTLOOK = struct(
    dangers=("i1", 64),  # the opponent's strongest attack on each square
    beaten=("i8", _MOST_ATTACK + 2),  # the dice that each attack removes
    own="i8",
    theirs="i8",
    winnable="i8",  # where one more of the mover's spheres changes control
    losable="i8",
    in_doubt="i8",  # the dice whose control the opponent's next move could change
)


@kernel
def look_ahead(rules: Struct, position: Struct, survey: Struct, outlook: Struct) -> None:
    """Work out, once for a surveyed position, what the features of its moves share."""
    side = position.side
    survey_ground(position, survey)
    outlook.own, outlook.theirs = controlled(position, side), controlled(position, 1 - side)
    close = survey.close & rules.board
    outlook.winnable = close & ~position.zones[side]
    outlook.losable = close & ~position.zones[1 - side]
    outlook.in_doubt = outlook.losable & survey.swing[1] & position.occupied & ~influence(position)
    for attack in range(len(outlook.beaten)):
        outlook.beaten[attack] = 0
    left = fighters(position, 1 - side)
    while left:  # For now, `beaten` holds where the opponent attacks with just so much.
        square, left = lowest(left), without_lowest(left)
        kind = kind_on(position, square)
        attack = attack_of(rules, kind, pips_on(position, square))
        outlook.beaten[attack] |= reach(rules, kind, square, position.occupied) & survey.reach[1]
    row, attacked = where(0, 0), 0
    for attack in range(_MOST_ATTACK + 1, 0, -1):
        attacked |= outlook.beaten[attack]
        row = plus(row, where(attacked, 1))
        outlook.beaten[attack] = beaten_by(position, attack) & position.occupied
    store(outlook.dangers, 0, row)


@inlined
def _sphere_features(
    position: Struct, outlook: Struct, caster: int, before: int, after: int
) -> tuple[int, int]:
    gained, lost = after & ~before, before & ~after
    if caster == 3:  # The opponent's die: what its sphere gains, the mover loses.
        gained, lost = lost, gained
    won, given = gained & outlook.winnable, lost & outlook.losable
    violets = position.kinds[VIOLET]
    others = position.occupied & ~influence(position) & ~violets
    strong = others & ~outlook.beaten[2]
    dice = count(won & others) + count(won & strong) - count(given & others) - count(given & strong)
    taken, fighting = min(count(won & violets), 2), max(-2, min(4, dice)) + 2
    squares = max(-3, min(7, count(won) - count(given))) + 3
    growth = max(-1, min(5, count(gained) - count(lost) >> 1)) + 1
    return (
        feature(_FLIPS, (caster, taken, given & violets != 0, fighting)),
        feature(_SPREAD, (caster, squares, min(count(gained & outlook.in_doubt), 2), growth)),
    )


@inlined
def _threat(
    rules: Struct, position: Struct, outlook: Struct, die: tuple[int, int], origin: int, target: int
) -> int:
    """Of a fighter that has left `origin`, which for a placed one is its target."""
    kind, pips = die
    reached = reach(rules, kind, target, position.occupied & ~(1 << origin)) & ~(1 << origin)
    attack, prey = attack_of(rules, kind, pips), reached & outlook.theirs
    taken, casters = prey & outlook.beaten[attack], prey & influence(position)
    menace = (casters != 0) + (casters & outlook.beaten[attack + 1] != 0) + (casters & taken != 0)
    violets, guards = taken & position.kinds[VIOLET] != 0, reached & outlook.own != 0
    return feature(_THREAT, (kind, menace, violets, min(count(taken), 2), guards))


@inlined
def _removal(
    rules: Struct, position: Struct, survey: Struct, outlook: Struct, origin: int, target: int
) -> int:
    if origin != target:
        guarded, pips = survey.tactics[target] >> 2 & 1, pips_on(position, origin) - 1
        return int(_VICTIM[0] + (die_on(position, survey, target) * 2 + guarded) * 6 + pips)
    hit = blasted(rules, position, origin)
    hostile = hit & outlook.theirs
    casters = min(count(hostile & (influence(position) | position.kinds[VIOLET])), 2)
    return feature(_BLAST, (casters, min(count(hostile), 3), min(count(hit & outlook.own), 2)))


@inlined
def _company(
    rules: Struct, position: Struct, survey: Struct, outlook: Struct, colour: int, square: int
) -> int:
    beside, casters = rules.straight[square], influence(position) | position.kinds[VIOLET]
    friends, enemies = beside & outlook.own, min(count(beside & outlook.theirs), 2)
    own = (min(count(friends & casters), 2), min(count(friends & ~casters), 2))
    return feature(_COMPANY, (colour, own[0], own[1], enemies, survey.reach[0] >> square & 1))


@inlined
def move_features(
    rules: Struct, position: Struct, survey: Struct, outlook: Struct, move: int
) -> tuple[int, int, int, int, int, int]:
    origin, target, promotes = move & 63, move >> 6 & 63, wide(move & PROMOTES != 0)
    removal = _PLAIN[0]
    if move & PLACES:  # A pass counts as placing an eighth colour.
        action, kind, pips, had, origin = _PLACE, origin, 1, 0, target
        who = feature(_WHO, (action, kind, min(max(position.pool[kind], 1), 6) - 1, 0))
        start = _company(rules, position, survey, outlook, kind, target)
    else:
        captures = origin != target and position.cells[target] != 0
        action = (_CAPTURE if captures else _ON_THE_SPOT if origin == target else _STEP) + promotes
        kind, had = kind_on(position, origin), pips_on(position, origin)
        kind ^= (kind >= INFLUENCE) * position.side * 15  # For Dark, 7 and 8 change places.
        pips, standing = had + promotes, wide(survey.tactics[origin])
        who = feature(_WHO, (action, kind, had - 1, standing & 6 | survey.setting[origin] & 1))
        away, swing = survey.ground[origin] // 3, survey.swing[1] >> origin & 1
        start = feature(_ORIGIN, (action, kind, standing >> 3, away, swing))
        if captures or action == _ON_THE_SPOT:
            removal = _removal(rules, position, survey, outlook, origin, target)
    attack = outlook.dangers[target]
    danger = wide(attack > 0) + (attack >= pips + (kind == GREEN))
    margin, swing = survey.tactics[target] >> 3, survey.swing[1] >> target & 1
    landing = feature(_LANDING, (action, kind, margin, danger, swing))
    ground = _GROUND[0] + ((action * 9 + kind) * 15 + survey.ground[target]) * 5
    ground += rules.from_middle[target]
    if kind < VIOLET:
        threat = _threat(rules, position, outlook, (kind, pips), origin, target)
        return who, start, landing, ground, threat, removal
    spheres = (rules.covers[origin, had] | 1 << origin, rules.covers[target, pips] | 1 << origin)
    caster = (kind - VIOLET + 1) * (had > 0)
    flips, spread = _sphere_features(position, outlook, caster, spheres[0], spheres[1])
    return who, start, landing, ground, flips, spread


@inlined
def context(weights: Array, survey: Struct) -> Any:
    """The hidden sums that all of a position's moves start from."""
    return hidden_sums(weights, survey.features, GENERAL_FEATURES)


@inlined
def log_odds(own: Struct, position: Struct, here: Struct, sums: Any, move: int) -> float:
    for each in move_features(own.rules, position, here.survey, here.outlook, move):
        sums = plus(sums, load(own.policy, each))
    return output(own.policy, here.survey.features, sums)
