"""Checking a typed move by following it, and saying where it goes wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import PASS
from pipworks.core.language import tr, tr_count
from pipworks.core.text import listed
from pipworks.games.movers.rules.moves import BREAK, MARK, NO_CHANGE, NOTHING, MoversMove, Outcome
from pipworks.games.movers.rules.rolls import SPENT, Cost, Hand, Roll
from pipworks.games.movers.rules.seats import (
    A_MARKER,
    BUILDERS,
    SEAT_NAMES,
    SLOTS,
    broken_by,
    marker_between,
    marker_of,
)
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
            raise IllegalMoveError(
                tr("the roll must be played if it can be, as in {move}", move=example)
            )
        return NO_CHANGE
    slots = SLOTS[position.seat]
    if move.piece > len(slots):
        name = SEAT_NAMES[position.seat]
        raise IllegalMoveError(
            tr(
                "the {seat} has pieces 1 to {pieces}, and no {piece}",
                seat=name,
                pieces=len(slots),
                piece=move.piece,
            )
        )
    slot = slots[move.piece - 1]
    origin = position.place_of(slot)
    if origin == position.game.terrain.centre and position.seat not in BUILDERS:
        raise IllegalMoveError(tr("piece {piece} is home, and plays no more", piece=move.piece))
    sign, target = move.links[0]
    if sign == BREAK:
        return _break(position, roll, origin, target)
    end, marked, raided = _walk(position, roll, origin, move)
    return (slot, end) if end != origin else None, marked, None, raided


def _crossing(position: MoversPosition, place: str, target: str) -> Crossing:
    terrain = position.game.terrain
    if target not in terrain.shape.hexagons:
        raise IllegalMoveError(tr("there is no {target} on this board", target=target))
    if target not in terrain.crossings[place]:
        if place in terrain.shape.notches:
            entrances = listed(sorted(terrain.crossings[place]), "or")
            raise IllegalMoveError(
                tr(
                    "this piece enters the board at {entrances}, not {target}",
                    entrances=entrances,
                    target=target,
                )
            )
        raise IllegalMoveError(
            tr("{target} is not next to {hexagon}", target=target, hexagon=place)
        )
    return terrain.crossings[place][target]


def _break(position: MoversPosition, roll: Roll, origin: str, target: str) -> Outcome:
    """M9."""
    is_builder = position.seat in BUILDERS
    if origin in position.game.terrain.shape.notches:
        raise IllegalMoveError(
            tr("a piece in its notch cannot break a bridge")
            if is_builder
            else tr("a piece in its notch cannot break a wall")
        )
    crossing = _crossing(position, origin, target)
    if crossing.gap not in position.breakable():
        name = SEAT_NAMES[position.seat]
        raise IllegalMoveError(
            tr(
                "the {seat} breaks bridges, and there is no bridge between {hexagon} and {target}",
                seat=name,
                hexagon=origin,
                target=target,
            )
            if is_builder
            else tr(
                "the {seat} breaks walls, and there is no wall between {hexagon} and {target}",
                seat=name,
                hexagon=origin,
                target=target,
            )
        )
    with_sum = position.game.sum_breaks
    if not roll.breaks(crossing.facing, with_sum):
        blanks = {
            "marker": marker_between(broken_by(position.seat), origin, target),
            "needed": listed(sorted(set(crossing.facing)), "or"),
            "given": listed(roll.numbers(with_sum), "or"),
        }
        raise IllegalMoveError(
            tr("breaking {marker} takes {needed}, and the roll gives {given}", **blanks)
            if with_sum
            else tr(
                "breaking {marker} takes {needed}, and the roll gives {given}, as the sum does not "
                "count in this game",
                **blanks,
            )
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
        return tr("Builders may not enter the centre, {target}", target=crossing.target)
    if not is_builder and crossing.gap in position.walls:  # M8
        return tr(
            "a wall stands between {hexagon} and {target}", hexagon=place, target=crossing.target
        )
    if _is_home_at_once(position, place):
        return tr("in this game the piece is home as soon as it enters {hexagon}", hexagon=place)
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
        raise IllegalMoveError(
            tr("one run over bridges may not come back to {target}", target=target)
        )
    left = _payable({hand for hand, _ in readings})
    if not left:
        raise IllegalMoveError(tr("the roll is used up at {hexagon}", hexagon=place))
    way = (
        tr("going from {hexagon} to {target}", hexagon=place, target=target)
        if crossing.gap
        else tr("entering at {target}", target=target)
    )
    if not crossing.costs:
        raise IllegalMoveError(tr("{going} takes a 12, which no roll plays", going=way))
    raise IllegalMoveError(
        tr(
            "{going} takes {needed}, but the dice left give {given}",
            going=way,
            needed=_in_words(set(crossing.costs)),
            given=_in_words(left),
        )
    )


def _after_marking(
    position: MoversPosition, place: str, crossing: Crossing, readings: Readings
) -> Readings:
    is_builder, target = position.seat in BUILDERS, crossing.target
    if not crossing.gap:
        raise IllegalMoveError(
            tr("no wall can be left on the way in from a notch")
            if is_builder
            else tr("no bridge can be left on the way in from a notch")
        )
    if position.game.terrain.centre in (place, target):
        raise IllegalMoveError(
            tr("no wall may border the centre")
            if is_builder
            else tr("no bridge may border the centre")
        )
    if crossing.gap in position.bridges | position.walls:
        there = A_MARKER["bridge" if crossing.gap in position.bridges else "wall"]
        raise IllegalMoveError(
            tr(
                "there is already {marker} between {hexagon} and {target}",
                marker=there,
                hexagon=place,
                target=target,
            )
        )
    path_rules = position.game.path_rules
    if any(
        cost in crossing.costs and path_rules.may_mark(cost, rest)
        for hand, _ in readings
        for cost, rest in hand.spends
    ):
        return {(SPENT, frozenset([target]))}
    marker = A_MARKER[marker_of(position.seat)]
    if not path_rules.builds_anywhere:
        raise IllegalMoveError(
            tr(
                "{marker} is left only by playing two different dice as the pair, and the numbers "
                "between {hexagon} and {target} are {numbers}",
                marker=marker,
                hexagon=place,
                target=target,
                numbers=listed(crossing.facing),
            )
        )
    _after_crossing(position, place, crossing, readings)  # This may have the plainer objection.
    raise IllegalMoveError(
        tr("{marker} is left only in the last gap that is crossed with the dice", marker=marker)
    )


def _payable(hands: set[Hand]) -> set[Cost]:
    return {cost for hand in hands for cost, _ in hand.spends}


def _in_words(costs: set[Cost]) -> str:
    numbers = [str(n) for n in sorted(c for c in costs if isinstance(c, int))]
    pairs = [tr("the pair {pair}", pair=f"{c[0]}|{c[1]}") for c in costs if isinstance(c, tuple)]
    return listed(numbers + pairs, "or")


def _unplayed(roll: Roll, place: str, hands: set[Hand]) -> str:
    if roll.big:
        return tr_count(
            "the roll must be played in full: at {hexagon} it still needs {count} more step by "
            "{pips}",
            "the roll must be played in full: at {hexagon} it still needs {count} more steps by "
            "{pips}",
            min(map(_steps_to_stop, hands)),
            hexagon=place,
            pips=roll.high,
        )
    dice = sorted(cost for cost in _payable(hands) if cost in (roll.high, roll.low))
    if len(dice) == 1:
        return tr(
            "all dice must be played: at {hexagon} the {pips} is still left",
            hexagon=place,
            pips=dice[0],
        )
    return tr("all dice must be played: at {hexagon} dice are still left", hexagon=place)


def _steps_to_stop(hand: Hand) -> int:
    return 0 if hand.may_stop else 1 + _steps_to_stop(hand.spends[0][1])
