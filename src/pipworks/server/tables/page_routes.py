"""The pages that lead to a table and show one. Routes under /ui may change in any release."""

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pipworks.games import kit_of, load_written
from pipworks.server.http.dependencies import (
    Tokens,
    browser_of,
    for_a_page,
    kit_named,
    services_of,
    store_of,
)
from pipworks.server.http.fields import Notation
from pipworks.server.http.responses import board_page, json_response, page
from pipworks.server.tables import listings, seats

router = APIRouter(include_in_schema=False)


@router.get("/")
def home(request: Request) -> Response:
    own = listings.own_games(store_of(request), browser_of(request))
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


@router.post("/ui/games/{game_id}/sit")
def sit(request: Request, game_id: str, tokens: Tokens) -> Response:
    seated = seats.sit(store_of(request), game_id, tokens, browser_of(request))
    return json_response({"tokens": seated.tokens, "invitation": seated.invitation})


class _Link(BaseModel):
    link: str = Field(pattern="^[!-~]{1,600}$")


@router.post("/ui/qr")
async def qr_code(shared: _Link, request: Request) -> dict[str, str]:
    """A link holds a secret, so it comes in the body and never in an address."""
    code = await for_a_page(request, segno.make_qr, shared.link, "l")
    return {"svg": code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)}
