"""The routes for a load balancer, for Prometheus, and for a page that waits for an engine."""

from ipaddress import ip_address

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from pipworks.app.errors import NotFoundError, kit_named
from pipworks.core.text import listed
from pipworks.games import KITS
from pipworks.server.errors import ComputerError
from pipworks.server.http.dependencies import services_of
from pipworks.server.http.error_handlers import Refusal
from pipworks.server.storage import timekeeping

router = APIRouter()


@router.get("/health", responses={503: {"model": Refusal}})
def health(request: Request) -> dict[str, str]:
    """Healthy means that a write has just reached the database's disk, and no engine is failing."""
    with services_of(request).store.database.writing() as db:
        timekeeping.beat(db)
    if faults := dict(services_of(request).engines.faults):
        failed = listed(f"{name} ({fault})" for name, fault in faults.items())
        raise ComputerError(f"the computer cannot play {failed}: see the server's log")
    return {"status": "ok"}


@router.get("/metrics", response_class=PlainTextResponse, responses={404: {"model": Refusal}})
async def metrics(request: Request) -> Response:
    """For the host's own network, and never through a proxy."""
    is_forwarded = "x-forwarded-for" in request.headers or "forwarded" in request.headers
    if is_forwarded or (request.client and ip_address(request.client.host).is_global):
        raise NotFoundError("metrics are served only to the host's own network, without a proxy")
    text = generate_latest(services_of(request).metrics.registry)
    return Response(text, media_type=CONTENT_TYPE_LATEST)


@router.get("/ui/board/engines", include_in_schema=False)
async def engines(request: Request, name: str = "") -> dict[str, bool]:
    """Which games' engines are not being compiled. A page names its own, to have it ready."""
    found = services_of(request).engines
    if name and kit_named(name).computer:
        found.expect_hints(name)
    return {each: each not in found.compiling for each in KITS}
