"""A fact that makes one move better than another."""

from collections.abc import Callable
from dataclasses import dataclass

from pipworks.core.contracts.coaching import Phrase, Trait
from pipworks.games.movers.rules.position import MoversPosition
from pipworks.games.movers.teaching.coaching import naming
from pipworks.games.movers.teaching.coaching.plays import Play

LEAST_WAYS = 12  # A smaller difference in the odds explains nothing.
_ABOUT = 0.25  # Of the way to the better count.

Count = Callable[[MoversPosition], int | None]


@dataclass(frozen=True)
class Fact(Trait[Play]):
    """The worse move's fault. Its weight is in steps of the race."""

    lesson: str = ""
    """The key of the rule of thumb that the better move follows."""
    cause: str = ""
    """With `key`, it names a sentence that also says how the fault came about."""
    remedy: str = ""
    """The key of its remedy, if that is not its own."""
    is_costly: bool = False
    slot: int | None = None
    """Of the piece that it is about."""


def is_about(found: int | None, this: int, other: int) -> bool:
    """Whether a count lies near one of two counts, or beyond it."""
    return found is not None and (found - this) / (other - this) <= _ABOUT


def is_as_bad(count: Count, worse: int, better: int, play: Play) -> bool:
    """A move shares a fault of degree if its count is about as bad as the worse move's."""
    return not play.after.result and is_about(count(play.after), worse, better)


def odds_named(worse: int, better: int) -> dict[str, Phrase]:
    return {"worse": naming.rolls_named(worse), "better": naming.rolls_named(better)}
