"""Checking a typed move by following it, and saying where it goes wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import PASS
from pipworks.core.text import counted, listed
from pipworks.games.movers.rules.moves import BREAK, MARK, NO_CHANGE, NOTHING, MoversMove, Outcome
from pipworks.games.movers.rules.rolls import SPENT, Cost, Hand, Roll
from pipworks.games.movers.rules.seats import BUILDERS, SEAT_NAMES, SLOTS, broken_by, marker_of
from pipworks.games.movers.rules.terrain import Crossing

if TYPE_CHECKING:
    from pipworks.games.movers.rules.position import MoversPosition

Readings = set[tuple[Hand, frozenset[str]]]
"""The ways to account for a path so far, as a crossing may be free, or paid by either die. Each is
the dice left and the hexagons of the current run of free crossings."""


def follow(position: MoversPosition, roll: Roll, move: MoversMove) -> Outcome:
    """The outcome of any legal move, listed or not."""
    if move.text == PASS:
        if PASS not in position.plays:
            example = next(iter(position.plays))
            raise IllegalMoveError(f"the roll must be played if it can be, as in {example}")
        return NO_CHANGE
    slots = SLOTS[position.seat]
    if move.piece > len(slots):
        name = SEAT_NAMES[position.seat]
        raise IllegalMoveError(f"the {name} has pieces 1 to {len(slots)}, and no {move.piece}")
    slot = slots[move.piece - 1]
    origin = position.place_of(slot)
    if origin == position.game.terrain.centre and position.seat not in BUILDERS:
        raise IllegalMoveError(f"piece {move.piece} is home, and plays no more")
    sign, target = move.links[0]
    if sign == BREAK:
        return _break(position, roll, origin, target)
    end, marked, raided = _walk(position, roll, origin, move)
    return (slot, end) if end != origin else None, marked, None, raided


def _crossing(position: MoversPosition, place: str, target: str) -> Crossing:
    terrain = position.game.terrain
    if target not in terrain.shape.hexagons:
        raise IllegalMoveError(f"there is no {target} on this board")
    if target not in terrain.crossings[place]:
        if place in terrain.shape.notches:
            entrances = listed(sorted(terrain.crossings[place]), "or")
            raise IllegalMoveError(f"this piece enters the board at {entrances}, not {target}")
        raise IllegalMoveError(f"{target} is not next to {place}")
    return terrain.crossings[place][target]


def _break(position: MoversPosition, roll: Roll, origin: str, target: str) -> Outcome:
    """M9."""
    marker = broken_by(position.seat)
    if origin in position.game.terrain.shape.notches:
        raise IllegalMoveError(f"a piece in its notch cannot break a {marker}")
    crossing = _crossing(position, origin, target)
    if crossing.gap not in position.breakable():
        raise IllegalMoveError(
            f"the {SEAT_NAMES[position.seat]} breaks {marker}s, "
            f"and there is no {marker} between {origin} and {target}"
        )
    with_sum = position.game.sum_breaks
    if not roll.breaks(crossing.facing, with_sum):
        raise IllegalMoveError(
            f"breaking the {marker} between {origin} and {target} takes "
            f"{listed(sorted(set(crossing.facing)), 'or')}, "
            f"and the roll gives {listed(roll.numbers(with_sum), 'or')}"
            + ("" if with_sum else ", as the sum does not count in this game")
        )
    return None, None, crossing.gap, NOTHING


def _walk(
    position: MoversPosition, roll: Roll, origin: str, move: MoversMove
) -> tuple[str, str | None, frozenset[str]]:
    """Where the path ends, the gap that it marks, and the hexagons in which it captures."""
    game = position.game
    readings: Readings = {(game.hands[roll], frozenset([origin]))}
    place, marked, raided = origin, None, NOTHING
    for sign, target in move.links:
        crossing = _crossing(position, place, target)
        if reason := _obstacle(position, place, crossing):
            raise IllegalMoveError(reason)
        if sign == MARK:
            readings, marked = _after_marking(position, place, crossing, readings), crossing.gap
        else:
            readings = _after_crossing(position, place, crossing, readings)
        place, raided = target, game.path_rules.raid(raided, position.prey() & {target})
    hands = {hand for hand, _ in readings}
    if not _is_home_at_once(position, place) and not any(hand.may_stop for hand in hands):
        raise IllegalMoveError(_unplayed(roll, place, hands))
    return place, marked, raided


def _is_home_at_once(position: MoversPosition, place: str) -> bool:
    game, is_mover = position.game, position.seat not in BUILDERS
    return game.path_rules.home_on_entry and is_mover and place == game.terrain.centre


def _obstacle(position: MoversPosition, place: str, crossing: Crossing) -> str | None:
    is_builder = position.seat in BUILDERS
    if is_builder and crossing.target == position.game.path_rules.barred:
        return f"Builders may not enter the centre, {crossing.target}"
    if not is_builder and crossing.gap in position.walls:  # M8
        return f"a wall stands between {place} and {crossing.target}"
    if _is_home_at_once(position, place):
        return f"in this game the piece is home as soon as it enters {place}"
    return None


def _after_crossing(
    position: MoversPosition, place: str, crossing: Crossing, readings: Readings
) -> Readings:
    target = crossing.target
    further = {
        (rest, frozenset([target]))
        for hand, _ in readings
        for cost, rest in hand.spends
        if cost in crossing.costs
    }
    is_free = position.seat not in BUILDERS and crossing.gap in position.bridges
    if is_free:
        further |= {(hand, run | {target}) for hand, run in readings if target not in run}
    if further:
        return further
    if is_free:
        raise IllegalMoveError(f"one run over bridges may not come back to {target}")
    left = _payable({hand for hand, _ in readings})
    if not left:
        raise IllegalMoveError(f"the roll is used up at {place}")
    way = f"going from {place} to {target}" if crossing.gap else f"entering at {target}"
    if not crossing.costs:
        raise IllegalMoveError(f"{way} takes a 12, which no roll plays")
    raise IllegalMoveError(
        f"{way} takes {_in_words(set(crossing.costs))}, but the dice left give {_in_words(left)}"
    )


def _after_marking(
    position: MoversPosition, place: str, crossing: Crossing, readings: Readings
) -> Readings:
    marker, target = marker_of(position.seat), crossing.target
    if not crossing.gap:
        raise IllegalMoveError(f"no {marker} can be left on the way in from a notch")
    if position.game.terrain.centre in (place, target):
        raise IllegalMoveError(f"no {marker} may border the centre")
    if crossing.gap in position.bridges | position.walls:
        there = "bridge" if crossing.gap in position.bridges else "wall"
        raise IllegalMoveError(f"there is already a {there} between {place} and {target}")
    path_rules = position.game.path_rules
    if any(
        cost in crossing.costs and path_rules.may_mark(cost, rest)
        for hand, _ in readings
        for cost, rest in hand.spends
    ):
        return {(SPENT, frozenset([target]))}
    if not path_rules.builds_anywhere:
        raise IllegalMoveError(
            f"a {marker} is left only by playing two different dice as the pair, and the numbers "
            f"between {place} and {target} are {listed(crossing.facing)}"
        )
    _after_crossing(position, place, crossing, readings)  # This may have the plainer objection.
    raise IllegalMoveError(f"a {marker} is left only in the last gap that is crossed with the dice")


def _payable(hands: set[Hand]) -> set[Cost]:
    return {cost for hand in hands for cost, _ in hand.spends}


def _in_words(costs: set[Cost]) -> str:
    numbers = [str(n) for n in sorted(c for c in costs if isinstance(c, int))]
    pairs = [f"the pair {c[0]}|{c[1]}" for c in costs if isinstance(c, tuple)]
    return listed(numbers + pairs, "or")


def _unplayed(roll: Roll, place: str, hands: set[Hand]) -> str:
    if roll.big:
        steps = counted(min(_steps_to_stop(hand) for hand in hands), "more step")
        return f"the roll must be played in full: at {place} it still needs {steps} by {roll.high}"
    dice = sorted(cost for cost in _payable(hands) if cost in (roll.high, roll.low))
    left = f"the {dice[0]} is" if len(dice) == 1 else "dice are"
    return f"all dice must be played: at {place} {left} still left"


def _steps_to_stop(hand: Hand) -> int:
    return 0 if hand.may_stop else 1 + _steps_to_stop(hand.spends[0][1])
