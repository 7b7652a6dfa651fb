"""A strategy guide as it reads under one choice of options, with the matches that back it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pipworks.core.contracts.book import Figure, Principle
from pipworks.core.game import Game
from pipworks.core.text import listed
from pipworks.games import kit_of, load_written, preset_of
from pipworks.games.rule_sets import variant
from pipworks.printing.edition import holds

_SIGNS = "In the figures, “!” marks a good move and “?” a tempting one."
_METHOD = (
    "The playtests are the computer's, and people may play differently. For each principle, two "
    "bots played {game}, and differed only in that one ignored it. If the principle did not "
    "matter, each would score 50%. The ranges are 95% intervals."
)


class Match(NamedTuple):
    """How the player that ignores a principle scored."""

    games: int
    share: float
    low: float
    high: float

    @property
    def is_clear_loss(self) -> bool:
        return self.high < 0.5


@dataclass(frozen=True)
class Advice:
    title: str
    words: str
    figure: Figure
    evidence: str


@dataclass(frozen=True)
class StrategyGuide:
    introduction: Sequence[str]
    advice: Sequence[Advice]
    method: str

    @property
    def figures(self) -> list[Figure]:
        return [each.figure for each in self.advice]


@cache
def matches_in(file: Path) -> Mapping[str, Mapping[str, Match]]:
    """By the text of a game, and then by the key of a principle."""
    games = json.loads(file.read_bytes()).items()
    return {game: {key: Match(**each) for key, each in own.items()} for game, own in games}


def strategy_for(game: Game) -> StrategyGuide | None:
    """Rules that have no matches of their own are given those of a newcomer's game, and told so."""
    kit = kit_of(game)
    if not (kit.book and (strategy := kit.book.strategy)):
        return None
    first, measured = load_written(kit.guide.first_game), matches_in(strategy.matches_file)
    tested = game if str(game) in measured else first
    matches = measured[str(tested)]
    apt = [each for each in strategy.principles if holds(each.only, game)]
    kept = [each for each in apt if matches[each.key].is_clear_loss]
    introduction = [f"{strategy.gist} {_SIGNS}"]
    if tested != game:
        introduction.append(
            f"This advice was tested in {_name_of(first)}. Your rules differ, so it may not all "
            "hold."
        )
    if unclear := [f"“{each.title}”" for each in apt if each not in kept]:
        introduction.append(
            f"Left out, for not clearly helping in {_name_of(tested)}: {listed(unclear)}."
        )
    note = "" if game == first else f" Shown in {_name_of(first)}."
    advice = [
        _advice(number, each, first, note, matches[each.key]) for number, each in enumerate(kept, 1)
    ]
    return StrategyGuide(introduction, advice, _METHOD.format(game=_name_of(tested)))


def _name_of(game: Game) -> str:
    if preset := preset_of(game):
        return f"the {preset.title.lower()}"
    return " ".join(filter(None, ["the original", variant(game, 20), "game"]))


def _advice(number: int, principle: Principle, shown: Game, note: str, match: Match) -> Advice:
    key, caption = f"strategy-{principle.key}", principle.caption + note
    figure = Figure(
        key, caption, principle.position, principle.moves, game=str(shown), is_advice=True
    )
    evidence = (
        f"Playtest: a bot that {principle.ignoring} scored {match.share:.0%} "
        f"({100 * match.low:.0f}–{match.high:.0%}) in {match.games:,} games against one that "
        "follows this advice."
    )
    return Advice(f"{number}. {principle.title}", principle.advice, figure, evidence)
