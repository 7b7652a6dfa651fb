"""One step of a game's tutorial: a few sentences, a position and a task."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from pipworks.core.game import Move, Position


@dataclass(frozen=True)
class Lesson:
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
