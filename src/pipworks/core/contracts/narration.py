"""What a move brings about, and a game's words for its seats, moves and endings."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pipworks.core.game import Game, Move, Position, Result
from pipworks.core.text import listed, sentence

P = TypeVar("P", bound=Position)


@dataclass(frozen=True)
class Effect:
    """One thing that a move brings about. A move's effects come in the order they happen."""

    kind: str
    """The game's own word for it. `Display.cues` says how each kind is shown."""
    places: Sequence[str]
    text: str
    """A clause whose subject is the seat that moved, such as "captures the red 2"."""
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
        return self.causes.get(result, "").format_map(game.options)

    def ending(self, game: Game, result: Result, when: str = "") -> str:
        """One of `endings`, with any cause. `when` is such as "after e4xe5"."""
        outcome = f"{self.endings[result]} {when}".strip()
        return ": ".join(filter(None, [outcome, self.cause(game, result)]))

    def narrate(self, position: P, move: Move) -> str:
        """A legal move as a sentence."""
        return self.told(position.seat, self.effects(position, move))

    def told(self, seat: str, effects: Sequence[Effect]) -> str:
        return sentence(f"{self.seat_names[seat]} {listed(effect.text for effect in effects)}")


def wins(reason: str, how: str) -> dict[Result, str]:
    """For `Narration.endings`: either team winning in one way."""
    return {Result(team, reason): f"{team.title()} wins {how}" for team in ("light", "dark")}
