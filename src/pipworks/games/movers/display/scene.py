"""A position as the page shows it. A server draws one for every move, so its parts are kept."""

from collections import defaultdict
from functools import cache, lru_cache
from itertools import groupby

from pipworks.core.contracts.display import Arrangement, Choice, Scene, Spot, Sprite
from pipworks.core.game import PASS, Move
from pipworks.core.text import listed, sentence
from pipworks.games.movers.display.explanations import tolls, tolls_in_words
from pipworks.games.movers.display.layout import PITCH, ROW, Layout, Point
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.hex_grid import gap_key
from pipworks.games.movers.rules.moves import MoversMove, Outcome
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.seats import (
    BUILDERS,
    PIECES,
    SEAT_NAMES,
    SLOTS,
    broken_by,
    marker_of,
)
from pipworks.games.movers.rules.terrain import Crossing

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


def standing(position: MoversPosition, seat: str) -> str:
    places = [position.places[slot] for slot in SLOTS[seat]]
    return "" if seat in BUILDERS else f"{places.count(position.game.terrain.centre)}/4 home"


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
    for words, gaps in ((" (bridge)", position.bridges), (" (wall)", position.walls)):
        for gap in sorted(gaps):
            for place in gap.split(":"):
                markers[place].append((gap, words))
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
    prompt = f"The roll is {position.roll.in_words()}. Pick a piece." if position.roll else ""
    return Scene(arranged.sprites, spots, choices, prompt, shows_every_target=True)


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
    """`markers` are the gaps beside it that have one, each with its words."""
    terrain, (x, y) = game.terrain, Layout(game.board.radius, False).centre_of(place)
    pieces = listed(
        [f"{SEAT_NAMES[PIECES[s].seat]} {PIECES[s].number}" for s in slots] or ["empty"]
    )
    own = [str(PIECES[slot]) for slot in slots if slot in SLOTS[seat]]
    ways = [
        f"{_step_numbers(crossing)} to {target}"
        + "".join(words for gap, words in markers if gap == crossing.gap)
        for target, crossing in terrain.crossings[place].items()
    ]
    about = (sentence(f"steps: {', '.join(ways)}"), own[-1] if own else "")
    if place in terrain.shape.notches:
        return Spot(place, x, y, _NOTCH_SPOT, _NOTCH_SPOT, "round", f"Notch: {pieces}", *about)
    name = f"{place} (home)" if place == terrain.centre else place
    return Spot(place, x, y, PITCH, ROW, "hexagon", f"{name}, {pieces}", *about)


def _step_numbers(crossing: Crossing) -> str:
    return listed([cost for cost in crossing.costs if isinstance(cost, int)] or ["none"], "or")


def choice(position: MoversPosition, move: Move) -> Choice:
    return _choice(position, str(move), position.outcome(move))


def _choice(position: MoversPosition, text: str, outcome: Outcome) -> Choice:
    if text == PASS:
        return Choice(text, [], "Pass")
    move, (moved, marked, broken, raided) = MoversMove(text), outcome
    own = SLOTS[position.seat]
    origin = position.place_of(own[move.piece - 1])
    path = [origin, *(hexagon for _, hexagon in move.links)]
    if broken:
        label = f"Break the {broken_by(position.seat)} to {path[1]}"
        return Choice(text, [origin], label, removes=[gap_key(broken)])
    shares_its_hexagon = sum(position.place_of(slot) == origin for slot in own) > 1
    label = f"Move piece {move.piece}" if shares_its_hexagon else "Move"
    label += "" if moved else " out and back"
    if marked and position.game.path_rules.builds_anywhere:  # Other paths may mark other gaps.
        label += f" and {marker_of(position.seat)} {marked.replace(':', '–')}"
    elif marked:
        label += f" and leave a {marker_of(position.seat)}"
    paid = tolls(position, move)
    steps = [origin, moved[1]] if moved else [origin]
    note = tolls_in_words(position, paid)
    moving = [str(PIECES[slot]) for slot in [own[move.piece - 1], *position.captured(raided)]]
    return Choice(text, steps, label, note, path, paid, sorted(raided), moving[0], removes=moving)
