"""The page's routes about any position, stored or not. They may change in any release."""

from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pipworks.app.errors import kit_named
from pipworks.app.study import editing
from pipworks.app.study import reading as study
from pipworks.app.views import pictures
from pipworks.games import KITS
from pipworks.server.http.dependencies import for_a_page, services_of, while_wanted
from pipworks.server.http.fields import Notation, WrittenPosition
from pipworks.server.http.responses import json_response
from pipworks.server.study import questions
from pipworks.server.study.shared_views import Wanted, views_json

router = APIRouter(prefix="/ui", include_in_schema=False)


class _Views(WrittenPosition):
    steps: list[Notation] = Field([], max_length=questions.MOST_STEPS)
    odds: bool = False


class _Edit(WrittenPosition):
    tool: Notation
    spots: list[Notation] = Field(max_length=2)


@router.post("/board/views")
async def views(asked: _Views, request: Request) -> Response:
    """The view after each step in turn or, with no steps, the position's own."""
    wanted = Wanted(asked.game, asked.position, tuple(asked.steps), asked.odds)
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    work = partial(for_a_page, request, views_json, wanted, takes_gzip)
    body = await services_of(request).views.get((wanted, takes_gzip), work)
    headers = {"Content-Encoding": "gzip"} if takes_gzip else {}
    return Response(body, 200, headers, "application/json")


@router.get("/board/picture.svg")
def image(game: Notation, position: Notation | None = None, flipped: bool = False) -> Response:
    return Response(pictures.board(game, position, flipped), media_type="image/svg+xml")


@router.get("/board/engines")
async def engines(request: Request, name: str = "") -> dict[str, bool]:
    """Which games' engines are not being compiled. A page names its own, to have it ready."""
    found = services_of(request).engines
    if name and kit_named(name).computer:
        found.expect_hints(name)
    return {each: each not in found.compiling for each in KITS}


@router.post("/coach/{question}")
async def ask_the_coach(question: str, request: Request) -> Response:
    return json_response(await questions.answer(question, request))


@router.post("/board/hints")
async def hints(request: Request) -> Response:
    return await ask_the_coach("hints", request)


@router.post("/board/review")
async def review(request: Request) -> Response:
    found = await questions.answer("review", request)
    return json_response([{"turn": turn, "verdict": turn.verdict} for turn in found])


@router.post("/board/study")
async def read_study(request: Request, game: Notation, start: Notation) -> Response:
    hints, contents = services_of(request).queues.hints, await request.body()
    read = partial(hints.run, study.study_json, contents, game, start)
    return Response(await while_wanted(request, read), media_type="application/json")


@router.post("/board/edit")
async def edit_position(asked: _Edit, request: Request) -> dict[str, str]:
    def edit() -> str:
        return str(editing.edited_position(asked.parsed(), asked.tool, asked.spots))

    return {"position": await for_a_page(request, edit)}
