"""What a game hands to a front end: things to draw, places to click, and what a move did."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Artwork:
    """The parts of a game's picture that never change, as SVG."""

    width: int
    height: int
    symbols: str
    """Definitions of the pieces, each centred on the origin."""
    board: str


@dataclass(frozen=True)
class Sprite:
    """One of the artwork's symbols, put somewhere. A piece keeps its key as it moves."""

    key: str
    symbol: str
    x: float
    y: float
    scale: float = 1
    angle: float = 0


@dataclass(frozen=True)
class Spot:
    """A place to click, centred on (x, y)."""

    key: str
    x: float
    y: float
    width: float
    height: float
    shape: Literal["square", "hexagon", "round"]
    label: str


@dataclass(frozen=True)
class Choice:
    """A legal move as the spots to click, and the words that tell it from its neighbours."""

    move: str
    steps: Sequence[str]
    label: str


@dataclass(frozen=True)
class Scene:
    sprites: Sequence[Sprite]
    """From the bottom up."""
    spots: Sequence[Spot]
    choices: Sequence[Choice]
    prompt: str
    """What the player should click first."""


@dataclass(frozen=True)
class Effect:
    """One thing that a move brings about. A move's effects come in the order they happen."""

    kind: str
    places: Sequence[str]
    text: str
    """A clause whose subject is the seat that moved, such as "captures the red 2"."""


Span = tuple[str, str]
"""Text for a terminal, and its style in Rich's words. The text must do without the style."""
Diagram = list[list[Span]]
