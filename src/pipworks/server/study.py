"""The page's routes about any position, stored or not. They may change in any release."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from pipworks.bots import errands
from pipworks.bots.workers import Workers
from pipworks.core.game import Position
from pipworks.core.svg import picture
from pipworks.games import KITS, kit_of, load_written
from pipworks.server import pasted
from pipworks.server.asking import services_of
from pipworks.server.models import Notation
from pipworks.server.views import take_step, view_of

router = APIRouter(prefix="/ui/board", include_in_schema=False)

_STEPS_A_REVIEW = 16


class Moment(BaseModel):
    game: Notation
    position: Notation

    def parsed(self) -> Position:
        return load_written(self.game).parse(self.position)


class _Looking(Moment):
    step: Notation | None = None
    flipped: bool = False
    risks: bool = False


class _Stretch(Moment):
    steps: list[Notation] = Field(max_length=_STEPS_A_REVIEW)


@router.post("/view")
def view(asked: _Looking) -> Response:
    position, step = asked.parsed(), None
    if asked.step is not None:
        position, step = take_step(position, asked.step)
    drawn = view_of(position, flipped=asked.flipped, with_risks=asked.risks)
    return JSONResponse(drawn | {"step": step})


@router.get("/picture.svg")
def image(game: Notation, position: Notation | None = None, flipped: bool = False) -> Response:
    """Without a position, the empty board."""
    rules = load_written(game)
    kit = kit_of(rules)
    sprites = kit.scene(rules.parse(position), flipped).sprites if position else []
    return Response(picture(kit.artwork(rules, flipped), sprites), media_type="image/svg+xml")


@asynccontextmanager
async def thinking(request: Request) -> AsyncIterator[Workers]:
    services = services_of(request)
    services.quotas.require_room_to_think()
    async with services.quotas.thinking():
        yield services.workers


@router.get("/engines")
async def engines(request: Request) -> dict[str, bool]:
    """Which games' engines have been compiled."""
    return {name: services_of(request).workers.is_ready(name) for name in KITS}


@router.post("/hints")
async def hints(asked: Moment, request: Request) -> Any:
    async with thinking(request) as workers:
        # Someone stepping through a game has often moved on by now.
        is_wanted = not await request.is_disconnected()
        return await workers.run(errands.advise, asked.parsed()) if is_wanted else []


@router.post("/review")
async def review(asked: _Stretch, request: Request) -> Any:
    async with thinking(request) as workers:
        return await workers.run(errands.review_steps, asked.parsed(), asked.steps)


@router.post("/line")
async def line(
    request: Request, game: Notation, number: Annotated[int, Query(ge=0)] = 0
) -> Response:
    contents, current = await request.body(), load_written(game)
    async with thinking(request):
        return JSONResponse(await asyncio.to_thread(pasted.read_line, contents, current, number))
