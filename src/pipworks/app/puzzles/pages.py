"""The puzzles page."""

from pipworks.app.errors import game_of_page
from pipworks.app.puzzles.questions import shelves, themes
from pipworks.app.rendering import Page, board_page


def puzzles(name: str, game: str | None = None) -> Page:
    rules = game_of_page(name, game)
    return board_page("puzzles.html", rules, shelves=shelves(rules.name), themes=themes(rules))
