"""The API's description, for `/openapi.json`."""

import re
from collections.abc import Sequence
from inspect import getdoc, signature
from typing import Any, get_args, get_origin

from fastapi import APIRouter, Depends, FastAPI
from fastapi.security import HTTPBearer
from pydantic import create_model

from pipworks.app.operations import Operation, Search
from pipworks.app.tables.state import State
from pipworks.app.tables.stored import StoredTable
from pipworks.core.version import VERSION
from pipworks.server.http.error_handlers import REFUSALS
from pipworks.server.http.mounting import ApiRouter

_SCHEMES = {"tokens": "SeatToken", "player": "PlayerKey"}


def description_of(routers: Sequence[APIRouter]) -> dict[str, Any]:
    """From an application that is never served."""
    app = FastAPI(title="Pipworks", version=VERSION)
    for router in routers:
        for each in router.operations if isinstance(router, ApiRouter) else ():
            _describe(app, *each)
        app.include_router(router)
    return app.openapi()


def _describe(app: FastAPI, method: str, path: str, operation: Operation, status: int) -> None:
    result = signature(operation.function).return_annotation
    result = get_args(result)[0] if get_origin(result) is Search else result
    schemes = [scheme for name, scheme in _SCHEMES.items() if name in operation.supplied]
    app.add_api_route(
        path,
        lambda: None,
        methods=[method],
        name=operation.function.__name__,
        description=getdoc(operation.function),
        status_code=status,
        response_model=State if result is StoredTable else result,
        responses=REFUSALS,
        dependencies=[Depends(HTTPBearer(scheme_name=each)) for each in schemes],
        openapi_extra=_request(operation, re.findall(r"\{(\w+)\}", path)),
    )


def _request(operation: Operation, in_path: list[str]) -> dict[str, Any]:
    text = {"in": "path", "required": True, "schema": {"type": "string"}}
    described: dict[str, Any] = {"parameters": [text | {"name": name} for name in in_path]}
    fields: dict[str, Any] = {
        each.name: (each.annotation, ... if each.default is each.empty else each.default)
        for each in operation.parameters
        if each.name not in in_path
    }
    if fields:
        body = create_model("Body", **fields).model_json_schema(
            ref_template="#/components/schemas/{model}"
        )
        body.pop("$defs", None)  # A state holds them too, so they are among the components.
        content = {"application/json": {"schema": body}}
        described["requestBody"] = {"required": "required" in body, "content": content}
    return described
