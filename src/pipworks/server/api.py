"""The public routes, as docs/server.md describes them."""

import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, WebSocket, WebSocketDisconnect
from fastapi.responses import PlainTextResponse

from pipworks.games import load_written
from pipworks.server.asking import Browser, Service, Tokens
from pipworks.server.errors import RefusalError
from pipworks.server.live import Bells
from pipworks.server.models import (
    LARGEST_NUMBER,
    Claim,
    NewGame,
    NewMove,
    Refusal,
    State,
    StateWithTokens,
)
from pipworks.server.tables import Tables

router = APIRouter(
    prefix="/api/games", responses={"4XX": {"model": Refusal}, 503: {"model": Refusal}}
)

_EVENTS_A_READ = 500
_CLOSE_CODES_FROM = 4000  # A socket is closed with this plus the HTTP status.


@router.post("", status_code=201)
def create_game(new: NewGame, tables: Service, browser: Browser) -> StateWithTokens:
    return StateWithTokens.on(tables.create(load_written(new.game), new.seats, new.names, browser))


@router.get("/{game_id}")
def get_state(game_id: str, tables: Service) -> State:
    return State.of(tables.get(game_id))


@router.post("/{game_id}/moves")
def play_move(game_id: str, new: NewMove, tables: Service, tokens: Tokens) -> State:
    return State.of(tables.move(game_id, tokens, new.ply, new.move, new.event))


@router.post("/{game_id}/seats/{seat}")
def claim_seat(
    game_id: str, seat: str, claim: Claim, tables: Service, browser: Browser
) -> StateWithTokens:
    return StateWithTokens.on(tables.claim(game_id, seat, claim.invitation, claim.name, browser))


@router.post("/{game_id}/resignation")
def resign(game_id: str, tables: Service, tokens: Tokens) -> State:
    return State.of(tables.set_resigning(game_id, tokens, True))


@router.delete("/{game_id}/resignation")
def withdraw_resignation(game_id: str, tables: Service, tokens: Tokens) -> State:
    return State.of(tables.set_resigning(game_id, tokens, False))


@router.get("/{game_id}/record", response_class=PlainTextResponse)
def get_record(game_id: str, tables: Service) -> PlainTextResponse:
    record = tables.record(game_id)
    disposition = f'attachment; filename="{record.game.name}-{game_id}.pip"'
    return PlainTextResponse(str(record), headers={"Content-Disposition": disposition})


@router.websocket("/{game_id}/events")
async def follow_events(
    socket: WebSocket,
    game_id: str,
    tables: Service,
    after: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0,
) -> None:
    await socket.accept()
    sending = asyncio.create_task(_send_events(socket, tables, game_id, after))
    try:
        while (await socket.receive())["type"] != "websocket.disconnect":
            pass
    finally:
        sending.cancel()


async def _send_events(socket: WebSocket, tables: Tables, game_id: str, sent: int) -> None:
    bells: Bells = socket.app.state.bells
    # Starlette raises RuntimeError for a send that races with the other end's close.
    with bells.listening(game_id) as bell, suppress(WebSocketDisconnect, RuntimeError):
        try:
            await asyncio.to_thread(tables.get, game_id)
            while True:
                bell.clear()  # Before reading, so that an event committed meanwhile rings again.
                events = await asyncio.to_thread(
                    tables.events, game_id, sent, sent + _EVENTS_A_READ
                )
                for event in events:
                    await socket.send_json(event.as_json())
                    sent = event.number
                if len(events) < _EVENTS_A_READ:
                    await bell.wait()
        except RefusalError as error:
            await socket.close(_CLOSE_CODES_FROM + error.status, error.code)
