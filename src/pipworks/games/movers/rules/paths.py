"""Where a piece can get to with a roll, and by which path (M5 to M12).

Paths over bridges can number hundreds of thousands, so the searches keep only the best way to
each state: the shortest text, then the first in ASCII order. A best path never repeats a
hexagon in one run of free crossings, so M8's limit on those needs no check here.
"""

import sys
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, TypeVar

from pipworks.games.movers.rules.moves import CROSS, LINK_LENGTH, MARK, NOTHING
from pipworks.games.movers.rules.rolls import SPENT, Cost, Hand
from pipworks.games.movers.rules.terrain import Terrain

State = TypeVar("State")
Paths = dict[str, str]
"""The best path to each place."""
Endings = dict[tuple[str | None, frozenset[str]], Paths]
"""The paths of complete plays, by the gap that they mark and the hexagons where they capture."""
Spans = dict[str, list[tuple[str, str]]]
"""For each hexagon with a bridge: where its bridges lead, and how that is written."""

_REMEMBERED, _RULES_KEPT = 1 << 14, 64


@dataclass(frozen=True, eq=False)
class PathRules:
    """The rules that shape a path. Equal games share one, which keys the searches' caches."""

    terrain: Terrain
    home_on_entry: bool
    captures_on_landing: bool
    barred: str | None
    """M11: the hexagon that Builders may not enter."""
    builds_anywhere: bool

    def may_mark(self, cost: Cost, rest: Hand) -> bool:
        """Whether a crossing paid by this cost may leave a marker, which ends the use of dice."""
        return rest.may_stop if self.builds_anywhere else isinstance(cost, tuple)

    def raid(self, so_far: frozenset[str], here: frozenset[str]) -> frozenset[str]:
        """M10: the hexagons in which a Builder captures, once it has entered one more."""
        return here if self.captures_on_landing else so_far | here


@lru_cache(maxsize=_RULES_KEPT)
def path_rules_for(*rules: Any) -> PathRules:
    if path_rules_for.cache_info().misses % _RULES_KEPT == 0:
        # A remembered search keeps its whole board alive, so many boards must not leave many.
        for search in (_on_open_ground, _among_walls, _search_for_builder):
            search.cache_clear()
    return PathRules(*rules)


def keep_best(best: dict[State, str], state: State, path: str) -> bool:
    """Note a path to a state, and say whether it beats the one known."""
    known = best.get(state)
    if known is None or len(path) < len(known) or (len(path) == len(known) and path < known):
        best[state] = path
        return True
    return False


def mover_endings(
    path_rules: PathRules, origin: str, hand: Hand, bridges: frozenset[str], walls: frozenset[str]
) -> Endings:
    endings, on_the_way, at_the_end, crossed = _on_open_ground(path_rules, origin, hand)
    if not on_the_way.isdisjoint(bridges):
        return _search_for_mover(path_rules, origin, hand, bridges, walls)
    if in_the_way := walls & crossed:
        endings = _among_walls(path_rules, origin, hand, in_the_way)
    if at_the_end.isdisjoint(bridges):
        return endings
    spans = _spans(bridges)
    return {kind: _cross_bridges(paths.copy(), spans) for kind, paths in endings.items()}


def builder_endings(
    path_rules: PathRules, origin: str, hand: Hand, prey: frozenset[str]
) -> Endings:
    """Builders ignore markers, so some of these may mark a gap that is already taken."""
    endings, entered = _search_for_builder(path_rules, origin, hand, NOTHING)
    return (
        endings
        if entered.isdisjoint(prey)
        else _search_for_builder(path_rules, origin, hand, prey & entered)[0]
    )


def builder_reach(path_rules: PathRules, origin: str, hand: Hand) -> frozenset[str]:
    """Every hexagon that a Builder may enter, at the end of a play or on the way."""
    return _search_for_builder(path_rules, origin, hand, NOTHING)[1]


@lru_cache(maxsize=_REMEMBERED)
def _on_open_ground(
    path_rules: PathRules, origin: str, hand: Hand
) -> tuple[Endings, frozenset[str], frozenset[str], frozenset[str]]:
    """A Mover's endings with no markers, and the gaps where a marker would matter.

    Those are for a bridge on the way, for a bridge at the end, and for a wall.
    """
    on_the_way: set[str] = set()
    at_the_end: set[str] = set()
    crossed: set[str] = set()
    pending = [(hand, {origin})]
    for left, places in pending:
        beside = on_the_way if left.spends else at_the_end
        beside.update(*(path_rules.terrain.gaps_of[place] for place in places))
        for cost, rest in left.spends:
            exits = [
                crossing for place in places for crossing in path_rules.terrain.exits[cost][place]
            ]
            crossed.update(crossing.gap for crossing in exits)
            pending.append((rest, {crossing.target for crossing in exits}))
    endings = _search_for_mover(path_rules, origin, hand, NOTHING, NOTHING)
    return endings, frozenset(on_the_way), frozenset(at_the_end), frozenset(crossed)


@lru_cache(maxsize=_REMEMBERED)
def _among_walls(path_rules: PathRules, origin: str, hand: Hand, walls: frozenset[str]) -> Endings:
    return _search_for_mover(path_rules, origin, hand, NOTHING, walls)


def _search_for_mover(
    path_rules: PathRules, origin: str, hand: Hand, bridges: frozenset[str], walls: frozenset[str]
) -> Endings:
    spans, exits_for = _spans(bridges), path_rules.terrain.exits
    stops_at = path_rules.terrain.centre if path_rules.home_on_entry else None
    finished: Paths = {}
    endings: Endings = {(None, NOTHING): finished}
    pending = [(hand, _free_runs(origin, bridges) if origin in spans else {origin: ""})]
    for left, paths in pending:
        for cost, rest in left.spends:
            exits, may_mark = exits_for[cost], path_rules.may_mark(cost, rest)
            landed: Paths = finished if rest is SPENT else {}
            for place, path in paths.items():
                for crossing in exits[place]:
                    target, gap = crossing.target, crossing.gap
                    if gap in walls:
                        continue
                    goal = finished if target == stops_at else landed
                    if target not in goal:
                        goal[target] = path + crossing.link
                    else:
                        keep_best(goal, target, path + crossing.link)
                    if may_mark and crossing.is_open and gap not in bridges:
                        marking = endings.setdefault((gap, NOTHING), {})
                        keep_best(marking, target, path + MARK + target)
            if rest is SPENT or not landed:
                continue
            if rest.may_stop:
                # Where a double has been before by a better path, it had more steps left too.
                news = [end for end, path in landed.items() if keep_best(finished, end, path)]
                _cross_bridges(finished, spans, news)
                landed = {end: finished[end] for end in news}
            else:
                _cross_bridges(landed, spans)
            pending.append((rest, landed))
    for paths in endings.values():
        _cross_bridges(paths, spans)
    return endings


def _cross_bridges(paths: Paths, spans: Spans, improved: list[str] | None = None) -> Paths:
    """M8: extend the paths, in place, by every run of free crossings.

    Given `improved`, it starts only from those places, and adds each whose path it changes.
    """
    if improved is None:
        improved = [*paths]
    for place in improved:
        if place not in spans:
            continue
        path = paths[place]
        length = len(path) + LINK_LENGTH
        for target, link in spans[place]:
            # As `keep_best`, but without writing out a path that is too long to win.
            known = paths.get(target)
            if known is None or (
                len(known) >= length and (len(known) > length or path + link < known)
            ):
                paths[target] = path + link
                improved.append(target)
    return paths


@lru_cache(maxsize=256)
def _free_runs(origin: str, bridges: frozenset[str]) -> Paths:
    return _cross_bridges({origin: ""}, _spans(bridges))


@lru_cache(maxsize=256)
def _spans(bridges: frozenset[str]) -> Spans:
    spans: Spans = {}
    for one, there, other, back in map(_both_ways, sorted(bridges)):
        spans.setdefault(one, []).append(there)
        spans.setdefault(other, []).append(back)
    return spans


@cache
def _both_ways(gap: str) -> tuple[str, tuple[str, str], str, tuple[str, str]]:
    """The names are interned, like the grid's own, which makes them quicker to look up."""
    one, other = map(sys.intern, gap.split(":"))
    return one, (other, CROSS + other), other, (one, CROSS + one)


@lru_cache(maxsize=_REMEMBERED)
def _search_for_builder(
    path_rules: PathRules, origin: str, hand: Hand, prey: frozenset[str]
) -> tuple[Endings, frozenset[str]]:
    """A Builder's endings, and every hexagon that it may enter on the way."""
    endings: Endings = {}
    entered: set[str] = set()
    pending = [(hand, {(origin, NOTHING): ""})]
    for left, paths in pending:
        for cost, rest in left.spends:
            landed: dict[tuple[str, frozenset[str]], str] = {}
            for (place, raided), path in paths.items():
                for crossing in path_rules.terrain.exits[cost][place]:
                    target = crossing.target
                    if target == path_rules.barred:
                        continue
                    entered.add(target)
                    taken = path_rules.raid(raided, prey & {target})
                    keep_best(landed, (target, taken), path + crossing.link)
                    if rest.may_stop:
                        keep_best(
                            endings.setdefault((None, taken), {}), target, path + crossing.link
                        )
                    if crossing.is_open and path_rules.may_mark(cost, rest):
                        marking = endings.setdefault((crossing.gap, taken), {})
                        keep_best(marking, target, path + MARK + target)
            pending.append((rest, landed))
    return endings, frozenset(entered)
