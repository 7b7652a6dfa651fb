"""The puzzles page."""

from pipworks.app.errors import kit_named
from pipworks.app.puzzles.questions import shelves, themes
from pipworks.app.rendering import Page, board_page
from pipworks.games import load_written


def puzzles(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    return board_page("puzzles.html", rules, shelves=shelves(rules.name), themes=themes(rules))
