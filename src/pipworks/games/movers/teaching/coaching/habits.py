"""For each topic of a reason, the habit that it points to."""

from pipworks.core.contracts.coaching import Habit

HABITS = {
    "home": Habit(
        "passing up the way home",
        "Look first for a play that ends on the centre, then for a place with many rolls home.",
    ),
    "hits": Habit(
        "leaving pieces within a Builder's reach",
        "Before you stop on a hexagon, count the rolls that bring an opposing Builder there.",
    ),
    "captures": Habit(
        "letting pieces slip past your Builders",
        "Hit when you can, the piece nearest home first, and otherwise stand where many rolls hit.",
    ),
    "race": Habit(
        "losing ground in the race",
        "Try every way to play the roll, and take the one that brings a piece nearest home.",
    ),
    "rolls": Habit(
        "wasting rolls",
        "Spread your pieces over hexagons that need different numbers, so that more rolls help.",
    ),
    "bridges": Habit(
        "misjudging bridges",
        "A bridge serves both Movers, so ask who will cross it before you leave or break one.",
    ),
    "walls": Habit(
        "misjudging walls",
        "A wall stops both Movers, so ask who needs that gap before you leave or break one.",
    ),
}
