"""The one function that the worker's script calls."""

import json
import re

from pipworks.app.errors import status_of
from pipworks.core.errors import PipworksError
from pipworks.core.serialization import to_json
from pipworks.play.errors import ConflictError
from pipworks.site.worker import boards, carrying, documents, routing, tables, thinking, transfer
from pipworks.site.worker.addresses import PICTURES
from pipworks.site.worker.request import Request

_ROUTES = boards.ROUTES | tables.ROUTES | thinking.ROUTES | transfer.ROUTES
_CONFLICT = 409


def answer(message: str, file: bytes = b"") -> str:
    """Both are JSON. The answer has a status and a body, as a server's has, and what to store."""
    sent = json.loads(message)
    method, address = sent.pop("method"), sent.pop("route")
    request = Request(**sent, file=file)
    try:
        status, body = 200, _body(request, method, address)
    except PipworksError as error:
        status, body = _refusal(request, address, error)
    changes = {"changed": list(request.changed.values()), "removed": request.removed}
    return to_json({"status": status, "body": body} | changes)


def _body(request: Request, method: str, address: str) -> str:
    if not _is_for_a_script(address):
        return documents.page_at(request, address)
    if picture := routing.find(PICTURES, address):
        return picture()
    if found := re.fullmatch("/api/games/([^/]+)/record", address):
        return str(carrying.record_of(request.save_of(found[1])))
    return to_json(routing.require(_ROUTES, f"{method} {address}")(request))


def _refusal(request: Request, address: str, error: PipworksError) -> tuple[int, str]:
    status, code = status_of(error)
    if not _is_for_a_script(address):
        return status, to_json(
            {"detail": str(error), "page": documents.refusal_page(request, error)}
        )
    if isinstance(error, ConflictError):
        state = request.save_of(address.split("/")[3]).stored.summary
        return _CONFLICT, to_json({"code": "conflict", "detail": str(error), **vars(state)})
    return status, to_json({"code": code, "detail": str(error)})


def _is_for_a_script(address: str) -> bool:
    return address.startswith(("/api/", "/ui/"))
