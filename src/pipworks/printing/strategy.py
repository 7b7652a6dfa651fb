"""A strategy guide as it reads under one choice of options, with the matches that back it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import NamedTuple

from pipworks.core.contracts.book import Figure, Opening, Principle
from pipworks.core.game import Game
from pipworks.core.language import ENGLISH, Language, Text, joined, number, percent, tr, tr_as
from pipworks.core.text import listed
from pipworks.games import kit_of, load_written, preset_of
from pipworks.games.rule_sets import variant
from pipworks.printing.edition import holds

_SIGNS = tr("In the figures, “!” marks a good move and “?” a tempting one.")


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
    openings: Sequence[Advice]

    @property
    def figures(self) -> list[Figure]:
        return [each.figure for each in (*self.advice, *self.openings)]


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
    introduction = [joined([strategy.gist, _SIGNS])]
    if tested != game:
        introduction.append(
            tr(
                "This advice was tested in {rules}. Your rules differ, so it may not all hold.",
                rules=_name_of(first),
            )
        )
    if unclear := [tr("“{title}”", title=each.title) for each in apt if each not in kept]:
        introduction.append(
            tr(
                "Left out, for not clearly helping in {rules}: {titles}.",
                rules=_name_of(tested),
                titles=listed(unclear),
            )
        )
    note = "" if game == first else tr("Shown in {rules}.", rules=_name_of(first))
    advice = [
        _advice(place, each, first, note, matches[each.key]) for place, each in enumerate(kept, 1)
    ]
    openings = [_opening(each) for each in strategy.openings]
    openings.sort(key=lambda each: each.figure.game != str(game))
    method = tr(
        "The playtests are the computer's, and people may play differently. For each principle, "
        "two bots played {rules}, and differed only in that one ignored it. If the principle did "
        "not matter, each would score 50%. The ranges are 95% intervals.",
        rules=_name_of(tested),
    )
    return StrategyGuide(introduction, advice, method, openings)


def _opening(opening: Opening) -> Advice:
    game, (*first, last) = load_written(opening.game), opening.moves.split()
    position = reduce(lambda position, move: position.play(move), first, game.start())
    key = f"opening-{opening.key}"
    figure = Figure(key, opening.caption, str(position), last, game=str(game), is_advice=True)
    turns = enumerate(opening.moves.split())
    moves = " ".join(move if n % 2 else f"{n // 2 + 1}. {move}" for n, move in turns)
    evidence = tr(
        "The moves, in {rules}: {moves}. The coach faults none of them.",
        rules=_name_of(game),
        moves=moves,
    )
    return Advice(opening.title, opening.advice, figure, evidence)


def _name_of(game: Game) -> str:
    if preset := preset_of(game):
        return tr_as("title of rules", "the {title}", title=Text(_in_a_sentence, preset.title))
    if size := variant(game, 20):
        return tr_as("title of rules", "the original {size} game", size=size)
    return tr_as("title of rules", "the original game")


def _in_a_sentence(language: Language, title: str) -> str:
    """Other languages quote a title as it is."""
    return title.lower() if language is ENGLISH else str(language.say(title))


def _advice(place: int, principle: Principle, shown: Game, note: str, match: Match) -> Advice:
    key, caption = f"strategy-{principle.key}", joined([principle.caption, note])
    figure = Figure(
        key, caption, principle.position, principle.moves, game=str(shown), is_advice=True
    )
    evidence = tr(
        "Playtest: a bot that {ignores_it} scored {share} ({low}–{high}) in {games} games against "
        "one that follows this advice.",
        ignores_it=principle.ignoring,
        share=percent(match.share),
        low=number(100 * match.low),
        high=percent(match.high),
        games=number(match.games),
    )
    return Advice(joined([place, principle.title], ". "), principle.advice, figure, evidence)
