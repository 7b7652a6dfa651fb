"""The page templates, and what they may call."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from pipworks.app.views.differences import unlike_the_lessons
from pipworks.app.views.game import facts_of
from pipworks.app.views.options import describe_rules, rule_choices
from pipworks.app.views.ratings import scale_of
from pipworks.bots import LEVELS
from pipworks.core import limits
from pipworks.core.game import Game
from pipworks.core.serialization import to_json
from pipworks.core.svg import picture
from pipworks.core.text import sentence
from pipworks.games import KITS, kit_of, load_written
from pipworks.games.rule_sets import (
    about_original,
    about_preset,
    house_rules,
    rule_set_of,
    rule_sets,
    title_of,
    variant,
)
from pipworks.play.seating import against_the_computer
from pipworks.printing import texts

WEB = Path(__file__).parents[1] / "web"


templates = Environment(
    loader=FileSystemLoader(WEB / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.filters |= {
    "json": to_json,
    "sentence": sentence,
}
templates.globals |= {
    "about_original": about_original,
    "about_preset": about_preset,
    "against_the_computer": against_the_computer,
    "appendix": texts.APPENDIX,
    "describe_rules": describe_rules,
    "game_titles": lambda: {name: kit.rules.title for name, kit in KITS.items()},
    "house_rules": house_rules,
    "ruling_cells": texts.ruling_cells,
    "ruling_columns": texts.RULING_COLUMNS,
    "kit_of": kit_of,
    "kits": KITS,
    "levels": LEVELS,
    "limits": limits,
    "load": load_written,
    "rule_choices": rule_choices,
    "rule_set_of": rule_set_of,
    "rule_sets": rule_sets,
    "scale_of": scale_of,
    "title_of": title_of,
    "unlike_the_lessons": unlike_the_lessons,
    "variant": variant,
}


@dataclass(frozen=True)
class Page:
    template: str
    context: Mapping[str, object]

    def html(self, site: object = None) -> str:
        """`site` is for the static site, and tells a template what that holds."""
        return templates.get_template(self.template).render(self.context, site=site)


def board_page(template: str, game: Game, **context: object) -> Page:
    kit = kit_of(game)
    board, facts = picture(kit.display.artwork(game, False)), facts_of(game)
    return Page(template, {"kit": kit, "game": game, "board": board, "facts": facts, **context})


def error_page(detail: str) -> Page:
    return Page("error.html", {"detail": detail})
