"""How a game ends, in words that hold whoever removed the last die."""

from pipworks.core.game import DARK, LIGHT, TEAM_NAMES, Result
from pipworks.core.language import tr

CAUSES = {
    Result(LIGHT, "elimination"): tr("Dark has no influence dice left"),
    Result(DARK, "elimination"): tr("Light has no influence dice left"),
    Result(None, "elimination"): tr("no influence dice are left"),
    Result(LIGHT, "too few dice"): tr(
        "the goal was to bring Dark's influence dice down to {lose_at}"
    ),
    Result(DARK, "too few dice"): tr(
        "the goal was to bring Light's influence dice down to {lose_at}"
    ),
    Result(None, "too few dice"): tr("both sides' influence dice are down to {lose_at} or fewer"),
    Result(None, "quiet limit"): tr(
        "nothing was placed, promoted or removed in {quiet_limit} turns"
    ),
}

ENDINGS = {
    each: tr("{team} wins", team=TEAM_NAMES[each.winner]) if each.winner else tr("Drawn")
    for each in CAUSES
}
