"""What the original leaves open, and what we decided: the rulebook's appendix."""

from pipworks.core.contracts.book import Ruling
from pipworks.core.language import tr

RULINGS = (
    Ruling(
        "M1",
        tr(
            "Hexagons have numbered sides, and a marker goes between two of them. The board's "
            "figure is lost."
        ),
        tr(
            "Each is numbered 1 to 6, clockwise from the upper right, and a step goes by the side "
            "that it leaves."
        ),
        tr("Then 6 faces 3, as in its example, and two steps by 3 run straight."),
        tr("crossing, or a board file"),
    ),
    Ruling(
        "M2",
        tr(
            "A piece starts at the edge, by two sides. Each team's Builder starts near the other's "
            "Mover."
        ),
        tr("There are 19 hexagons, with a piece in each notch."),
        tr("That board has just twelve notches, and the examples work on it."),
        "board",
    ),
    Ruling(
        "M3",
        tr(
            "A Mover plays, then the opposing Builder, and the dice go to the other side. Either "
            "team may start."
        ),
        tr("Dark's Mover, Light's Builder, Light's Mover, Dark's Builder."),
        tr("A side is a side of the board, where a Mover sits with the opposing Builder."),
        "first=light, head_start",
    ),
    Ruling(
        "M4",
        tr("It mentions a shared hexagon."),
        tr("Any number of pieces may share one."),
        tr("It gives no limit."),
    ),
    Ruling(
        "M5",
        tr("The dice are played singly, as a sum, or on two sides that meet."),
        tr("Either die may go first, and the pair is not played from a notch."),
        tr("A notch has no number to face the hexagon's."),
    ),
    Ruling(
        "M6",
        tr("After a double one is free to move as many times as the big die shows."),
        tr("Up to that many, with no sum or pair."),
        tr("Being free to is not having to, and a double has its own procedure."),
        "doubles=exact",
    ),
    Ruling(
        "M7",
        tr("All dice must be played."),
        tr("If no piece can play them all, the turn is a pass."),
        tr("It offers no half roll."),
    ),
    Ruling(
        "M8",
        tr(
            "Movers cross bridges freely and are stopped by walls. A marker can be placed after a "
            "move through two sides that meet."
        ),
        tr("Crossing costs nothing, placing is a choice, and Builders ignore both."),
        tr("It speaks only of Movers crossing."),
        "building=any",
    ),
    Ruling(
        "M9",
        tr(
            "A marker is broken by a piece that rolls the number of either side “while in the "
            "larger Hexagon”, and that is the turn. It never says which hexagon that is."
        ),
        tr(
            "The piece must stand in one of the two hexagons beside the marker. Either die or the "
            "sum will do."
        ),
        tr(
            "We take the words to set a hexagon, where pieces stand, against the narrow space "
            "where the marker lies. They could mean the whole board, so that any piece out of its "
            "notch breaks any marker; or the lost board may have had hexagons of two sizes. But "
            "every other rule works on the piece's own sides, and no other size is mentioned. A "
            "die and the sum are the numbers that a roll can be played as."
        ),
        "breaking=die",
    ),
    Ruling(
        "M10",
        tr("A Builder that moves into a Mover's hexagon sends it back."),
        tr("That holds on the way too, and for every such piece there."),
        tr("Each step moves into a hexagon."),
        "captures=landing",
    ),
    Ruling(
        "M11",
        tr("No marker may touch the centre. It does not bar Builders."),
        tr("Builders keep out of it too."),
        tr("That is the simplest way to keep the pieces there safe."),
        "builders_in_centre=true",
    ),
    Ruling(
        "M12",
        tr("A team must bring its four pieces to the centre."),
        tr("A piece is home only if its play ends there."),
        tr("All dice must be played."),
        "centre=any-step",
    ),
)
