"""Running an operation for a client, in the queue that it names."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from fastapi import Request

from pipworks.app.operations import Operation, Queue, Search, finished
from pipworks.games import load_written
from pipworks.play.seating import HUMAN, OPEN
from pipworks.server.errors import BannedError, NoPlayerError
from pipworks.server.http.admission import admit, is_closed
from pipworks.server.http.cookies import keep_key
from pipworks.server.http.dependencies import identify, services_of, tokens_of, while_wanted
from pipworks.server.runtime.services import Services

T = TypeVar("T")
_OF_THE_SENDER = frozenset(("key", "player", "visitor", "keep_key"))


async def run(
    request: Request, operation: Operation, arguments: Mapping[str, Any], finish: Callable[[Any], T]
) -> T:
    """`finish` makes the answer of its result, off the loop. It may run in another process."""
    services = services_of(request)
    supplies = {
        "services": services,
        "store": services.store,
        "settings": services.settings,
        "public_url": services.settings.public_url,
        "tokens": tokens_of(request),
        "file": await request.body(),
    }
    if not _OF_THE_SENDER.isdisjoint(operation.supplied):
        supplies |= await _sender(request, is_needed="player" in operation.supplied)
    is_by_cookie = request.scope["path"].startswith("/api/") and not supplies["tokens"]
    if is_by_cookie and operation.name in ("tables/create", "tables/claim"):
        arguments = {"anonymous": True, **arguments}  # A program may not know that it has one.
    call = operation.bound(supplies, arguments)
    game_id = arguments.get("game_id")
    # What is done as a move takes a seat's token, which is admission enough.
    if operation.queue != Queue.MOVES and (game_id or is_closed(request, operation.name)):
        await asyncio.to_thread(admit, request, operation.name, game_id)
    _count(services, operation, arguments)
    match operation.queue:
        case Queue.MOVES:
            return await services.group_commit.run(
                lambda store: operation.bound(supplies | {"store": store}, arguments)(), finish
            )
        case Queue.STORE:
            return await asyncio.to_thread(finished, call, finish)
        case Queue.PAGES:
            return await services.queues.pages.run(finished, call, finish)
    return await while_wanted(request, partial(_in_a_worker, services, operation, call, finish))


async def _sender(request: Request, *, is_needed: bool) -> dict[str, Any]:
    key, player = await asyncio.to_thread(identify, request)
    if is_needed and not player:
        raise NoPlayerError("send a player's key in the header 'Authorization: Bearer KEY'")
    if is_needed and player and player.is_banned:
        raise BannedError
    return {"key": key, "player": player, "visitor": player, "keep_key": partial(keep_key, request)}


def _count(services: Services, operation: Operation, arguments: Mapping[str, Any]) -> None:
    """A new game counts against its client, and asking for one keeps the computer playing it."""
    if operation.name == "tables/state":
        services.bot_turns.note_request(arguments["game_id"])
    if operation.name in ("tables/create", "tables/rematch"):
        if not {HUMAN, OPEN}.issuperset(arguments.get("seats", {}).values()):
            services.quotas.require_room_for_a_job()
        services.quotas.new_game()


async def _in_a_worker(
    services: Services, operation: Operation, call: partial[Any], finish: Callable[[Any], T]
) -> T:
    pages, queue = services.queues.pages, services.queues.in_workers(operation.queue)
    if "store" not in operation.supplied:
        if operation.needs_engine:
            await services.engines.ready(
                (await pages.run(load_written, call.keywords["game"])).name
            )
        answer: T = await queue(finished, call, finish)
        return answer
    result = await pages.run(call)
    if not isinstance(result, Search):
        return await pages.run(finish, result)
    if result.game:
        await services.engines.ready(result.game)
    return await asyncio.to_thread(finished, partial(result.then, await queue(result.job)), finish)
