"""All that can happen at a table. A game is its log of these, as docs/api.md publishes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from pipworks.play.clocks import Clock

_HEAD = ("number", "type", "ply", "position")
LATER_TERMS = ("clock_waits", "pace", "is_rematch", "rematch_of", "club", "tournament")
_LEFT_OUT_IF_NONE = {"clocks", "hosts", "randomness", "returns", "by", *LATER_TERMS}


@dataclass(frozen=True, kw_only=True)
class _Logged:
    """What the referee notes on every event."""

    number: int = 0
    ply: int = 0
    """How many moves stand once this event has happened."""
    position: str = ""
    """The position by then."""
    clocks: Mapping[str, float] | None = None
    """The seconds that each seat then has left."""

    def as_json(self) -> dict[str, Any]:
        fields = dict.fromkeys(("number", "type", "ply")) | vars(self)
        fields |= {name: fields.pop(name) for name in ("clocks", "position")}
        return {k: v for k, v in fields.items() if v is not None or k not in _LEFT_OUT_IF_NONE}

    def as_row(self) -> dict[str, Any]:
        """As it is stored: what every event has, and the rest as `details`."""
        details = self.as_json()
        return {name: details.pop(name) for name in _HEAD} | {"details": details}


@dataclass(frozen=True, kw_only=True)
class Created(_Logged):
    type: Literal["created"] = "created"
    game: str
    players: Mapping[str, str]
    names: Mapping[str, str | None]
    hosts: list[str]
    clock: Clock | None
    commitment: str | None
    public: bool
    assistance: bool
    clock_waits: bool | None = None
    pace: float | None = None
    is_rematch: bool | None = None
    rematch_of: str | None = None
    club: str | None = None
    tournament: str | None = None


@dataclass(frozen=True, kw_only=True)
class Seated(_Logged):
    """A seat has been claimed or, without `randomness`, handed over or left."""

    type: Literal["seated"] = "seated"
    players: Mapping[str, str]
    names: Mapping[str, str | None]
    hosts: list[str] | None = None
    randomness: Mapping[str, str] | None = None
    returns: bool | None = None
    """Whether a rematch's seat has been claimed by the person that it was kept for."""


@dataclass(frozen=True, kw_only=True)
class BotSeated(_Logged):
    """A seat's holder has a program of their own play it or, with no name, plays it again."""

    type: Literal["bot"] = "bot"
    seat: str
    name: str | None


@dataclass(frozen=True, kw_only=True)
class Named(_Logged):
    """The player in a seat has another name, or none."""

    type: Literal["name"] = "name"
    seat: str
    name: str | None


@dataclass(frozen=True, kw_only=True)
class Arrived(_Logged):
    """Someone for whom the clocks were waiting is at the table."""

    type: Literal["arrive"] = "arrive"
    seat: str


@dataclass(frozen=True, kw_only=True)
class Rolled(_Logged):
    type: Literal["roll"] = "roll"
    seat: str
    roll: str


@dataclass(frozen=True, kw_only=True)
class Moved(_Logged):
    type: Literal["move"] = "move"
    seat: str
    move: str


@dataclass(frozen=True, kw_only=True)
class TakenBack(_Logged):
    type: Literal["take_back"] = "take_back"
    seat: str


@dataclass(frozen=True, kw_only=True)
class Resigned(_Logged):
    type: Literal["resign"] = "resign"
    seat: str


@dataclass(frozen=True, kw_only=True)
class ResignationWithdrawn(_Logged):
    type: Literal["play_on"] = "play_on"
    seat: str
    by: str | None = None
    """The partner who has declined."""


@dataclass(frozen=True, kw_only=True)
class DrawOffered(_Logged):
    type: Literal["offer_draw"] = "offer_draw"
    seat: str


@dataclass(frozen=True, kw_only=True)
class DrawDeclined(_Logged):
    type: Literal["no_draw"] = "no_draw"
    seat: str


@dataclass(frozen=True, kw_only=True)
class Ended(_Logged):
    type: Literal["end"] = "end"
    winner: str | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class Stopped(_Logged):
    """Unfinished, and with no result."""

    type: Literal["stop"] = "stop"
    reason: str


@dataclass(frozen=True, kw_only=True)
class RematchOffered(_Logged):
    type: Literal["rematch"] = "rematch"
    seat: str
    rematch: str


@dataclass(frozen=True, kw_only=True)
class RematchOff(_Logged):
    """The offer no longer stands."""

    type: Literal["no_rematch"] = "no_rematch"
    by: str | None = None
    """The seat that has declined, unless it was withdrawn."""


@dataclass(frozen=True, kw_only=True)
class SeatDeclined(_Logged):
    """At a rematch's own table: the person for whom this seat was kept is not coming."""

    type: Literal["decline"] = "decline"
    seat: str


Event = (
    Created
    | Seated
    | BotSeated
    | Named
    | Arrived
    | Rolled
    | Moved
    | TakenBack
    | Resigned
    | ResignationWithdrawn
    | DrawOffered
    | DrawDeclined
    | Ended
    | Stopped
    | RematchOffered
    | RematchOff
    | SeatDeclined
)
_KINDS: dict[str, type[Event]] = {kind.type: kind for kind in get_args(Event)}


def event_from(kind: str, number: int, ply: int, position: str, details: dict[str, Any]) -> Event:
    """The reverse of `as_row`."""
    if details.get("clock"):
        details = details | {"clock": Clock(**details["clock"])}
    return _KINDS[kind](number=number, ply=ply, position=position, **details)
