"""A puzzle, and which moves solve it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.coach.wins import has_won
from pipworks.core.contracts.puzzles import Theme
from pipworks.core.game import Move, Position

Line = tuple[str, ...]

WIN = "win"
COMMON_THEMES = {
    WIN: Theme("Win", "You can end the game by force."),
    "win-in-1": Theme("Win in one", "One move ends the game."),
    "win-in-2": Theme("Win in two", "Two moves end the game, whatever the reply."),
    "win-in-3": Theme("Win in three", "Three moves end the game, whatever the replies."),
}


@dataclass(frozen=True)
class Puzzle:
    """A position with one best answer."""

    position: Position
    """The solver is to move."""
    solution: Line
    """The solver's move, the best reply, and so on."""
    rating: int
    """Of the weakest bots that solve it, on the scale of `level_ratings` for its game."""
    themes: tuple[str, ...]
    """"win" means that the solution ends the game by force."""
    alternatives: tuple[Line, ...] = ()
    """Whole lines that are as good. Any other move that wins at once is as good, too."""


def position_after(position: Position, line: Sequence[str]) -> Position:
    for step in line:
        position = position.with_roll(step) if position.rolls() else position.play(step)
    return position


def continuation(puzzle: Puzzle, played: Line, move: Move | str) -> Line | None:
    """The whole line that a right move leads to after the right steps `played`, or else None."""
    position = position_after(puzzle.position, played)
    after, depth = position.play(move), len(played)
    if has_won(position, after):
        return (*played, str(move))
    for line in (puzzle.solution, *puzzle.alternatives):
        if len(line) > depth and line[:depth] == played and position.play(line[depth]) == after:
            return line
    return None
