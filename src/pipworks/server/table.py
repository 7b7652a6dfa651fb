"""A game on the server. It is its log of events, and a `Table` is that log summed up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from pipworks.core.game import Game, Position, Result
from pipworks.games import load_written
from pipworks.seating import HUMAN, OPEN, Seating, display_name, level_of, seats_of
from pipworks.server.clocks import Clock

WAITING, PLAYING, FINISHED, STOPPED = "waiting", "playing", "finished", "stopped"
UNDER_WAY, OVER = (WAITING, PLAYING), (FINISHED, STOPPED)

CREATED, SEATED, ROLL, MOVE, TAKE_BACK = "created", "seated", "roll", "move", "take_back"
RESIGN, PLAY_ON, OFFER_DRAW, NO_DRAW = "resign", "play_on", "offer_draw", "no_draw"
END, STOP, REMATCH = "end", "stop", "rematch"

_SET_BY = {
    CREATED: ("public", "assistance", "clock", "commitment"),
    END: ("winner", "reason"),
    STOP: ("reason",),
    REMATCH: ("rematch",),
}


@dataclass(frozen=True)
class Event:
    number: int
    type: str
    ply: int
    """How many moves stand once this event has happened."""
    position: str
    """The position by then."""
    details: Mapping[str, Any]

    def as_json(self) -> dict[str, Any]:
        head = {"number": self.number, "type": self.type, "ply": self.ply}
        return {**head, **self.details, "position": self.position}


@lru_cache(maxsize=4096)  # The position that a move leaves is the one that the next move finds.
def _place_for(game: str, position: str) -> list[Position]:
    return []


def written(position: Position) -> str:
    """A position's text. A table that comes to that text soon after need not parse it."""
    text = str(position)
    _place_for(str(position.game), text)[:] = [position]
    return text


@dataclass(frozen=True)
class Table:
    id: str
    game_text: str
    position_text: str = ""
    status: str = WAITING
    ply: int = 0
    event: int = 0
    """The number of the last event."""
    turn_event: int = 1
    """The number of the event that brought about this position."""
    players: Seating = field(default_factory=dict)
    names: Mapping[str, str | None] = field(default_factory=dict)
    hosts: list[str] = field(default_factory=list)
    away: list[str] = field(default_factory=list)
    """The seats that the computer plays for a person who has left."""
    public: bool = False
    assistance: bool = False
    """Whether hints and take-backs are allowed."""
    clock: Mapping[str, float] | None = None
    clocks: Mapping[str, float] | None = None
    """The seconds that each seat has left."""
    commitment: str | None = None
    randomness: Mapping[str, str] = field(default_factory=dict)
    resigning: list[str] = field(default_factory=list)
    """The seats that have resigned and wait for their partner to agree."""
    offering_draw: str | None = None
    winner: str | None = None
    reason: str | None = None
    rematch: str | None = None

    @property
    def game(self) -> Game:
        return load_written(self.game_text)

    @property
    def position(self) -> Position:
        known = _place_for(self.game_text, self.position_text)
        if not known:
            known[:] = [self.game.parse(self.position_text)]
        return known[0]

    @property
    def result(self) -> Result | None:
        return Result(self.winner, self.reason or "") if self.status == FINISHED else None

    @property
    def time_control(self) -> Clock | None:
        return Clock(**self.clock) if self.clock else None

    @property
    def level_to_move(self) -> str | None:
        """The computer's level, when the game waits for its move."""
        return level_of(self.players[self.position.seat]) if self.status == PLAYING else None

    @property
    def seat_on_the_clock(self) -> str | None:
        """The computer's clock never runs, as it may be kept waiting by other games."""
        is_running = self.clock and self.status == PLAYING and not self.level_to_move
        return self.position.seat if is_running else None

    @property
    def shown_names(self) -> dict[str, str]:
        return {
            seat: display_name(player, None if seat in self.away else self.names.get(seat))
            for seat, player in self.players.items()
        }

    def people_of(self, team: str) -> list[str]:
        return [seat for seat in seats_of(self.game, team) if self.players[seat] == HUMAN]

    def after(self, event: Event) -> "Table":
        details = event.details
        changes = {name: details[name] for name in _SET_BY.get(event.type, ())}
        changes |= self._seating_after(event) | self._offers_after(event)
        if event.type in (ROLL, MOVE, TAKE_BACK):
            changes["turn_event"] = event.number
        changes |= {"event": event.number, "ply": event.ply, "position_text": event.position}
        changes["clocks"] = details.get("clocks")
        return Table(**vars(self) | changes)

    def _seating_after(self, event: Event) -> dict[str, Any]:
        if event.type not in (CREATED, SEATED):
            return {}
        details, players = event.details, self.players | event.details["players"]
        people = [seat for seat, player in self.players.items() if player == HUMAN] + self.away
        return {
            "players": players,
            "names": {**self.names, **details["names"]},
            "hosts": self.hosts + details.get("hosts", []),
            "away": [seat for seat in people if players[seat] != HUMAN],
            "randomness": {**self.randomness, **details.get("randomness", {})},
            "status": WAITING if OPEN in players.values() else PLAYING,
            "turn_event": event.number if self.status == WAITING else self.turn_event,
        }

    def _offers_after(self, event: Event) -> dict[str, Any]:
        seat = event.details.get("seat")
        if event.type == RESIGN:
            return {"resigning": [*self.resigning, seat]}
        if event.type == PLAY_ON:
            return {"resigning": [each for each in self.resigning if each != seat]}
        if event.type in (END, STOP):
            status = FINISHED if event.type == END else STOPPED
            return {"status": status, "resigning": [], "offering_draw": None}
        if event.type == OFFER_DRAW:
            return {"offering_draw": seat}
        is_declined = event.type == MOVE and seat != self.offering_draw
        return {"offering_draw": None} if is_declined or event.type in (NO_DRAW, TAKE_BACK) else {}
