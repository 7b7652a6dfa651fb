"""The nine kinds of dice and how they fight."""

from dataclasses import dataclass

RED, ORANGE, YELLOW, GREEN, BLUE, INDIGO, VIOLET = COLOURS = tuple("ROYGBIV")
LIGHT_SEAT, DARK_SEAT = SEATS = ("L", "D")  # A seat's influence dice carry its letter.
KINDS = COLOURS + SEATS
MAX_PIPS = 6
MAX_DEFENCE = MAX_PIPS + 1
DICE_OF_A_KIND = 8

NAMES = dict(
    zip(
        KINDS,
        ("red", "orange", "yellow", "green", "blue", "indigo", "violet", "Light", "Dark"),
        strict=True,
    )
)
POWERS = {
    RED: "attacks with one more",
    ORANGE: "may blast its neighbours",
    YELLOW: "also steps diagonally",
    GREEN: "defends with one more",
    BLUE: "slides like a rook",
    INDIGO: "slides like a bishop",
    VIOLET: "casts a sphere",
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
        influence = " influence" if self.kind in SEATS else ""
        return f"{NAMES[self.kind]}{influence} {self.pips}"

    def __str__(self) -> str:
        return f"{self.kind}{self.pips}"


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
