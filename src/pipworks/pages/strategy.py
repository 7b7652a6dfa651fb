"""The strategy guides."""

from pipworks.games import kit_of, load_written
from pipworks.pages.rendering import Page
from pipworks.printing.strategy import strategy_for
from pipworks.views.refusals import MissingError, kit_named


def guide(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    if not (strategy := strategy_for(rules)):
        raise MissingError(f"{rules.title} has no strategy guide")
    return Page("strategy.html", {"kit": kit_of(rules), "game": rules, "strategy": strategy})
