"""The features of a position, as the side to move sees it.

Each grid is a table of situations, and `tools/training/hue.py` learns a row of weights for each.
"""

from pipworks.core.compiled.jit import Struct, inlined, kernel
from pipworks.core.compiled.machine import above, below, count, load, lowest, without_lowest
from pipworks.core.compiled.network import Layout, feature
from pipworks.games.hue.engine.rules import influence, kind_on, lives, pips_on
from pipworks.games.hue.engine.state import COLOURS, INFLUENCE, VIOLET
from pipworks.games.hue.engine.survey import MARGINS, die_on, fighters, take_survey

VALUE = Layout(width=64)
# 8×8; king distance; dice are left to place; a player can lose with influence dice left
_OUTPUT = VALUE.grid((2, 2, 2, 2), "- 0 1 2 3")
# 8×8, king distance, promotion first, a refilled pool, own captures, influence moves, and obeys
_RULES = VALUE.grid((2, 2, 2, 2, 2, 2, 2), "- 0 1 2 3 4 5 6 015")
_COUNTS = 22
_OVERVIEW = VALUE.grid((_COUNTS, 65), "0*1 01")
GENERAL_FEATURES = 2 + _COUNTS
"""Those above describe a position as a whole. They come first, and the policy reads them too."""
POLICY = Layout(width=16, like=VALUE)

DIE = (3, 8, 6)  # owner, kind, pips
_TACTICS = VALUE.grid((*DIE, MARGINS, 2, 2, 2), "01*2 01*3 012 013 01256 03456 01456")
_SETTING = VALUE.grid((*DIE, 5, 3, 2, 2), "0136 0236 015 0134")
_CONTEST = VALUE.grid((*DIE, 2, 2), "034 0134 034*2")  # the mover can bring a sphere; the opponent
# owner, violet or not, pips, steps from the middle, margin without the violets, and with
_CASTER = VALUE.grid((3, 2, 6, 5, 7, MARGINS), "01*3 01*4 0123 0145 0125")
_TACTICS_SIZE, _SETTING_SIZE = MARGINS * 8, 60
_AREA_OF_6X6 = 36


@kernel
def list_features(rules: Struct, position: Struct, survey: Struct, overlooked: int) -> None:
    """Take the survey, and fill in its features."""
    take_survey(rules, position, survey, overlooked)
    _note_general(rules, position, survey)
    left, size = position.occupied, GENERAL_FEATURES
    while left:
        square, left = lowest(left), without_lowest(left)
        die = die_on(position, survey, square)
        survey.features[size] = _TACTICS[0] + die * _TACTICS_SIZE + survey.tactics[square]
        survey.features[size + 1] = _SETTING[0] + die * _SETTING_SIZE + survey.setting[square]
        size += 2
    left = survey.close & (survey.swing[0] | survey.swing[1]) & position.occupied
    left &= -1 if rules.influence_obeys else ~influence(position)
    while left:
        square, left = lowest(left), without_lowest(left)
        swings = (survey.swing[0] >> square & 1) * 2 + (survey.swing[1] >> square & 1)
        survey.features[size] = _CONTEST[0] + die_on(position, survey, square) * 4 + swings
        size += 1
    left = influence(position) | position.kinds[VIOLET]
    while left:
        square, left = lowest(left), without_lowest(left)
        survey.features[size], size = _caster_on(rules, position, survey, square), size + 1
    survey.size = size


@inlined
def _caster_on(rules: Struct, position: Struct, survey: Struct, square: int) -> int:
    """Control of the violets spreads from the influence dice, so their own margin matters too."""
    owner, is_violet = (survey.dice[square] + 1) >> 3, kind_on(position, square) == VIOLET
    balance = max(-3, min(3, position.balance[square] * (1 - 2 * position.side))) + 3
    pips, middle = pips_on(position, square) - 1, rules.from_middle[square]
    margin = survey.tactics[square] >> 3
    return feature(_CASTER, (owner, is_violet, pips, middle, balance, margin))


@inlined
def _note(survey: Struct, pair: int, first: int, second: int) -> None:
    survey.features[2 + 2 * pair] = feature(_OVERVIEW, (2 * pair, first))
    survey.features[3 + 2 * pair] = feature(_OVERVIEW, (2 * pair + 1, second))


@inlined
def _note_general(rules: Struct, position: Struct, survey: Struct) -> None:
    """The rules, and some counts over the whole board."""
    side, empty = position.side, rules.board & ~position.occupied
    mine, theirs, violets = position.zones[side], position.zones[1 - side], position.kinds[VIOLET]
    pool = 0
    for colour in range(COLOURS):
        pool += position.pool[colour]
    is_large, king = count(rules.board) > _AREA_OF_6X6, rules.king_distance
    survey.features[0] = feature(_OUTPUT, (is_large, king, pool > 0, rules.lose_at > 0))
    first, refills, own = rules.promotes_first, rules.refills_pool, rules.own_captures
    moves, obeys = rules.influence_moves, rules.influence_obeys
    survey.features[1] = feature(_RULES, (is_large, king, first, refills, own, moves, obeys))
    margin, placeable, close = (
        load(survey.margin, 0),
        empty * (pool > 0),
        survey.close & rules.board,
    )
    in_danger = position.kinds[INFLUENCE + side] & survey.takes[1]
    _note(survey, 0, max(lives(rules, position, side), 0), max(lives(rules, position, 1 - side), 0))
    _note(survey, 1, count(mine), count(theirs))
    _note(survey, 2, count(mine & placeable), count(theirs & placeable))
    _note(survey, 3, count(survey.reach[0] & empty), count(survey.reach[1] & empty))
    _note(survey, 4, count(fighters(position, side)), count(fighters(position, 1 - side)))
    _note(survey, 5, count(above(margin, 1)), count(below(margin, -1)))
    _note(survey, 6, count(above(margin, 3)), count(below(margin, -3)))
    _note(survey, 7, count(mine & violets), count(theirs & violets))
    _note(
        survey, 8, count(survey.swing[0] & close & ~mine), count(survey.swing[1] & close & ~theirs)
    )
    _note(survey, 9, pool, position.pool[VIOLET] + 9 * (pool & 1))
    _note(survey, 10, count(rules.board & ~mine & ~theirs), count(in_danger))
