"""Reading a game's log: the line of play that stands, and its record."""

from collections.abc import Sequence
from datetime import UTC, datetime

from pipworks.core import dice
from pipworks.games import kit_of
from pipworks.records import Record
from pipworks.seating import HUMAN, level_of, seating_tags
from pipworks.server import table as log
from pipworks.server.storage.queries import Stored
from pipworks.server.table import Event, Table


def line_of(events: Sequence[Event]) -> list[Event]:
    """The first event, and the rolls and moves that have not been taken back."""
    line = [events[0]]
    for event in events:
        if event.type in (log.ROLL, log.MOVE):
            line.append(event)
        while event.type == log.TAKE_BACK and line[-1].ply > event.ply:
            line.pop()
    return line


def record_of(stored: Stored, events: Sequence[Event]) -> Record:
    table = stored.table
    record = Record(table.game.parse(events[0].position))
    record.tags = _tags(stored)
    is_begun = False
    for event in events:
        details = event.details
        if event.type == log.ROLL:
            record.roll(details["roll"])
        elif event.type == log.MOVE:
            record.play(details["move"])
        elif event.type == log.TAKE_BACK:
            _take_back(record, event)
        elif event.type == log.SEATED and is_begun:
            record.comment(_hand_over(table, event))
        elif event.type == log.END and not record.result:
            record.stop(details["winner"], details["reason"])
        elif event.type == log.STOP:
            record.tags["Termination"] = details["reason"]
        is_begun |= event.type in (log.ROLL, log.MOVE)
    return record


def _tags(stored: Stored) -> dict[str, str]:
    table = stored.table
    tags = {"Date": datetime.fromtimestamp(stored.created_at, UTC).date().isoformat()}
    tags |= seating_tags(table.game, table.players, table.names)
    if table.clock:
        tags["Clock"] = str(table.time_control)
    if table.commitment:
        tags[dice.COMMITMENT_TAG] = table.commitment
    if table.randomness:
        tags[dice.RANDOMNESS_TAG] = dice.pooled(table.randomness)
    if stored.revealed_secret:
        tags[dice.SECRET_TAG] = stored.revealed_secret
    return tags


def _take_back(record: Record, event: Event) -> None:
    undone: list[str] = []
    while record.ply > event.ply:
        last = record.steps[-1]
        undone[:0] = [last.text, f"({last.comment})"] if last.comment else [last.text]
        record.undo()
    name = kit_of(record.game).seat_names[event.details["seat"]]
    record.comment(f"{name} took back {' '.join(undone)}.")


def _hand_over(table: Table, event: Event) -> str:
    ((seat, player),) = event.details["players"].items()
    name = kit_of(table.game).seat_names[seat]
    if player == HUMAN:
        return f"{name} is back."
    return f"The computer ({level_of(player)}) takes over {name}."
