"""How a game ends, in words that hold whoever removed the last die."""

from pipworks.core.game import DARK, LIGHT, Result

CAUSES = {
    Result(LIGHT, "elimination"): "Dark has no influence dice left",
    Result(DARK, "elimination"): "Light has no influence dice left",
    Result(None, "elimination"): "no influence dice are left",
    Result(LIGHT, "too few dice"): "the goal was to bring Dark's influence dice down to {lose_at}",
    Result(DARK, "too few dice"): "the goal was to bring Light's influence dice down to {lose_at}",
    Result(None, "too few dice"): "both sides' influence dice are down to {lose_at} or fewer",
    Result(None, "quiet limit"): "nothing was placed, promoted or removed in {quiet_limit} turns",
}

ENDINGS = {each: f"{each.winner.title()} wins" if each.winner else "Drawn" for each in CAUSES}
