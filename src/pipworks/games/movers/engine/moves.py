"""Listing one move for each distinct result, by moving whole sets of hexagons at a time."""

from pipworks.core.compiled.jit import Struct, inlined, kernel
from pipworks.core.compiled.machine import lowest, without_lowest
from pipworks.games.movers.engine.rules import neighbour, pieces_on
from pipworks.games.movers.engine.state import (
    BIG,
    BREAKS,
    FIRST_SLOT,
    HIGH,
    LOW,
    MARKS,
    NOTCH,
    PAIR,
    PASS,
    STAYS,
)

_ENDINGS = 2  # Of a Builder's three layers. The other two take turns holding a play under way.


@inlined
def only(place: int) -> int:
    return 1 << min(place, NOTCH)


@inlined
def island(rules: Struct, position: Struct, places: int) -> int:
    """These places, and all that bridges join to them."""
    edge = places & position.bridged
    while edge:
        hexagon = lowest(edge)
        found = rules.beyond[hexagon, position.bridges[hexagon] & 63] & ~places
        places, edge = places | found, without_lowest(edge) | found
    return places


@inlined
def step(rules: Struct, position: Struct, slot: int, places: int, cost: int, walled: bool) -> int:
    """Where a piece lands from any of these places, by paying this cost."""
    landed = 0
    while places:
        place, places = lowest(places), without_lowest(places)
        place += slot * (place == NOTCH)
        sides = rules.exits[cost, place] & (~position.walls[place] if walled else -1)
        landed |= rules.beyond[place, sides & 63]
    return landed


@inlined
def _gap(rules: Struct, hexagon: int, side: int) -> int:
    return (
        hexagon << 14 | side << 20
        if side < 3
        else neighbour(rules, hexagon, side) << 14 | side - 3 << 20
    )


@inlined
def _add_once(out: Struct, move: int) -> None:
    for index in range(out.size):
        if out.moves[index] == move:
            return
    out.moves[out.size] = move
    out.size += 1


@inlined
def _add(out: Struct, slot: int, origin: int, ends: int, effects: int) -> None:
    """A play that ends where it began may have the same result as another piece's."""
    if ends & only(origin):
        _add_once(out, STAYS | effects)
    ends, size = ends & ~only(origin), out.size
    while ends:
        out.moves[size] = slot | lowest(ends) << 4 | effects
        size, ends = size + 1, without_lowest(ends)
    out.size = size


@inlined
def _free_sides(rules: Struct, position: Struct, place: int, cost: int) -> int:
    """The sides that a cost pays for, and where a marker may be left."""
    taken = position.bridges[place] | position.walls[place]
    return int(rules.exits[cost, place] & rules.open[place] & ~taken)


@inlined
def _note_marks(
    rules: Struct, position: Struct, out: Struct, used: int, places: int, cost: int
) -> int:
    """Add to `out.marks` for a last crossing from these places. `used` are its entries in use."""
    left = places & ~(1 << NOTCH)
    while left:
        hexagon, left = lowest(left), without_lowest(left)
        sides = _free_sides(rules, position, hexagon, cost)
        if sides:
            out.marks[hexagon] = sides | (out.marks[hexagon] if used >> hexagon & 1 else 0)
            used |= 1 << hexagon
    return used


@inlined
def _add_bridging(rules: Struct, position: Struct, out: Struct, slot: int, marking: int) -> None:
    left = marking
    while left:
        hexagon, left = lowest(left), without_lowest(left)
        sides = out.marks[hexagon] & 63
        while sides:
            side, sides = lowest(sides), without_lowest(sides)
            across = neighbour(rules, hexagon, side)
            both_ways = marking >> across & out.marks[across] >> (side + 3) % 6 & 1
            if side < 3 or not both_ways:  # Such a gap comes up from each end, and is added once.
                ends = island(rules, position, 1 << across | both_ways << hexagon)
                _add(out, slot, position.places[slot], ends, MARKS | _gap(rules, hexagon, side))


@inlined
def _add_mover_plays(rules: Struct, position: Struct, out: Struct, slot: int) -> None:
    roll, origin = position.roll, position.places[slot]
    start, high, low = island(rules, position, only(origin)), HIGH[roll], LOW[roll]
    early, anywhere = rules.home_on_entry << rules.centre, rules.builds_anywhere
    ends = marking = 0
    if BIG[roll]:
        here = start
        for taken in range(1, BIG[roll] + 1):
            if anywhere and (taken == BIG[roll] or not rules.exact_doubles):
                marking = _note_marks(rules, position, out, marking, here, high)
            here = island(rules, position, step(rules, position, slot, here & ~early, high, True))
            ends |= here & early if rules.exact_doubles else here
        ends |= here
    else:
        for first, second in ((high, low), (low, high)):
            halfway = island(rules, position, step(rules, position, slot, start, first, True))
            ends |= halfway & early | step(rules, position, slot, halfway & ~early, second, True)
            marking = _note_marks(rules, position, out, marking, halfway * anywhere, second)
        for cost in (high + low, PAIR + roll):
            ends |= step(rules, position, slot, start, cost, True)
        ends = island(rules, position, ends)
        marking = _note_marks(rules, position, out, marking, start * anywhere, high + low)
        marking = _note_marks(rules, position, out, marking, start, PAIR + roll)
    _add_bridging(rules, position, out, slot, marking)
    _add(out, slot, origin, ends, 0)


@inlined
def _note(out: Struct, layer: int, used: int, captured: int, places: int) -> int:
    """A layer has a set of places for each set of pieces captured. `used` says which are in use."""
    out.layers[layer, captured] = places | (
        out.layers[layer, captured] if used >> captured & 1 else 0
    )
    return used | (places != 0) << captured


@inlined
def _advance(
    rules: Struct,
    position: Struct,
    out: Struct,
    piece: tuple[int, int],
    cost: int,
    source: tuple[int, int],
    goal: tuple[int, int],
) -> int:
    """Take one step from a layer into another, each given with the entries that it has in use."""
    (slot, prey), (layer, left), (goal_layer, used) = piece, source, goal
    while left:
        captured, left = lowest(left), without_lowest(left)
        landed = step(rules, position, slot, out.layers[layer, captured], cost, False)
        landed &= ~rules.barred
        kept = 0 if rules.captures_on_landing else captured
        if landed & ~prey:
            used = _note(out, goal_layer, used, kept, landed & ~prey)
        landed &= prey
        while landed:
            hexagon, landed = lowest(landed), without_lowest(landed)
            victims = pieces_on(position, position.seat - 1, hexagon)
            used = _note(out, goal_layer, used, kept | victims, 1 << hexagon)
    return used


@kernel
def _add_walling(
    rules: Struct, position: Struct, out: Struct, slot: int, cost: int, source: tuple[int, int]
) -> None:
    """The plays that leave a wall with one last step from a layer."""
    layer, left = source
    while left:
        captured, left = lowest(left), without_lowest(left)
        places = out.layers[layer, captured] & ~(1 << NOTCH)
        while places:
            hexagon, places = lowest(places), without_lowest(places)
            sides = _free_sides(rules, position, hexagon, cost)
            while sides:
                side, sides = lowest(sides), without_lowest(sides)
                end = neighbour(rules, hexagon, side)
                victims = pieces_on(position, position.seat - 1, end)
                victims |= 0 if rules.captures_on_landing else captured
                way = STAYS if end == position.places[slot] else slot | end << 4
                _add_once(out, way | victims << 10 | MARKS | _gap(rules, hexagon, side))


@inlined
def _add_builder_plays(rules: Struct, position: Struct, out: Struct, slot: int, prey: int) -> None:
    roll, origin, piece = position.roll, position.places[slot], (slot, prey)
    high, low, finished = HIGH[roll], LOW[roll], 0
    start = (0, _note(out, 0, 0, 0, only(origin)))
    if BIG[roll]:
        here = start
        for taken in range(1, BIG[roll] + 1):
            if taken == BIG[roll] or not rules.exact_doubles:
                finished = _advance(rules, position, out, piece, high, here, (_ENDINGS, finished))
                if rules.builds_anywhere:
                    _add_walling(rules, position, out, slot, high, here)
            here = (taken & 1, _advance(rules, position, out, piece, high, here, (taken & 1, 0)))
    else:
        for first, second in ((high, low), (low, high)):
            halfway = (1, _advance(rules, position, out, piece, first, start, (1, 0)))
            finished = _advance(rules, position, out, piece, second, halfway, (_ENDINGS, finished))
            if rules.builds_anywhere:
                _add_walling(rules, position, out, slot, second, halfway)
        for cost in (high + low, PAIR + roll):
            finished = _advance(rules, position, out, piece, cost, start, (_ENDINGS, finished))
            if (rules.builds_anywhere or cost >= PAIR) and _free_sides(
                rules, position, origin, cost
            ):
                _add_walling(rules, position, out, slot, cost, start)
    while finished:
        captured, finished = lowest(finished), without_lowest(finished)
        _add(out, slot, origin, out.layers[_ENDINGS, captured], captured << 10)


@kernel
def list_moves(rules: Struct, position: Struct, out: Struct) -> int:
    """Fill `out.moves` for a position with its roll, and return how many there are."""
    seat, prey, out.size = position.seat, 0, 0
    is_builder = seat & 1
    for piece in range(4 * is_builder):
        prey |= only(position.places[FIRST_SLOT[seat - 1] + piece])
    prey &= ~(1 << rules.centre)
    for slot in range(FIRST_SLOT[seat], FIRST_SLOT[seat] + (2 if is_builder else 4)):
        origin = position.places[slot]
        if origin == rules.centre and not is_builder:
            continue
        if is_builder:
            _add_builder_plays(rules, position, out, slot, prey)
        else:
            _add_mover_plays(rules, position, out, slot)
        sides = position.bridges[origin] if is_builder else position.walls[origin]
        breakable = sides & rules.breakable[position.roll, origin] & 63
        while breakable:
            _add_once(out, STAYS | BREAKS | _gap(rules, origin, lowest(breakable)))
            breakable = without_lowest(breakable)
    out.must_pass = out.size == 0  # A play that ends where it began may have a pass's code.
    if out.must_pass:
        _add_once(out, PASS)
    return int(out.size)
