"""A position as the page shows it."""

import math

from pipworks.core.game import PASS
from pipworks.core.scene import Choice, Scene, Spot, Sprite
from pipworks.core.text import listed
from pipworks.games.movers.artwork import PITCH, angle_across, between, centre_of
from pipworks.games.movers.honeycomb import gap_key
from pipworks.games.movers.moves import MoversMove, Outcome
from pipworks.games.movers.position import MoversPosition
from pipworks.games.movers.seats import (
    BUILDERS,
    PIECES,
    SEAT_NAMES,
    SLOTS,
    broken_by,
    marker_of,
)

# How a crowd in one hexagon is laid out: up to so many pieces, in rows of so many, at this scale.
_CROWDS = ((1, 1, 1.0), (2, 2, 0.7), (4, 2, 0.62), (6, 3, 0.47), (9, 3, 0.43), (12, 4, 0.37))
_PIECE_PITCH = 49


def standing(position: MoversPosition, seat: str) -> str:
    places = [position.places[slot] for slot in SLOTS[seat]]
    return "" if seat in BUILDERS else f"{places.count(position.game.terrain.centre)} of 4 home"


def scene(position: MoversPosition) -> Scene:
    game = position.game
    sprites, spots = _roll(position), []
    crowds = position.crowds()
    for place in [*game.terrain.shape.hexagons, *game.board.starts]:
        x, y = centre_of(game, place)
        words = _place_label(position, place, crowds.get(place, []))
        if place in game.board.starts:
            spots.append(Spot(place, x, y, 76, 76, "round", words))
        else:
            spots.append(Spot(place, x, y, PITCH, PITCH * 2 / math.sqrt(3), "hexagon", words))
    for marker, gaps in (("bridge", position.bridges), ("wall", position.walls)):
        for gap in sorted(gaps):
            x, y = between(game, gap)
            sprites.append(Sprite(gap, marker, x, y, angle=angle_across(game, gap)))
            words = f"A {marker} between {listed(gap.split(':'))}"
            spots.append(Spot(gap_key(gap), x, y, 46, 46, "round", words))
    pieces = [s for place, crowd in crowds.items() for s in _crowd(position, place, crowd)]
    sprites += sorted(pieces, key=lambda sprite: sprite.key)
    choices = [_choice(position, text, outcome) for text, outcome in position.plays.items()]
    prompt = f"You rolled {position.roll.in_words()}. Pick a piece." if position.roll else ""
    return Scene(sprites, spots, choices, prompt)


def _roll(position: MoversPosition) -> list[Sprite]:
    roll = position.roll
    if roll is None:
        return []
    # They fit the empty corner of the table, which grows with the board.
    scale = 1 + 0.22 * (position.game.board.radius - 2)
    dice = [(f"rolled-{roll.high}", 40, 40), (f"rolled-{roll.low}", 100, 40)]
    dice += [(f"big-{roll.big}", 45, 108)] if roll.big else []
    return [Sprite(f"die-{x}", symbol, x * scale, y * scale, scale) for symbol, x, y in dice]


def _crowd(position: MoversPosition, place: str, slots: list[int]) -> list[Sprite]:
    x, y = centre_of(position.game, place)
    _, across, scale = next(layout for layout in _CROWDS if len(slots) <= layout[0])
    rows = [slots[start : start + across] for start in range(0, len(slots), across)]
    step = _PIECE_PITCH * scale
    return [
        Sprite(
            str(PIECES[slot]),
            f"piece-{PIECES[slot]}",
            x + step * (column - (len(row) - 1) / 2),
            y + step * (line - (len(rows) - 1) / 2) - 1,
            scale,
        )
        for line, row in enumerate(rows)
        for column, slot in enumerate(row)
    ]


def _place_label(position: MoversPosition, place: str, slots: list[int]) -> str:
    terrain = position.game.terrain
    name = f"Notch {place}" if place in terrain.shape.notches else place
    pieces = [f"{SEAT_NAMES[PIECES[slot].seat]} {PIECES[slot].number}" for slot in slots]
    return (
        name + (" (home)" if place == terrain.centre else "") + f", {listed(pieces or ['empty'])}"
    )


def _choice(position: MoversPosition, text: str, outcome: Outcome) -> Choice:
    if text == PASS:
        return Choice(text, [], "Pass")
    move, (moved, marked, broken, raided) = MoversMove(text), outcome
    own = SLOTS[position.seat]
    origin = position.place_of(own[move.piece - 1])
    if broken:
        return Choice(text, [origin, gap_key(broken)], f"Break the {broken_by(position.seat)}")
    shares_its_hexagon = sum(position.place_of(slot) == origin for slot in own) > 1
    words = [f"Move {move.piece}" if shares_its_hexagon else "Move"]
    if not moved:
        words[0] += " out and back"
    if raided:
        words.append(f"capture on {listed(sorted(raided))}")
    if marked:
        words.append(f"leave a {marker_of(position.seat)} at {marked.replace(':', '|')}")
    return Choice(text, [origin, moved[1]] if moved else [origin], listed(words))
