"""All that can happen at a table. A game is its log of these, as docs/api.md publishes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from pipworks.play.clocks import Clock

_HEAD = ("number", "type", "ply", "position")
_LEFT_OUT_IF_NONE = ("clocks", "hosts", "randomness", "clock_waits", "pace", "is_rematch")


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


@dataclass(frozen=True, kw_only=True)
class Seated(_Logged):
    """A seat has been claimed or, without `randomness`, handed over or left."""

    type: Literal["seated"] = "seated"
    players: Mapping[str, str]
    names: Mapping[str, str | None]
    hosts: list[str] | None = None
    randomness: Mapping[str, str] | None = None


@dataclass(frozen=True, kw_only=True)
class BotSeated(_Logged):
    """A seat's holder has a program of their own play it or, with no name, plays it again."""

    type: Literal["bot"] = "bot"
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


Event = (
    Created
    | Seated
    | BotSeated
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
)
_KINDS: dict[str, type[Event]] = {kind.type: kind for kind in get_args(Event)}


def event_from(kind: str, number: int, ply: int, position: str, details: dict[str, Any]) -> Event:
    """The reverse of `as_row`."""
    if details.get("clock"):
        details = details | {"clock": Clock(**details["clock"])}
    return _KINDS[kind](number=number, ply=ply, position=position, **details)
