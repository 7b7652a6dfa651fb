"""What a move brings about, and a game's words for its seats, moves and endings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pipworks.core.game import TEAM_NAMES, Game, Move, Position, Result
from pipworks.core.language import filled, joined

P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Effect:
    """One thing that a move brings about. A move's effects come in the order they happen."""

    kind: str
    """The game's own word for it. `Display.cues` says how each kind is shown."""
    places: Sequence[str]
    text: str
    """A whole sentence. A move's first names the seat, and the later ones follow on from it."""
    piece: str = ""
    """The key of the sprite that it happens to."""


@dataclass(frozen=True, kw_only=True)
class Narration(Generic[P]):
    seat_names: Mapping[str, str]
    effects: Callable[[P, Move], list[Effect]]
    standing: Callable[[P, str], str]
    """How a seat is doing, in a few words."""
    endings: Mapping[Result, str]
    """Each result that the rules can give, in words."""
    causes: Mapping[Result, str] = field(default_factory=dict)
    """A clause for each of those that needs explaining. `{option}` is that option's value."""

    def cause(self, game: Game, result: Result) -> str:
        return filled(self.causes.get(result, ""), game.options)

    def ending(self, game: Game, result: Result) -> str:
        """One of `endings`, with any cause."""
        return joined([self.endings[result], self.cause(game, result)], ": ")

    def narrate(self, position: P, move: Move) -> str:
        """A legal move, in a sentence for each of its effects."""
        return told(self.effects(position, move))


def told(effects: Sequence[Effect]) -> str:
    return effects[0].text if len(effects) == 1 else joined([effect.text for effect in effects])


def wins(reason: str, words: str) -> dict[Result, str]:
    """For `Narration.endings`: either team winning in one way. `{team}` is its name."""
    return {Result(team, reason): filled(words, {"team": TEAM_NAMES[team]}) for team in TEAM_NAMES}
