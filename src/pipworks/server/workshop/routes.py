"""The routes for the real table: rulebooks, printing and the board editor."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from pipworks.app.boards.editing import checked_draft, option_from_file
from pipworks.app.boards.pages import board_editor
from pipworks.app.rulebooks.pages import rulebook
from pipworks.app.views import pictures
from pipworks.games import load_written
from pipworks.lab.playtest.quick import quick_playtest
from pipworks.printing.choices import checked_choices
from pipworks.printing.texts import file_name
from pipworks.server.http.dependencies import for_a_page, services_of, while_wanted
from pipworks.server.http.fields import Body, Notation
from pipworks.server.http.responses import html_response
from pipworks.server.workshop.jobs import printed_pdf

router = APIRouter(include_in_schema=False)


class _Draft(Body):
    game: Notation
    draft: dict[str, Any] | None = None


@router.get("/rules/{name}")
def rulebook_page(request: Request, name: str, game: Notation | None = None) -> Response:
    return html_response(request, rulebook(name, game))


@router.get("/ui/board/figures/{key}.svg")
async def figure_image(request: Request, key: str, game: Notation, after: bool = False) -> Response:
    drawn = await for_a_page(request, pictures.figure, key, game, after)
    return Response(drawn, media_type="image/svg+xml")


@router.get("/print.pdf")
async def printed_set(
    request: Request,
    game: Notation,
    paper: Notation = "a4",
    ink: Notation = "full",
    layout: Notation = "auto",
) -> Response:
    services, rules = services_of(request), await for_a_page(request, load_written, game)
    asked = (rules, *checked_choices(paper, ink, layout))
    printing = partial(services.queues.long_chore, printed_pdf, *asked)
    key = (str(rules), *asked[1:])
    pdf = await while_wanted(request, partial(services.prints.get, key, printing))
    disposition = f'attachment; filename="{file_name(rules)}"'
    return Response(pdf, 200, {"Content-Disposition": disposition}, "application/pdf")


@router.post("/ui/options/{name}/{option_name}")
async def read_upload(request: Request, name: str, option_name: str) -> dict[str, str]:
    contents = await request.body()
    return {"value": await for_a_page(request, option_from_file, name, option_name, contents)}


@router.get("/boards/{name}")
def board_editor_page(request: Request, name: str, game: Notation | None = None) -> Response:
    return html_response(request, board_editor(name, game))


@router.post("/ui/board/draft")
async def check_draft(asked: _Draft, request: Request) -> dict[str, Any]:
    return await for_a_page(request, lambda: checked_draft(load_written(asked.game), asked.draft))


@router.post("/ui/board/playtest")
async def playtest(asked: _Draft, request: Request) -> list[str]:
    services, game = services_of(request), await for_a_page(request, load_written, asked.game)

    async def work() -> list[str]:
        await services.engines.ready(game.name)
        return await services.queues.long_chore(quick_playtest, game.start())

    return await while_wanted(request, work)
