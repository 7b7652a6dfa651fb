"""What a page hears on its socket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pipworks.app.tables.state import Summary
from pipworks.app.views.position import View
from pipworks.play.events import Event


@dataclass(frozen=True)
class StepView:
    """How the board looks after a roll or a move from a position."""

    position: str
    step: str
    view: View


@dataclass(frozen=True, kw_only=True)
class Update:
    type: Literal["update"] = "update"
    events: Sequence[Event]
    state: Summary | None
    """Unless more events are about to follow."""
    views: Sequence[StepView] = ()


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
