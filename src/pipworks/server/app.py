"""The application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

import pipworks
from pipworks.bots.workers import Workers
from pipworks.server import api, pages, refusals
from pipworks.server.computer import Computer
from pipworks.server.guards import Guards
from pipworks.server.live import Bells
from pipworks.server.storage.database import Database
from pipworks.server.table import Table
from pipworks.server.tables import Tables


def create_app(database: Database) -> FastAPI:
    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        loop, bells, workers = asyncio.get_running_loop(), Bells(), Workers()

        def on_change(table: Table) -> None:
            loop.call_soon_threadsafe(bells.ring, table.id)
            if table.level_to_move:
                loop.call_soon_threadsafe(computer.wake, table.id)

        tables = Tables(database, on_change)
        computer = Computer(tables, workers)
        app.state.tables, app.state.bells, app.state.workers = tables, bells, workers
        computer.warm_up()
        for game_id in tables.awaiting_computer():
            computer.wake(game_id)
        try:
            yield
        finally:
            await computer.stop()
            workers.close()

    # The interactive documentation pages load scripts from other hosts, so they are off.
    app = FastAPI(
        title="Pipworks",
        version=pipworks.__version__,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
    )
    app.include_router(api.router)
    app.include_router(pages.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry often says text/plain.
    app.mount("/static", StaticFiles(directory=pages.WEB / "static"))
    app.add_middleware(Guards)
    refusals.install(app)
    return app
