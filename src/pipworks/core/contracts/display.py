"""What a game hands to a front end: things to draw, places to click, and how to show a move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from pipworks.core.game import Game, Move, Position

G = TypeVar("G", bound=Game)
P = TypeVar("P", bound=Position)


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
    piece: str = ""
    """The sprite to show on its last step, for as long as the server has not answered."""
    becomes: str = ""
    """That sprite's symbol then, if it changes."""
    removes: Sequence[str] = ()
    """The sprites to hide meanwhile. The piece is among them unless it comes from a supply."""
    is_sacrifice: bool = False
    """It takes something of the player's own, and so is played only by its own button."""


@dataclass(frozen=True)
class Threat:
    """Something of a seat's that could be taken next."""

    spot: str
    seat: str
    text: str
    chance: float = 1.0


@dataclass(frozen=True)
class Arrangement:
    """Where things are, as the board is seen from one end."""

    sprites: Sequence[Sprite]
    centres: Mapping[str, tuple[float, float]]
    """Of each spot, in reading order."""


@dataclass(frozen=True)
class Scene:
    """A position with the first seat's end at the bottom."""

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


@dataclass(frozen=True, kw_only=True)
class Cue:
    """How a page shows one kind of effect."""

    sound: Literal[
        "", "tap", "drop", "rattle", "thud", "boom", "crack", "knock", "rise", "sigh", "chime"
    ] = ""
    motion: Literal["", "slide", "deal", "vanish", "swell", "tumble"] = ""
    """A piece slides along the places, or a copy of it is dealt there from a supply. One that
    vanishes from the first of two places goes to the second. All new sprites tumble."""
    burst: int = 0
    """The radius of a ring that bursts from the piece."""
    glows: bool = False
    preview: Literal["", "arrival", "places", "piece", "cross"] = ""
    """What is drawn beforehand: the last place as it will be, all of them, the new piece, or a
    cross on the old one."""
    summary: Literal["", "always", "capture"] = ""
    """Whether a preview tells it in words. Several captures are told as one."""
    is_side_effect: bool = False
    """Its places are not marked as part of the last move."""
    is_notice: bool = False
    """Nothing on the board shows it, so it is put into words and play pauses."""


@dataclass(frozen=True)
class Risks(Generic[P]):
    """Each piece's chance of being taken, in a game where that is a matter of chance."""

    of: Callable[[P], list[Threat]]
    none: str
    """A sentence for when no piece is at risk."""


Span = tuple[str, str]
"""Text for a terminal, and its style in Rich's words. The text must do without the style."""
Diagram = list[list[Span]]


@dataclass(frozen=True, kw_only=True)
class Display(Generic[G, P]):
    artwork: Callable[[G, bool], Artwork]
    """With the first seat's end at the bottom or, if asked to flip, at the top."""
    arrangement: Callable[[P, bool], Arrangement]
    """Likewise."""
    scene: Callable[[P], Scene]
    choice: Callable[[P, Move], Choice]
    """For any legal move, listed or not."""
    diagram: Callable[[P], Diagram]
    cues: Mapping[str, Cue]
    """For each kind of effect."""
    seat_symbols: Mapping[str, str]
    symbol_reach: int
    """How far from its centre a seat's symbol, or one in the guide, may extend."""
    risks: Risks[P] | None = None
