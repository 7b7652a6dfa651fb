"""Looking at a table, and what a seated person may do there."""

from dataclasses import replace

from pipworks.app.arguments import Count, Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.tables.store import Store, act
from pipworks.app.tables.stored import StoredTable
from pipworks.app.views.ratings import RatedGame, rated_game
from pipworks.play.actions import Player


@operation("tables/state", Queue.STORE)
def get_state(store: Store, /, game_id: str) -> StoredTable:
    return store.get(game_id)


@operation("tables/record", Queue.PAGES)
def get_record(store: Store, /, game_id: str) -> str:
    return str(store.record(game_id))


@operation("tables/rated", Queue.PAGES)
def rated(store: Store, /, game_id: str) -> RatedGame | None:
    flaw, (stored, log) = store.flaw_of(game_id), store.history(game_id)
    found = rated_game(stored.table, log)
    return found and replace(found, flaw=found.flaw or flaw)


@operation("tables/move", Queue.MOVES)
def play_move(
    store: Store,
    tokens: list[str],
    /,
    game_id: str,
    ply: Count,
    move: Notation,
    event: Count | None = None,
) -> StoredTable:
    """`event` is the last that the sender has seen."""
    return act(store, game_id, tokens, lambda you: you.move(ply, move, event))


@operation("tables/arrive", Queue.MOVES)
def arrive(store: Store, tokens: list[str], /, game_id: str) -> StoredTable:
    """Tell the clocks that they need not wait for these seats."""
    return act(store, game_id, tokens, Player.arrive)


@operation("tables/take-back", Queue.MOVES)
def take_back(store: Store, tokens: list[str], /, game_id: str, ply: Count) -> StoredTable:
    """`ply` is the one that the sender has seen."""
    return act(store, game_id, tokens, lambda you: you.take_back(ply))


@operation("tables/resign", Queue.MOVES)
def resign(store: Store, tokens: list[str], /, game_id: str) -> StoredTable:
    return act(store, game_id, tokens, lambda you: you.set_resigning(True))


@operation("tables/play-on", Queue.MOVES)
def withdraw_resignation(store: Store, tokens: list[str], /, game_id: str) -> StoredTable:
    return act(store, game_id, tokens, lambda you: you.set_resigning(False))


@operation("tables/draw", Queue.MOVES)
def offer_or_accept_draw(
    store: Store, tokens: list[str], /, game_id: str, accepting: bool = False
) -> StoredTable:
    """With `accepting`, it only accepts an offer, and never makes one."""
    return act(store, game_id, tokens, lambda you: you.set_drawing(True, accepting))


@operation("tables/no-draw", Queue.MOVES)
def withdraw_or_decline_draw(store: Store, tokens: list[str], /, game_id: str) -> StoredTable:
    return act(store, game_id, tokens, lambda you: you.set_drawing(False))
