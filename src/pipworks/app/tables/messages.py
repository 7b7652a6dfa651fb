"""What a page hears on its socket."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pipworks.app.tables.state import Summary
from pipworks.app.views.position import View, view_after
from pipworks.play.events import Event, Moved, Rolled
from pipworks.play.table import position_at

MOST_EVENTS_WITH_VIEWS = 24
"""More at once are a backlog, of which a page draws only the end."""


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
    """For rolls and moves that have only just been played."""
    answers: int | None = None
    """The `id` of the page's move, if these events are the answer to it."""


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


@dataclass(frozen=True, kw_only=True)
class Unseated:
    """The socket's tokens no longer hold all that they did."""

    type: Literal["unseated"] = "unseated"


def view_of_event(game: str, before: str, event: Event) -> StepView | None:
    """`before` is the position of the event before it."""
    if not isinstance(event, Moved | Rolled):
        return None
    step = event.move if isinstance(event, Moved) else event.roll
    view = view_after(position_at(game, before), step, position_at(game, event.position))
    return StepView(before, step, view)
