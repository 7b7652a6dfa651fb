"""The public routes, as docs/api.md describes them."""

import asyncio
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from pipworks.app.tables.state import State
from pipworks.games import load_written
from pipworks.play.actions import Player
from pipworks.play.seating import HUMAN, OPEN
from pipworks.play.terms import Terms
from pipworks.server.http.dependencies import Tokens, browser_of, for_a_page, services_of, store_of
from pipworks.server.http.responses import Refusal, json_response
from pipworks.server.storage.games import stored_record
from pipworks.server.storage.notifications import CHAT_OR_PRESENCE
from pipworks.server.tables import chat, listings, schemas, seats
from pipworks.server.tables.schemas import StateWithTokens

router = APIRouter(prefix="/api", responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}})


def _admitted(admission: seats.Admission, status: int = 200) -> Response:
    state, tokens, invitation = admission.stored.state, admission.tokens, admission.invitation
    return json_response(
        StateWithTokens(**vars(state), tokens=tokens, invitation=invitation), status
    )


async def _act(
    request: Request, game_id: str, tokens: list[str], action: Callable[[Player], object]
) -> Response:
    commits = services_of(request).group_commit
    return await commits.run(
        lambda store: store.act(game_id, tokens, action), lambda stored: json_response(stored.state)
    )


@router.post("/games/{game_id}/moves", response_model=State)
async def play_move(
    game_id: str, new: schemas.NewMove, request: Request, tokens: Tokens
) -> Response:
    return await _act(request, game_id, tokens, lambda you: you.move(new.ply, new.move, new.event))


@router.post("/games", status_code=201, response_model=StateWithTokens)
async def create_game(new: schemas.NewGame, request: Request) -> Response:
    def terms() -> Terms:
        game = load_written(new.game)
        start = game.start() if new.position is None else game.parse(new.position)
        start.moves()  # The costly part of a set position.
        rest = (new.clock, new.public, new.assistance, new.clock_waits, new.pace)
        return Terms(start, new.seats, new.names, *rest).checked()

    services, checked = services_of(request), await for_a_page(request, terms)
    if not {HUMAN, OPEN}.issuperset(new.seats.values()):
        services.quotas.require_room_to_think()
    services.quotas.new_game()
    store, browser = services.store, browser_of(request)
    return await asyncio.to_thread(lambda: _admitted(seats.create(store, checked, browser), 201))


@router.get("/games", response_model=list[schemas.OwnGame])
def own_games(request: Request) -> Response:
    """The games of the browser whose cookie is sent."""
    found = listings.own_games(store_of(request), browser_of(request))
    return json_response(
        [schemas.OwnGame(**vars(own.stored.summary), tokens=own.tokens) for own in found]
    )


@router.get("/lobby", response_model=schemas.Lobby)
def lobby(request: Request) -> Response:
    found = listings.lobby(store_of(request)).items()
    return json_response({status: [each.summary for each in games] for status, games in found})


@router.get("/games/{game_id}", response_model=State)
def get_state(game_id: str, request: Request) -> Response:
    return json_response(store_of(request).get(game_id).state)


@router.get("/games/{game_id}/record", response_class=PlainTextResponse)
async def get_record(game_id: str, request: Request) -> PlainTextResponse:
    stored, log = await asyncio.to_thread(store_of(request).history, game_id)
    text = await for_a_page(request, lambda: str(stored_record(stored, log)))
    disposition = f'attachment; filename="{stored.table.game.name}-{game_id}.pip"'
    return PlainTextResponse(text, headers={"Content-Disposition": disposition})


@router.post("/games/{game_id}/seats/{seat}", response_model=StateWithTokens)
def claim_seat(game_id: str, seat: str, claim: schemas.Claim, request: Request) -> Response:
    store, browser = store_of(request), browser_of(request)
    return _admitted(seats.claim(store, game_id, seat, **claim.model_dump(), browser=browser))


@router.put("/games/{game_id}/seats/{seat}", response_model=State)
def hand_over_seat(
    game_id: str, seat: str, new: schemas.NewPlayer, request: Request, tokens: Tokens
) -> Response:
    """Give a seat to the computer, or take one's own back from it."""
    store, absence = store_of(request), services_of(request).settings.absence
    return json_response(seats.hand_over(store, game_id, tokens, seat, new.player, absence).state)


@router.delete("/games/{game_id}/seats/{seat}", response_model=State)
def leave_seat(game_id: str, seat: str, request: Request, tokens: Tokens) -> Response:
    """Before the game begins."""
    return json_response(seats.leave(store_of(request), game_id, tokens, seat).state)


@router.post("/games/{game_id}/bot", response_model=StateWithTokens)
def seat_bot(game_id: str, new: schemas.NewBot, request: Request, tokens: Tokens) -> Response:
    """Say that a program of one's own plays these seats. It runs on one's own machine."""
    return _admitted(seats.set_bot(store_of(request), game_id, tokens, new.name, new.seats))


@router.delete("/games/{game_id}/bot", response_model=State)
def unseat_bot(game_id: str, request: Request, tokens: Tokens) -> Response:
    return json_response(seats.set_bot(store_of(request), game_id, tokens, None).stored.state)


@router.post("/games/{game_id}/cancellation", response_model=State)
def cancel_table(game_id: str, request: Request, tokens: Tokens) -> Response:
    return json_response(seats.cancel(store_of(request), game_id, tokens).state)


@router.post("/games/{game_id}/arrival", response_model=State)
async def arrive(game_id: str, request: Request, tokens: Tokens) -> Response:
    """Tell the clocks that they need not wait for these seats."""
    return await _act(request, game_id, tokens, Player.arrive)


@router.post("/games/{game_id}/take-back", response_model=State)
async def take_back(
    game_id: str, seen: schemas.TakeBack, request: Request, tokens: Tokens
) -> Response:
    return await _act(request, game_id, tokens, lambda you: you.take_back(seen.ply))


@router.post("/games/{game_id}/resignation", response_model=State)
async def resign(game_id: str, request: Request, tokens: Tokens) -> Response:
    return await _act(request, game_id, tokens, lambda you: you.set_resigning(True))


@router.delete("/games/{game_id}/resignation", response_model=State)
async def withdraw_resignation(game_id: str, request: Request, tokens: Tokens) -> Response:
    return await _act(request, game_id, tokens, lambda you: you.set_resigning(False))


@router.post("/games/{game_id}/draw", response_model=State)
async def offer_or_accept_draw(
    game_id: str, request: Request, tokens: Tokens, draw: schemas.Draw | None = None
) -> Response:
    accepting = draw is not None and draw.accepting
    return await _act(request, game_id, tokens, lambda you: you.set_drawing(True, accepting))


@router.delete("/games/{game_id}/draw", response_model=State)
async def withdraw_or_decline_draw(game_id: str, request: Request, tokens: Tokens) -> Response:
    return await _act(request, game_id, tokens, lambda you: you.set_drawing(False))


@router.post("/games/{game_id}/rematch", response_model=schemas.Rematch)
async def rematch(game_id: str, request: Request, tokens: Tokens) -> Response:
    """The next game's table, and an invitation to each of the sender's seats there."""
    services = services_of(request)
    services.quotas.new_game()

    def answer() -> Response:
        stored, invitations = seats.rematch(services.store, game_id, tokens)
        return json_response(schemas.Rematch(**vars(stored.state), invitations=invitations))

    return await asyncio.to_thread(answer)


@router.post("/games/{game_id}/chat", response_model=schemas.Message)
async def say(game_id: str, new: schemas.NewMessage, request: Request, tokens: Tokens) -> Any:
    line = await asyncio.to_thread(chat.say, store_of(request), game_id, tokens, new.text)
    services_of(request).broadcast.hear(game_id, CHAT_OR_PRESENCE)
    return line


@router.get("/games/{game_id}/chat", response_model=list[schemas.Message])
def read_chat(game_id: str, request: Request, tokens: Tokens) -> Any:
    return chat.read(store_of(request), game_id, tokens)
