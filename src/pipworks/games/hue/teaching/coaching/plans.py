"""The ideas that win In-Hue-Ence. The strategy guide has a principle and a figure for each."""

from pipworks.core.contracts.coaching import Plan
from pipworks.core.language import tr

PLANS = {
    "grow": Plan(
        tr("Spheres before fighters"),
        tr("building fighters instead of spheres"),
        tr("When nothing is urgent, promote an influence die or place a violet, not a fighter."),
    ),
    "violets": Plan(
        tr("The race for violets"),
        tr("leaving the violets to the opponent"),
        tr(
            "Once one violet is planted, take your share at once, far from the other side's "
            "spheres."
        ),
    ),
    "advance": Plan(
        tr("March to the middle"),
        tr("keeping influence dice at the back"),
        tr(
            "Walk your influence dice towards the middle as you promote them. Keep their way clear."
        ),
    ),
    "free-pip": Plan(
        tr("Promote with every step"),
        tr("wasting half a turn"),
        tr("Promote whenever you move, and look for a step before you promote without moving."),
    ),
    "control": Plan(
        tr("Count the spheres"),
        tr("losing the fight for control"),
        tr(
            "Count the spheres over each strong die, and again as one more promotion would leave "
            "them."
        ),
    ),
    "freeze": Plan(
        tr("Freeze a die"),
        tr("letting strong enemy dice run free"),
        tr("Tie the spheres over an enemy die, and it can neither attack you nor run from you."),
    ),
    "outgrow": Plan(
        tr("Outgrow the other die"),
        tr("being one pip behind"),
        tr("When two dice are within reach of each other, see what one more pip does for either."),
    ),
    "shield": Plan(
        tr("Shield from a slider"),
        tr("leaving lines open to blue and indigo"),
        tr("Follow each enemy blue and indigo along its lines, and keep a die in the way."),
    ),
    "afar": Plan(
        tr("Look for threats"),
        tr("leaving dice where they can be taken"),
        tr(
            "Before you move, look at each enemy fighter: what can it reach, and is its attack "
            "enough?"
        ),
    ),
    "take": Plan(
        tr("Take what you can"),
        tr("missing captures"),
        tr(
            "Each turn, look first at what your fighters can take or attack, above all influence "
            "dice."
        ),
    ),
    "block": Plan(
        tr("Put a die in their way"),
        tr("letting the opponent spread out"),
        tr(
            "Place a die in front of an enemy influence die, or in a corner that a violet would "
            "want."
        ),
    ),
}
