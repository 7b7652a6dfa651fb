"""What a game supplies so that puzzles can be mined from its records, and shipped."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from pipworks.core.contracts.effort import Effort
from pipworks.core.game import Move, Position

P = TypeVar("P", bound=Position)


class Theme(NamedTuple):
    title: str
    meaning: str
    """A sentence that is true of every puzzle with this theme."""


class Prover(ABC):
    """An exhaustive search of a game without dice. Only the winner's `turns` are counted."""

    @abstractmethod
    def winning_moves(self, position: Any, turns: int) -> list[Move]:
        """The moves that win against every defence in so many turns, this one included."""

    @abstractmethod
    def saving_moves(self, position: Any, turns: int) -> list[Move]:
        """The moves after which the opponent cannot force a win in so many turns."""

    @abstractmethod
    def loses_within(self, position: Any, turns: int) -> bool:
        """Whether no move saves the seat to play. This stops at the first that does."""

    @abstractmethod
    def is_near_the_end(self, position: Any) -> bool:
        """Whether a long proof is worth trying for the seat to play."""


class Screen(NamedTuple):
    """A search, and how much win chance it must find between the best move and any other."""

    effort: Effort
    margin: float


@dataclass(frozen=True, kw_only=True)
class Puzzling(Generic[P]):
    shipped: Path
    """What `tools/puzzles.py` mined."""
    screens: Sequence[Screen]
    """What a puzzle that is no proved win must pass, cheapest first."""
    themes: Mapping[str, Theme]
    themes_of: Callable[[P, Sequence[Move]], list[str]]
    """For a position and the moves of its solution."""
    idea: Callable[[Move], object] = str
    """Good moves with the same idea count as one answer."""
    prover: Callable[[], Prover] | None = None
    """It loads Numba, so it is made only when it is asked for."""
