"""The chance that the team to play wins, before its roll.

Each table below is a grid of situations, and `tools/training/movers.py` learns a row for each. A
*role* is whether a Builder is to play, and whether the piece in question is the other team's.
"""

import itertools
import math

from pipworks.core.compiled.jit import Array, Struct, inlined, kernel, struct
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.core.compiled.network import FIRST_FEATURE, forward
from pipworks.games.movers.engine.board_tables import GRADES, RINGS
from pipworks.games.movers.engine.moves import island, only
from pipworks.games.movers.engine.rules import DARK_MOVER, LIGHT_MOVER, is_light, pieces_on
from pipworks.games.movers.engine.state import FIRST_SLOT, NOTCH, PLACES, PLAIN_ROLLS

ODDS = 10  # Steps on the scale of `_odds`.
RISK = (4, GRADES, ODDS, 6)  # role, turns home, chance of being hit, turns that would cost
FINISH = (4, 4, ODDS, 3, 4)  # role, pieces home, chance to come home, walls in the way, island size
PROSPECT = (4, GRADES, 8)  # role, turns home, gain over the best bridges a step away
HUNTER = (4, RINGS, 5, 4)  # role, a Builder's ring, its prey on the board, and at home
TEAM = (4, 4, ODDS, ODDS)  # role, pieces home, chance that any comes home, that any is hit
RACE = (2, 41, 4, 4)  # whether a Builder is to play, lead in turns, each team's pieces home
STANDING = (4, 4, PLACES)  # on the standard board: seat to play, a piece's seat, its place
MARKER = (4, 2, 19 * 3)  # on the standard board: seat to play, bridge or wall, gap
GRIDS = (RISK, FINISH, PROSPECT, HUNTER, TEAM, RACE, STANDING, MARKER)
_RISK, _FINISH, _PROSPECT, _HUNTER, _TEAM, _RACE, _STANDING, _MARKER, FEATURES = (
    itertools.accumulate(map(math.prod, GRIDS), initial=FIRST_FEATURE)
)
MOST_FEATURES = 8 * 3 + 4 + 2 + 1 + 12 + 36

SURVEY = struct(features=("i4", MOST_FEATURES), size="i8", prior="f8")
_LEAD_WORTH = 0.5
_PLAIN = (1 << PLAIN_ROLLS) - 1


@inlined
def _odds(rolls: int) -> int:
    """The chance of one of these rolls, on a scale that is finer for small chances."""
    ways = 12 * count(rolls & _PLAIN) + count(rolls & ~_PLAIN)
    return min(int(math.sqrt(ways * 0.6) + 0.3), ODDS - 1)


@inlined
def _note(survey: Struct, feature: int) -> None:
    survey.features[survey.size] = feature
    survey.size += 1


@inlined
def _nearest(tables: Struct, place: int, hexagons: int) -> tuple[int, int]:
    """Of a place and some hexagons, the nearest to home, and the rolls that get home from any."""
    homes = 0
    while hexagons:
        hexagon, hexagons = lowest(hexagons), without_lowest(hexagons)
        place = hexagon if tables.turns[hexagon] < tables.turns[place] else place
        homes |= tables.homes[hexagon]
    return place, homes


@inlined
def _walls_in_the_way(rules: Struct, tables: Struct, position: Struct, place: int) -> int:
    behind, walls = rules.beyond[place, position.walls[place] & 63], 0
    while behind:
        walls += tables.turns[lowest(behind)] < tables.turns[place]
        behind = without_lowest(behind)
    return min(walls, 2)


@kernel
def _survey_mover(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, mover: int, blind: bool
) -> float:
    """Note one Mover and the Builder that hunts it, and return the turns that it needs."""
    role = (position.seat & 1) * 2 + (is_light(mover) != is_light(position.seat))
    home, hunters = count(pieces_on(position, mover, rules.centre)), FIRST_SLOT[mover + 1]
    total, any_homes, any_hits, abroad = 0.0, 0, 0, 0
    for slot in range(FIRST_SLOT[mover], FIRST_SLOT[mover] + 4):
        place = position.places[slot] & 127
        if place == rules.centre:
            continue
        joined = island(rules, position, only(place)) & ~(1 << NOTCH)
        best, homes = _nearest(tables, place, joined)
        beside = rules.beyond[place, ~position.walls[place] & 63] & position.bridged & ~joined
        gain = (
            tables.grade[best]
            - tables.grade[_nearest(tables, best, island(rules, position, beside))[0]]
        )
        hits = 0
        if place < NOTCH and not blind:
            hits = (
                tables.hits[position.places[hunters], place]
                | tables.hits[position.places[hunters + 1], place]
            )
        homes, grade = homes | tables.homes[place], tables.grade[best]
        loss = max(0, min(5, int(1.5 * (tables.turns[NOTCH + slot] - tables.turns[best]))))
        walls, span = _walls_in_the_way(rules, tables, position, place), min(count(joined) >> 1, 3)
        _note(survey, _RISK + ((role * GRADES + grade) * ODDS + _odds(hits)) * 6 + loss)
        _note(survey, _FINISH + (((role * 4 + home) * ODDS + _odds(homes)) * 3 + walls) * 4 + span)
        _note(survey, _PROSPECT + (role * GRADES + grade) * 8 + (min(gain, 6) + 1 if beside else 0))
        total, abroad = total + tables.turns[best], abroad + (place < NOTCH)
        any_homes, any_hits = any_homes | homes, any_hits | hits
    _note(survey, _TEAM + ((role * 4 + home) * ODDS + _odds(any_homes)) * ODDS + _odds(any_hits))
    for slot in range(hunters, hunters + 2):
        _note(
            survey,
            _HUNTER + ((role * RINGS + tables.ring[position.places[slot]]) * 5 + abroad) * 4 + home,
        )
    return total


@inlined
def _survey_standard_board(position: Struct, survey: Struct) -> None:
    for seat in range(4):
        for slot in range(FIRST_SLOT[seat], FIRST_SLOT[seat] + (2 if seat & 1 else 4)):
            _note(survey, _STANDING + (position.seat * 4 + seat) * PLACES + position.places[slot])
    for kind, markers in ((0, position.bridges), (1, position.walls)):
        gaps = 0
        for hexagon in range(19):
            gaps |= (markers[hexagon] & 7) << 3 * hexagon
        while gaps:
            _note(survey, _MARKER + (position.seat * 2 + kind) * MARKER[2] + lowest(gaps))
            gaps = without_lowest(gaps)


@kernel
def evaluate(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, weights: Array, blind: bool
) -> float:
    """From -1 to 1, for an unfinished game. A blind look sees no piece in danger."""
    own = LIGHT_MOVER if is_light(position.seat) else DARK_MOVER
    survey.size = 0
    needed = _survey_mover(rules, tables, position, survey, own, blind)
    theirs = _survey_mover(rules, tables, position, survey, own ^ 2, blind)
    homes = count(pieces_on(position, own, rules.centre)) * 4 + count(
        pieces_on(position, own ^ 2, rules.centre)
    )
    # The network corrects this plain reading of the race, which holds on any board.
    survey.prior = _LEAD_WORTH * (theirs - needed) / math.sqrt(needed + theirs)
    lead = max(0, min(RACE[1] - 1, int(survey.prior * 12 + RACE[1] / 2)))
    _note(survey, _RACE + ((position.seat & 1) * RACE[1] + lead) * 16 + homes)
    if tables.is_standard:
        _survey_standard_board(position, survey)
    return math.tanh(survey.prior + forward(weights, survey.features, survey.size))
