"""The one function that the worker's script calls."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pipworks.app import catalogue
from pipworks.app.errors import NotFoundError, refusal_of
from pipworks.app.operations import Search, operations_in
from pipworks.app.rendering import Page, error_page
from pipworks.bots import jobs
from pipworks.core.errors import PipworksError
from pipworks.core.serialization import to_json
from pipworks.games import KITS, load_written
from pipworks.site.kernels.runtime import install
from pipworks.site.worker import tables, transfer
from pipworks.site.worker.addresses import Site, as_data, at_address, rendered
from pipworks.site.worker.store import BrowserStore, NotHandedOverError

OPERATIONS = catalogue.OPERATIONS | operations_in(tables, transfer)
ENGINES = Path(__file__).with_name("engines")
"""The worker's script puts a game's there, once a request has raised FileNotFoundError for it."""


def answer(message: str, file: bytes = b"") -> str:
    """Both are JSON. The message has an operation's `name` and `arguments`, or else an `address`.

    The answer has a status and a body, as a server's has, and what to store. Or it only says what
    else it `wants` of the browser's games.
    """
    sent = json.loads(message)
    store = BrowserStore(**sent["store"])
    supplies = {"store": store, "tokens": sent.get("tokens"), "file": file}
    supplies |= {"browser": None, "public_url": None}
    try:
        status, body = 200, (_document if "address" in sent else _call)(sent, supplies)
    except NotHandedOverError as missing:
        return to_json({"wants": missing.wants})
    except PipworksError as error:
        status, refusal = refusal_of(error, is_for_a_page=True)
        if "address" in sent:
            refusal["page"] = rendered(error_page(refusal["detail"]), Site(**sent["site"]), as_data)
        body = to_json(refusal)
    changes = {"changed": list(store.changed.values()), "removed": store.removed}
    return to_json({"status": status, "body": body} | changes)


def _call(sent: dict[str, Any], supplies: dict[str, Any]) -> str:
    if not (operation := OPERATIONS.get(sent["name"])):
        raise NotFoundError("there is no such page")
    arguments = operation.read(sent["arguments"])
    if operation.needs_engine and "game" in arguments:
        load_engine(load_written(arguments["game"]).name)
    result = operation.bound(supplies, arguments)()
    if isinstance(result, Search):
        load_engine(result.game)
        result = result.then(result.job())
    return to_json(result)


def _document(sent: dict[str, Any], supplies: dict[str, Any]) -> str:
    """A page or a picture that no build could make ready."""
    found: Page | str = at_address(sent["address"], supplies)()
    return rendered(found, Site(**sent["site"]), as_data) if isinstance(found, Page) else found


@cache
def load_engine(name: str) -> None:
    if KITS[name].computer:
        install((ENGINES / f"{name}.zip").read_bytes())
        jobs.prepare(name, True)
