"""The features of a position before its roll, as the team to play sees it.

Each grid is a table of situations, and `tools/training/movers.py` learns a row of weights for each.
Most begin with a *role*: whether a Builder is to play, and whether the piece is the other team's.
"""

import math

from pipworks.core.compiled.jit import Struct, inlined, kernel, struct
from pipworks.core.compiled.machine import count, lowest, without_lowest
from pipworks.core.compiled.network import Layout, feature
from pipworks.games.movers.engine.board_tables import GRADES, RINGS
from pipworks.games.movers.engine.moves import island, only
from pipworks.games.movers.engine.routes import MOST_HOPS, chart, route
from pipworks.games.movers.engine.rules import DARK_MOVER, LIGHT_MOVER, is_light, pieces_on
from pipworks.games.movers.engine.state import FIRST_SLOT, NOTCH, PLAIN_ROLLS

_ODDS, _LEADS = 12, 41  # Steps on the scale of `_odds`, and of the lead in the race.
_ROLE = (2, 2)

VALUE = Layout(width=64)
_OUTPUT = VALUE.grid((2, 3, 2, 3), "- 0 1 2 3")  # a Builder is to play, crossing, building, size
_RULES = VALUE.grid((3, 3, 2, 2, 2, 2, 2, 2), "- 0 1 2 3 4 5 6 7 17 67")  # as in `BOARD_TABLES`
# A Mover's piece: turns home, chance of being hit, turns that would cost
_RISK = VALUE.grid((*_ROLE, GRADES, _ODDS, 6), "012 01*2 1*3 0134 123")
# pieces home, chance to come home, its island's size
_FINISH = VALUE.grid((*_ROLE, 4, _ODDS, 4), "123 0123 134")
# hops, its ring, faces that bring it nearer, building
_ROUTE = VALUE.grid((*_ROLE, MOST_HOPS + 1, RINGS, 5, 2), "123 0124 1235 1245")
# turns home, gain over the best bridges a step away
_PROSPECT = VALUE.grid((*_ROLE, GRADES, 8), "13 123")
# A Builder: its ring, its prey on the board, and at home
_HUNTER = VALUE.grid((*_ROLE, RINGS, 5, 4), "012 1234")
# A team: pieces home, chance that any comes home, that any is hit
_TEAM = VALUE.grid((*_ROLE, 4, _ODDS, _ODDS), "0123 0124")
# a Builder is to play, lead in turns, each team's pieces home
_RACE = VALUE.grid((2, _LEADS, 4, 4), "01 023")
# Bridges, and walls, by each count's half
_MARKERS = VALUE.grid((2, 2, 12), "12 01*2")

# On the small board only, each for a crossing rule.
_HEXAGONS, _GAPS = 19, 19 * 3
# building, the seat to play, a piece's seat, and its hexagon or notch
_STANDING = VALUE.grid((3, 2, 4, 4, _HEXAGONS + 4), "0234 1234")
# building, the seat to play, bridge or wall, gap
_MARKER = VALUE.grid((3, 2, 4, 2, _GAPS), "0234 1234")
# a Mover piece's role and hexagon, and a marker on one of its sides
_BESIDE = VALUE.grid((3, *_ROLE, _HEXAGONS, 2, 6), "02345 12345")
# a Mover piece's role and hexagon, and where one of its hunters is
_CHASE = VALUE.grid((3, *_ROLE, _HEXAGONS, _HEXAGONS + 1), "0234 1234")

MOST_FEATURES = 2 + 8 * 4 + 4 + 2 + 1 + 2 + 12 + 36 + 8 * 5 + 8 * 2
SURVEY = struct(
    features=("i4", MOST_FEATURES),
    size="i8",
    prior="f8",
    within=("i8", MOST_HOPS),
    doors=("i1", 64),
)
_LEAD_WORTH = 0.5
_PLAIN = (1 << PLAIN_ROLLS) - 1


@inlined
def _odds(rolls: int) -> int:
    """The chance of one of these rolls, on a scale that is finer for small chances."""
    ways = 12 * count(rolls & _PLAIN) + count(rolls & ~_PLAIN)
    return min(int(math.sqrt(ways * 0.7) + 0.3), _ODDS - 1)


@inlined
def _note(survey: Struct, grid: tuple[int, ...], place: tuple[int, ...]) -> None:
    survey.features[survey.size] = feature(grid, place)
    survey.size += 1


@inlined
def _nearest(tables: Struct, place: int, hexagons: int) -> int:
    """Of a place and some hexagons, the nearest to home."""
    while hexagons:
        hexagon, hexagons = lowest(hexagons), without_lowest(hexagons)
        place = hexagon if tables.turns[hexagon] < tables.turns[place] else place
    return place


@inlined
def _note_surroundings(
    tables: Struct, position: Struct, survey: Struct, theirs: bool, place: int, hunters: int
) -> None:
    crossing, building = tables.options[1], position.seat & 1
    sides = position.bridges[place] & 63 | (position.walls[place] & 63) << 6
    while sides:  # The marker's kind and its side count as one axis, of twelve.
        _note(survey, _BESIDE, (crossing, building, theirs, place, 0, lowest(sides)))
        sides = without_lowest(sides)
    for slot in range(hunters, hunters + 2):
        hunter = min(position.places[slot], _HEXAGONS)
        _note(survey, _CHASE, (crossing, building, theirs, place, hunter))


@kernel
def _survey_mover(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, mover: int, blind: bool
) -> float:
    """Note one Mover and the Builder that hunts it, and return the turns that it needs."""
    building, theirs = position.seat & 1, is_light(mover) != is_light(position.seat)
    home, hunters = count(pieces_on(position, mover, rules.centre)), FIRST_SLOT[mover + 1]
    total, any_homes, any_hits, abroad = 0.0, 0, 0, 0
    for slot in range(FIRST_SLOT[mover], FIRST_SLOT[mover] + 4):
        place = position.places[slot] & 127
        if place == rules.centre:
            continue
        joined, hits = island(rules, position, only(place)), 0
        hops, faces, homes = route(rules, tables, position, survey, place, joined)
        best = _nearest(tables, place, joined & ~(1 << NOTCH))
        beside = rules.beyond[place, ~position.walls[place] & 63] & position.bridged & ~joined
        grade = tables.grade[best]
        gain = grade - tables.grade[_nearest(tables, best, island(rules, position, beside))]
        if place < NOTCH and not blind:
            for hunter in range(hunters, hunters + 2):
                hits |= tables.hits[position.places[hunter], place]
        if place < NOTCH and tables.is_small:
            _note_surroundings(tables, position, survey, theirs, place, hunters)
        loss = max(0, min(5, int(1.5 * (tables.turns[NOTCH + slot] - tables.turns[best]))))
        ring, ways = tables.ring[place], min(count(faces), 4)
        _note(survey, _RISK, (building, theirs, grade, _odds(hits), loss))
        _note(survey, _FINISH, (building, theirs, home, _odds(homes), min(count(joined) >> 1, 3)))
        _note(survey, _ROUTE, (building, theirs, hops, ring, ways, rules.builds_anywhere))
        _note(survey, _PROSPECT, (building, theirs, grade, min(gain, 6) + 1 if beside else 0))
        total, abroad = total + tables.turns[best], abroad + (place < NOTCH)
        any_homes, any_hits = any_homes | homes, any_hits | hits
    _note(survey, _TEAM, (building, theirs, home, _odds(any_homes), _odds(any_hits)))
    for slot in range(hunters, hunters + 2):
        _note(survey, _HUNTER, (building, theirs, tables.ring[position.places[slot]], abroad, home))
    return total


@inlined
def _survey_small_board(rules: Struct, tables: Struct, position: Struct, survey: Struct) -> None:
    crossing, anywhere, to_play = tables.options[1], rules.builds_anywhere, position.seat
    for seat in range(4):
        for piece in range(2 if seat & 1 else 4):
            place = position.places[FIRST_SLOT[seat] + piece]
            place = place if place < NOTCH else _HEXAGONS + piece
            _note(survey, _STANDING, (crossing, anywhere, to_play, seat, place))
    for kind, markers in ((0, position.bridges), (1, position.walls)):
        gaps = 0
        for hexagon in range(_HEXAGONS):
            gaps |= (markers[hexagon] & 7) << 3 * hexagon
        _note(survey, _MARKERS, (anywhere, kind, min(count(gaps) >> 1, 11)))
        while gaps:
            _note(survey, _MARKER, (crossing, anywhere, to_play, kind, lowest(gaps)))
            gaps = without_lowest(gaps)


@inlined
def _wanted(rules: Struct, position: Struct) -> int:
    """Where the Movers' pieces stand, or enter the board."""
    hexagons = 0
    for mover in (DARK_MOVER, LIGHT_MOVER):
        for slot in range(FIRST_SLOT[mover], FIRST_SLOT[mover] + 4):
            place = position.places[slot]
            hexagons |= 1 << place if place < NOTCH else rules.beyond[place, 63]
    return hexagons


@kernel
def list_features(
    rules: Struct, tables: Struct, position: Struct, survey: Struct, blind: bool
) -> None:
    """Fill in the survey of an unfinished game."""
    own, told = LIGHT_MOVER if is_light(position.seat) else DARK_MOVER, tables.options
    survey.size = 0
    _note(survey, _OUTPUT, (position.seat & 1, told[1], rules.builds_anywhere, told[0]))
    _note(survey, _RULES, (told[0], told[1], told[2], told[3], told[4], told[5], told[6], told[7]))
    chart(rules, tables, position, survey, _wanted(rules, position))
    needed = _survey_mover(rules, tables, position, survey, own, blind)
    theirs = _survey_mover(rules, tables, position, survey, own ^ 2, blind)
    # The network corrects this plain reading of the race, which holds on any board.
    survey.prior = _LEAD_WORTH * (theirs - needed) / math.sqrt(needed + theirs)
    lead = max(0, min(_LEADS - 1, int(survey.prior * 12 + _LEADS / 2)))
    home = count(pieces_on(position, own, rules.centre))
    their_home = count(pieces_on(position, own ^ 2, rules.centre))
    _note(survey, _RACE, (position.seat & 1, lead, home, their_home))
    if tables.is_small:
        _survey_small_board(rules, tables, position, survey)
