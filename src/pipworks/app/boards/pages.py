"""The board editor's page."""

from pipworks.app.errors import kit_named
from pipworks.app.rendering import Page
from pipworks.games import kit_of, load_written


def board_editor(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).rules.name)
    kit_of(rules).require_board_editor()
    return Page("board-editor.html", {"kit": kit_of(rules), "game": rules})
