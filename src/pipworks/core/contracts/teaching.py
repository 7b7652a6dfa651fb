"""What teaches a game: its guide and lessons.

In their texts, `{option}` stands for the sentence of that option's value.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pipworks.core.game import Game, Move, Position
from pipworks.core.language import joined, tr

Condition = Callable[[Any], object]
"""Something that is true or not of the position after a move."""


@dataclass(frozen=True)
class Lesson:
    """One step of a tutorial: a few sentences, a position and a task."""

    title: str
    teaching: str
    position: str
    """In the game that the guide offers a newcomer."""
    task: str
    goal: Condition
    nudge: str
    """For any move that misses the goal, so it says nothing of that move."""
    praise: str
    slips: Sequence[tuple[Condition, str]] = ()
    """Likely ways to miss the goal, each with what to say before the nudge."""

    def solutions(self, position: Position) -> list[Move]:
        return [move for move in position.moves() if self.goal(position.play(move))]

    def verdict(self, after: Position) -> str:
        if self.goal(after):
            return joined([tr("Well done."), after.game._in_force(self.praise)])
        reason = next((words for is_so, words in self.slips if is_so(after)), tr("Not quite."))
        return joined([reason, self.nudge])


@dataclass(frozen=True)
class Guide:
    """A game in a few words, for the page and the terminal."""

    pitch: str
    first_game: str
    """The game to offer a newcomer."""
    showcase: str
    """A position of that game, to picture it by."""
    rules: Sequence[tuple[str, str]]
    """Headings and texts, with the aim first."""
    notation: Sequence[tuple[str, str]]
    legend: Sequence[tuple[str, str]] = ()
    """Symbols of the artwork, and what they stand for."""
    lessons: Sequence[Lesson] = ()
    contrasts: Mapping[str, Callable[[Any], str]] = field(default_factory=dict)
    """By option, the weightiest first: a clause for a game where it differs from `first_game`."""

    def rules_of(self, game: Game) -> list[tuple[str, str]]:
        return [(heading, game._in_force(text)) for heading, text in self.rules]
