"""What a server does unasked, and here a page has done: running a game's clock and its computer."""

from dataclasses import dataclass

from pipworks.app.errors import StaleRequestError
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.messages import MOST_EVENTS_WITH_VIEWS, Update, view_of_event
from pipworks.app.tables.store import changing
from pipworks.app.tables.stored import StoredTable
from pipworks.bots import jobs
from pipworks.games import load_written
from pipworks.site.worker.store import BrowserStore


@dataclass(frozen=True)
class ComputersTurn:
    game: str
    position: str
    level: str
    seed: int
    turn_event: int
    least_seconds: float


@dataclass(frozen=True)
class News:
    """For the page that shows a game, which also has its clock read and its computer think."""

    update: Update
    at: float
    """The time of the last event."""
    is_clock_running: bool
    turn: ComputersTurn | None


@operation("tables/news", Queue.STORE)
def news(store: BrowserStore, /, game_id: str, after: int = 0, at: float | None = None) -> News:
    """`at` is the time of the event last heard. An import may have put another log in its place."""
    with changing(store, game_id):
        pass  # Any change begins by calling time.
    save = store.save_of(game_id)
    table, turn = save.table, None
    if table.seat_on_the_clock:
        store.keep(save)
    if at is not None and [row["at"] for row in save.rows[after - 1 : after]] != [at]:
        raise StaleRequestError("the game has been replaced", {})
    if level := table.level_to_move:
        when = (table.turn_event, table.least_seconds_to_move)
        turn = ComputersTurn(table.game_text, table.position_text, level, table.seed_to_move, *when)
    events = save.events(after)
    fresh = events if after and len(events) <= MOST_EVENTS_WITH_VIEWS else []
    views = [view_of_event(table.game_text, save.rows[e.number - 2]["position"], e) for e in fresh]
    update = Update(events=events, state=save.stored.summary, views=list(filter(None, views)))
    return News(update, save.rows[-1]["at"], bool(table.seat_on_the_clock), turn)


@operation("computer/prepare", Queue.HINTS, needs_engine=True)
def prepare(game: str) -> None:
    """Asking has the worker started, and the engine loaded."""


@operation("computer/choose", Queue.HINTS, needs_engine=True)
def choose(game: str, position: str, level: str, seed: int) -> str:
    return jobs.choose(load_written(game).parse(position), level, seed)


@operation("computer/play", Queue.MOVES)
def play(store: BrowserStore, /, game_id: str, move: str, turn_event: int) -> StoredTable:
    with changing(store, game_id) as change:
        change.referee.play_for_computer(move, turn_event)
    return change.outcome
