"""The ideas that win Movers & Builders. The guide has a principle and a figure for each."""

from pipworks.core.contracts.coaching import Plan
from pipworks.core.language import tr

PLANS = {
    "home": Plan(
        tr("Go home when you can"),
        tr("passing up the way home"),
        tr("Look first for a play that ends on the centre: few rolls give you one."),
    ),
    "ring": Plan(
        tr("Wait beside the centre"),
        tr("stopping where few rolls lead home"),
        tr(
            "Try every way to play the roll, and stop where the most rolls would take a piece home."
        ),
    ),
    "spares": Plan(
        tr("Bring in the other pieces"),
        tr("wasting rolls"),
        tr("Spend poor rolls on new pieces, and spread them out, so that more rolls help you."),
    ),
    "safe": Plan(
        tr("Keep out of reach"),
        tr("leaving pieces within a Builder's reach"),
        tr("Before you stop on a hexagon, count the rolls that bring an opposing Builder there."),
    ),
    "bridges": Plan(
        tr("Open ways home"),
        tr("neglecting your own ways home"),
        tr("Build bridges and break walls where your own pieces will cross, not the other team's."),
    ),
    "hit": Plan(
        tr("Capture when you can"),
        tr("letting pieces slip past your Builders"),
        tr("Capture when you can, the piece nearest home first."),
    ),
    "stalk": Plan(
        tr("Stalk their pieces"),
        tr("keeping your Builders out of range"),
        tr("When your Builder cannot capture, stop where the most rolls would let it next turn."),
    ),
    "break": Plan(
        tr("Close their ways home"),
        tr("leaving the other team's ways open"),
        tr("Break the bridges that the other Mover needs, and put walls in its way, not in yours."),
    ),
}
