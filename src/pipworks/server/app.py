"""The application, put together."""

import asyncio
import gc
import mimetypes
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

import pipworks
from pipworks.app.catalogue import PAGES, PICTURES
from pipworks.app.rendering import WEB
from pipworks.server import monitoring, printing
from pipworks.server.http import error_handlers
from pipworks.server.http.middleware import RequestMiddleware
from pipworks.server.http.mounting import mount_for_the_page
from pipworks.server.runtime import periodic
from pipworks.server.runtime.metrics import Metrics
from pipworks.server.runtime.services import Services
from pipworks.server.settings import Settings
from pipworks.server.storage import notifications
from pipworks.server.storage.database import Database
from pipworks.server.tables import routes, sockets

_THREADS, _SECONDS_BEFORE_WARMING = 16, 5


def create_app(database: Database, settings: Settings) -> FastAPI:
    metrics = Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        app.state.services = services = Services(database, settings, metrics)

        listening = [database.engine, services.hear, stop]
        threading.Thread(target=notifications.listen, args=listening, daemon=True).start()
        # Whatever needs an engine sooner asks for it, and a short run is spared the cost.
        warming = loop.call_later(_SECONDS_BEFORE_WARMING, services.engines.prepare_all)
        sys.setswitchinterval(0.001)  # A move takes the interpreter's lock many times over.
        gc.freeze()  # All that is loaded by now stays, so no collection need look at it again.
        gc.set_threshold(20_000)  # With thousands of sockets, full collections must be rare.
        tasks = periodic.start(services)
        try:
            yield
        finally:
            stop.set()
            for task in tasks:
                task.cancel()
            warming.cancel()
            await services.close()

    # The interactive documentation pages load scripts from other hosts, so they are off.
    app = FastAPI(
        title="Pipworks",
        version=pipworks.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for each in (routes, sockets, printing, monitoring):
        app.include_router(each.router)
    app.include_router(mount_for_the_page(routes.OPERATIONS, PAGES | PICTURES))
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry often says text/plain.
    app.mount("/static", StaticFiles(directory=WEB / "static"))
    app.add_middleware(RequestMiddleware, settings=settings, metrics=metrics)
    error_handlers.install(app)
    return app
