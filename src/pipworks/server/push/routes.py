"""What lets a browser keep the server's pages on a home screen, and hear of pushes."""

import json

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import FileResponse, HTMLResponse, JSONResponse

from pipworks.app.operations import operations_in
from pipworks.app.rendering import WEB, Page
from pipworks.core.language import tr
from pipworks.locale import language_named
from pipworks.server.http.languages import language_of
from pipworks.server.http.mounting import mount_for_the_page
from pipworks.server.push import subscribing

router = APIRouter(include_in_schema=False)
router.include_router(mount_for_the_page(operations_in(subscribing), {}))


@router.get("/manifest.json")
def manifest(request: Request) -> JSONResponse:
    """The static site's, but for where it starts and its language."""
    shared = json.loads((WEB / "root" / "manifest.json").read_text("utf-8"))
    code = language_of(request)
    about = tr("In-Hue-Ence and Movers & Builders: two lost dice games, back on the table")
    own = {"start_url": "/", "lang": code, "description": language_named(code).say(about)}
    return JSONResponse(shared | own)


@router.get("/icon-{size:int}.png")
def icon(size: int) -> FileResponse:
    if size not in (192, 512):
        raise HTTPException(404)
    return FileResponse(WEB / "root" / f"icon-{size}.png")


@router.get("/service-worker.js")
def service_worker() -> FileResponse:
    """Only from here can it answer for every page."""
    return FileResponse(WEB / "service-worker.js")


@router.get("/offline")
def offline(request: Request) -> HTMLResponse:
    return HTMLResponse(Page("offline.html", {}).html(language=language_of(request)))
