"""The page templates, and what they may call."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from pipworks.app.views.differences import unlike_the_lessons
from pipworks.app.views.game import facts_of
from pipworks.app.views.options import describe_rules, rule_choices
from pipworks.app.views.ratings import scale_of
from pipworks.bots import LEVELS
from pipworks.core import limits
from pipworks.core.game import Game
from pipworks.core.language import BLANK, ENGLISH, capitalised, tr, tr_as, tr_count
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
from pipworks.locale import language_named, language_names
from pipworks.play.seating import against_the_computer
from pipworks.printing import texts

WEB = Path(__file__).parents[1] / "web"

_CALLABLE = {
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


@cache
def templates_in(code: str) -> Environment:
    """Whatever a template shows is said in this language. A blank of its `tr` may be markup."""
    language = language_named(code)

    def as_markup(make: Callable[..., str]) -> Callable[..., Markup]:
        def call(*message: object, **blanks: object) -> Markup:
            """It is translated with its blanks left open, and escaped before they are filled."""
            said = escape(language.say(make(*message, **{name: f"{{{name}}}" for name in blanks})))
            return Markup(BLANK.sub(lambda name: escape(language.say(blanks[name[1]])), said))

        return call

    templates = Environment(
        loader=FileSystemLoader(WEB / "templates"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=language.say,
    )
    templates.filters |= {
        "capitalised": capitalised,
        "json": lambda value: to_json(language.translated(value)),
        "say": language.say,
        "sentence": sentence,
    }
    templates.globals |= _CALLABLE | {"language": language, "language_names": language_names}
    templates.globals |= {make.__name__: as_markup(make) for make in (tr, tr_as, tr_count)}
    return templates


@dataclass(frozen=True)
class Page:
    template: str
    context: Mapping[str, object]

    def html(self, site: object = None, language: str = ENGLISH.code) -> str:
        """`site` is for the static site, and tells a template what that holds."""
        return templates_in(language).get_template(self.template).render(self.context, site=site)


def board_page(template: str, game: Game, **context: object) -> Page:
    kit = kit_of(game)
    board, facts = picture(kit.display.artwork(game, False)), facts_of(game)
    return Page(template, {"kit": kit, "game": game, "board": board, "facts": facts, **context})


def error_page(detail: str) -> Page:
    return Page("error.html", {"detail": detail})
