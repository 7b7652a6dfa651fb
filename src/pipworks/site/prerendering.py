"""The pages and pictures that are made when the site is built, and so show without Python."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pipworks.app.errors import MissingError
from pipworks.app.rendering import Page
from pipworks.app.tables import pages as tables
from pipworks.app.tables.stored import NO_GAMES
from pipworks.core.contracts.kit import UnsupportedError
from pipworks.games import KITS, load_written
from pipworks.games.rule_sets import rule_sets
from pipworks.site.worker import routing
from pipworks.site.worker.addresses import GAME_FILE, PAGES, PICTURES, Site, located, rendered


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
        self.linked: list[str] = []
        self._pictures: dict[str, str] = {}

    def _picture(self, address: str) -> str:
        if address not in self._pictures:
            drawn = routing.require(PICTURES, address)()
            self._pictures[address] = name = f"pictures/{short_hash(drawn.encode())}.svg"
            self.files[name] = drawn
        return self._pictures[address]

    def _link(self, address: str) -> str:
        self.linked.append(address.partition("#")[0].partition("?")[0])
        return located(address)

    def text_of(self, page: Page, **place: object) -> str:
        return rendered(page, replace(self.site, **place), self._picture, self._link)  # type: ignore[arg-type]

    def add(self, route: str, make: partial[Page]) -> None:
        """With a variant for each named game that makes it another page."""
        varies = [name for name in routing.parameters_of(make.func) if name in ("game", "position")]
        page, file, ready_made = make(), located(route), []
        plain = self.text_of(page)
        for game in named_games(make.keywords["name"]) if "game" in varies else ():
            text, variant = self.text_of(make(game=game)), ""
            if text != plain:
                variant = file.replace(".html", f"-{short_hash(text.encode())}.html")
                self.files[variant] = text
            ready_made.append(([game if name == "game" else "" for name in varies], variant))
        self.files[file] = self.text_of(page, route=route, varies=varies, ready_made=ready_made)


def prerendered(site: Site, others: dict[str, Page]) -> dict[str, str]:
    """Every game's pages, those that they link to, and some others by their routes."""
    writer = _Writer(site)
    for route, page in {"/": tables.home(NO_GAMES), **others}.items():
        writer.files[located(route)] = writer.text_of(page, route=route)
    blank = Page("base.html", {})
    writer.files[GAME_FILE] = writer.text_of(blank, route="/games/{id}", varies=["id"])
    for route in (each.replace("{name}", name) for each in PAGES for name in KITS):
        with suppress(MissingError, UnsupportedError):  # A game may lack that part.
            writer.add(route, routing.require(PAGES, route))
    for route in writer.linked:
        if located(route) not in writer.files:
            writer.add(route, routing.require(PAGES, route))
    return writer.files
