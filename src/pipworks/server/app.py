"""The application, put together."""

import asyncio
import gc
import mimetypes
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

import pipworks
from pipworks.server import api, monitoring, pages, refusals, rounds, sockets, study, workshop
from pipworks.server.guards import Guards
from pipworks.server.metrics import Metrics
from pipworks.server.services import Services
from pipworks.server.settings import Settings
from pipworks.server.storage import notices
from pipworks.server.storage.database import Database
from pipworks.server.templating import WEB

_THREADS = 16


def create_app(database: Database, settings: Settings) -> FastAPI:
    metrics = Metrics()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        loop, stop = asyncio.get_running_loop(), threading.Event()
        loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        app.state.services = services = Services(database, settings, metrics)

        def hear(game_id: str, event: int) -> None:
            loop.call_soon_threadsafe(services.live.hear, game_id, event)

        threading.Thread(
            target=notices.listen, args=[database.engine, hear, stop], daemon=True
        ).start()
        services.workers.warm_up()
        gc.freeze()  # All that is loaded by now stays, so no collection need look at it again.
        gc.set_threshold(20_000)  # With thousands of sockets, full collections must be rare.
        duties = rounds.start(services)
        try:
            yield
        finally:
            stop.set()
            for duty in duties:
                duty.cancel()
            await services.computer.stop()
            services.workers.close()

    # The interactive documentation pages load scripts from other hosts, so they are off.
    app = FastAPI(
        title="Pipworks",
        version=pipworks.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    for routes in (api, sockets, study, pages, workshop, monitoring):
        app.include_router(routes.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry often says text/plain.
    app.mount("/static", StaticFiles(directory=WEB / "static"))
    app.add_middleware(Guards, settings=settings, metrics=metrics)
    refusals.install(app)
    return app
