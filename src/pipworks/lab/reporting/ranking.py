"""A playtest's variants in order of merit, a row each."""

from dataclasses import dataclass

from pipworks.core.options import changed, shown
from pipworks.games import kit_of
from pipworks.lab.playtest.findings import Json, figure
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.playtest.measures import LIGHT_SHARE, MEDIAN, Measure
from pipworks.lab.reporting import summary

_HEADINGS = {
    LIGHT_SHARE.key: "Light's share",
    MEDIAN.key: "median turns",
    "draws": "draws",
    "forced_passes": "passes",
    "unfinished_share": "not ended",
    "stronger_wins": "skill",
    "beats_rival": "beats rival",
}
_ONLY_IF_SEEN = ("draws", "unfinished_share")


@dataclass(frozen=True)
class Ranking:
    headings: list[str]
    rows: list[list[str]]
    labels: int
    """How many columns say which variant a row is, after its rank."""
    caption: str


def ranking(playtest: Playtest, found: Json) -> Ranking:
    games, (key, target) = playtest.variants, playtest.ranked_by
    options = kit_of(games[0]).options
    chosen = {option.name for game in games for option in changed(options, game.options)}
    names = [
        option.name
        for option in options
        if option.name in chosen
        and len({option.write(game.options[option.name]) for game in games}) > 1
    ]
    by_key = {measure.key: measure for measure in playtest.reported}
    columns = [
        by_key[each]
        for each in dict.fromkeys([*_HEADINGS, key])
        if each in by_key
        and (each == key or each not in _ONLY_IF_SEEN or _is_seen(found, by_key[each]))
    ]
    real = {(each["game"], each["measure"]) for each in found["comparisons"] if each["is_real"]}

    def cell(variant: Json, measure: Measure) -> str:
        own = figure(variant, measure.key)
        text = summary.number(own["value"], measure)
        if measure == LIGHT_SHARE:
            return f"{text} {summary.interval(own, measure)}".strip()
        return text + ("*" if (variant["game"], measure.key) in real else " ")

    rows = [
        [
            str(variant["rank"]),
            *(shown(game.options[name]) for name in names),
            *(cell(variant, measure) for measure in columns),
        ]
        for game, variant in zip(games, found["variants"], strict=True)
    ]
    goal = summary.number(target, by_key[key])
    order = f"nearest {goal} first" if target else "lowest first"
    caption = (
        f"Ranked by {key} ({by_key[key].words}), {order}. Rows whose intervals overlap may be in "
        f"either order. After the median, a * marks a real difference from row {rows[0][0]}, the "
        "first variant named."
    )
    headings = [*names, *(_HEADINGS.get(measure.key, measure.key) for measure in columns)]
    return Ranking(["#", *headings], sorted(rows, key=lambda row: int(row[0])), len(names), caption)


def _is_seen(found: Json, measure: Measure) -> bool:
    return any(figure(variant, measure.key)["value"] for variant in found["variants"])
