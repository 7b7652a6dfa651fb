"""The routes for the real table: rulebooks, printing and the board editor."""

from functools import lru_cache, partial
from typing import Any

from fastapi import APIRouter, Request, Response

from pipworks.games import kit_of, load_written
from pipworks.lab.quick import quick_playtest
from pipworks.press import figures
from pipworks.press.choices import checked_choices
from pipworks.press.edition import edition_for
from pipworks.press.texts import file_name
from pipworks.server.errors import NotFoundError
from pipworks.server.http.dependencies import for_a_page, kit_named, services_of, while_wanted
from pipworks.server.http.fields import Body, Notation
from pipworks.server.http.responses import page
from pipworks.server.workshop.jobs import printed_pdf
from pipworks.views.editing import checked_draft

router = APIRouter(include_in_schema=False)


class _Draft(Body):
    game: Notation
    draft: dict[str, Any] | None = None


@router.get("/rules/{name}")
def rulebook_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    return page(request, "rulebook.html", kit=kit_of(rules), game=rules, book=edition_for(rules))


@lru_cache(maxsize=128)
def _figure(game: str, key: str) -> list[str]:
    for figure in edition_for(load_written(game)).figures:
        if figure.key == key:
            return figures.drawn(figure)
    raise NotFoundError("there is no such figure")


@router.get("/ui/board/figures/{key}.svg")
async def figure_image(request: Request, key: str, game: Notation, after: bool = False) -> Response:
    pictures = await for_a_page(request, _figure, game, key)
    return Response(pictures[-1 if after else 0], media_type="image/svg+xml")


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
    for option in kit_named(name).options:
        if option.name == option_name and option.from_upload:
            return {"value": await for_a_page(request, option.from_upload, await request.body())}
    raise NotFoundError("that option takes no file")


@router.get("/boards/{name}")
def board_editor_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).rules.name)
    kit_of(rules).require_board_editor()
    return page(request, "board-editor.html", kit=kit_of(rules), game=rules)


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
