"""What a page knows of its game from the start, so that it holds no rule or wording of its own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pipworks.core.contracts.coaching import Plan
from pipworks.core.contracts.narration import wins
from pipworks.core.contracts.notation import Dice
from pipworks.core.game import Game, Result
from pipworks.core.language import tr
from pipworks.games import kit_of

_AT_ANY_TABLE = {
    **wins("resignation", tr("{team} wins by resignation")),
    **wins("time", tr("{team} wins on time")),
    **wins("ruling", tr("{team} wins by the organiser's ruling")),
    **wins("no-show", tr("{team} wins by default: the other side did not come")),
    **wins("withdrawal", tr("{team} wins by default: the other side has withdrawn")),
    Result(None, "ruling"): tr("Drawn by the organiser's ruling"),
    Result(None, "agreement"): tr("Drawn by agreement"),
}


@dataclass(frozen=True)
class Ending:
    winner: str | None
    reason: str
    words: str


@dataclass(frozen=True)
class GameFacts:
    endings: Sequence[Ending]
    has_computer: bool
    rolls: Mapping[str, str]
    """The roll that each run of faces makes, such as "36", for checking the dice."""
    plans: Mapping[str, Plan]
    """By the topic of a reason."""


@lru_cache(maxsize=64)
def facts_of(game: Game) -> GameFacts:
    kit = kit_of(game)
    endings = _AT_ANY_TABLE | {
        result: kit.narration.ending(game, result) for result in kit.narration.endings
    }
    return GameFacts(
        [Ending(result.winner, result.reason, words) for result, words in endings.items()],
        kit.computer is not None,
        dict(_rolls(kit.dice, "")) if kit.dice else {},
        dict(kit.coaching.plans) if kit.coaching else {},
    )


def _rolls(dice: Dice[Any], faces: str) -> Iterator[tuple[str, str]]:
    try:
        yield faces, dice.roll_showing(map(int, faces))
    except StopIteration:  # It wants another face.
        for face in "123456":
            yield from _rolls(dice, faces + face)
