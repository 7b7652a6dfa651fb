"""What a playtest measures, each as a ratio of two counts in a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from pipworks.core.game import Game
from pipworks.games import kit_of

LEAD, BEHIND = 0.6, 0.25
"""A team leads once its chance reaches the first. A winner who fell to the second came back."""


@dataclass(frozen=True)
class Measure:
    key: str
    words: str
    per: str = "games"
    """The count that it is divided by."""
    is_share: bool = False

    @property
    def is_proportion(self) -> bool:
        return self.is_share and self.per != "mean_turns"


_OF_ANY_PLAY = (
    Measure("light_wins", "Light wins", is_share=True),
    Measure("dark_wins", "Dark wins", is_share=True),
    Measure("draws", "draws", is_share=True),
    Measure("unfinished_share", "unfinished", is_share=True),
    Measure("starter_wins", "starter wins, of decided games", "decided", is_share=True),
    Measure("mean_turns", "turns a game"),
    Measure("choices", "choices a turn", "mean_turns"),
    Measure("forced_passes", "forced passes, of all turns", "mean_turns", is_share=True),
)
_OF_BOTS = (
    Measure("lead_changes", "lead changes a game"),
    Measure("comebacks", "comebacks, of decided games", "decided", is_share=True),
)
_SKILL = Measure(
    "stronger_wins", "stronger level wins, of decided games", "contests", is_share=True
)
_CONTEST = Measure(
    "beats_rival", "bot beats its rival, of decided games", "contests", is_share=True
)
LIGHT_SHARE = Measure("light_share", "Light wins, of decided games", "decided", is_share=True)
MEDIAN = Measure("median_turns", "median turns")
"""These two are worked out from the results and the lengths, and are not tested for differences."""
SCORE = Measure("score", "score", is_share=True)


def overall(has_chances: bool, has_rival: bool, knows_stronger: bool) -> list[Measure]:
    contest = _SKILL if knows_stronger else _CONTEST
    return [*_OF_ANY_PLAY, *(_OF_BOTS if has_chances else ()), *[contest] * has_rival]


def of_usage(game: Game) -> list[Measure]:
    return [Measure(key, words) for key, words in kit_of(game).require_lab().usage.counts.items()]


def lead_changes_and_comeback(
    chances: Sequence[float], light_has_won: bool | None
) -> tuple[int, int]:
    """From Light's chances through a game: how often the lead changed, and 1 for a comeback."""
    leaders = [chance > 0.5 for chance in chances if max(chance, 1 - chance) >= LEAD]
    changes = sum(before != after for before, after in pairwise(leaders))
    if light_has_won is None:
        return changes, 0
    return changes, int(any((c if light_has_won else 1 - c) <= BEHIND for c in chances))
