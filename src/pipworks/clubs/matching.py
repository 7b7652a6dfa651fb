"""Pairing as many as can be paired, at the least cost, and so that later rounds can be paired."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final

Pair = tuple[str, str]
Costs = Mapping[Pair, Sequence[int]]
"""For each pair that is allowed, what is wrong with it: counts from 0, the gravest first."""
BYE: Final = ""
"""The extra player in an odd field."""
_MOST_SEARCHED = 12
"""The largest field in which every pairing can be tried: it has 10,395."""
_MOST_TRIED = 3000
"""Proving that later rounds cannot be paired takes exponential time, so the search gives up."""


def cheapest(costs: Costs, rounds_after: int = 0) -> list[Pair]:
    """The best pairings can leave a small field with none, as when two threes have yet to meet."""
    weights, players = _as_numbers(costs), frozenset(each for pair in costs for each in pair)
    best = _matching(weights)
    if rounds_after > 0 and 0 < 2 * len(best) == len(players) <= _MOST_SEARCHED:
        return _with_a_future(weights, players, rounds_after, best)
    return best


def _as_numbers(costs: Costs) -> dict[Pair, int]:
    """Such that no number of lesser faults outweighs a graver one."""
    weights = dict.fromkeys(costs, 0)
    pairs = len({each for pair in costs for each in pair}) // 2
    for column in zip(*costs.values(), strict=True):
        base = pairs * max(column) + 1
        for pair, cost in zip(costs, column, strict=True):
            weights[pair] = weights[pair] * base + cost
    return weights


def _matching(weights: Mapping[Pair, int]) -> list[Pair]:
    import networkx  # It takes a while to load, and only a worker that pairs needs it.

    graph: networkx.Graph[str] = networkx.Graph()
    most = max(weights.values(), default=0) + 1
    graph.add_weighted_edges_from((*pair, most - weight) for pair, weight in weights.items())
    found = networkx.max_weight_matching(graph, maxcardinality=True)
    return [pair for pair in weights if pair in found or pair[::-1] in found]


def _with_a_future(
    weights: Mapping[Pair, int], players: frozenset[str], rounds_after: int, best: list[Pair]
) -> list[Pair]:
    tries = iter(range(_MOST_TRIED))

    def fewest_opponents(allowed: frozenset[Pair]) -> int:
        return min(sum(player in pair for pair in allowed) for player in players)

    @cache
    def lasts(allowed: frozenset[Pair], rounds: int) -> bool:
        # By Dirac's theorem, a field can be paired while each may still meet half of it.
        if not rounds or fewest_opponents(allowed) - rounds + 1 >= len(players) / 2:
            return True
        ways = zip(tries, _ways_to_pair(sorted(allowed), players), strict=False)
        return any(lasts(allowed.difference(way), rounds - 1) for _, way in ways)

    allowed = frozenset(weights)
    rounds_after = min(rounds_after, fewest_opponents(allowed) - 1)
    if lasts(allowed.difference(best), rounds_after):
        return best
    ways = sorted(_ways_to_pair([*weights], players), key=lambda way: sum(weights[p] for p in way))
    return next((way for way in ways if lasts(allowed.difference(way), rounds_after)), best)


def _ways_to_pair(allowed: Sequence[Pair], players: frozenset[str]) -> Iterator[list[Pair]]:
    if not players:
        yield []
        return
    first = min(players)
    for pair in allowed:
        if first in pair and players.issuperset(pair):
            yield from ([pair, *rest] for rest in _ways_to_pair(allowed, players.difference(pair)))
