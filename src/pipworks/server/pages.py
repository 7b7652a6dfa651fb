"""The pages, and the routes under /ui that serve them. Those may change in any release."""

from typing import Any

import segno
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from pipworks.core.game import Game
from pipworks.core.kit import Kit
from pipworks.core.svg import picture
from pipworks.games import KITS, kit_of, load_written
from pipworks.server import hosting, listings
from pipworks.server.asking import Tokens, browser_of, keep_identity, services_of, tables_of
from pipworks.server.errors import NotFoundError
from pipworks.server.models import Notation
from pipworks.server.states import summary_of
from pipworks.server.templating import templates

router = APIRouter(include_in_schema=False)


def page(request: Request, name: str, **context: object) -> Response:
    response = templates.TemplateResponse(request, name, context)
    keep_identity(request, response)
    return response


def _board_page(request: Request, name: str, game: Game, **context: object) -> Response:
    kit = kit_of(game)
    board = picture(kit.artwork(game, False))
    return page(request, name, kit=kit, game=game, board=board, **context)


def kit_named(name: str) -> Kit[Any, Any]:
    if name not in KITS:
        raise NotFoundError("there is no game of that name")
    return KITS[name]


@router.get("/")
def home(request: Request) -> Response:
    own = listings.own_games(tables_of(request), browser_of(request))
    return page(request, "home.html", own=own, lobby=listings.lobby(tables_of(request)))


@router.get("/new/{name}")
def new_game_form(
    request: Request, name: str, game: Notation | None = None, position: Notation | None = None
) -> Response:
    rules = load_written(game or kit_named(name).guide.first_game)
    start = rules.parse(position) if position else rules.start()
    return page(request, "new.html", kit=kit_of(rules), game=rules, start=start)


@router.get("/games/{game_id}")
def game_page(request: Request, game_id: str) -> Response:
    stored, address = tables_of(request).get(game_id), services_of(request).settings.public_url
    context = {"state": summary_of(stored), "public_url": address}
    return _board_page(request, "game.html", stored.table.game, **context)


@router.get("/analysis/{name}")
def analysis_page(request: Request, name: str, game: Notation | None = None) -> Response:
    rules = load_written(game or kit_named(name).guide.first_game)
    return _board_page(request, "analysis.html", rules)


@router.get("/learn/{name}")
@router.get("/learn/{name}/{number}")
def lesson_page(request: Request, name: str, number: int = 1) -> Response:
    guide = kit_named(name).guide
    if not 1 <= number <= len(guide.lessons):
        raise NotFoundError("there is no such lesson")
    game, lesson = load_written(guide.first_game), guide.lessons[number - 1]
    start = game.parse(lesson.position)
    # By position, since a path that is typed may differ from the one listed.
    goals = {str(move): str(start.play(move)) for move in lesson.solutions(start)}
    context = {"lesson": lesson, "number": number, "start": start, "goals": list(goals.items())}
    return _board_page(request, "lesson.html", game, **context)


@router.post("/ui/options/{name}/{option_name}")
async def read_upload(request: Request, name: str, option_name: str) -> dict[str, str]:
    for option in kit_named(name).options:
        if option.name == option_name and option.from_upload:
            return {"value": option.from_upload(await request.body())}
    raise NotFoundError("that option takes no file")


@router.post("/ui/games/{game_id}/sit")
def sit(request: Request, game_id: str, tokens: Tokens) -> dict[str, Any]:
    seated = hosting.sit(tables_of(request), game_id, tokens, browser_of(request))
    return {"tokens": seated.tokens, "invitation": seated.invitation}


class _Link(BaseModel):
    link: str = Field(pattern="^[!-~]{1,600}$")


@router.post("/ui/qr")
def qr_code(shared: _Link) -> dict[str, str]:
    """A link holds a secret, so it comes in the body and never in an address."""
    code = segno.make_qr(shared.link, error="l")
    return {"svg": code.svg_inline(light="#fff", omitsize=True, svgclass=None, lineclass=None)}
