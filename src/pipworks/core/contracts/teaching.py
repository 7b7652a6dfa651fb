"""What teaches a game: its guide and lessons."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from pipworks.core.game import Move, Position


@dataclass(frozen=True)
class Lesson:
    """One step of a tutorial: a few sentences, a position and a task."""

    title: str
    teaching: str
    position: str
    """In the game that the guide offers a newcomer."""
    task: str
    answers: str
    """Shell patterns for the listed moves that do the task, with spaces between them."""
    nudge: str
    """For someone who has played another move."""
    praise: str

    def solutions(self, position: Position) -> list[Move]:
        moves, patterns = position.moves(), self.answers.split()
        return [move for pattern in patterns for move in moves if fnmatchcase(str(move), pattern)]


@dataclass(frozen=True)
class Guide:
    """A game in a few words, for the page and the terminal."""

    pitch: str
    first_game: str
    """The game to offer a newcomer."""
    showcase: str
    """A position of that game, to picture it by."""
    rules: Sequence[tuple[str, str]]
    notation: Sequence[tuple[str, str]]
    legend: Sequence[tuple[str, str]] = ()
    """Symbols of the artwork, and what they stand for."""
    lessons: Sequence[Lesson] = ()
