"""The language that a request is answered in, and the catalogue that a page loads."""

import asyncio
import hashlib

from fastapi import APIRouter, Request, Response
from starlette.requests import HTTPConnection

from pipworks.app.errors import NotFoundError
from pipworks.core.language import ENGLISH, tr
from pipworks.locale import best_language, catalogue_files

router = APIRouter(include_in_schema=False)
_COOKIE = "pipworks_language"  # Settings sets it.


def language_of(connection: HTTPConnection) -> str:
    """Its code. Programs are answered in English."""
    if connection.scope["path"].startswith(("/api/", "/health")):
        return ENGLISH.code
    wanted = (connection.cookies.get(_COOKIE, ""), connection.headers.get("accept-language", ""))
    return best_language(",".join(wanted)[:200])


@router.get("/static/locale/{code}.js")
async def catalogue(request: Request, code: str) -> Response:
    if code not in catalogue_files():
        raise NotFoundError(tr("there is no such page"))
    from pipworks.locale.catalogues import page_script

    script = await asyncio.to_thread(page_script, code, catalogue_files()[code])
    tag = f'"{hashlib.sha256(script).hexdigest()[:16]}"'
    if tag in request.headers.get("if-none-match", ""):
        return Response(None, 304, {"ETag": tag})
    return Response(script, 200, {"ETag": tag}, "text/javascript")
