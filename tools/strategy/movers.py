"""For each principle of Movers & Builders, the player that ignores it."""

import zlib
from functools import cache

from pipworks.core.contracts.effort import Effort
from pipworks.games.movers.rules.game import Movers
from pipworks.games.movers.rules.moves import MoversMove
from pipworks.games.movers.rules.paths import builder_endings
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import Roll
from pipworks.games.movers.rules.seats import BUILDERS, IN_NOTCH, SLOTS
from pipworks.games.movers.teaching.coaching.plays import play_of
from tools.strategy.matches import Player, Trial


def _enters(position: MoversPosition, move: MoversMove) -> bool:
    moved, _, _, _ = position.plays[move.text]
    return moved is not None and position.places[moved[0]] == IN_NOTCH


def _movers_but_for_place(position: MoversPosition, move: MoversMove) -> object:
    """Whether it enters and whether it builds, unless it breaks or comes home."""
    moved, marked, broken, _ = position.plays[move.text]
    if position.seat in BUILDERS or broken or (moved and moved[1] == position.game.terrain.centre):
        return None
    return _enters(position, move), marked is not None


def _beside_the_centre(position: MoversPosition, move: MoversMove) -> int:
    terrain, places = position.game.terrain, position.play(move).places
    return sum(places[slot] in terrain.crossings[terrain.centre] for slot in SLOTS[position.seat])


def _enters_a_spare(position: MoversPosition, move: MoversMove) -> bool:
    if position.seat in BUILDERS or not _enters(position, move):
        return False
    off_the_course = {IN_NOTCH, position.game.terrain.centre}
    is_one_out = any(position.places[slot] not in off_the_course for slot in SLOTS[position.seat])
    moved, _, _, _ = position.plays[move.text]
    return is_one_out and moved is not None and moved[1] not in off_the_course


def _goes_home_on_odd_turns(position: MoversPosition, move: MoversMove) -> bool:
    """The position stands in for a coin."""
    return play_of(position, move).comes_home and zlib.crc32(str(position).encode()) % 2 == 1


def _bridges(position: MoversPosition, move: MoversMove) -> bool:
    _, marked, _, _ = position.plays[move.text]
    return position.seat not in BUILDERS and marked is not None


def _hits(position: MoversPosition, move: MoversMove) -> bool:
    _, _, _, raided = position.plays[move.text]
    return bool(raided)


def _builders_but_for_place(position: MoversPosition, move: MoversMove) -> object:
    """Whether it builds, unless it breaks or hits."""
    _, marked, broken, raided = position.plays[move.text]
    return None if position.seat not in BUILDERS or broken or raided else marked is not None


@cache
def _rolls_that_hit(game: Movers, origin: str, target: str) -> list[Roll]:
    prey = frozenset([target])
    return [
        roll
        for roll, hand in game.hands.items()
        if any(raided for _, raided in builder_endings(game.path_rules, origin, hand, prey))
    ]


def _ways_to_hit_next(position: MoversPosition, move: MoversMove) -> int:
    after, targets = position.play(move), position.prey() - {IN_NOTCH}
    rolls = {
        roll
        for slot in SLOTS[position.seat]
        for target in targets
        for roll in _rolls_that_hit(position.game, after.place_of(slot), target)
    }
    return round(216 * sum(roll.probability for roll in rolls))


def _breaks_a_bridge(position: MoversPosition, move: MoversMove) -> bool:
    _, _, broken, _ = position.plays[move.text]
    return position.seat in BUILDERS and broken is not None


TRIAL = Trial(
    Effort(work=24, depth=1),  # `expert` without its slips, which would blur small differences.
    {"movers": 750, "movers-short": 500},
    {
        "home": Player(never=_goes_home_on_odd_turns),
        "ring": Player(likeness=_movers_but_for_place),
        "spares": Player(never=_enters_a_spare),
        "safe": Player(careless=lambda position: True),
        "bridges": Player(never=_bridges),
        "hit": Player(never=_hits),
        "stalk": Player(likeness=_builders_but_for_place),
        "break": Player(never=_breaks_a_bridge),
    },
    # The search has other reasons for where it stops, so here both players draw lots.
    following={
        "ring": Player(likeness=_movers_but_for_place, merit=_beside_the_centre),
        "stalk": Player(likeness=_builders_but_for_place, merit=_ways_to_hit_next),
    },
)
