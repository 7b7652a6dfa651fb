"""The application, put together."""

import asyncio
import gc
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Any

from fastapi import FastAPI

from pipworks.app.catalogue import PAGES, PICTURES
from pipworks.app.rendering import WEB
from pipworks.server import monitoring, printing
from pipworks.server.clubs import routes as club_routes
from pipworks.server.clubs.feed import Feeds
from pipworks.server.clubs.tables import call_no_shows
from pipworks.server.http import error_handlers, languages
from pipworks.server.http.assets import Assets
from pipworks.server.http.description import description_of
from pipworks.server.http.middleware import RequestMiddleware
from pipworks.server.http.mounting import mount_for_the_page
from pipworks.server.players import routes as player_routes
from pipworks.server.push import routes as push_routes
from pipworks.server.push.notifier import Notifier
from pipworks.server.runtime import periodic
from pipworks.server.runtime.metrics import Metrics
from pipworks.server.runtime.services import Services
from pipworks.server.settings import Settings
from pipworks.server.storage import notifications
from pipworks.server.storage.database import Database
from pipworks.server.tables import routes, sockets

_THREADS, _SECONDS_BEFORE_WARMING = 16, 60
_FEATURES = (routes, player_routes, club_routes, push_routes, sockets, printing, monitoring)
_ROUTERS = [each.router for each in _FEATURES]


@cache
def _description() -> dict[str, Any]:
    """FastAPI's interactive pages for it are left out, as they load scripts from other hosts."""
    return description_of(_ROUTERS)


async def _call_no_shows(services: Services) -> None:
    if services.due.awaited_members:
        await asyncio.to_thread(call_no_shows, services.store)


def create_app(database: Database, settings: Settings) -> FastAPI:
    metrics = Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        app.state.services = services = Services(database, settings, metrics)

        listening = [database.engine, services.hear, stop]
        threading.Thread(target=notifications.listen, args=listening, daemon=True).start()
        # A home page, or whatever needs an engine, asks sooner, so a short run is spared the cost.
        warming = loop.call_later(_SECONDS_BEFORE_WARMING, services.engines.prepare_all)
        sys.setswitchinterval(0.001)  # A move takes the interpreter's lock many times over.
        gc.freeze()  # All that is loaded by now stays, so no collection need look at it again.
        gc.set_threshold(20_000)  # With thousands of sockets, full collections must be rare.
        notifier = Notifier(database, settings)
        services.on_table = notifier.note
        app.state.club_feeds = Feeds(services.store)
        no_shows = (1, partial(_call_no_shows, services))
        tasks = periodic.start(services, [*notifier.periodic_tasks(), no_shows])
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            warming.cancel()
            notifier.close()
            await services.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.include_router(languages.router)
    app.mount("/static", Assets(WEB / "static"))  # Most requests are for these, so they come first.
    for each in _ROUTERS:
        app.include_router(each)
    app.get("/openapi.json", name="openapi", response_model=None)(_description)
    app.include_router(mount_for_the_page(routes.OPERATIONS, PAGES | PICTURES))
    app.add_middleware(RequestMiddleware, settings=settings, metrics=metrics)
    error_handlers.install(app)
    return app
