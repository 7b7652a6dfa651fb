"""A game's levels of play, as one unbroken climb from the weakest to the strongest."""

import json
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pipworks.core.contracts.effort import Effort

_BLENDED = ("temperature", "greed", "carelessness", "noise", "tolerance")


@dataclass(frozen=True)
class Ladder:
    rungs: Sequence[Effort]
    """Weakest first. An effort between two of them is a blend of both."""
    levels: Mapping[str, int]
    """Each named level's rung."""
    ratings_file: Path
    """What `tools/ladder` measured."""
    board_size: Callable[[Any], int]
    """Of a game. It counts for more than any other option in finding the nearest scale."""

    @cached_property
    def scales(self) -> Mapping[str, Sequence[int]]:
        """For the text of each game that was measured, the rating of each rung."""
        scales: dict[str, list[int]] = json.loads(self.ratings_file.read_bytes())
        return scales

    def effort_at(self, ratings: Sequence[int], rating: float) -> Effort:
        """On one of the scales. Beyond an end of it, that end."""
        above = bisect_right(ratings, rating)
        if above in (0, len(ratings)):
            return self.rungs[max(0, above - 1)]
        share = (rating - ratings[above - 1]) / (ratings[above] - ratings[above - 1])
        return _between(self.rungs[above - 1], self.rungs[above], share)


def _between(weaker: Effort, stronger: Effort, share: float) -> Effort:
    """Strength grows with the logarithm of the work, and of the moves considered."""
    if not share:
        return weaker
    blended: dict[str, Any] = {
        name: (1 - share) * getattr(weaker, name) + share * getattr(stronger, name)
        for name in _BLENDED
    }
    if weaker.depth < stronger.depth:  # Any look ahead is a leap, so it comes on ever more turns.
        blended["haste"] = 1 - share
    else:
        blended["work"] = round(weaker.work * (stronger.work / weaker.work) ** share)
    candidates = weaker.candidates * (stronger.candidates / weaker.candidates) ** share
    return replace(stronger, candidates=candidates, **blended)
