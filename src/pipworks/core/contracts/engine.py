"""What each game's compiled engine offers."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from pipworks.core.contracts.effort import Effort
from pipworks.core.contracts.ladder import Ladder
from pipworks.core.game import Game

_GAMES_KEPT_READY = 16


class ScoredMove(NamedTuple):
    move: Any
    chance: float
    """Of the choosing team winning after it, a draw counting half."""


class Tally(NamedTuple):
    turns: int
    light: int
    dark: int
    draws: int
    unfinished: int


class Engine(threading.local, ABC):
    """Threads may use one engine at once: each has its own attributes, and so its own workspace."""

    _prepared: tuple[Game, ...] = ()

    def prepare(self, game: Game, on_compiling: Callable[[], None] = lambda: None) -> float:
        """Compile or load all that a search of this game needs, and return the seconds it took."""
        if game in self._prepared:
            return 0.0
        from pipworks.core.compiled.cache import before_compiling  # This loads Numba.

        began, start = time.perf_counter(), game.start()
        with before_compiling(on_compiling):
            rolled = start.with_roll(start.rolls()[0][0]) if start.rolls() else start
            self.search(rolled, Effort(work=1), 0)
        self._prepared = (game, *self._prepared[:_GAMES_KEPT_READY])
        return time.perf_counter() - began

    @abstractmethod
    def perft(self, position: Any, depth: int) -> int: ...

    @abstractmethod
    def random_games(self, game: Any, first: int, last: int, seed: int) -> Tally:
        """Plays the seed's games with these numbers, the last one excluded."""

    @abstractmethod
    def search(
        self, position: Any, effort: Effort, seed: int, wanted: int = 1, also: Any = None
    ) -> list[ScoredMove]:
        """The best `wanted` moves, best first, and then the move `also` unless it is among them.

        In a game with dice `wanted` may be 0, to judge `also` alone.
        """

    @property
    @abstractmethod
    def work_done(self) -> int:
        """How many positions this thread's last search judged."""

    def chance(self, position: Any, effort: Effort) -> float:
        """Of the team to play winning an unfinished game."""
        return self.search(position, effort, 0)[0].chance


@dataclass(frozen=True)
class Computer:
    engine: Callable[[], Engine]
    """It loads Numba, so it is made only when it is asked for."""
    ladder: Ladder
    analysis: Effort
    """For hints and reviews."""
