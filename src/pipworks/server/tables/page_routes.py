"""The pages that lead to a table and show one. Routes under /ui may change in any release."""

from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from pipworks.games import kit_of, load_written
from pipworks.server.http.dependencies import (
    browser_of,
    for_a_page,
    kit_named,
    services_of,
    store_of,
)
from pipworks.server.http.fields import Body, Notation
from pipworks.server.http.responses import board_page, json_response, page
from pipworks.server.tables import absence, listings, seats

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request, number: Annotated[int, Query(alias="page", ge=1)] = 1) -> Response:
    own = listings.page_of_own_games(store_of(request), browser_of(request), number)
    return page(request, "home.html", own=own, lobby=listings.lobby(store_of(request)))


@router.get("/new/{name}")
async def new_game_form(
    request: Request, name: str, game: Notation | None = None, position: Notation | None = None
) -> Response:
    def form() -> Response:
        rules = load_written(game or kit_named(name).guide.first_game)
        start = rules.parse(position) if position else rules.start()
        return page(request, "new.html", kit=kit_of(rules), game=rules, start=start)

    return await for_a_page(request, form)  # It checks the board for traps.


@router.get("/games/{game_id}")
def game_page(request: Request, game_id: str) -> Response:
    stored, address = store_of(request).get(game_id), services_of(request).settings.public_url
    context = {"state": stored.summary, "public_url": address}
    return board_page(request, "game.html", stored.table.game, **context)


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


class _Link(BaseModel):
    link: str = Field(pattern="^[!-~]{1,600}$")


@router.post("/ui/qr")
async def qr_code(shared: _Link, request: Request) -> dict[str, str]:
    """A link holds a secret, so it comes in the body and never in an address."""
    code = await for_a_page(request, segno.make_qr, shared.link, "l")
    return {"svg": code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)}
