"""The analysis board, the lessons and the strategy guides."""

from fastapi import APIRouter, Request, Response

from pipworks.app.rulebooks.pages import strategy_guide
from pipworks.app.study import pages as study
from pipworks.server.http.fields import Notation
from pipworks.server.http.responses import html_response

router = APIRouter(include_in_schema=False)


@router.get("/analysis/{name}")
def analysis_page(request: Request, name: str, game: Notation | None = None) -> Response:
    return html_response(request, study.analysis(name, game))


@router.get("/learn/{name}")
@router.get("/learn/{name}/{number}")
def lesson_page(request: Request, name: str, number: int = 1) -> Response:
    return html_response(request, study.lesson(name, number))


@router.get("/strategy/{name}")
def strategy_page(request: Request, name: str, game: Notation | None = None) -> Response:
    return html_response(request, strategy_guide(name, game))
