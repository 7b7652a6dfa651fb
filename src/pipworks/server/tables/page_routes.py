"""The pages that lead to a table and show one. Routes under /ui may change in any release."""

import asyncio
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from pipworks.app.tables import pages as tables
from pipworks.app.tables.concession import is_hopeless
from pipworks.app.views.ratings import rated_game
from pipworks.play.table import Table
from pipworks.server.http.dependencies import (
    Tokens,
    browser_of,
    for_a_page,
    services_of,
    store_of,
    while_wanted,
)
from pipworks.server.http.fields import Body, Notation
from pipworks.server.http.responses import html_response, json_response
from pipworks.server.tables import absence, listings, seats

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request, number: Annotated[int, Query(alias="page", ge=1)] = 1) -> Response:
    own = listings.page_of_own_games(store_of(request), browser_of(request), number)
    return html_response(request, tables.home(own, listings.lobby(store_of(request))))


@router.get("/new/{name}")
async def new_game_form(
    request: Request, name: str, game: Notation | None = None, position: Notation | None = None
) -> Response:
    def form() -> Response:
        return html_response(request, tables.new_game(name, game, position))

    return await for_a_page(request, form)  # It checks the board for traps.


@router.get("/games/{game_id}")
def game_page(request: Request, game_id: str) -> Response:
    stored, address = store_of(request).get(game_id), services_of(request).settings.public_url
    return html_response(request, tables.game(stored, address))


class _Offered(Body):
    tokens: list[Notation]


@router.post("/ui/games/{game_id}/sit")
def sit(request: Request, game_id: str, offered: _Offered) -> Response:
    seated = seats.sit(store_of(request), game_id, offered.tokens, browser_of(request))
    return json_response({"tokens": seated.tokens, "invitation": seated.invitation})


@router.get("/ui/games/{game_id}/absence")
def seconds_until_absent(request: Request, game_id: str) -> float:
    allowed = services_of(request).settings.absence
    return absence.seconds_to_wait(store_of(request), game_id, allowed)


@router.get("/ui/games/{game_id}/rated")
async def rated(request: Request, game_id: str) -> Response:
    stored, log = await asyncio.to_thread(store_of(request).history, game_id)
    return json_response(await for_a_page(request, rated_game, stored.table, log))


async def _hopeless_table(request: Request, game_id: str, has_offered: bool) -> Table | None:
    """The table as it stands, if the computer would resign there."""
    services = services_of(request)
    table = (await asyncio.to_thread(services.store.get, game_id)).table
    if not (levels := await for_a_page(request, lambda: table.levels_that_may_resign)):
        return None

    async def judge() -> bool:
        await services.engines.ready(table.game.name)
        return await services.queues.hints.run(is_hopeless, table.position, levels, has_offered)

    return table if await while_wanted(request, judge) else None


@router.get("/ui/games/{game_id}/concession")
async def resignation_offer(request: Request, game_id: str, again: bool = False) -> str | None:
    """An offer is stored nowhere, so it changes nothing for a client that does not ask."""
    table = await _hopeless_table(request, game_id, again)
    return table.position_text if table else None


@router.post("/ui/games/{game_id}/concession")
async def accept_resignation(request: Request, game_id: str, tokens: Tokens) -> Response:
    table = await _hopeless_table(request, game_id, has_offered=True)
    return await services_of(request).group_commit.run(
        lambda store: store.act(game_id, tokens, lambda you: you.accept_resignation(table)),
        lambda stored: json_response(stored.state),
    )


class _Link(BaseModel):
    link: str = Field(pattern="^[!-~]{1,600}$")


@router.post("/ui/qr")
async def qr_code(shared: _Link, request: Request) -> dict[str, str]:
    """A link holds a secret, so it comes in the body and never in an address."""
    code = await for_a_page(request, segno.make_qr, shared.link, "l")
    return {"svg": code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)}
