"""What a game offers the lab and the environments."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pipworks.core.errors import IllegalMoveError
from pipworks.core.game import Game, Move, Position

G = TypeVar("G", bound=Game)

TURNS, ENDING, CHOICES, PASSES, FIRST_USE = range(5)
"""The columns of a game's counts. Its `Usage.counts` follow, in order."""
GOING, LIGHT_WON, DARK_WON, DRAWN = range(4)


@dataclass(frozen=True)
class Usage:
    """The parts of a game whose use the lab counts, each with its key and its words."""

    counts: Mapping[str, str]
    maps: Mapping[str, str]
    places: Callable[[Any], Mapping[str, int]]
    """For a game, each spot that its heat maps cover, and its column there."""


class Simulator(ABC):
    """One game's kernels for counting and stepping. Moves are numbered as *actions* throughout."""

    actions: int
    features: int
    """An observation's length. It ends with a one-hot seat to play, then a one-hot observer."""

    def __init__(self, game: Game) -> None:
        self.game = game

    @abstractmethod
    def action_of(self, position: Any, move: Any) -> int:
        """For a legal move."""

    @abstractmethod
    def _meaning(self, position: Any, action: int) -> Move | None: ...

    def move_of(self, position: Position, action: int) -> Move:
        """Playing it may still be refused, with the rules' own reason."""
        move = self._meaning(position, action) if 0 <= action < self.actions else None
        if move is None:
            raise IllegalMoveError(f"action {action} is not legal here: see the mask")
        return move

    @abstractmethod
    def observe(self, position: Any) -> tuple[Any, Any]:
        """The observation and the mask of the seat to play."""

    @abstractmethod
    def position_of(self, observation: Any) -> Position: ...

    @abstractmethod
    def count(
        self,
        batch: Any,
        script: Any,
        is_given: bool,
        rows: Any,
        heat: Any,
        start: Position | None = None,
    ) -> None:
        """Play a batch, filling a row for each game and adding to the heat maps.

        `script` has a roll and an action for each turn. Unless it is given, moves are random, and
        it is left holding those of the last game. Games begin at `start`, an unfinished position of
        this game, or else as usual. A roll that `start` holds is the first turn's.
        """

    @abstractmethod
    def new_states(self, size: int) -> Any:
        """Room for some games."""

    @abstractmethod
    def state_of(self, position: Any) -> Any:
        """An unfinished position as a row of `new_states`, for `step` to resume."""

    @abstractmethod
    def step(
        self, states: Any, slots: Any, observations: Any, masks: Any, finals: Any, most_turns: int
    ) -> None:
        """Play each slot's action. `core/compiled/batch.py` describes a slot.

        A game that ends or is cut off leaves its last observation in `finals`, and starts again.
        """


@dataclass(frozen=True)
class Lab(Generic[G]):
    usage: Usage
    simulator: Callable[[G], Simulator]
