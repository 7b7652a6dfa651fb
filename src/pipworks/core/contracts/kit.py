"""Everything that a game supplies to the rest of Pipworks, beyond its public classes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pipworks.core.contracts.book import Book
from pipworks.core.contracts.coaching import Coaching
from pipworks.core.contracts.display import Display
from pipworks.core.contracts.editing import BoardEditor, Editor
from pipworks.core.contracts.engine import Computer
from pipworks.core.contracts.lab import Lab
from pipworks.core.contracts.narration import Narration
from pipworks.core.contracts.notation import Dice, Notation
from pipworks.core.contracts.presets import Preset
from pipworks.core.contracts.puzzles import Puzzling
from pipworks.core.contracts.teaching import Guide
from pipworks.core.errors import PipworksError
from pipworks.core.game import Game, Position
from pipworks.core.options import Option

G = TypeVar("G", bound=Game)
P = TypeVar("P", bound=Position)
Part = TypeVar("Part")


class UnsupportedError(PipworksError):
    """A game's kit lacks the part that is needed."""


@dataclass(frozen=True, kw_only=True)
class Kit(Generic[G, P]):
    rules: type[G]
    notation: Notation
    narration: Narration[P]
    display: Display[G, P]
    guide: Guide

    presets: Sequence[Preset] = ()
    dice: Dice[P] | None = None
    computer: Computer | None = None
    coaching: Coaching[P] | None = None
    lab: Lab[G] | None = None
    book: Book | None = None
    puzzles: Puzzling[P] | None = None
    editor: Editor | None = None
    board_editor: BoardEditor | None = None
    warnings: Callable[[G], Sequence[str]] = lambda game: ()
    """What is likely to be a mistake in a game's options, with the reason."""
    usual_turns: Callable[[G], int] = lambda game: 80
    """Roughly, between club players. A tournament's clock and rounds are fitted to it."""

    @property
    def offered_presets(self) -> list[Preset]:
        return [preset for preset in self.presets if not preset.retired]

    @property
    def options(self) -> Sequence[Option]:
        return self.rules._declared

    @property
    def has_draws(self) -> bool:
        return self.rules._has_draws

    def pending_roll(self, position: P) -> str | None:
        """The roll that has been made, and waits to be played."""
        return self.dice.pending(position) if self.dice else None

    def require_computer(self) -> Computer:
        return self._required(self.computer, "computer player")

    def require_coaching(self) -> Coaching[P]:
        return self._required(self.coaching, "coach")

    def require_lab(self) -> Lab[G]:
        return self._required(self.lab, "playtests or environments")

    def require_book(self) -> Book:
        return self._required(self.book, "rulebook to show or print")

    def require_puzzles(self) -> Puzzling[P]:
        return self._required(self.puzzles, "puzzles")

    def require_editor(self) -> Editor:
        return self._required(self.editor, "position editor")

    def require_board_editor(self) -> BoardEditor:
        return self._required(self.board_editor, "board editor")

    def _required(self, part: Part | None, name: str) -> Part:
        if part is None:
            raise UnsupportedError(f"{self.rules.title} has no {name}")
        return part
