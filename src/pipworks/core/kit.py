"""Everything that a game supplies to the rest of Pipworks, beyond its public classes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from pipworks.core.book import Book
from pipworks.core.editing import Editor, Workshop
from pipworks.core.engine import Effort, Engine
from pipworks.core.game import Game, Move, Position
from pipworks.core.lesson import Lesson
from pipworks.core.options import Option
from pipworks.core.research import Instruments, Usage
from pipworks.core.scene import Artwork, Choice, Diagram, Effect, Scene, Threat
from pipworks.core.text import listed, sentence

G = TypeVar("G", bound=Game)
P = TypeVar("P", bound=Position)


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
    legend: Sequence[tuple[str, str]]
    """Symbols of the artwork, and what they stand for."""
    lessons: Sequence[Lesson]


@dataclass(frozen=True)
class Kit(Generic[G, P]):
    rules: type[G]
    seat_names: Mapping[str, str]
    seat_symbols: Mapping[str, str]
    symbol_reach: int
    """How far from its centre a symbol in the guide may extend."""
    has_draws: bool
    guide: Guide

    parse_move: Callable[[str], Move]
    roll_showing: Callable[[Iterator[int]], str] | None
    """The roll that the next faces make, in a game that rolls."""
    roll_in_words: Callable[[str], str]
    pending_roll: Callable[[P], str | None]
    effects: Callable[[P, Move], list[Effect]]

    engine: Callable[[], Engine]
    efforts: Mapping[str, Effort]
    """For each level."""
    study: Effort
    """For hints and reviews."""
    book: Book
    editor: Editor
    workshop: Workshop | None
    warnings: Callable[[G], Sequence[str]]
    """What is likely to be a mistake in a game's options, with the reason."""

    usage: Usage
    instruments: Callable[[G], Instruments]

    standing: Callable[[P, str], str]
    """How a seat is doing, in a few words."""
    artwork: Callable[[G, bool], Artwork]
    """With the first seat's end at the bottom or, if asked to flip, at the top."""
    scene: Callable[[P, bool], Scene]
    choice: Callable[[P, Move], Choice]
    """For any legal move, listed or not."""
    risks: Callable[[P], list[Threat]] | None
    """Each piece's chance of being taken, in a game where that is a matter of chance."""
    diagram: Callable[[P], Diagram]

    @property
    def options(self) -> Sequence[Option]:
        return self.rules._declared

    def narrate(self, position: P, move: Move) -> str:
        """A legal move as a sentence."""
        clauses = [effect.text for effect in self.effects(position, move)]
        return sentence(f"{self.seat_names[position.seat]} {listed(clauses)}")
