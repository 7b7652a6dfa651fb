"""The pages, and the routes under /ui that only they use. Those may change in any release."""

from pathlib import Path
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse
from fastapi.templating import Jinja2Templates

from pipworks.bots import DEFAULT_LEVEL, LEVELS
from pipworks.core import limits
from pipworks.core.kit import Kit
from pipworks.core.options import Derived, spelled
from pipworks.core.svg import picture
from pipworks.core.text import sentence
from pipworks.games import KITS, kit_of, load_written
from pipworks.seating import against_the_computer, seating_tags
from pipworks.server.asking import Browser, Service, Tokens, keep_identity
from pipworks.server.errors import NotFoundError
from pipworks.server.frames import frame
from pipworks.server.models import LARGEST_NUMBER
from pipworks.server.table import FINISHED, STOPPED, UNDER_WAY

WEB = Path(__file__).parent.parent / "web"
_MOST_UNFINISHED, _MOST_FINISHED = 500, 10

router = APIRouter(include_in_schema=False)
templates = Jinja2Templates(WEB / "templates")
templates.env.trim_blocks = templates.env.lstrip_blocks = True
templates.env.filters |= {"spelled": spelled, "sentence": sentence}
templates.env.tests["derived"] = lambda value: isinstance(value, Derived)
templates.env.globals |= {
    "kit_of": kit_of,
    "load": load_written,
    "seating_tags": seating_tags,
    "first_seating": lambda game: against_the_computer(game, DEFAULT_LEVEL),
    "levels": LEVELS,
    "name_length": limits.NAME_LENGTH,
}


def _page(request: Request, browser: str | None, name: str, **context: object) -> Response:
    response = templates.TemplateResponse(request, name, context)
    keep_identity(request, response, browser)
    return response


def _kit(name: str) -> Kit[Any, Any]:
    if name not in KITS:
        raise NotFoundError("there is no game of that name")
    return KITS[name]


@router.get("/")
def home(request: Request, tables: Service, browser: Browser) -> Response:
    unfinished = tables.of_browser(browser, UNDER_WAY, _MOST_UNFINISHED) if browser else []
    finished = tables.of_browser(browser, (FINISHED, STOPPED), _MOST_FINISHED) if browser else []
    return _page(request, browser, "home.html", kits=KITS, unfinished=unfinished, finished=finished)


@router.get("/new/{name}")
def new_game_form(request: Request, name: str, browser: Browser) -> Response:
    kit = _kit(name)
    return _page(request, browser, "new.html", kit=kit, game=load_written(kit.guide.first_game))


@router.get("/games/{game_id}")
def game_page(request: Request, game_id: str, tables: Service, browser: Browser) -> Response:
    table = tables.get(game_id)
    kit = kit_of(table.game)
    board = picture(kit.artwork(table.game))
    return _page(request, browser, "game.html", kit=kit, table=table, game=table.game, board=board)


@router.get("/ui/pictures/{name}.svg")
def showcase(name: str) -> Response:
    kit = _kit(name)
    game = load_written(kit.guide.first_game)
    sprites = kit.scene(game.parse(kit.guide.showcase)).sprites
    return Response(picture(kit.artwork(game), sprites), media_type="image/svg+xml")


@router.post("/ui/options/{name}/{option_name}")
async def read_upload(request: Request, name: str, option_name: str) -> dict[str, str]:
    for option in _kit(name).options:
        if option.name == option_name and option.from_upload:
            return {"value": option.from_upload(await request.body())}
    raise NotFoundError("that option takes no file")


@router.post("/ui/games/{game_id}/sit")
def sit(game_id: str, tables: Service, tokens: Tokens, browser: Browser) -> dict[str, str]:
    return tables.sit(game_id, tokens, browser)


@router.get("/ui/games/{game_id}/frame")
def get_frame(
    request: Request,
    game_id: str,
    tables: Service,
    event: Annotated[int | None, Query(ge=1, le=LARGEST_NUMBER)] = None,
) -> Response:
    return JSONResponse(frame(tables, request.app.state.workers, game_id, event))
