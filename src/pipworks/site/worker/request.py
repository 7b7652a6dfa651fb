"""One request of a page's, with the stored games that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pipworks.app.errors import MissingError
from pipworks.core.game import Position
from pipworks.games import load_written
from pipworks.play.actions import Player
from pipworks.play.referee import Referee
from pipworks.site.worker.saves import Save, SavedLog


@dataclass
class Request:
    now: float
    json: dict[str, Any] = field(default_factory=dict)
    file: bytes = b""
    seats: list[str] = field(default_factory=list)
    """Those that it speaks for. One person's browser needs no secrets, so a token is a seat."""
    games: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By id, as the browser has stored them."""
    site: dict[str, Any] = field(default_factory=dict)
    changed: dict[str, Save] = field(default_factory=dict)
    """The page stores these before it believes the answer, or else asks again."""
    removed: list[str] = field(default_factory=list)
    """The ids of those that it deletes in the same step."""

    @property
    def position(self) -> Position:
        """The one that its body names."""
        return load_written(self.json["game"]).parse(self.json["position"])

    def save_of(self, game_id: str) -> Save:
        """A clock that has run out ends the game first, whatever then becomes of the request."""
        if game_id in self.changed:
            return self.changed[game_id]
        if game_id not in self.games:
            raise MissingError("there is no such game in this browser")
        save = Save.read(self.games[game_id])
        current = save.as_of(self.now)
        return save if current is save else self.keep(current)

    def keep(self, save: Save) -> Save:
        self.changed[save.table.id] = save
        return save

    @contextmanager
    def changing(self, game_id: str) -> Iterator[Player]:
        """Keep whatever the player's referee logs."""
        save = self.save_of(game_id)
        referee = Referee(save.table, save.stored.dice_secret)
        yield Player(referee, SavedLog(save), self.seats)
        if referee.events:
            self.keep(save.after(referee, self.now))
