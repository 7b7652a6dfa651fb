"""The five levels, and what sets them apart."""

from dataclasses import dataclass

from pipworks.core.text import compact, require_text, unknown


@dataclass(frozen=True)
class Effort:
    haze: float
    """The standard deviation of the error in judging a move, in the units of `Kit.lead`."""
    second_looks: int
    """For how many of its best moves the bot also works out the next seat's reply."""


EFFORTS = {
    "novice": Effort(haze=3.0, second_looks=0),
    "casual": Effort(haze=1.0, second_looks=0),
    "club": Effort(haze=0.05, second_looks=0),
    "expert": Effort(haze=0.05, second_looks=3),
    "master": Effort(haze=0.01, second_looks=8),
}
LEVELS = tuple(EFFORTS)
DEFAULT_LEVEL = "casual"


def level_named(name: object) -> str:
    level = compact(require_text(name, "a level"))
    if level not in LEVELS:
        raise unknown("level", name, LEVELS)
    return level
