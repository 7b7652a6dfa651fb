"""The strategy guides."""

from pipworks.games import load_written
from pipworks.pages.rendering import Page
from pipworks.press.strategy import strategy_for
from pipworks.views.refusals import MissingError, kit_named


def guide(name: str) -> Page:
    kit = kit_named(name)
    game = load_written(kit.guide.first_game)
    if not (strategy := strategy_for(game)):
        raise MissingError(f"{game.title} has no strategy guide")
    return Page("strategy.html", {"kit": kit, "game": game, "strategy": strategy})
