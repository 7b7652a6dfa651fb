"""Setting up a position, or a board, by hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

CLEAR, SEAT = "clear", "seat:"


@dataclass(frozen=True)
class Tool:
    key: str
    label: str
    symbol: str = ""
    spots: int = 1
    """How many places it is applied to at once."""


@dataclass(frozen=True)
class Editor:
    advice: str
    tools: Sequence[Tool]
    apply: Callable[[Any, str, Sequence[str]], str]
    """The text of a position after a tool, `CLEAR` or `SEAT` and a seat. It is not yet checked."""


@dataclass(frozen=True)
class BoardEditor:
    """For a game whose board people may make. A *draft* is a board file's keys."""

    draft_of: Callable[[Any], dict[str, Any]]
    """A game's board, with what the page needs to edit it."""
    game_with: Callable[[Any, Mapping[str, Any]], Any]
    """A game with its board replaced by a draft."""
