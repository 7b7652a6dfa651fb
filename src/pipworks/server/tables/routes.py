"""The public routes, as docs/api.md describes them."""

from fastapi import Request, Response
from fastapi.responses import PlainTextResponse

from pipworks.app.catalogue import OPERATIONS as SHARED
from pipworks.app.operations import operations_in
from pipworks.server.http.calling import run
from pipworks.server.http.mounting import ApiRouter
from pipworks.server.tables import chat, listings, seats

OPERATIONS = SHARED | operations_in(chat, listings, seats)
_GAME = "/games/{game_id}"
ROUTES = {
    f"POST {_GAME}/moves": "move",
    "POST /games": "create",
    "GET /games": "own",
    "GET /lobby": "lobby",
    f"GET {_GAME}": "state",
    f"POST {_GAME}/seats/{{seat}}": "claim",
    f"PUT {_GAME}/seats/{{seat}}": "hand-over",
    f"DELETE {_GAME}/seats/{{seat}}": "leave",
    f"POST {_GAME}/bot": "seat-bot",
    f"DELETE {_GAME}/bot": "unseat-bot",
    f"POST {_GAME}/cancellation": "cancel",
    f"POST {_GAME}/arrival": "arrive",
    f"POST {_GAME}/take-back": "take-back",
    f"POST {_GAME}/resignation": "resign",
    f"DELETE {_GAME}/resignation": "play-on",
    f"POST {_GAME}/draw": "draw",
    f"DELETE {_GAME}/draw": "no-draw",
    f"POST {_GAME}/rematch": "rematch",
    f"DELETE {_GAME}/rematch": "no-rematch",
    f"POST {_GAME}/chat": "chat",
    f"GET {_GAME}/chat": "read-chat",
}

router = ApiRouter({at: OPERATIONS[f"tables/{name}"] for at, name in ROUTES.items()}, "/api")


@router.download(f"{_GAME}/record", "text/plain")
async def get_record(game_id: str, request: Request) -> Response:
    asked = {"game_id": game_id}
    name = await run(request, OPERATIONS["tables/state"], asked, lambda got: got.table.game.name)
    text = await run(request, OPERATIONS["tables/record"], asked, str)
    disposition = f'attachment; filename="{name}-{game_id}.pip"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})
