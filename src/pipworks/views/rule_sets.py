"""What a game's rules are called, and the sets of them that a page offers by name."""

from dataclasses import dataclass
from typing import Any

from pipworks.core.contracts.kit import Kit
from pipworks.core.game import Game
from pipworks.core.options import Derived, Wording, changed
from pipworks.core.text import counted
from pipworks.games import kit_of, load_written, preset_of

_AS_TAUGHT = "The game as its rulebook has it, and as the lessons teach it."


@dataclass(frozen=True)
class RuleSet:
    name: str
    title: str
    label: str
    pitch: str
    game: Game


def house_rules(game: Game) -> list[Wording]:
    """For each option that differs from its default."""
    own = changed(kit_of(game).options, game.options)
    return [option.wording(game.options[option.name]) for option in own]


def about_preset(game: Game) -> str:
    """Whose rules these are, if they are a preset's."""
    preset = preset_of(game)
    return f"{preset.title}: our house rules, not the author's." if preset else ""


def variant(game: Game, most_letters: int) -> str:
    """A preset's title, or the house rules by name or, where that is too long, by number."""
    labels = [label for label, _ in house_rules(game)]
    named = ", ".join(labels)
    if preset := preset_of(game):
        return preset.title
    return named if len(named) <= most_letters else counted(len(labels), "house rule")


def rule_sets(kit: Kit[Any, Any]) -> list[RuleSet]:
    """Our presets, and then the rules that the lessons teach."""
    ours = [
        RuleSet(each.name, each.title, "our house rules", each.pitch, load_written(each.game))
        for each in kit.offered_presets
    ]
    first = load_written(kit.guide.first_game)
    label = ", ".join(filter(None, ["the author's", variant(first, 20)]))
    return [*ours, RuleSet(first.name, "Original rules", label, _AS_TAUGHT, first)]


def field_values(game: Game) -> dict[str, str]:
    """What each option's field holds. One that follows from the others is left empty."""
    options = kit_of(game).options
    own = {option.name for option in changed(options, game.options)}
    return {
        option.name: ""
        if isinstance(option.default, Derived) and option.name not in own
        else option.write(game.options[option.name])
        for option in options
    }
