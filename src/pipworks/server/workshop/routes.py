"""The routes for the real table: rulebooks, printing and the board editor."""

import asyncio
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from pipworks.games import kit_of, load_written
from pipworks.lab.quick import quick_playtest
from pipworks.press import figures
from pipworks.server.errors import NotFoundError
from pipworks.server.http.dependencies import kit_named, thinking
from pipworks.server.http.fields import Notation
from pipworks.server.http.responses import page
from pipworks.views.editing import checked_draft

router = APIRouter(include_in_schema=False)


class _Draft(BaseModel):
    game: Notation
    draft: dict[str, Any] | None = None


@router.get("/rules/{name}")
def rulebook_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    kit_of(rules).require_book()
    return page(request, "rulebook.html", kit=kit_of(rules), game=rules)


@cache
def _figure(name: str, key: str) -> list[str]:
    for figure in kit_named(name).require_book().figures:
        if figure.key == key:
            return figures.drawn(figure)
    raise NotFoundError("there is no such figure")


@router.get("/ui/board/figures/{name}/{key}.svg")
def figure_image(name: str, key: str, after: bool = False) -> Response:
    return Response(_figure(name, key)[-1 if after else 0], media_type="image/svg+xml")


@router.get("/print.pdf")
async def printed_set(
    request: Request, game: Notation, paper: str = "a4", ink: str = "full", layout: str = "auto"
) -> Response:
    from pipworks.press.printing import print_set  # Most servers never print.

    rules = load_written(game)
    async with thinking(request):
        printed = await asyncio.to_thread(print_set, rules, paper, ink, layout)
    disposition = f'attachment; filename="{rules.name}.pdf"'
    return Response(printed.pdf, 200, {"Content-Disposition": disposition}, "application/pdf")


@router.post("/ui/options/{name}/{option_name}")
async def read_upload(request: Request, name: str, option_name: str) -> dict[str, str]:
    for option in kit_named(name).options:
        if option.name == option_name and option.from_upload:
            return {"value": option.from_upload(await request.body())}
    raise NotFoundError("that option takes no file")


@router.get("/boards/{name}")
def board_editor_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    kit_of(rules).require_board_editor()
    return page(request, "board-editor.html", kit=kit_of(rules), game=rules)


@router.post("/ui/board/draft")
async def check_draft(asked: _Draft, request: Request) -> dict[str, Any]:
    async with thinking(request):
        return await asyncio.to_thread(lambda: checked_draft(load_written(asked.game), asked.draft))


@router.post("/ui/board/playtest")
async def playtest(asked: _Draft, request: Request) -> list[str]:
    async with thinking(request) as workers:
        return await workers.run(quick_playtest, load_written(asked.game).start())
