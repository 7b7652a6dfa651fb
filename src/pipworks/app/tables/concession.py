"""Whether the computer's game is hopeless, and its offer to resign if it is.

The engine's chances are those of strong play, and between weak players a game at 99% still turns
one time in five. So the game is also played out, again and again, at the computer's own level.
"""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median
from typing import TypeVar

from pipworks.app.operations import Queue, Search, operation
from pipworks.app.tables.store import Store, act
from pipworks.app.tables.stored import StoredTable
from pipworks.bots.ratings import effort_of
from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Position
from pipworks.games import kit_of
from pipworks.play.table import Table

T = TypeVar("T")
_GLANCE, _LEAST_CHANCE = Effort(work=600), 0.97
_PLAYOUTS = 40
_MOST_WORK = 100
"""A move's, in a playout. Weaker play turns more games, so this errs towards playing on."""
_MOST_TURNS = 3000
"""In all the playouts together, which bounds the time that they take."""
_FEWEST_SAVED = 4
"""With fewer turns to go, an offer would only give the winning move away."""


@operation("tables/concession", Queue.HINTS, needs_engine=True)
def resignation_offer(
    store: Store, /, game_id: str, again: bool = False
) -> Search[str | None] | str | None:
    """The position, if the computer offers to resign there. An offer is stored nowhere."""
    table = store.get(game_id).table
    return _judged(table, again, lambda is_lost: table.position_text if is_lost else None)


@operation("tables/accept-concession", Queue.HINTS, needs_engine=True)
def accept_resignation(
    store: Store, tokens: list[str], /, game_id: str
) -> Search[StoredTable] | StoredTable:
    table = store.get(game_id).table

    def accept(is_lost: bool) -> StoredTable:
        offered_at = table if is_lost else None
        return act(store, game_id, tokens, lambda you: you.accept_resignation(offered_at))

    return _judged(table, True, accept)


def _judged(table: Table, has_offered: bool, then: Callable[[bool], T]) -> Search[T] | T:
    if not (levels := table.levels_that_may_resign):
        return then(False)
    return Search(table.game.name, partial(is_hopeless, table.position, levels, has_offered), then)


def is_hopeless(position: Position, levels: Sequence[str], has_offered: bool = False) -> bool:
    """For the team that is not to play, whose seats have these levels. The answer never varies.

    Once it has offered to resign, it stands by that for as long as the engine's chances do.
    """
    engine = kit_of(position.game).require_computer().engine()
    engine.prepare(position.game)
    if engine.chance(position, _GLANCE) < _LEAST_CHANCE:
        return False
    if has_offered:
        return True
    efforts = [effort_of(position.game, level) for level in levels]
    rng, lengths = random.Random(str(position)), [0] * _PLAYOUTS
    for number in range(_PLAYOUTS):
        effort, now = efforts[number % len(efforts)], position
        effort = replace(effort, work=min(effort.work, _MOST_WORK))
        while not now.result and sum(lengths) < _MOST_TURNS:
            if rolls := now.rolls():
                now = now.with_roll(rng.choices(*zip(*rolls, strict=True))[0])
            now = now.play(engine.search(now, effort, rng.getrandbits(63))[0].move)
            lengths[number] += 1
        if not now.result or now.result.winner != position.team:
            return False
    return median(lengths) >= _FEWEST_SAVED
