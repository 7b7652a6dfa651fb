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
    tray: int = 0
    """How much of the height, at the bottom, is for pieces that are not in play."""


@dataclass(frozen=True)
class Sprite:
    """One of the artwork's symbols, put somewhere."""

    key: str
    symbol: str
    x: float
    y: float
    scale: float = 1
    angle: float = 0
    is_ground: bool = False
    """Whether it lies flat, under any highlight of its place."""


@dataclass(frozen=True)
class Spot:
    """A place to click, centred on (x, y). No two overlap."""

    key: str
    x: float
    y: float
    width: float
    height: float
    shape: Literal["square", "hexagon", "round"]
    label: str
    detail: str = ""
    """More about it, for someone who points at it."""
    piece: str = ""
    """The key of the sprite that a drag from here carries."""
    covers: Sequence[str] = ()
    """The spots that what stands here has power over."""
    covered_by: Sequence[str] = ()


@dataclass(frozen=True)
class Choice:
    """A legal move as the spots to click, and the words that tell it from its neighbours."""

    move: str
    steps: Sequence[str]
    label: str
    note: str = ""
    """How it is played, such as the numbers that it uses."""
    path: Sequence[str] = ()
    """The spots that it passes, where those are more than its steps."""
    tolls: Sequence[str] = ()
    """What each stretch of the path costs."""
    takes: Sequence[str] = ()
    """The spots where it captures."""


@dataclass(frozen=True)
class Threat:
    """Something of a seat's that could be taken next."""

    spot: str
    seat: str
    text: str
    chance: float = 1.0


@dataclass(frozen=True)
class Scene:
    sprites: Sequence[Sprite]
    """From the bottom up."""
    spots: Sequence[Spot]
    choices: Sequence[Choice]
    prompt: str
    """What the player should click first."""
    threats: Sequence[Threat] = ()
    """Those grave enough to warn of unasked."""
    shows_every_target: bool = False
    """Whether the moves are few enough to show them all before a piece is picked."""


@dataclass(frozen=True)
class Effect:
    """One thing that a move brings about. A move's effects come in the order they happen."""

    kind: str
    places: Sequence[str]
    text: str
    """A clause whose subject is the seat that moved, such as "captures the red 2"."""
    piece: str = ""
    """The key of the sprite that it happens to."""


Span = tuple[str, str]
"""Text for a terminal, and its style in Rich's words. The text must do without the style."""
Diagram = list[list[Span]]
