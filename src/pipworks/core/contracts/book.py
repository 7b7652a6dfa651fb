"""A game's rulebook and printed set, as the one source of the site's, the docs' and the PDF's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Figure:
    """A real position, and legal moves to draw on it."""

    key: str
    caption: str
    game: str
    position: str = ""
    """The start, if not given."""
    moves: str = ""
    """With spaces between them."""
    plays_them: bool = False
    """Whether to show the position that the move leads to, beside the one before it."""
    sphere_of: str = ""
    frame: tuple[str, str] | None = None
    """Two corner spots of a box to draw."""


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
    """The house rule that takes the other reading."""


@dataclass(frozen=True)
class CutOuts:
    title: str
    advice: str
    size: int
    """Of the square that each is cut from, in the artwork's units."""
    drawings: Sequence[str]
    """One for each to cut out, centred on the origin."""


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

    @property
    def figures(self) -> list[Figure]:
        return [figure for section in self.sections for figure in section.figures]
