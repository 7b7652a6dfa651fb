"""A game on the server. It is its log of events, and a `Table` is that log summed up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pipworks.core.game import Game, Position, Result
from pipworks.games import load_written
from pipworks.records import Record
from pipworks.seating import OPEN, Seating, level_of, seating_tags

WAITING, PLAYING, FINISHED, STOPPED = "waiting", "playing", "finished", "stopped"
UNDER_WAY = (WAITING, PLAYING)

CREATED, SEATED, ROLL, MOVE = "created", "seated", "roll", "move"
RESIGN, PLAY_ON, END, STOP = "resign", "play_on", "end", "stop"


@dataclass(frozen=True)
class Event:
    number: int
    type: str
    ply: int
    """How many moves have been played once this event has happened."""
    position: str
    """The position by then."""
    details: Mapping[str, Any]

    def as_json(self) -> dict[str, Any]:
        head = {"number": self.number, "type": self.type, "ply": self.ply}
        return {**head, **self.details, "position": self.position}


@dataclass(frozen=True)
class Table:
    id: str
    game_text: str
    position_text: str = ""
    status: str = WAITING
    ply: int = 0
    event: int = 0
    """The number of the last event."""
    players: Seating = field(default_factory=dict)
    names: Mapping[str, str | None] = field(default_factory=dict)
    resigning: tuple[str, ...] = ()
    """The seats that have resigned and wait for their partner to agree."""
    winner: str | None = None
    reason: str | None = None

    @property
    def game(self) -> Game:
        return load_written(self.game_text)

    @cached_property
    def position(self) -> Position:
        return self.game.parse(self.position_text)

    @property
    def result(self) -> Result | None:
        return Result(self.winner, self.reason or "") if self.status == FINISHED else None

    @property
    def level_to_move(self) -> str | None:
        """The computer's level, when the game waits for its move."""
        return level_of(self.players[self.position.seat]) if self.status == PLAYING else None

    def after(self, event: Event) -> "Table":
        changes, details = dict[str, Any](), event.details
        if event.type in (CREATED, SEATED):
            players = self.players | details["players"]
            status = WAITING if OPEN in players.values() else PLAYING
            changes = {
                "players": players,
                "names": {**self.names, **details["names"]},
                "status": status,
            }
        elif event.type == RESIGN:
            changes = {"resigning": (*self.resigning, details["seat"])}
        elif event.type == PLAY_ON:
            changes = {"resigning": tuple(s for s in self.resigning if s != details["seat"])}
        elif event.type in (END, STOP):
            changes = {
                "status": FINISHED if event.type == END else STOPPED,
                "resigning": (),
                **details,
            }
        return replace(
            self, event=event.number, ply=event.ply, position_text=event.position, **changes
        )


def record_of(table: Table, events: Iterable[Event], date: str) -> Record:
    record = Record(table.game)
    record.tags = {"Date": date, **seating_tags(table.game, table.players, table.names)}
    for event in events:
        if event.type == ROLL:
            record.roll(event.details["roll"])
        elif event.type == MOVE:
            record.play(event.details["move"])
        elif event.type == END and not record.result:
            record.stop(event.details["winner"], event.details["reason"])
        elif event.type == STOP:
            record.tags["Termination"] = event.details["reason"]
    return record
