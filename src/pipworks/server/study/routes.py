"""The page's routes about any position, stored or not. They may change in any release."""

from collections.abc import Awaitable, Callable
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import Field

from pipworks.core.game import Position
from pipworks.games import KITS
from pipworks.pages import pictures
from pipworks.server.http.dependencies import for_a_page, services_of, while_wanted
from pipworks.server.http.fields import Notation, WrittenPosition
from pipworks.server.http.responses import json_response
from pipworks.server.study.shared_views import Wanted, views_json
from pipworks.views import analysis, editing, study
from pipworks.views.refusals import kit_named

router = APIRouter(prefix="/ui/board", include_in_schema=False)

_MOST_STEPS = 16


class _Steps(WrittenPosition):
    steps: list[Notation] = Field([], max_length=_MOST_STEPS)


class _Views(_Steps):
    odds: bool = False


class _Edit(WrittenPosition):
    tool: Notation
    spots: list[Notation] = Field(max_length=2)


@router.post("/views")
async def views(asked: _Views, request: Request) -> Response:
    """The view after each step in turn or, with no steps, the position's own."""
    wanted = Wanted(asked.game, asked.position, tuple(asked.steps), asked.odds)
    takes_gzip = "gzip" in request.headers.get("accept-encoding", "")
    work = partial(for_a_page, request, views_json, wanted, takes_gzip)
    body = await services_of(request).views.get((wanted, takes_gzip), work)
    headers = {"Content-Encoding": "gzip"} if takes_gzip else {}
    return Response(body, 200, headers, "application/json")


@router.get("/picture.svg")
def image(game: Notation, position: Notation | None = None, flipped: bool = False) -> Response:
    return Response(pictures.board(game, position, flipped), media_type="image/svg+xml")


@router.get("/engines")
async def engines(request: Request, name: str = "") -> dict[str, bool]:
    """Which games' engines are not being compiled. A page names its own, to have it ready."""
    found = services_of(request).engines
    if name and kit_named(name).computer:
        found.expect_hints(name)
    return {each: each not in found.compiling for each in KITS}


@router.post("/hints")
async def hints(asked: WrittenPosition, request: Request) -> Response:
    return await _think(request, services_of(request).queues.hints.run, analysis.told_hints, asked)


@router.post("/review")
async def review(asked: _Steps, request: Request) -> Response:
    job = partial(analysis.judged_turns, steps=asked.steps)
    return await _think(request, services_of(request).queues.chore, job, asked)


async def _think(
    request: Request,
    queue: Callable[..., Awaitable[object]],
    job: Callable[[Position], object],
    asked: WrittenPosition,
) -> Response:
    async def work() -> object:
        position = await for_a_page(request, asked.parsed)
        await services_of(request).engines.ready(position.game.name)
        return await queue(job, position)

    return json_response(await while_wanted(request, work))


@router.post("/study")
async def read_study(request: Request, game: Notation, start: Notation) -> Response:
    hints, contents = services_of(request).queues.hints, await request.body()
    read = partial(hints.run, study.study_json, contents, game, start)
    return Response(await while_wanted(request, read), media_type="application/json")


@router.post("/edit")
async def edit_position(asked: _Edit, request: Request) -> dict[str, str]:
    def edit() -> str:
        return str(editing.edited_position(asked.parsed(), asked.tool, asked.spots))

    return {"position": await for_a_page(request, edit)}
