"""Where a run's games begin."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pipworks.core.game import Game, Position
from pipworks.games import kit_of
from pipworks.records import Record

RANDOM_OPENING = 2
"""Without dice or a few random turns, the stronger levels would play one game over and over."""
_LINE = "line "


@dataclass(frozen=True)
class Start:
    position: str | None = None
    opening: int | None = None
    """How many turns are played at random, if the user has said."""

    def of(self, game: Game) -> Position:
        return game.start() if self.position is None else game.parse(self.position)

    def random_turns(self, usual: int) -> int:
        """None by default from a set position, as they would throw away what it was set up for."""
        if self.opening is not None:
            return self.opening
        return usual if self.position is None else 0

    @property
    def fingerprint(self) -> str:
        return "" if self == USUAL else f" {self!r}"

    def lines(self, records: Iterable[Record]) -> Counter[str]:
        """Digests of the games, where nothing but the players can make them differ."""
        return Counter(
            _LINE + hashlib.sha256(repr((each.game, each.steps)).encode()).hexdigest()[:12]
            for each in records
            if not (self.random_turns(RANDOM_OPENING) or kit_of(each.game).dice)
        )


USUAL = Start()


def repeated_games(counts: Counter[str]) -> int:
    """How many games were the same, move for move, as an earlier one."""
    return sum(times - 1 for key, times in counts.items() if key.startswith(_LINE))
