"""A table's state: its log of events, summed up."""

import secrets
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Final, Literal

from pipworks.core.game import Game, Position, Result, rival
from pipworks.games import load_written
from pipworks.play import events
from pipworks.play.clocks import Clock
from pipworks.play.events import Event
from pipworks.play.seating import HUMAN, OPEN, PROGRAM, Occupant, Seating, level_of, seats_of

Status = Literal["waiting", "playing", "finished", "stopped"]
WAITING: Final = "waiting"
PLAYING: Final = "playing"
FINISHED: Final = "finished"
STOPPED: Final = "stopped"
UNDER_WAY, OVER = (WAITING, PLAYING), (FINISHED, STOPPED)

CANCELLED: Final = "cancelled"
MOST_MOVES_BY_LINK = 2000

Repeat = Literal["take_back", "resign", "draw", "leave", "hand_over", "bot", "rematch", "name"]

_NO_OFFERS: Mapping[str, Any] = {"resigning": [], "offering_draw": None, "awaited": []}


def new_game_id() -> str:
    """Unguessable, since whoever knows it may watch."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz23456789") for _ in range(16))


@lru_cache(maxsize=64)  # No more, as one with a hundred bridges holds a megabyte of moves.
def _place_for(game: str, position: str) -> list[Position]:
    return []


def position_at(game: str, text: str) -> Position:
    """The reverse of `written`."""
    known = _place_for(game, text)
    if not known:
        known[:] = [load_written(game).parse(text)]
    return known[0]


def written(position: Position) -> str:
    """A position's text. A table that comes to that text soon after need not parse it."""
    text = str(position)
    _place_for(str(position.game), text)[:] = [position]
    return text


@dataclass(frozen=True, kw_only=True)
class PublicFields:
    """The part of a table's state that anyone is shown just as it is kept."""

    id: str
    status: Status = WAITING
    ply: int = 0
    event: int = 0
    """The number of the last event."""
    hosts: list[str] = field(default_factory=list)
    away: list[str] = field(default_factory=list)
    """The seats that the computer plays for a person who has left."""
    bots: Mapping[str, str] = field(default_factory=dict)
    """The "human" seats that their holders' own programs play, each with the bot's name."""
    public: bool = False
    assistance: bool = False
    """Whether hints and take-backs are allowed."""
    clock: Clock | None = None
    clocks: Mapping[str, float] | None = None
    """The seconds that each seat has left."""
    awaited: list[str] = field(default_factory=list)
    """No clock runs until the people in these seats have come to the full table."""
    resigning: list[str] = field(default_factory=list)
    """The seats that have resigned and wait for their partner to agree."""
    offering_draw: str | None = None
    rematch: str | None = None
    """The next game's id, while it is on offer and once it has begun."""
    offering_rematch: str | None = None
    """The seat that proposed it."""
    rematch_of: str | None = None
    declined: list[str] = field(default_factory=list)
    """The seats of a rematch whose players have said that they are not coming."""
    club: str | None = None
    tournament: str | None = None


@dataclass(frozen=True, kw_only=True)
class Table(PublicFields):
    """Databases store these fields by name, so none may be renamed, and a new one has a default."""

    game_text: str
    position_text: str = ""
    turn_event: int = 1
    """The number of the event that brought about this position."""
    players: Seating = field(default_factory=dict)
    names: Mapping[str, str | None] = field(default_factory=dict)
    commitment: str | None = None
    randomness: Mapping[str, str] = field(default_factory=dict)
    winner: str | None = None
    reason: str | None = None
    clock_waits: bool = False
    pace: float = 0
    is_rematch: bool = False
    is_by_link: bool = False
    """Whether each team plays in a browser of its own, on the static site."""
    returned: list[str] = field(default_factory=list)
    """The seats of a rematch that are held by those that they were kept for."""
    last_rematch: str | None = None
    """It stays when an offer is withdrawn, as its table may be used for the next."""
    repeats: Mapping[str, int] = field(default_factory=dict)
    """How often each seat has done each thing that can be undone. `times` reads it."""

    @property
    def game(self) -> Game:
        return load_written(self.game_text)

    @property
    def position(self) -> Position:
        return position_at(self.game_text, self.position_text)

    @property
    def result(self) -> Result | None:
        return Result(self.winner, self.reason or "") if self.status == FINISHED else None

    @property
    def level_to_move(self) -> str | None:
        """The computer's level, when the game waits for its move."""
        return level_of(self.players[self.position.seat]) if self.status == PLAYING else None

    @property
    def seed_to_move(self) -> int:
        """For the computer's move. It owes nothing to the dice."""
        return zlib.crc32(f"{self.id}:{self.ply}".encode())

    @property
    def least_seconds_to_move(self) -> float:
        """For the computer's move, which is slowed only while no person plays."""
        return self.pace if self.is_unattended else 0

    @property
    def is_unattended(self) -> bool:
        """Whether no person plays, or sits waiting to."""
        return HUMAN not in self.players.values()

    @property
    def is_deserted(self) -> bool:
        """Whether everyone who sat down has left again, before the game."""
        is_empty = self.status == WAITING and self.is_unattended
        return is_empty and any(self.times(seat, "leave") for seat in self.players)

    @property
    def is_listed(self) -> bool:
        """Whether it belongs in the lobby."""
        return self.public and self.status in UNDER_WAY and not self.is_deserted

    @property
    def levels_that_may_resign(self) -> list[str]:
        """At a person's turn, the other team's, if the computer has all its seats as its own."""
        if self.status != PLAYING or self.level_to_move:
            return []
        seats = seats_of(self.game, rival(self.position.team))
        levels = [level_of(self.players[seat]) for seat in seats if seat not in self.away]
        return found if len(found := list(filter(None, levels))) == len(seats) else []

    @property
    def seat_on_the_clock(self) -> str | None:
        """The computer's clock never runs, as it may be kept waiting by other games."""
        is_running = self.clock and self.status == PLAYING and not self.awaited
        return self.position.seat if is_running and not self.level_to_move else None

    @property
    def is_cancelled(self) -> bool:
        return self.status == STOPPED and self.reason == CANCELLED

    @property
    def actual_players(self) -> Seating:
        """With people's own bots told apart from people."""
        return {**self.players, **{seat: PROGRAM for seat in self.bots if seat not in self.away}}

    @property
    def occupants(self) -> dict[str, Occupant]:
        names = {**self.names, **self.bots}
        return {
            seat: Occupant.of(player, None if seat in self.away else names.get(seat))
            for seat, player in self.actual_players.items()
        }

    def people_of(self, team: str) -> list[str]:
        return [seat for seat in seats_of(self.game, team) if self.players[seat] == HUMAN]

    def times(self, seat: str, what: Repeat) -> int:
        return self.repeats.get(f"{seat} {what}", 0)

    def has_had_stand_in(self, seat: str) -> bool:
        """Whether it has ever been given to the computer, or to its holder's own bot."""
        return bool(self.times(seat, "hand_over") or self.times(seat, "bot"))

    def _once_more(self, seat: str, what: Repeat) -> dict[str, Any]:
        return {"repeats": {**self.repeats, f"{seat} {what}": self.times(seat, what) + 1}}

    def revealed(self, dice_secret: str) -> str | None:
        """The secret of the dice, once anyone may know it."""
        return dice_secret if self.commitment and self.status in OVER else None

    def after(self, event: Event) -> "Table":
        noted = {"event": event.number, "ply": event.ply, "position_text": event.position}
        return Table(**{**vars(self), **noted, "clocks": event.clocks, **self._changes(event)})

    def _changes(self, event: Event) -> dict[str, Any]:  # noqa: C901 - one case for each event.
        match event:
            case events.Moved(seat=seat):  # Answering an offer with a move declines it.
                offering = seat if seat == self.offering_draw else None
                return {"turn_event": event.number, "offering_draw": offering}
            case events.Rolled():
                return {"turn_event": event.number}
            case events.TakenBack(seat=seat):
                counted = self._once_more(seat, "take_back")
                return {"turn_event": event.number, "offering_draw": None, **counted}
            case events.Created():
                terms = ("public", "assistance", "clock", "commitment", *events.LATER_TERMS)
                given = {name: value for name in terms if (value := getattr(event, name))}
                return given | replace(self, **given)._seating(event, {})
            case events.Seated():
                return self._seating(event, event.randomness or {}) | self._reseating(event)
            case events.BotSeated(seat=seat, name=str(name)):
                return {"bots": {**self.bots, seat: name}, **self._once_more(seat, "bot")}
            case events.BotSeated(seat=seat):  # A move that the bot is thinking of comes too late.
                is_due = seat == self.position.seat and not self.level_to_move
                return {
                    "bots": {each: name for each, name in self.bots.items() if each != seat},
                    "turn_event": event.number if is_due else self.turn_event,
                }
            case events.Named(seat=seat, name=name):
                return {"names": {**self.names, seat: name}, **self._once_more(seat, "name")}
            case events.Arrived(seat=seat):
                return {"awaited": [each for each in self.awaited if each != seat]}
            case events.Resigned(seat=seat):
                return {"resigning": [*self.resigning, seat], **self._once_more(seat, "resign")}
            case events.ResignationWithdrawn(seat=seat):
                return {"resigning": [each for each in self.resigning if each != seat]}
            case events.DrawOffered(seat=seat):
                return {"offering_draw": seat, **self._once_more(seat, "draw")}
            case events.DrawDeclined():
                return {"offering_draw": None}
            case events.Ended(winner=winner, reason=reason):
                return {**_NO_OFFERS, "status": FINISHED, "winner": winner, "reason": reason}
            case events.Stopped(reason=reason):
                return {**_NO_OFFERS, "status": STOPPED, "reason": reason}
            case events.RematchOffered(seat=seat, rematch=rematch):
                offer = {"rematch": rematch, "last_rematch": rematch, "offering_rematch": seat}
                return offer | self._once_more(seat, "rematch")
            case events.RematchOff():
                return {"rematch": None, "offering_rematch": None}
            case events.SeatDeclined(seat=seat):
                return {"declined": [*self.declined, seat]}

    def _reseating(self, event: events.Seated) -> dict[str, Any]:
        ((seat, player),) = event.players.items()
        returned = [each for each in self.returned if each != seat or self.status != WAITING]
        changes: dict[str, Any] = {
            "returned": returned + [seat] * bool(event.returns),
            "declined": [each for each in self.declined if each != seat],
        }
        if player == HUMAN:
            return changes
        return changes | self._once_more(seat, "leave" if player == OPEN else "hand_over")

    def _seating(
        self, event: events.Created | events.Seated, randomness: Mapping[str, str]
    ) -> dict[str, Any]:
        players = {**self.players, **event.players}
        people = [seat for seat, player in self.players.items() if player == HUMAN] + self.away
        added = {**self.randomness, **randomness}
        begins = self.status == WAITING and OPEN not in players.values()
        awaited = players if begins and self.clock and self.clock_waits else self.awaited
        return {
            "players": players,
            "names": {**self.names, **event.names},
            "hosts": [seat for seat in self.hosts if players[seat] != OPEN] + (event.hosts or []),
            "away": [seat for seat in people if level_of(players[seat])],
            "bots": {seat: name for seat, name in self.bots.items() if players[seat] != OPEN},
            "awaited": [seat for seat in awaited if players[seat] == HUMAN],
            "randomness": {seat: own for seat, own in added.items() if players[seat] != OPEN},
            "status": WAITING if OPEN in players.values() else PLAYING,
            "turn_event": event.number if self.status == WAITING else self.turn_event,
        }
