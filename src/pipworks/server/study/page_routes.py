"""The analysis board and the lessons."""

from fastapi import APIRouter, Request, Response

from pipworks.games import load_written
from pipworks.server.errors import NotFoundError
from pipworks.server.http.dependencies import kit_named
from pipworks.server.http.fields import Notation
from pipworks.server.http.responses import board_page
from pipworks.views.lesson import view_of_lesson

router = APIRouter(include_in_schema=False)


@router.get("/analysis/{name}")
def analysis_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).guide.first_game)
    return board_page(request, "analysis.html", rules)


@router.get("/learn/{name}")
@router.get("/learn/{name}/{number}")
def lesson_page(request: Request, name: str, number: int = 1) -> Response:
    guide = kit_named(name).guide
    if not 1 <= number <= len(guide.lessons):
        raise NotFoundError("there is no such lesson")
    game = load_written(guide.first_game)
    lesson = view_of_lesson(game, guide.lessons[number - 1])
    return board_page(request, "lesson.html", game, number=number, lesson=lesson)
