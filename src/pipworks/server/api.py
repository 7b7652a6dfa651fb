"""The public routes, as docs/api.md describes them."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse

from pipworks.games import load_written
from pipworks.seating import HUMAN, OPEN
from pipworks.server import chatting, hosting, listings, models, playing
from pipworks.server.asking import Tokens, browser_of, services_of, tables_of
from pipworks.server.models import Refusal, State, StateWithTokens
from pipworks.server.states import state_of, summary_of
from pipworks.server.storage.notices import COMPANY
from pipworks.server.storage.queries import Stored

router = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


def _state(stored: Stored, status: int = 200, **more: object) -> Response:
    """Ready-made, which spares every move a pass through the response model."""
    return JSONResponse(state_of(stored) | more, status)


def _admitted(admission: hosting.Admission, status: int = 200) -> Response:
    return _state(
        admission.stored, status, tokens=admission.tokens, invitation=admission.invitation
    )


@router.post("/games/{game_id}/moves", response_model=State)
async def play_move(
    game_id: str, new: models.NewMove, request: Request, tokens: Tokens
) -> Response:
    asked = (game_id, tokens, new.ply, new.move, new.event)
    return _state(await services_of(request).batches.run(lambda each: playing.move(each, *asked)))


@router.post("/games", status_code=201, response_model=StateWithTokens)
async def create_game(new: models.NewGame, request: Request) -> Response:
    services, game = services_of(request), load_written(new.game)
    start = game.start() if new.position is None else game.parse(new.position)
    plan = hosting.Plan(start, new.seats, new.names, new.clock, new.public, new.assistance)
    if not {HUMAN, OPEN}.issuperset(new.seats.values()):
        services.quotas.require_room_to_think()
    services.quotas.new_game()
    made = await asyncio.to_thread(hosting.create, services.tables, plan, browser_of(request))
    return _admitted(made, 201)


@router.get("/games", response_model=list[models.OwnGame])
def own_games(request: Request) -> Response:
    """The games of the browser whose cookie is sent."""
    found = listings.own_games(tables_of(request), browser_of(request))
    return JSONResponse([summary_of(own.stored) | {"tokens": own.tokens} for own in found])


@router.get("/lobby", response_model=models.Lobby)
def lobby(request: Request) -> Response:
    found = listings.lobby(tables_of(request))
    return JSONResponse({status: list(map(summary_of, games)) for status, games in found.items()})


@router.get("/games/{game_id}", response_model=State)
def get_state(game_id: str, request: Request) -> Response:
    return _state(tables_of(request).get(game_id))


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
def get_record(game_id: str, request: Request) -> PlainTextResponse:
    record = tables_of(request).record(game_id)
    disposition = f'attachment; filename="{record.game.name}-{game_id}.pip"'
    return PlainTextResponse(str(record), headers={"Content-Disposition": disposition})


@router.post("/games/{game_id}/seats/{seat}", response_model=StateWithTokens)
def claim_seat(game_id: str, seat: str, claim: models.Claim, request: Request) -> Response:
    tables, browser = tables_of(request), browser_of(request)
    return _admitted(hosting.claim(tables, game_id, seat, **claim.model_dump(), browser=browser))


@router.put("/games/{game_id}/seats/{seat}", response_model=State)
def hand_over_seat(
    game_id: str, seat: str, new: models.NewPlayer, request: Request, tokens: Tokens
) -> Response:
    """Give a seat to the computer, or take one's own back from it."""
    tables, absence = tables_of(request), services_of(request).settings.absence
    return _state(hosting.hand_over(tables, game_id, tokens, seat, new.player, absence))


@router.post("/games/{game_id}/take-back", response_model=State)
def take_back(game_id: str, seen: models.TakeBack, request: Request, tokens: Tokens) -> Response:
    return _state(playing.take_back(tables_of(request), game_id, tokens, seen.ply))


@router.post("/games/{game_id}/resignation", response_model=State)
def resign(game_id: str, request: Request, tokens: Tokens) -> Response:
    return _state(playing.set_resigning(tables_of(request), game_id, tokens, True))


@router.delete("/games/{game_id}/resignation", response_model=State)
def withdraw_resignation(game_id: str, request: Request, tokens: Tokens) -> Response:
    return _state(playing.set_resigning(tables_of(request), game_id, tokens, False))


@router.post("/games/{game_id}/draw", response_model=State)
def offer_or_accept_draw(game_id: str, request: Request, tokens: Tokens) -> Response:
    return _state(playing.set_drawing(tables_of(request), game_id, tokens, True))


@router.delete("/games/{game_id}/draw", response_model=State)
def withdraw_or_decline_draw(game_id: str, request: Request, tokens: Tokens) -> Response:
    return _state(playing.set_drawing(tables_of(request), game_id, tokens, False))


@router.post("/games/{game_id}/rematch", response_model=models.Rematch)
async def rematch(game_id: str, request: Request, tokens: Tokens) -> Response:
    """The next game's table, and an invitation to each of the sender's seats there."""
    services = services_of(request)
    services.quotas.new_game()
    stored, invitations = await asyncio.to_thread(hosting.rematch, services.tables, game_id, tokens)
    return _state(stored, invitations=invitations)


@router.post("/games/{game_id}/chat", response_model=models.Message)
async def say(game_id: str, new: models.NewMessage, request: Request, tokens: Tokens) -> Any:
    line = await asyncio.to_thread(chatting.say, tables_of(request), game_id, tokens, new.text)
    services_of(request).live.hear(game_id, COMPANY)
    return line


@router.get("/games/{game_id}/chat", response_model=list[models.Message])
def read_chat(game_id: str, request: Request, tokens: Tokens) -> Any:
    return chatting.read(tables_of(request), game_id, tokens)
