"""A puzzle, and which moves solve it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.coach.wins import has_won
from pipworks.core.contracts.puzzles import Theme
from pipworks.core.game import Game, Move, Position
from pipworks.core.language import tr, tr_as
from pipworks.games import kit_of

Line = tuple[str, ...]

WIN = "win"
COMMON_THEMES = {
    WIN: Theme(tr_as("noun", "Win"), tr("You can end the game by force.")),
    "win-in-1": Theme(tr("Win in one"), tr("One move ends the game.")),
    "win-in-2": Theme(tr("Win in two"), tr("Two moves end the game, whatever the reply.")),
    "win-in-3": Theme(tr("Win in three"), tr("Three moves end the game, whatever the replies.")),
}
PLAN = "plan-"
"""With a plan's key, the theme of the puzzles whose answers the coach explains by that plan."""


def themes_in(game: Game) -> dict[str, Theme]:
    kit = kit_of(game)
    plans = kit.coaching.plans if kit.coaching else {}
    named = {PLAN + key: Theme(plan.name, plan.advice) for key, plan in plans.items()}
    return {**named, **COMMON_THEMES, **kit.require_puzzles().themes}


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
