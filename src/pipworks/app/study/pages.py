"""The analysis board and the lessons."""

from pipworks.app.errors import NotFoundError, game_of_page, kit_named
from pipworks.app.rendering import Page, board_page
from pipworks.app.study.lesson import view_of_lesson
from pipworks.core.language import tr
from pipworks.games import load_written


def analysis(name: str, game: str | None = None) -> Page:
    return board_page("analysis.html", game_of_page(name, game))


def lesson(name: str, number: int = 1) -> Page:
    guide = kit_named(name).guide
    if not 1 <= number <= len(guide.lessons):
        raise NotFoundError(tr("there is no such lesson"))
    game = load_written(guide.first_game)
    shown = view_of_lesson(game, guide.lessons[number - 1])
    return board_page("lesson.html", game, number=number, lesson=shown)
