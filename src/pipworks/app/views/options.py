"""What a form is sent, to choose a game's options and to say what they come to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from pipworks.app.arguments import Notation
from pipworks.app.operations import Queue, operation
from pipworks.app.views.differences import unlike_the_lessons
from pipworks.app.views.ratings import Scale, scale_of
from pipworks.core.game import Game
from pipworks.core.language import joined
from pipworks.core.options import Derived, Option, spelled
from pipworks.core.text import sentence
from pipworks.games import kit_of, load_written
from pipworks.games.rule_sets import (
    about_preset,
    field_values,
    rule_set_in_form,
    rule_set_of,
    rule_sets,
)

Choice = tuple[str, str]
"""A value, and its label."""
_MOST_LISTED = 10


@dataclass(frozen=True)
class OptionField:
    name: str
    label: str
    meaning: str
    choices: Sequence[Choice]
    limits: tuple[int, int] | None
    """For a number that is typed, in place of choices."""
    takes_file: bool


@dataclass(frozen=True)
class NamedSet:
    name: str
    title: str
    label: str
    values: Mapping[str, str]


@dataclass(frozen=True)
class RuleChoices:
    name: str
    title: str
    fields: Sequence[OptionField]
    sets: Sequence[NamedSet]
    values: Mapping[str, str]
    own: Mapping[str, Sequence[Choice]]
    """Values that came from the player's files."""


@dataclass(frozen=True)
class DescribedRules:
    game: str
    set: str | None
    """The name of the set that they are, on any board."""
    is_named: bool
    """Whether they are exactly such a set."""
    pitch: str
    differs: bool
    """From what the lessons teach."""
    scale: Scale | None
    warnings: Sequence[str]
    paragraphs: Sequence[tuple[str, str]]


def rule_choices(game: Game) -> RuleChoices:
    kit, values = kit_of(game), field_values(game)
    own = {
        option.name: [(value, cast("Any", game.options[option.name]).name)]
        for option in kit.options
        if (value := values[option.name]) and value not in map(spelled, option.values)
    }
    sets = [NamedSet(it.name, it.title, it.label, field_values(it.game)) for it in rule_sets(kit)]
    return RuleChoices(game.name, game.title, [*map(_field, kit.options)], sets, values, own)


def _field(option: Option) -> OptionField:
    label = option.title or option.name.replace("_", " ").capitalize()
    values: Sequence[Any] = option.values
    if len(values) > _MOST_LISTED:
        return OptionField(option.name, label, option.meaning, [], (values[0], values[-1]), False)
    choices = [("", str(option.default))] if isinstance(option.default, Derived) else []
    choices += [(spelled(value), option.wording(value).label) for value in values]
    return OptionField(option.name, label, option.meaning, choices, None, bool(option.from_upload))


@operation("board/rules", Queue.PAGES)
def describe_rules(game: Notation) -> DescribedRules:
    return _described(load_written(game))


def _described(game: Game) -> DescribedRules:
    kit, named, unlike = kit_of(game), rule_set_in_form(game), unlike_the_lessons(game)
    pitch = (unlike or named.pitch) if named else joined([about_preset(game), unlike])
    return DescribedRules(
        game=str(game),
        set=named.name if named else None,
        is_named=rule_set_of(game) is not None,
        pitch=pitch,
        differs=bool(unlike),
        scale=scale_of(game),
        warnings=[*map(sentence, kit.warnings(game))],
        paragraphs=[*kit.guide.rules_of(game)],
    )
