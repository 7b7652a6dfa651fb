"""What a playtest's sums show, as the plain data that its JSON holds."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from typing import Any

from pipworks.core.game import Game
from pipworks.games import kit_of
from pipworks.lab import statistics
from pipworks.lab.estimates import Estimate, wilson
from pipworks.lab.own_bots import incidents
from pipworks.lab.playtest.job import (
    HEAT_PLACES,
    LENGTH_BINS,
    LENGTH_STEP,
    Playtest,
    contests_of,
    length_key,
)
from pipworks.lab.playtest.measures import LIGHT_SHARE, MEDIAN, Measure
from pipworks.lab.running.journal import Totals
from pipworks.lab.running.repeats import DECIDED, Repeats
from pipworks.lab.statistics import Moments

Json = dict[str, Any]


def written(estimate: Estimate) -> Json:
    return {part: _rounded(number) for part, number in vars(estimate).items()}


def _rounded(number: float | None) -> float | None:
    """The last digits may differ between machines, and the JSON should not."""
    return None if number is None else float(f"{number:.6g}")


@dataclass(frozen=True)
class _Sample:
    """One variant's games."""

    index: int
    games: int
    moments: dict[str, Moments]
    repeats: Repeats

    def distinct(self, measure: Measure) -> float:
        """The share of the games behind a measure that repeat no other."""
        if measure.per == "contests":
            decided = self.moments[measure.key].x
            return self.repeats.distinct_share(decided, contests_of(self.index), [DECIDED])
        if measure.per == "decided":
            decided = self.moments["starter_wins"].x
            return self.repeats.distinct_share(decided, self.index, [DECIDED])
        return self.repeats.distinct_share(self.games, self.index)

    def estimate(self, measure: Measure) -> Json:
        own, distinct = self.moments[measure.key], self.distinct(measure)
        if measure.is_proportion:
            return written(statistics.proportion(own, distinct))
        return written(statistics.ratio(own, self.games, distinct))


def findings(playtest: Playtest, totals: Totals) -> Json:
    unread, measures, repeats = iter(totals.sums), playtest.measures, Repeats(totals.counts)
    variants, samples = [], []
    for index, game in enumerate(playtest.variants):
        moments = {each.key: Moments(*islice(unread, len(Moments._fields))) for each in measures}
        samples.append(sample := _Sample(index, playtest.games, moments, repeats))
        median = statistics.median(_lengths(totals.counts, index), sample.distinct(MEDIAN))
        variants.append(_variant(playtest, game, sample, median) | _totals(game, unread))
    _rank(variants, *playtest.ranked_by)
    return {
        "bot": playtest.bot,
        "rival": playtest.rival,
        "seed": playtest.seed,
        "turn_cap": playtest.cap,
        "position": playtest.start.position,
        "repeated_games": sum(repeats.among(each.index) for each in samples),
        "repeated_rival_games": sum(repeats.among(contests_of(each.index)) for each in samples),
        "variants": variants,
        "comparisons": _comparisons(playtest, samples),
        **incidents.findings(totals.incidents),
    }


def _lengths(counts: Counter[str], variant: int) -> dict[int, int]:
    start = length_key(variant)
    return {int(key[len(start) :]): n for key, n in counts.items() if key.startswith(start)}


def _rank(variants: list[Json], key: str, target: float) -> None:
    def distance(variant: Json) -> float:
        value = figure(variant, key)["value"]
        return inf if value is None else abs(value - target)

    for place, variant in enumerate(sorted(variants, key=distance), 1):
        variant["rank"] = place


def _variant(playtest: Playtest, game: Game, sample: _Sample, median: Estimate) -> Json:
    outcomes = {"light": "light_wins", "dark": "dark_wins", "draw": "draws"}
    overall, moments, estimate = playtest.overall, sample.moments, sample.estimate
    share, decided = Estimate(None), moments["starter_wins"].x
    if decided:
        share = wilson(moments["light_wins"].y / decided, decided * sample.distinct(LIGHT_SHARE))
    return {
        "game": str(game),
        "games": playtest.games,
        "distinct_games": playtest.games - sample.repeats.among(sample.index),
        "unfinished": moments["unfinished_share"].y,
        "results": {word: moments[key].y for word, key in outcomes.items()},
        "starter": playtest.start.of(game).team,
        LIGHT_SHARE.key: written(share),
        MEDIAN.key: written(median),
        **{measure.key: estimate(measure) for measure in overall},
        "usage": {measure.key: estimate(measure) for measure in playtest.measures[len(overall) :]},
    }


def _totals(game: Game, unread: Iterator[int]) -> Json:
    kit, lengths = kit_of(game), list(islice(unread, LENGTH_BINS))
    while not lengths[-1]:
        lengths.pop()
    heat = {name: list(islice(unread, HEAT_PLACES)) for name in kit.require_lab().usage.maps}
    places = kit.require_lab().usage.places(game)
    return {
        "lengths": {"step": LENGTH_STEP, "games": lengths},
        "heat": {
            name: {place: row[at] for place, at in places.items()} for name, row in heat.items()
        },
    }


def _comparisons(playtest: Playtest, samples: list[_Sample]) -> list[Json]:
    first, *others = samples

    def difference(sample: _Sample, measure: Measure) -> tuple[Estimate, float] | None:
        own, base = sample.moments[measure.key], first.moments[measure.key]
        distinct = min(sample.distinct(measure), first.distinct(measure))
        return statistics.difference(own, base, playtest.games, distinct)

    tested = [
        (str(game), measure.key, *found)
        for game, sample in zip(playtest.variants[1:], others, strict=True)
        for measure in playtest.measures
        if (found := difference(sample, measure))
    ]
    adjusted = statistics.holm([p for *_, p in tested])
    return [
        {
            "game": game,
            "against": str(playtest.variants[0]),
            "measure": key,
            "difference": written(gap),
            "p": _rounded(p),
            "is_real": p < statistics.SIGNIFICANCE,
        }
        for (game, key, gap, _), p in zip(tested, adjusted, strict=True)
    ]


def figure(variant: Json, key: str) -> Json:
    found: Json = variant["usage"].get(key) or variant[key]
    return found
