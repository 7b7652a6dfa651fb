"""The rulebooks and the strategy guides."""

from pipworks.app.errors import NotFoundError, game_of_page
from pipworks.app.rendering import Page
from pipworks.core.language import tr
from pipworks.games import kit_of
from pipworks.printing.choices import is_printable
from pipworks.printing.edition import edition_for
from pipworks.printing.strategy import strategy_for


def rulebook(name: str, game: str | None = None) -> Page:
    rules = game_of_page(name, game)
    parts = {"book": edition_for(rules), "strategy": strategy_for(rules), "can_print": is_printable}
    return Page("rulebook.html", {"kit": kit_of(rules), "game": rules, **parts})


def strategy_guide(name: str, game: str | None = None) -> Page:
    rules = game_of_page(name, game)
    if not (strategy := strategy_for(rules)):
        raise NotFoundError(tr("{game} has no strategy guide", game=rules.title))
    return Page("strategy.html", {"kit": kit_of(rules), "game": rules, "strategy": strategy})
