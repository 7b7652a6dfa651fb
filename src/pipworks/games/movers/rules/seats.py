"""The four seats and their twelve pieces (M3)."""

from typing import NamedTuple

SEATS = ("DM", "LB", "LM", "DB")
NEXT_SEAT = dict(zip(SEATS, SEATS[1:] + SEATS[:1], strict=True))
SEAT_NAMES = {"DM": "Dark Mover", "LB": "Light Builder", "LM": "Light Mover", "DB": "Dark Builder"}
PREY = {"LB": "DM", "DB": "LM"}
"""Each Builder, and the Mover that it captures."""
BUILDERS = tuple(PREY)
IN_NOTCH = "s"


class Piece(NamedTuple):
    seat: str
    number: int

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
