"""What a page hears on its socket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pipworks.play.events import Event
from pipworks.views.state import Summary


@dataclass(frozen=True, kw_only=True)
class Update:
    type: Literal["update"] = "update"
    events: Sequence[Event]
    state: Summary | None
    """Unless more events are about to follow."""


@dataclass(frozen=True, kw_only=True)
class Presence:
    type: Literal["presence"] = "presence"
    seats: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class ChatLine:
    type: Literal["chat"] = "chat"
    line: int
    seat: str
    text: str
    name: str | None
    """Its author's, as it was then."""
    event: int | None
    """The game's last by then."""
