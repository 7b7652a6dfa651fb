"""What a move does, and who controls what, on bitboards."""

from pipworks.core.compiled.jit import Struct, inlined, kernel, wide
from pipworks.core.compiled.machine import (
    above,
    below,
    count,
    highest,
    load,
    lowest,
    minus,
    plus,
    store,
    without_lowest,
)
from pipworks.core.contracts.lab import DARK_WON, DRAWN, GOING, LIGHT_WON
from pipworks.games.hue.engine.state import (
    BLUE,
    COLOURS,
    GREEN,
    INDIGO,
    INFLUENCE,
    PASS,
    PLACES,
    PROMOTES,
    VIOLET,
    YELLOW,
)

_TOP_BIT = -(2**63)


@inlined
def kind_on(position: Struct, square: int) -> int:
    return wide(position.cells[square] >> 3 & 15)


@inlined
def pips_on(position: Struct, square: int) -> int:
    return wide(position.cells[square] & 7)


@inlined
def influence(position: Struct) -> int:
    return int(position.kinds[INFLUENCE] | position.kinds[INFLUENCE + 1])


@inlined
def controlled(position: Struct, side: int) -> int:
    """The dice that are on a side: its influence dice, and the coloured ones that it controls."""
    coloured = position.occupied & ~influence(position)
    return int(position.zones[side] & coloured | position.kinds[INFLUENCE + side])


@inlined
def movable(rules: Struct, position: Struct) -> int:
    """The dice that obey the side to move."""
    by_majority = position.zones[position.side] & position.occupied
    return int(by_majority if rules.influence_obeys else controlled(position, position.side))


@inlined
def lives(rules: Struct, position: Struct, side: int) -> int:
    """How many more of a side's influence dice must go for it to lose."""
    return int(count(position.kinds[INFLUENCE + side]) - rules.lose_at)


@inlined
def ending(rules: Struct, position: Struct) -> int:
    if lives(rules, position, 0) <= 0:
        return DARK_WON if lives(rules, position, 1) > 0 else DRAWN
    if lives(rules, position, 1) <= 0:
        return LIGHT_WON
    return DRAWN if position.quiet >= rules.quiet_limit else GOING


@inlined
def _slide(rules: Struct, square: int, first: int, occupied: int) -> int:
    """Four rays, each cut behind its nearest die, or else by a corner's empty ray."""
    reached = 0
    for way in range(first, first + 2):
        up, down = rules.rays[square, way], rules.rays[square, way + 2]
        reached |= up & ~rules.rays[lowest(up & occupied | _TOP_BIT), way]
        reached |= down & ~rules.rays[highest(down & occupied | 1), way + 2]
    return reached


@inlined
def reach(rules: Struct, kind: int, square: int, occupied: int) -> int:
    """The squares that a die could move to, if it could capture whatever stands there."""
    if BLUE <= kind <= INDIGO:
        return _slide(rules, square, (kind - BLUE) * 4, occupied)
    return int(rules.around[square] if kind == YELLOW else rules.straight[square])


@inlined
def beaten_by(position: Struct, attack: int) -> int:
    """The squares that are empty, or hold a die that this attack removes."""
    return int(below(load(position.defences, 0), attack + 1))


@inlined
def blasted(rules: Struct, position: Struct, square: int) -> int:
    hit = (
        rules.straight[square] & position.occupied & beaten_by(position, pips_on(position, square))
    )
    return int(hit if rules.own_captures else hit & ~controlled(position, position.side))


@inlined
def _toggle(
    rules: Struct, position: Struct, square: int, kind: int, pips: int, adding: bool
) -> None:
    position.kinds[kind] ^= 1 << square
    position.occupied ^= 1 << square
    position.key ^= rules.keys[square, kind * 8 + pips]
    position.cells[square] = kind * 8 + pips if adding else 0
    position.defences[square] = pips + (kind == GREEN) if adding else 0
    if kind >= INFLUENCE:
        balance, sphere = load(position.balance, 0), load(rules.spheres, square * 8 + pips)
        is_gain = adding == (kind == INFLUENCE)
        store(position.balance, 0, plus(balance, sphere) if is_gain else minus(balance, sphere))


@inlined
def _remove(rules: Struct, position: Struct, square: int) -> bool:
    """Take a die out of play, and say whether it cast a sphere."""
    kind = kind_on(position, square)
    _toggle(rules, position, square, kind, pips_on(position, square), False)
    if rules.refills_pool and kind < COLOURS:
        position.pool[kind] += 1
    return kind >= VIOLET


@kernel
def play(rules: Struct, position: Struct, move: int) -> None:
    origin, target, promotes = move & 63, move >> 6 & 63, move & PROMOTES != 0
    spheres_changed, is_quiet = False, move == PASS
    if move & PLACES:
        if not is_quiet:
            position.pool[origin] -= 1
            _toggle(rules, position, target, origin, 1, True)
            spheres_changed = origin == VIOLET
    elif origin == target and not promotes:
        doomed = blasted(rules, position, origin) | 1 << origin
        while doomed:
            spheres_changed |= _remove(rules, position, lowest(doomed))
            doomed = without_lowest(doomed)
    else:
        kind, pips = kind_on(position, origin), pips_on(position, origin)
        _toggle(rules, position, origin, kind, pips, False)
        spheres_changed, is_quiet = kind >= VIOLET, not promotes
        if position.cells[target]:
            spheres_changed |= _remove(rules, position, target)
            is_quiet = False
        _toggle(rules, position, target, kind, pips + promotes, True)
    position.quiet = position.quiet + 1 if is_quiet else 0
    position.side ^= 1
    if spheres_changed:
        recount(rules, position)


@inlined
def _count_with(rules: Struct, position: Struct, light: int, dark: int) -> tuple[int, int]:
    """Set the margin and zones for these owners of violets, and return the next count of them."""
    margin = load(position.balance, 0)
    while light:
        square = lowest(light)
        margin = plus(margin, load(rules.spheres, square * 8 + pips_on(position, square)))
        light = without_lowest(light)
    while dark:
        square = lowest(dark)
        margin = minus(margin, load(rules.spheres, square * 8 + pips_on(position, square)))
        dark = without_lowest(dark)
    store(position.margin, 0, margin)
    ahead, behind = above(margin, 0), below(margin, 0)
    position.zones[0], position.zones[1] = ahead, behind
    return ahead & position.kinds[VIOLET], behind & position.kinds[VIOLET]


@kernel
def recount(rules: Struct, position: Struct) -> None:
    """H4. A loop is found as in Brent's method: by comparing with a count kept ever longer."""
    light = dark = kept_light = kept_dark = 0
    always_light = always_dark = steps = 0
    patience = 2
    while True:
        next_light, next_dark = _count_with(rules, position, light, dark)
        if next_light == light and next_dark == dark:
            return
        light, dark = next_light, next_dark
        if light == kept_light and dark == kept_dark:
            break
        always_light, always_dark, steps = always_light & light, always_dark & dark, steps + 1
        if steps == patience:
            kept_light, kept_dark, always_light, always_dark = light, dark, light, dark
            steps, patience = 0, patience * 2
    _count_with(rules, position, always_light, always_dark)
    position.zones[0] = position.zones[0] & ~position.kinds[VIOLET] | always_light
    position.zones[1] = position.zones[1] & ~position.kinds[VIOLET] | always_dark


@kernel
def fill_in(rules: Struct, position: Struct) -> None:
    """Complete a position that `state.pack` made."""
    for square in range(64):
        if position.cells[square]:
            _toggle(
                rules, position, square, kind_on(position, square), pips_on(position, square), True
            )
    recount(rules, position)
