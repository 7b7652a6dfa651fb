"""Findings in words, for the terminal and the report alike."""

from collections.abc import Iterator

from pipworks.core.options import changed, shown
from pipworks.core.text import counted, listed, printable
from pipworks.games import kit_of, load_written, preset_of
from pipworks.lab.own_bots.player import is_own_bot
from pipworks.lab.playtest.findings import Json, figure
from pipworks.lab.playtest.job import Playtest
from pipworks.lab.playtest.measures import MEDIAN, Measure


def short_name(text: str) -> str:
    """A game's text, with a custom board by its name alone. A preset's name, if it is one."""
    game = load_written(text)
    if preset := preset_of(game):
        return preset.name
    options = changed(kit_of(game).options, game.options)
    parts = [f"{option.name}={shown(game.options[option.name])}" for option in options]
    return f"{game.name}({', '.join(parts)})" if parts else game.name


def number(value: float | None, measure: Measure) -> str:
    if value is None:
        return "–"
    if measure == MEDIAN:
        return f"{value:g}"
    if measure.is_share:
        return f"{value:.1%}"
    return f"{value:.2f}" if abs(value) < 10 else f"{value:.1f}"


def interval(estimate: Json, measure: Measure) -> str:
    if estimate["low"] is None:
        return ""
    return f"{number(estimate['low'], measure).rstrip('%')}–{number(estimate['high'], measure)}"


def about_the_start(found: Json) -> Iterator[str]:
    if found["position"]:
        yield f"From the position {found['position']}"
    if repeats := found["repeated_games"]:
        games = found.get("games") or sum(variant["games"] for variant in found["variants"])
        yield (
            f"{counted(repeats, 'game')} repeated an earlier one move for move, so the intervals "
            f"rest on {counted(games - repeats, 'distinct game')}."
            + " A longer --opening of random turns makes more of them differ."
            * (repeats > games / 10)
        )
    if repeats := found.get("repeated_rival_games"):
        yield (
            f"{counted(repeats, 'game')} against the rival repeated an earlier one, so the "
            "interval for skill rests on the others."
        )


def heading(playtest: Playtest) -> str:
    each = " of each variant" if len(playtest.variants) > 1 else ""
    player = playtest.bot if is_own_bot(playtest.bot) else f"the computer ({playtest.bot})"
    text = f"{counted(playtest.games, 'game')}{each}, played by {player}"
    rival = f" Skill is {playtest.bot} against {playtest.rival}." if playtest.rival else ""
    return printable(f"{text} with seed {playtest.seed}.{rival} Ranges are 95% intervals.")


def cautions(playtest: Playtest, found: Json) -> Iterator[str]:
    yield from about_the_start(found)
    if unfinished := sum(variant["unfinished"] for variant in found["variants"]):
        cap = f"reached the cap of {playtest.cap:,} turns, and count as unfinished"
        yield f"{counted(unfinished, 'game')} {cap}."
    if forfeits := len(found["forfeits"]):
        yield f"{counted(forfeits, 'game')} ended in a forfeit, which counts as a loss."


def verdicts(playtest: Playtest, found: Json) -> Iterator[tuple[str, list[str]]]:
    """For each variant but the first, a sentence and any points that belong under it."""
    comparisons, (first, *others) = found["comparisons"], found["variants"]
    measures = {measure.key: measure for measure in playtest.measures}
    for variant in others:
        real = [c["measure"] for c in comparisons if c["game"] == variant["game"] and c["is_real"]]
        names = [short_name(each["game"]) for each in (variant, first)]
        if real:
            changes = [_change(measures[key], first, variant) for key in real]
            yield f"{names[0]} really differs from {names[1]} in:", changes
        else:
            yield f"These games show no real difference between {listed(names)}.", []
    if comparisons:
        allowance = f"That allows for all {len(comparisons)} comparisons made."
        yield f"{allowance} Any other difference may be chance, or too small to show yet.", []


def _change(measure: Measure, first: Json, variant: Json) -> str:
    before, after = (figure(each, measure.key)["value"] for each in (first, variant))
    old, new = (number(value, measure) for value in (before, after))
    return f"{measure.words}: {'up' if after > before else 'down'} from {old} to {new}"
