"""The routes for the real table: rulebooks, printing and the two editors."""

import asyncio
from functools import cache
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pipworks.core.editing import CLEAR, SEAT, Workshop
from pipworks.core.errors import ParseError
from pipworks.core.game import Game
from pipworks.core.text import quoted, sentence
from pipworks.games import kit_of, load_written
from pipworks.lab.quick import quick_playtest
from pipworks.press import figures
from pipworks.server.errors import NotFoundError
from pipworks.server.models import Notation
from pipworks.server.pages import kit_named, page
from pipworks.server.study import Moment, thinking

router = APIRouter(include_in_schema=False)


class _Edit(Moment):
    tool: str
    spots: list[Notation] = Field(max_length=2)


class _Draft(BaseModel):
    game: Notation
    draft: dict[str, Any] | None = None


@router.get("/rules/{name}")
def rulebook_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    return page(request, "rulebook.html", kit=kit_of(rules), game=rules)


@cache
def _figure(name: str, key: str) -> list[str]:
    for figure in kit_named(name).book.figures:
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


@router.post("/ui/board/edit")
def edit_position(asked: _Edit) -> dict[str, str]:
    position = asked.parsed()
    game, kit = position.game, kit_of(position.game)
    wanted = {tool.key: tool.spots for tool in kit.editor.tools}
    wanted |= dict.fromkeys([CLEAR, *(SEAT + seat for seat in game.seats)], 0)
    known = {spot.key for spot in kit.scene(position, False).spots}
    if wanted.get(asked.tool) != len(asked.spots) or not known.issuperset(asked.spots):
        raise ParseError(f"the tool {quoted(asked.tool)} cannot be used there")
    return {"position": str(game.parse(kit.editor.apply(position, asked.tool, asked.spots)))}


def _workshop(game: Game) -> Workshop:
    if workshop := kit_of(game).workshop:
        return workshop
    raise NotFoundError(f"the board of {game.title} cannot be edited")


@router.get("/boards/{name}")
def board_editor_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    _workshop(rules)
    return page(request, "workshop.html", kit=kit_of(rules), game=rules)


@router.post("/ui/board/draft")
async def check_draft(asked: _Draft, request: Request) -> dict[str, Any]:
    def checked() -> dict[str, Any]:
        game = load_written(asked.game)
        game = game if asked.draft is None else _workshop(game).game_with(game, asked.draft)
        warnings = list(map(sentence, kit_of(game).warnings(game)))
        return _workshop(game).draft_of(game) | {"game": str(game), "warnings": warnings}

    async with thinking(request):
        return await asyncio.to_thread(checked)


@router.post("/ui/board/playtest")
async def playtest(asked: _Draft, request: Request) -> list[str]:
    async with thinking(request) as workers:
        return await workers.run(quick_playtest, load_written(asked.game).start())
