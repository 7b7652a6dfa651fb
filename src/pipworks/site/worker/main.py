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
from pipworks.core.language import ENGLISH, Language, tr
from pipworks.core.serialization import to_json
from pipworks.games import KITS, load_written
from pipworks.locale import language_named
from pipworks.site.kernels.runtime import install
from pipworks.site.worker import tables, transfer
from pipworks.site.worker.addresses import Site, as_data, at_address, rendered
from pipworks.site.worker.links import operations as links
from pipworks.site.worker.store import BrowserStore, NotHandedOverError

OPERATIONS = catalogue.OPERATIONS | operations_in(tables, transfer, links)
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
    supplies |= {"key": None, "public_url": None}
    language = language_named(sent.get("language", ENGLISH.code))
    try:
        status = 200
        if "address" in sent:
            body = _document(sent, at_address(sent["address"], supplies)(), language)
        else:
            body = to_json(language.translated(_call(sent, supplies)))
    except NotHandedOverError as missing:
        return to_json({"wants": missing.wants})
    except PipworksError as error:
        status, refusal = refusal_of(error, is_for_a_page=True)
        if "address" in sent:
            refusal["page"] = _document(sent, error_page(refusal["detail"]), language)
        body = to_json(language.translated(refusal))
    changes = {"changed": list(store.changed.values()), "removed": store.removed}
    return to_json({"status": status, "body": body} | changes)


def _call(sent: dict[str, Any], supplies: dict[str, Any]) -> object:
    if not (operation := OPERATIONS.get(sent["name"])):
        raise NotFoundError(tr("there is no such page"))
    arguments = operation.read(sent["arguments"])
    if operation.needs_engine and "game" in arguments:
        load_engine(load_written(arguments["game"]).name)
    result = operation.bound(supplies, arguments)()
    if isinstance(result, Search):
        load_engine(result.game)
        result = result.then(result.job())
    return result


def _document(sent: dict[str, Any], found: Page | str, language: Language) -> str:
    """A page or a picture that no build could make ready."""
    if isinstance(found, Page):
        return rendered(found, Site(**sent["site"]), as_data, language.code)
    return str(language.say(found))


@cache
def load_engine(name: str) -> None:
    if KITS[name].computer:
        install((ENGINES / f"{name}.zip").read_bytes())
        jobs.prepare(name, True)
