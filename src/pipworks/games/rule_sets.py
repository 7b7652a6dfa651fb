"""What a game's rules are called, and the sets of them that a page offers by name."""

from dataclasses import dataclass
from typing import Any

from pipworks.core.contracts.kit import Kit
from pipworks.core.game import Game
from pipworks.core.language import joined, tr, tr_count
from pipworks.core.options import Derived, Wording, changed, spelled
from pipworks.games import kit_of, load_written, preset_of

_AS_TAUGHT = tr("The game as its rulebook has it, and as the lessons teach it.")
_IN_FULL = tr("The author's game at its full size. It is a good deal longer.")


@dataclass(frozen=True)
class RuleSet:
    name: str
    """What a browser remembers it by."""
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
    return tr("{rules}: our house rules, not the author's.", rules=preset.title) if preset else ""


def about_original(game: Game) -> str:
    """The same, if they are the author's."""
    named = rule_set_of(game)
    return (
        tr("{rules}: the author's own game.", rules=named.title)
        if named and not preset_of(game)
        else ""
    )


def variant(game: Game, most_letters: int) -> str:
    """A preset's title, or the house rules by name or, where that is too long, by number."""
    labels = [label for label, _ in house_rules(game)]
    named = joined(labels, ", ")
    if preset := preset_of(game):
        return preset.title
    return (
        named
        if len(named) <= most_letters
        else tr_count("{count} house rule", "{count} house rules", len(labels))
    )


def title_of(game: Game, most_letters: int) -> str:
    """As `variant`, but the author's rules have their names too."""
    named = rule_set_of(game)
    return named.title if named else variant(game, most_letters)


def rule_sets(kit: Kit[Any, Any]) -> list[RuleSet]:
    """The author's rules as the lessons teach them, then at full size, and then our presets."""
    taught, full = load_written(kit.guide.first_game), load_written(kit.rules.name)

    def title(game: Game) -> str:
        scaled = changed(kit.options, taught.options)
        labels = [option.wording(game.options[option.name]).label for option in scaled]
        return tr("Original {size}", size=joined(labels, ", ")) if labels else tr("Original rules")

    sets = [RuleSet(taught.name, title(taught), tr("the author's"), _AS_TAUGHT, taught)]
    if full != taught:
        sets.append(RuleSet(f"{full.name}-full", title(full), tr("the full game"), _IN_FULL, full))
    return sets + [
        RuleSet(each.name, each.title, tr("our house rules"), each.pitch, load_written(each.game))
        for each in kit.offered_presets
    ]


def rule_set_of(game: Game) -> RuleSet | None:
    return next((each for each in rule_sets(kit_of(game)) if each.game == game), None)


def rule_set_in_form(game: Game) -> RuleSet | None:
    """The set that a form shows as chosen. A player's own board goes with any of them."""
    kit = kit_of(game)
    names = [
        option.name
        for option in kit.options
        if option.write(game.options[option.name]) in map(spelled, option.values)
    ]
    for each in rule_sets(kit):
        if all(each.game.options[name] == game.options[name] for name in names):
            return each
    return None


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
