"""A game's rulebook and printed set, as the one source of the site's, the docs' and the PDF's.

In its paragraphs, `{option}` stands for the sentence of that option's value.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Figure:
    """A real position, and legal moves to draw on it."""

    key: str
    caption: str
    position: str = ""
    """On the book's `example_board`. If not given, it is the start of the game in force."""
    moves: str = ""
    """With spaces between them."""
    plays_them: bool = False
    """Whether to show the position that the move leads to, beside the one before it."""
    sphere_of: str = ""
    frame: tuple[str, str] | None = None
    """Two corner spots of a box to draw."""
    only: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    """The values of options that its caption is true under. With others it is left out."""
    about: str = ""
    """With spaces between them, spots that a close-up must show beside those of the moves."""
    game: str = ""
    """What it is drawn under. `printing` fills this in."""
    is_advice: bool = False
    """Its first move is marked as good and a second as tempting, on the whole board."""


@dataclass(frozen=True)
class Section:
    title: str
    paragraphs: Sequence[str]
    figures: Sequence[Figure] = ()


@dataclass(frozen=True)
class Ruling:
    code: str
    original: str
    ruled: str
    reason: str
    option: str = ""
    """The house rules that take another reading, or that change this rule."""


@dataclass(frozen=True)
class Principle:
    """A piece of strategy, for the game that the guide offers a newcomer."""

    key: str
    title: str
    advice: str
    ignoring: str
    """What the player that ignores it does, to follow "a bot that"."""
    position: str
    moves: str
    """The good move and then, after a space, perhaps a tempting one."""
    caption: str
    only: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The values of options that its advice makes sense under. With others it is left out."""


@dataclass(frozen=True)
class Opening:
    """First moves of which the coach faults none. Its figure shows the last of them."""

    key: str
    title: str
    advice: str
    game: str
    moves: str
    """With spaces between them."""
    caption: str


@dataclass(frozen=True)
class Strategy:
    gist: str
    """What it all comes to, in a sentence or two."""
    principles: Sequence[Principle]
    matches_file: Path
    """What `tools/strategy` measured."""
    openings: Sequence[Opening] = ()


@dataclass(frozen=True)
class CutOuts:
    title: str
    advice: str
    size: int
    """Of the square that each is cut from, in the artwork's units."""
    drawings: Sequence[str]
    """One for each to cut out, centred on the origin."""
    width: int | None = None
    """If they are narrower than that square."""


@dataclass(frozen=True)
class Book:
    preface: str
    sections: Sequence[Section]
    rulings: Sequence[Ruling]
    cut_outs: Callable[[Any], Sequence[CutOuts]]
    playing_scale: float
    """Millimetres to a unit of the artwork."""
    least_scale: float
    """The smallest at which the game is still good to play."""
    example_board: Mapping[str, object] = field(default_factory=dict)
    """The options that the figures' positions need, such as their board."""
    close_up: tuple[int, int] | None = None
    """If the board's print is small, figures are cut to their moves, but no smaller than this."""
    example_note: str = ""
    """For their captions, when the game in force has another board."""
    strategy: Strategy | None = None

    @property
    def figures(self) -> list[Figure]:
        return [figure for section in self.sections for figure in section.figures]
