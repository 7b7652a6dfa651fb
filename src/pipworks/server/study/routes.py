"""The page's routes about any position, stored or not. They may change in any release."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from pipworks.core.svg import picture
from pipworks.games import KITS, kit_of, load_written
from pipworks.server.http.dependencies import services_of, thinking
from pipworks.server.http.fields import Notation, WrittenPosition
from pipworks.server.http.responses import json_response
from pipworks.server.study.shared_views import Wanted, views_json
from pipworks.views import analysis, editing, lines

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
    body = await views_json(services_of(request).views, wanted, takes_gzip)
    headers = {"Content-Encoding": "gzip"} if takes_gzip else {}
    return Response(body, 200, headers, "application/json")


@router.get("/picture.svg")
def image(game: Notation, position: Notation | None = None, flipped: bool = False) -> Response:
    """Without a position, the empty board."""
    rules = load_written(game)
    display = kit_of(rules).display
    sprites = display.arrangement(rules.parse(position), flipped).sprites if position else []
    return Response(picture(display.artwork(rules, flipped), sprites), media_type="image/svg+xml")


@router.get("/engines")
async def engines(request: Request) -> dict[str, bool]:
    """Which games' engines have been compiled."""
    return {name: services_of(request).workers.is_ready(name) for name in KITS}


@router.post("/hints")
async def hints(asked: WrittenPosition, request: Request) -> Response:
    async with thinking(request) as workers:
        # Someone stepping through a game has often moved on by now.
        is_wanted = not await request.is_disconnected()
        found = await workers.run(analysis.told_hints, asked.parsed()) if is_wanted else []
    return json_response(found)


@router.post("/review")
async def review(asked: _Steps, request: Request) -> Response:
    async with thinking(request) as workers:
        return json_response(await workers.run(analysis.judged_turns, asked.parsed(), asked.steps))


@router.post("/line")
async def line(
    request: Request, game: Notation, number: Annotated[int, Query(ge=0)] = 0
) -> Response:
    contents, current = await request.body(), load_written(game)
    async with thinking(request):
        return json_response(await asyncio.to_thread(lines.read_line, contents, current, number))


@router.post("/edit")
def edit_position(asked: _Edit) -> dict[str, str]:
    return {"position": str(editing.edited_position(asked.parsed(), asked.tool, asked.spots))}
