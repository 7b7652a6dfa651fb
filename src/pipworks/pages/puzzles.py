"""The puzzles page."""

from pipworks.games import load_written
from pipworks.pages.rendering import Page, board_page
from pipworks.views.puzzles import shelves, themes
from pipworks.views.refusals import kit_named


def puzzles(name: str, game: str | None = None) -> Page:
    rules = load_written(game or kit_named(name).guide.first_game)
    return board_page("puzzles.html", rules, shelves=shelves(rules.name), themes=themes(rules))
