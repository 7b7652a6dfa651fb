"""The nine kinds of dice and how they fight."""

from dataclasses import dataclass
from functools import cache

from pipworks.core.game import DARK, LIGHT, TEAM_NAMES
from pipworks.core.language import tr, tr_as

RED, ORANGE, YELLOW, GREEN, BLUE, INDIGO, VIOLET = COLOURS = tuple("ROYGBIV")
LIGHT_SEAT, DARK_SEAT = SEATS = ("L", "D")  # A seat's influence dice carry its letter.
KINDS = COLOURS + SEATS
MAX_PIPS = 6
MAX_DEFENCE = MAX_PIPS + 1
DICE_OF_A_KIND = 8

NAMES = {
    RED: tr_as("colour", "red"),
    ORANGE: tr_as("colour", "orange"),
    YELLOW: tr_as("colour", "yellow"),
    GREEN: tr_as("colour", "green"),
    BLUE: tr_as("colour", "blue"),
    INDIGO: tr_as("colour", "indigo"),
    VIOLET: tr_as("colour", "violet"),
    LIGHT_SEAT: TEAM_NAMES[LIGHT],
    DARK_SEAT: TEAM_NAMES[DARK],
}
OPPONENT = {LIGHT_SEAT: DARK_SEAT, DARK_SEAT: LIGHT_SEAT}


@dataclass(frozen=True, slots=True, eq=False)
class Die:
    """One of the 54 values in `DICE`, so dice compare by identity."""

    code: int
    """From 1 to 54."""
    kind: str
    pips: int
    attack: int
    defence: int
    casts_sphere: bool

    @property
    def promoted(self) -> "Die":
        return DICE[self.kind, self.pips + 1]

    @property
    def name(self) -> str:
        """`red 3`, or `Light influence 2`."""
        return _names(self.pips)[self.kind][0]

    @property
    def the(self) -> str:
        """`the red 3`."""
        return _names(self.pips)[self.kind][1]

    def __str__(self) -> str:
        return f"{self.kind}{self.pips}"


@cache
def _names(pips: int) -> dict[str, tuple[str, str]]:
    """Each kind has its own, since a colour's word may have to agree with the die's."""
    return {
        RED: (tr("red {pips}", pips=pips), tr("the red {pips}", pips=pips)),
        ORANGE: (tr("orange {pips}", pips=pips), tr("the orange {pips}", pips=pips)),
        YELLOW: (tr("yellow {pips}", pips=pips), tr("the yellow {pips}", pips=pips)),
        GREEN: (tr("green {pips}", pips=pips), tr("the green {pips}", pips=pips)),
        BLUE: (tr("blue {pips}", pips=pips), tr("the blue {pips}", pips=pips)),
        INDIGO: (tr("indigo {pips}", pips=pips), tr("the indigo {pips}", pips=pips)),
        VIOLET: (tr("violet {pips}", pips=pips), tr("the violet {pips}", pips=pips)),
        LIGHT_SEAT: (
            tr("Light influence {pips}", pips=pips),
            tr("the Light influence {pips}", pips=pips),
        ),
        DARK_SEAT: (
            tr("Dark influence {pips}", pips=pips),
            tr("the Dark influence {pips}", pips=pips),
        ),
    }


DICE = {
    (kind, pips): Die(
        KINDS.index(kind) * MAX_PIPS + pips,
        kind,
        pips,
        attack=pips + (kind == RED),
        defence=pips + (kind == GREEN),
        casts_sphere=kind == VIOLET or kind in SEATS,
    )
    for kind in KINDS
    for pips in range(1, MAX_PIPS + 1)
}


def overpowers(attacker: Die, defence: int) -> bool:
    """H6, H9: an attack that equals the defence succeeds. Sphere casters have no attack."""
    return attacker.attack >= defence and not attacker.casts_sphere
