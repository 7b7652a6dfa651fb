"""The rulebooks and the board editor."""

from pipworks.games import kit_of, load_written
from pipworks.pages.rendering import Page
from pipworks.printing.edition import edition_for
from pipworks.printing.strategy import strategy_for
from pipworks.views.refusals import kit_named


def rulebook(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    parts = {"book": edition_for(rules), "strategy": strategy_for(rules)}
    return Page("rulebook.html", {"kit": kit_of(rules), "game": rules, **parts})


def board_editor(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).rules.name)
    kit_of(rules).require_board_editor()
    return Page("board-editor.html", {"kit": kit_of(rules), "game": rules})
