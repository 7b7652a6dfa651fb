"""What a player would otherwise trace by finger: the numbers a path uses, and the dangers."""

from collections.abc import Sequence
from functools import lru_cache

from pipworks.core.contracts.display import Threat
from pipworks.core.game import PASS
from pipworks.core.language import joined, percent, tr, tr_as
from pipworks.games.movers.rules.moves import MARK, NOTHING, MoversMove
from pipworks.games.movers.rules.paths import builder_endings
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.rules.rolls import Hand
from pipworks.games.movers.rules.seats import A_MARKER, BUILDERS, PIECES, PREY, SLOTS

FREE = tr_as("crossing a bridge", "free")


def tolls(position: MoversPosition, move: MoversMove) -> list[str]:
    """What pays for each crossing of a legal path: a number, a pair such as 6|3, or `FREE`."""
    assert position.roll
    game, place = position.game, position.place_of(SLOTS[position.seat][move.piece - 1])
    readings: dict[Hand, list[str]] = {game.hands[position.roll]: []}
    for sign, target in move.links:
        crossing, further = game.terrain.crossings[place][target], dict[Hand, list[str]]()
        for hand, paid in readings.items():
            if crossing.gap in position.bridges and position.seat not in BUILDERS:
                further.setdefault(hand, [*paid, FREE])
            for cost, rest in hand.spends:
                if cost in crossing.costs and (
                    sign != MARK or game.path_rules.may_mark(cost, rest)
                ):
                    written = str(cost) if isinstance(cost, int) else f"{cost[0]}|{cost[1]}"
                    further.setdefault(rest, [*paid, written])
        readings, place = further, target
    # Only a piece that is home at once (centre=any-step) may have dice left.
    return readings[max(readings, key=lambda hand: hand.may_stop)]


def tolls_in_words(position: MoversPosition, paid: Sequence[str]) -> str:
    """`by 6, then a bridge, then 3`."""
    roll = position.roll
    return _in_words(str(roll.high + roll.low) if roll and not roll.big else None, *paid)


@lru_cache(maxsize=4096)
def _in_words(total: str | None, *paid: str) -> str:
    def named(toll: str) -> str:
        if "|" in toll:
            return tr("the pair {pair}", pair=toll)
        if toll == total:
            return tr("the sum {total}", total=toll)
        return A_MARKER["bridge"] if toll == FREE else toll

    first, *later = map(named, paid)
    steps = [tr("by {step}", step=first), *(tr("then {step}", step=each) for each in later)]
    return joined(steps, ", ")


def why_no_play(position: MoversPosition) -> str:
    """For a seat that must pass."""
    assert position.roll
    game, roll, seat = position.game, position.roll, position.seat
    unwalled = MoversPosition(game, position.places, position.bridges, NOTHING, seat, roll)
    if PASS not in unwalled.plays:
        return tr("walls are in the way")
    places = {position.place_of(slot) for slot in SLOTS[seat]}
    places -= set() if seat in BUILDERS else {game.terrain.centre}
    first_steps = {
        crossing.target
        for cost, _ in game.hands[roll].spends
        for place in places
        for crossing in game.terrain.exits[cost][place]
    }
    if first_steps - ({game.path_rules.barred} if seat in BUILDERS else set()):
        return tr("no piece can play the whole roll")
    if first_steps:
        return tr("Builders may not enter the centre")
    if places <= game.terrain.shape.notches.keys():
        return tr("no piece can enter the board by those numbers")
    return tr("those numbers lead nowhere from where the pieces stand")


def risks(position: MoversPosition) -> list[Threat]:
    """For each Mover piece out on the board, the chance that one roll lets its hunter hit it."""
    game, found = position.game, []
    for hunter, mover in PREY.items():
        origins = [position.place_of(slot) for slot in SLOTS[hunter]]
        is_rolled = position.seat == hunter and position.roll
        for slot in SLOTS[mover]:
            place = position.place_of(slot)
            if place == game.terrain.centre or place in game.terrain.shape.notches:
                continue
            hits = [
                roll
                for roll, hand in game.hands.items()
                if any(
                    raided
                    for origin in origins
                    for _, raided in builder_endings(
                        game.path_rules, origin, hand, frozenset([place])
                    )
                )
            ]
            chance = float(position.roll in hits) if is_rolled else sum(r.probability for r in hits)
            text = tr(
                "{piece} on {hexagon}: {chance}",
                piece=PIECES[slot].name,
                hexagon=place,
                chance=percent(chance),
            )
            found.append(Threat(place, mover, text, chance))
    return found
