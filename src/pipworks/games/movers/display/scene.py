"""A position as the page shows it. A server draws one for every move, so its parts are kept."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import groupby

from pipworks.core.contracts.display import Arrangement, Choice, Scene, Spot, Sprite
from pipworks.core.game import PASS, Move
from pipworks.core.language import joined, tr, tr_as
from pipworks.core.text import listed
from pipworks.games.movers.display.explanations import tolls, tolls_in_words
from pipworks.games.movers.display.layout import PITCH, ROW, Layout, Point
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import gap_key
from pipworks.games.movers.rules.moves import MoversMove, Outcome
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import (
    BUILDERS,
    PIECES,
    SLOTS,
    broken_by,
    marker_of,
)
from pipworks.games.movers.rules.terrain import Crossing, Terrain

# For one to four pieces or stacks in a hexagon: their scale, and where each stands.
_ARRANGEMENTS = (
    (1.0, [(0, -1)]),
    (0.7, [(-11, -13), (11, 11)]),
    (0.62, [(0, -16), (-15, 10), (15, 10)]),
    (0.6, [(-15, -13), (15, -13), (-15, 15), (15, 15)]),
)
_STACK_RISE = 2.5
_NOTCH_SPOT = 80
_MOST_KEPT = 4096
_HOME = [tr("{pieces}/4 home", pieces=pieces) for pieces in range(5)]
_PASS = tr_as("verb", "Pass")


def standing(position: MoversPosition, seat: str) -> str:
    places = [position.places[slot] for slot in SLOTS[seat]]
    return "" if seat in BUILDERS else _HOME[places.count(position.game.terrain.centre)]


def arrangement(position: MoversPosition, flipped: bool) -> Arrangement:
    game, crowds = position.game, position.crowds()
    layout = Layout(game.board.radius, flipped)
    markers = [
        _marker(layout, marker, gap)
        for marker, gaps in (("bridge", position.bridges), ("wall", position.walls))
        for gap in sorted(gaps)
    ]
    pieces = [s for place, crowd in crowds.items() for s in _crowd(layout, place, *crowd)]
    sprites = [*markers, *sorted(pieces, key=lambda sprite: sprite.key), *_roll(position, layout)]
    return Arrangement(sprites, _centres(game, layout))


@lru_cache(maxsize=64)
def _centres(game: Movers, layout: Layout) -> dict[str, Point]:
    places = [*game.terrain.shape.hexagons, *game.board.starts]
    return {place: layout.centre_of(place) for place in places}


@cache
def _marker(layout: Layout, marker: str, gap: str) -> Sprite:
    return Sprite(gap_key(gap), marker, *layout.between(gap), angle=layout.angle_across(gap))


def scene(position: MoversPosition) -> Scene:
    arranged, crowds = arrangement(position, flipped=False), position.crowds()
    markers = defaultdict[str, list[tuple[str, str]]](list)
    for marker, gaps in (("bridge", position.bridges), ("wall", position.walls)):
        for gap in sorted(gaps):
            for place in gap.split(":"):
                markers[place].append((gap, marker))
    spots = [
        _spot(
            position.game, place, (*crowd,), position.seat if crowd else "", *markers.get(place, ())
        )
        for place in arranged.centres
        for crowd in [crowds.get(place, ())]
    ]
    choices = [_choice(position, text, outcome) for text, outcome in position.plays.items()]
    # Of the ways to one hexagon the first is the usual one, so it is that which captures most.
    choices.sort(key=lambda each: -len(each.removes))
    prompt = _prompt(position.roll) if position.roll else ""
    return Scene(arranged.sprites, spots, choices, prompt, shows_every_target=True)


@cache
def _prompt(roll: Roll) -> str:
    return tr("The roll is {roll}. Pick a piece.", roll=roll.in_words())


def _roll(position: MoversPosition, layout: Layout) -> list[Sprite]:
    roll, scale = position.roll, layout.corner_scale
    if roll is None:
        return []
    dice = [(f"rolled-{roll.high}", 43 * scale), (f"rolled-{roll.low}", 103 * scale)]
    dice += [(f"big-{roll.big}", layout.width - 48 * scale)] if roll.big else []
    return [Sprite(f"roll-{n}", symbol, x, 45 * scale, scale) for n, (symbol, x) in enumerate(dice)]


@lru_cache(maxsize=_MOST_KEPT)
def _crowd(layout: Layout, place: str, *slots: int) -> list[Sprite]:
    """More than four pieces would be too small to read, so each seat's are then stacked."""
    stacks = [[slot] for slot in slots]
    if len(slots) > len(_ARRANGEMENTS):
        stacks = [list(own) for _, own in groupby(slots, key=lambda slot: PIECES[slot].seat)]
    (x, y), (scale, offsets) = layout.centre_of(place), _ARRANGEMENTS[len(stacks) - 1]
    sprites = []
    for stack, (across, down) in zip(stacks, offsets, strict=True):
        for height, slot in enumerate(stack):
            piece, is_cap = PIECES[slot], height > 0 and slot == stack[-1]
            symbol = f"stack-{piece.seat}{len(stack)}" if is_cap else f"piece-{piece}"
            at = (x + across, y + down - _STACK_RISE * height)
            sprites.append(Sprite(str(piece), symbol, *at, scale))
    return sprites


@lru_cache(maxsize=_MOST_KEPT)
def _spot(
    game: Movers, place: str, slots: tuple[int, ...], seat: str, *markers: tuple[str, str]
) -> Spot:
    """`markers` are the gaps beside it that have one, each with its kind."""
    terrain, (x, y) = game.terrain, Layout(game.board.radius, False).centre_of(place)
    own = [str(PIECES[slot]) for slot in slots if slot in SLOTS[seat]]
    about = (_ways(terrain, place, *markers), own[-1] if own else "")
    if place in terrain.shape.notches:
        return Spot(
            place, x, y, _NOTCH_SPOT, _NOTCH_SPOT, "round", _label("", False, *slots), *about
        )
    return Spot(
        place, x, y, PITCH, ROW, "hexagon", _label(place, place == terrain.centre, *slots), *about
    )


@lru_cache(maxsize=_MOST_KEPT)
def _label(hexagon: str, is_home: bool, *slots: int) -> str:
    """Of a notch, if no hexagon is named."""
    pieces = listed([PIECES[slot].name for slot in slots] or [tr("empty")])
    if not hexagon:
        return tr("Notch: {pieces}", pieces=pieces)
    return (
        tr("{hexagon} (home), {pieces}", hexagon=hexagon, pieces=pieces)
        if is_home
        else joined([hexagon, pieces], ", ")
    )


@lru_cache(maxsize=_MOST_KEPT)
def _ways(terrain: Terrain, place: str, *markers: tuple[str, str]) -> str:
    marker_in = dict(markers)
    ways = [_way(each, marker_in.get(each.gap)) for each in terrain.crossings[place].values()]
    return tr("Steps: {ways}.", ways=joined(ways, ", "))


@lru_cache(maxsize=_MOST_KEPT)
def _way(crossing: Crossing, marker: str | None) -> str:
    steps, hexagon = [cost for cost in crossing.costs if isinstance(cost, int)], crossing.target
    numbers = listed(steps, "or") if steps else tr_as("no number", "none")
    if marker == "bridge":
        return tr("{numbers} to {hexagon} (bridge)", numbers=numbers, hexagon=hexagon)
    return (
        tr("{numbers} to {hexagon} (wall)", numbers=numbers, hexagon=hexagon)
        if marker
        else tr("{numbers} to {hexagon}", numbers=numbers, hexagon=hexagon)
    )


def choice(position: MoversPosition, move: Move) -> Choice:
    return _choice(position, str(move), position.outcome(move))


def _choice(position: MoversPosition, text: str, outcome: Outcome) -> Choice:
    if text == PASS:
        return Choice(text, [], _PASS)
    move, (moved, marked, broken, raided) = MoversMove(text), outcome
    own = SLOTS[position.seat]
    origin = position.place_of(own[move.piece - 1])
    path = [origin, *(hexagon for _, hexagon in move.links)]
    if broken:
        label = _breaking(broken_by(position.seat), path[1])
        return Choice(text, [origin], label, removes=[gap_key(broken)])
    shares_its_hexagon = sum(position.place_of(slot) == origin for slot in own) > 1
    label = _moving(move.piece if shares_its_hexagon else None, bool(moved))
    if marked:  # Where any play may build, other paths may mark other gaps.
        gap = marked.replace(":", "–") if position.game.path_rules.builds_anywhere else ""
        label = _marking(label, marker_of(position.seat), gap)
    paid = tolls(position, move)
    steps = [origin, moved[1]] if moved else [origin]
    note = tolls_in_words(position, paid)
    moving = [str(PIECES[slot]) for slot in [own[move.piece - 1], *position.captured(raided)]]
    return Choice(text, steps, label, note, path, paid, sorted(raided), moving[0], removes=moving)


@cache
def _breaking(marker: str, hexagon: str) -> str:
    return (
        tr("Break the bridge to {hexagon}", hexagon=hexagon)
        if marker == "bridge"
        else tr("Break the wall to {hexagon}", hexagon=hexagon)
    )


@cache
def _moving(piece: int | None, ends_elsewhere: bool) -> str:
    if ends_elsewhere:
        return tr("Move piece {piece}", piece=piece) if piece else tr_as("verb", "Move")
    return tr("Move piece {piece} out and back", piece=piece) if piece else tr("Move out and back")


@cache
def _marking(move: str, marker: str, gap: str) -> str:
    if marker == "bridge":
        return (
            tr("{move} and bridge {gap}", move=move, gap=gap)
            if gap
            else tr("{move} and leave a bridge", move=move)
        )
    return (
        tr("{move} and wall {gap}", move=move, gap=gap)
        if gap
        else tr("{move} and leave a wall", move=move)
    )
