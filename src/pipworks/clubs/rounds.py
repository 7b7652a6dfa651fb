"""A tournament as its rounds of pairings. All else about it follows from these."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import Final, Literal, Self

Result = Literal["light", "dark", "draw", "void"]
VOID: Final = "void"
"""Nobody came, or the game was struck out. Both have missed the round."""
COMPUTER: Final = "computer"
"""In place of a player's id, where the computer plays instead of a bye."""
LIGHTS_SCORE: Final = {"light": 1.0, "draw": 0.5, "dark": 0.0}


@dataclass(frozen=True)
class Pairing:
    light: str
    dark: str | None = None
    """None for a bye."""
    result: Result | None = None

    @property
    def is_settled(self) -> bool:
        return self.dark is None or self.result is not None

    def scores(self) -> Iterator[tuple[str, str | None, float]]:
        """Each player with their opponent and their score, once there is one."""
        if self.dark is None:
            yield self.light, None, 1.0
        elif (score := LIGHTS_SCORE.get(self.result or "")) is not None:
            yield self.light, self.dark, score
            yield self.dark, self.light, 1 - score


Rounds = Sequence[Sequence[Pairing]]


@dataclass
class History:
    """What the rounds so far mean for the next."""

    half_points: Counter[str] = field(default_factory=Counter)
    met: set[frozenset[str]] = field(default_factory=set)
    lean: Counter[str] = field(default_factory=Counter)
    """How many more games each has had as Light than as Dark."""
    last_side: Counter[str] = field(default_factory=Counter)
    """1 for Light, and -1 for Dark."""
    attended: Counter[str] = field(default_factory=Counter)
    had_bye: set[str] = field(default_factory=set)
    """A game against the computer counts as one."""

    @classmethod
    def of(cls, rounds: Rounds) -> Self:
        history = cls()
        for pairing in (each for pairings in rounds for each in pairings):
            for player, opponent, score in pairing.scores():
                history.half_points[player] += round(2 * score)
                history.attended[player] += 1
                if opponent in (None, COMPUTER):
                    history.had_bye.add(player)
                if opponent is not None:
                    history.met.add(frozenset((player, opponent)))
                    history.last_side[player] = side = 1 if player == pairing.light else -1
                    history.lean[player] += side
        return history

    def have_met(self, one: str, other: str) -> bool:
        return frozenset((one, other)) in self.met

    def unmet(self, players: Sequence[str]) -> Iterator[tuple[str, str]]:
        return (pair for pair in combinations(players, 2) if not self.have_met(*pair))

    def with_sides(self, one: str, other: str) -> Pairing:
        """Light goes to whoever has had it less, then to who had it longer ago, then to `one`."""
        light, dark = sorted((one, other), key=lambda each: (self.lean[each], self.last_side[each]))
        return Pairing(light, dark)
