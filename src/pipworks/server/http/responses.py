"""Answers as JSON and as pages."""

from dataclasses import dataclass

from fastapi import Request, Response

from pipworks.core.game import Game
from pipworks.core.serialization import to_json
from pipworks.core.svg import picture
from pipworks.games import kit_of
from pipworks.server.http.dependencies import keep_identity
from pipworks.server.http.templates import templates
from pipworks.views.game import facts_of


@dataclass(frozen=True)
class Refusal:
    code: str
    detail: str


def json_response(value: object, status: int = 200) -> Response:
    """Ready-made, which spares every move a pass through the response model."""
    return Response(to_json(value), status, media_type="application/json")


def page(request: Request, name: str, **context: object) -> Response:
    response = templates.TemplateResponse(request, name, context)
    keep_identity(request, response)
    return response


def board_page(request: Request, name: str, game: Game, **context: object) -> Response:
    kit = kit_of(game)
    board = picture(kit.display.artwork(game, False))
    facts = facts_of(game.name)
    return page(request, name, kit=kit, game=game, board=board, facts=facts, **context)
