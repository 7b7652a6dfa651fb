"""The order of a tournament's players."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pipworks.clubs.rounds import Rounds


@dataclass(frozen=True)
class Standing:
    player: str
    points: float
    buchholz: float
    """The sum of their opponents' points. A bye, the computer and a missed round add nothing."""
    rank: int
    """Those whom nothing separates share one."""


def standings(players: Sequence[str], rounds: Rounds) -> list[Standing]:
    """By points, then by Buchholz, and then by the games between those who are still level."""
    games: dict[str, list[tuple[str, float]]] = defaultdict(list)
    for pairing in (each for pairings in rounds for each in pairings):
        for player, opponent, score in pairing.scores():
            games[player].append((opponent or "", score))
    points = {each: float(sum(score for _, score in games[each])) for each in players}
    level = {
        each: (points[each], float(sum(points.get(other, 0) for other, _ in games[each])))
        for each in players
    }
    merit = {
        each: (*own, sum(score for other, score in games[each] if level.get(other) == own))
        for each, own in level.items()
    }
    ranks: dict[object, int] = {}
    return [
        Standing(each, *level[each], ranks.setdefault(merit[each], place))
        for place, each in enumerate(sorted(players, key=merit.__getitem__, reverse=True), 1)
    ]
