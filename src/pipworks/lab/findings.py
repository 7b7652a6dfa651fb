"""What a playtest's sums show, as the plain data that its JSON holds."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Any

from pipworks.core.game import Game
from pipworks.games import kit_of
from pipworks.lab import incidents, statistics
from pipworks.lab.estimates import Estimate, wilson
from pipworks.lab.journal import Totals
from pipworks.lab.measures import LIGHT_SHARE, MEDIAN, Measure
from pipworks.lab.playtest import HEAT_PLACES, LENGTH_BINS, LENGTH_STEP, Playtest, length_key
from pipworks.lab.starts import repeated_games
from pipworks.lab.statistics import Moments

Json = dict[str, Any]


def written(estimate: Estimate) -> Json:
    return {part: _rounded(number) for part, number in vars(estimate).items()}


def _rounded(number: float | None) -> float | None:
    """The last digits may differ between machines, and the JSON should not."""
    return None if number is None else float(f"{number:.6g}")


def findings(playtest: Playtest, totals: Totals) -> Json:
    unread, measures = iter(totals.sums), playtest.measures
    variants, all_moments = [], []
    for index, game in enumerate(playtest.variants):
        moments = {each.key: Moments(*islice(unread, len(Moments._fields))) for each in measures}
        median = _median(totals.counts, index, playtest.games)
        variants.append(_variant(playtest, game, moments, median) | _totals(game, unread))
        all_moments.append(moments)
    _rank(variants, *playtest.ranked_by)
    return {
        "bot": playtest.bot,
        "rival": playtest.rival,
        "seed": playtest.seed,
        "turn_cap": playtest.cap,
        "position": playtest.start.position,
        "repeated_games": repeated_games(totals.counts),
        "variants": variants,
        "comparisons": _comparisons(playtest, all_moments),
        **incidents.findings(totals.incidents),
    }


def _median(counts: Counter[str], variant: int, games: int) -> Estimate:
    """There is none if some games came from a journal of 0.1.0, which lacks exact lengths."""
    start = length_key(variant)
    times = {int(key[len(start) :]): n for key, n in counts.items() if key.startswith(start)}
    return statistics.median(times) if sum(times.values()) == games else Estimate(None)


def _rank(variants: list[Json], key: str, target: float) -> None:
    def distance(variant: Json) -> float:
        value = figure(variant, key)["value"]
        return inf if value is None else abs(value - target)

    for place, variant in enumerate(sorted(variants, key=distance), 1):
        variant["rank"] = place


def _variant(playtest: Playtest, game: Game, moments: dict[str, Moments], median: Estimate) -> Json:
    def estimate(measure: Measure) -> Json:
        own = moments[measure.key]
        is_proportion = measure.is_proportion
        return written(
            statistics.proportion(own) if is_proportion else statistics.ratio(own, playtest.games)
        )

    outcomes = {"light": "light_wins", "dark": "dark_wins", "draw": "draws"}
    overall, decided = playtest.overall, moments["starter_wins"].x
    share = wilson(moments["light_wins"].y / decided, decided) if decided else Estimate(None)
    return {
        "game": str(game),
        "games": playtest.games,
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


def _comparisons(playtest: Playtest, moments: list[dict[str, Moments]]) -> list[Json]:
    tested = [
        (str(game), key, *found)
        for game, own in zip(playtest.variants[1:], moments[1:], strict=True)
        for key in own
        if (found := statistics.difference(own[key], moments[0][key], playtest.games))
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
