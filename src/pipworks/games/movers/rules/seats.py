"""The four seats and their twelve pieces (M3)."""

from typing import NamedTuple

from pipworks.core.language import tr

SEATS = ("DM", "LB", "LM", "DB")
NEXT_SEAT = dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True))
SEAT_NAMES = {
    "DM": tr("Dark Mover"),
    "LB": tr("Light Builder"),
    "LM": tr("Light Mover"),
    "DB": tr("Dark Builder"),
}
PREY = {"LB": "DM", "DB": "LM"}
"""Each Builder, and the Mover that it captures."""
BUILDERS = tuple(PREY)
IN_NOTCH = "s"
A_MARKER = {"bridge": tr("a bridge"), "wall": tr("a wall")}


class Piece(NamedTuple):
    seat: str
    number: int

    @property
    def name(self) -> str:
        """`Dark Mover 2`."""
        return tr("{seat} {piece}", seat=SEAT_NAMES[self.seat], piece=self.number)

    def __str__(self) -> str:
        return f"{self.seat}{self.number}"


PIECES = tuple(Piece(seat, n + 1) for seat in SEATS for n in range(2 if seat in BUILDERS else 4))
"""In the order of a position's places and a board's starts."""
SLOTS = {seat: [i for i, piece in enumerate(PIECES) if piece.seat == seat] for seat in SEATS}
"""Where each seat's pieces are in that order."""
SPANS = {seat: slice(slots[0], slots[-1] + 1) for seat, slots in SLOTS.items()}


def marker_of(seat: str) -> str:
    """The marker that a seat leaves."""
    return "wall" if seat in BUILDERS else "bridge"


def broken_by(seat: str) -> str:
    """The marker that a seat may break."""
    return "bridge" if seat in BUILDERS else "wall"


def marker_between(marker: str, one: str, other: str) -> str:
    if marker == "bridge":
        return tr("the bridge between {one} and {other}", one=one, other=other)
    return tr("the wall between {one} and {other}", one=one, other=other)
