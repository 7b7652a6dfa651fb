"""What a fact is about, and the habit that it points to."""

from pipworks.core.contracts.coaching import Habit
from pipworks.games.hue.rules.dice import VIOLET
from pipworks.games.hue.rules.moves import Blast
from pipworks.games.hue.teaching.coaching.facts import (
    Block,
    Ending,
    Path,
    Planting,
    Rescue,
    Space,
    Threat,
    Unowned,
    WeighedFact,
)
from pipworks.games.hue.teaching.coaching.lines import Change

HABITS = {
    "ending": Habit(
        "overlooking the end of the game",
        "When few influence dice are left, look first for a way for either side to end it.",
    ),
    "material": Habit(
        "leaving dice where they can be taken",
        "Before you move, look at each enemy die: what can it reach, and is its attack enough?",
    ),
    "captures": Habit(
        "missing captures",
        "Each turn, look at what your dice can take, now or after one more pip.",
    ),
    "blasts": Habit(
        "overlooking blasts",
        "An orange can remove every neighbour whose defence is at most its pips. Count them first.",
    ),
    "control": Habit(
        "losing the fight for control",
        "Count the spheres over a die, and count again as they would be after one enemy promotion.",
    ),
    "violets": Habit(
        "neglecting violets",
        "A violet's sphere works for whoever controls it. Plant yours far from the other side's.",
    ),
    "threats": Habit(
        "letting the opponent attack first",
        "Make threats of your own, and promote a die before an attacker is strong enough for it.",
    ),
    "tempo": Habit(
        "wasting turns",
        "Promote whenever you move, and put dice where they will not have to move again.",
    ),
    "space": Habit(
        "giving up space",
        "Walk your influence dice towards the middle as you promote them. Keep their way clear.",
    ),
}


def topic_of(weighed: WeighedFact) -> str:
    match weighed.fact:
        case Ending():
            return "ending"
        case Change(now=None) as change:
            if isinstance(change.turn.move, Blast):
                return "blasts"
            is_own_gain = change.index % 2 == 0 and change.was != change.turn.before.seat
            return "captures" if is_own_gain else "material"
        case Change(die=die):
            return "violets" if die.kind == VIOLET else "control"
        case Planting():
            return "violets"
        case Threat() | Rescue():
            return "threats"
        case Space() | Block() | Path():
            return "space"
        case Unowned():
            return "control"
    return "tempo"
