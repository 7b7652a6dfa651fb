"""Listing the legal moves: one for each distinct resulting position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipworks.core.game import PASS
from pipworks.games.movers.rules.moves import BREAK, NO_CHANGE, NOTHING, Outcome
from pipworks.games.movers.rules.paths import builder_endings, keep_best, mover_endings
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import PIECES, PREY, SLOTS

if TYPE_CHECKING:
    from pipworks.games.movers.rules.position import MoversPosition

_NUMBERED = {seat: [(str(PIECES[slot].number), slot) for slot in SLOTS[seat]] for seat in SLOTS}


def legal_moves(position: MoversPosition, roll: Roll) -> dict[str, Outcome]:
    """Each listed move's text, with its outcome."""
    game, seat, bridges, walls = position.game, position.seat, position.bridges, position.walls
    terrain, hand, is_builder = game.terrain, game.hands[roll], seat in PREY
    places, prey, breakable = position.places, position.prey(), position.breakable()
    moves: dict[str, Outcome] = {}
    # When no piece ends up elsewhere, several pieces may bring about the same position.
    in_place: dict[Outcome, str] = {}
    for number, slot in _NUMBERED[seat]:
        if places[slot] == terrain.centre and not is_builder:  # M12
            continue
        origin = position.place_of(slot)
        if is_builder:
            endings = builder_endings(game.path_rules, origin, hand, prey)
        else:
            endings = mover_endings(game.path_rules, origin, hand, bridges, walls)
        for (marked, raided), paths in endings.items():
            if marked in bridges or marked in walls:
                continue
            for end, path in paths.items():
                if end == origin:
                    keep_best(in_place, (None, marked, None, raided), number + path)
                else:
                    moves[number + path] = ((slot, end), marked, None, raided)
        if not breakable.isdisjoint(terrain.gaps_of[origin]):
            for crossing in terrain.crossings[origin].values():
                if crossing.gap in breakable and roll.breaks(crossing.facing, game.sum_breaks):
                    outcome: Outcome = (None, None, crossing.gap, NOTHING)
                    keep_best(in_place, outcome, number + BREAK + crossing.target)
    for outcome, text in in_place.items():
        moves[text] = outcome
    return moves or {PASS: NO_CHANGE}  # M7
