"""Running an operation for a client, in the queue that it names."""

import asyncio
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from fastapi import Request

from pipworks.app.operations import Operation, Queue, Search, finished
from pipworks.games import load_written
from pipworks.play.seating import HUMAN, OPEN
from pipworks.server.http.dependencies import browser_of, services_of, tokens_of, while_wanted
from pipworks.server.runtime.services import Services

T = TypeVar("T")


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
        "browser": browser_of(request) if "browser" in operation.supplied else None,
        "file": await request.body(),
    }
    call = operation.bound(supplies, arguments)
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


def _count(services: Services, operation: Operation, arguments: Mapping[str, Any]) -> None:
    """A new game counts against its client."""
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
    await services.engines.ready(result.game)
    return await asyncio.to_thread(finished, partial(result.then, await queue(result.job)), finish)
