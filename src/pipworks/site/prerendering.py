"""The pages and pictures that are made when the site is built, and so show without Python."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial
from inspect import signature
from typing import Any

from pipworks.app.catalogue import GAME_PAGES
from pipworks.app.errors import NotFoundError
from pipworks.app.operations import Queue
from pipworks.app.rendering import Page
from pipworks.app.tables import pages as tables
from pipworks.app.tables.stored import NO_GAMES
from pipworks.core.contracts.kit import UnsupportedError
from pipworks.core.language import ENGLISH
from pipworks.games import KITS, load_written
from pipworks.games.rule_sets import rule_sets
from pipworks.site.worker.addresses import (
    GAME_FILE,
    Site,
    at_address,
    in_language,
    located,
    rendered,
)
from pipworks.site.worker.main import OPERATIONS

_GAME_ROUTE = "/games/{id}"


def named_games(name: str) -> list[str]:
    """The texts of the rules that a game's pages offer by name."""
    games = [load_written(name), *(each.game for each in rule_sets(KITS[name]))]
    return list(dict.fromkeys(map(str, games)))


def short_hash(contents: bytes) -> str:
    return hashlib.sha256(contents).hexdigest()[:12]


class _Writer:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.files: dict[str, str] = {}
        self._pictures: dict[str, str] = {}

    def _picture(self, address: str) -> str:
        if address not in self._pictures:
            drawn = at_address(address)()
            self._pictures[address] = name = f"pictures/{short_hash(drawn.encode())}.svg"
            self.files[name] = drawn
        return self._pictures[address]

    def text_of(self, page: Page, language: str = ENGLISH.code, **place: Any) -> str:
        return rendered(page, replace(self.site, **place), self._picture, language)

    def write(self, file: str, page: Page, **place: Any) -> None:
        for code in self.site.languages:
            self.files[in_language(file, code)] = self.text_of(page, code, **place)

    def add(self, route: str, make: partial[Page]) -> None:
        """With a variant for each named game that makes it another page."""
        varies = [name for name in signature(make.func).parameters if name in ("game", "position")]
        page, file, ready_made = make(), located(route), []
        plain = self.text_of(page)
        for game in named_games(make.keywords["name"]) if "game" in varies else ():
            other, variant = make(game=game), ""
            if (text := self.text_of(other)) != plain:
                variant = file.replace(".html", f"-{short_hash(text.encode())}.html")
                self.write(variant, other)
            ready_made.append(([game if name == "game" else "" for name in varies], variant))
        self.write(file, page, route=route, varies=varies, ready_made=ready_made)


def prerendered(site: Site, others: dict[str, Page]) -> dict[str, str]:
    """Every game's pages, and some others by their routes."""
    fixed, routes = {"/": tables.home(NO_GAMES), **others}, _routes_of_games()
    files = {route: located(route) for route in [*fixed, *routes, _GAME_ROUTE]}
    writer = _Writer(replace(site, files=files, workers=_workers()))
    for route, page in fixed.items():
        writer.write(located(route), page, route=route)
    writer.write(GAME_FILE, Page("by-link.html", {}), route=_GAME_ROUTE, varies=["id"])
    for route in routes:
        with suppress(NotFoundError, UnsupportedError):  # A game may lack that part.
            writer.add(route, at_address(route))
    return writer.files


def _routes_of_games() -> list[str]:
    routes = (
        route.format(name=name, number=number)
        for route in GAME_PAGES
        for name, kit in KITS.items()
        for number in range(1, max(1, len(kit.guide.lessons)) + 1)
    )
    return list(dict.fromkeys(routes))


def _workers() -> dict[str, str]:
    """The board never waits for an engine, and the computer's move never waits for long work."""
    slow = (Queue.BACKGROUND, Queue.LONG)
    return {
        name: "background" if each.queue in slow else "engine"
        for name, each in OPERATIONS.items()
        if each.needs_engine or each.queue in slow
    }
