"""What a player who is not looking at a table should be told of it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from pipworks.play.clocks import Clock
from pipworks.play.seating import HUMAN, OPEN, swapped
from pipworks.play.table import PLAYING, WAITING, Table

_HOUR, _WEEK = 3600, 7 * 24 * 3600
FIRST_WARNING_SECONDS, LIVE_WARNING_SECONDS = 6 * _HOUR, 60
_RANKS_AN_EVENT = 3  # A turn, and its two warnings.


@dataclass(frozen=True)
class Notice:
    kind: Literal["ready", "turn", "clock", "rematch"]
    rank: int
    """It rises through a game. A player is told only what outranks all that they know."""
    seconds_left: float | None = None


def notice_for(
    table: Table, seats: Collection[str], rematch: Table | None = None, ahead: float = 0
) -> Notice | None:
    """For the holder of these seats, as it will be `ahead` seconds from now if nobody moves.

    `rematch` is the table of the one that is on offer.
    """
    people = {seat for seat, player in table.actual_players.items() if player == HUMAN}
    if rematch:
        is_open = all(rematch.players[swapped(table.game, seat)] == OPEN for seat in seats)
        is_offered = (
            is_open and rematch.status == WAITING and table.offering_rematch not in (None, *seats)
        )
        return Notice("rematch", table.event * _RANKS_AN_EVENT) if is_offered else None
    if table.status != PLAYING or people.isdisjoint(seats):
        return None
    has_company = any(player == HUMAN and s not in seats for s, player in table.players.items())
    if (seat := table.position.seat) in people and seat in seats:
        rank = table.turn_event * _RANKS_AN_EVENT
        left = table.clocks[seat] if table.clocks and table.seat_on_the_clock else None
        warnings = _warnings(table.clock) if table.clock else ()
        if left is not None and (passed := sum(left - ahead <= each for each in warnings)):
            return Notice("clock", rank + passed, left)
        if has_company and table.ply and is_slow(table):
            return Notice("turn", rank, left)
    is_awaited = has_company or table.tournament is not None
    return Notice("ready", 1) if is_awaited and has_just_begun(table) else None


def seconds_of_use(notice: Notice, table: Table) -> float:
    """How long it is worth delivering to a device that is switched off."""
    if notice.seconds_left is not None:
        return min(notice.seconds_left, _WEEK)
    return _WEEK if is_slow(table) else _HOUR


def is_slow(table: Table) -> bool:
    """Whether its players may well leave between their moves."""
    return not (table.clock and table.clock.minutes)


def has_just_begun(table: Table) -> bool:
    return table.ply < len(table.players)


def _warnings(clock: Clock) -> tuple[float, ...]:
    """The seconds that are left at each."""
    if clock.days:
        return min(FIRST_WARNING_SECONDS, clock.allowance / 4), min(_HOUR, clock.allowance / 8)
    return (min(LIVE_WARNING_SECONDS, clock.allowance / 2),)
