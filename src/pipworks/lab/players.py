"""Who plays in the lab, and playing one game out."""

import hashlib
import importlib
import inspect
import os
import random
import runpy
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pipworks.bots import LEVELS, Bot, level_named
from pipworks.bots.bot import think
from pipworks.core.errors import ParseError, PipworksError
from pipworks.core.game import LIGHT, Game, Move, Position
from pipworks.core.text import compact, nearest, quoted, require_text, unknown
from pipworks.records import Record

RANDOM = "random"


class BotError(PipworksError):
    """A user's own bot cannot be loaded, or has failed."""


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, position: Position) -> Move:
        return self._rng.choice(position.moves())


def level_or_random(text: str) -> str:
    if compact(require_text(text, "a player")) == RANDOM:
        return RANDOM
    try:
        return level_named(text)
    except ParseError:
        if nearest(text, (*LEVELS, RANDOM)) == RANDOM:
            raise unknown("level", text, (*LEVELS, RANDOM)) from None
        raise


@dataclass(frozen=True)
class Entrant:
    """A level, `random`, or `SOURCE:NAME` for a bot in a module or a file."""

    name: str
    seconds: float | None = None

    @classmethod
    def named(cls, text: str, seconds: float | None = None) -> "Entrant":
        entrant = cls(
            text if ":" in require_text(text, "a player") else level_or_random(text), seconds
        )
        entrant.make(0)  # So that a mistake shows before any game is played.
        return entrant

    def make(self, seed: int) -> Any:
        if self.name == RANDOM:
            return RandomPlayer(seed)
        if ":" not in self.name:
            return Bot(self.name, seconds=self.seconds, seed=seed)
        with _blaming(self.name, "cannot be loaded"):
            bot = _load(self.name)
            if inspect.isclass(bot) or (callable(bot) and not hasattr(bot, "choose")):
                offered = {"seed": seed} | ({"seconds": self.seconds} if self.seconds else {})
                wanted = inspect.signature(bot).parameters
                bot = bot(**{key: value for key, value in offered.items() if key in wanted})
        if not callable(getattr(bot, "choose", None)):
            raise BotError(f"the bot {quoted(self.name)} has no method choose(position)")
        return bot

    @property
    def fingerprint(self) -> str:
        """It changes with a bot's source file, so that an edited bot does not resume an old run."""
        source = self.name.rpartition(":")[0]
        with suppress(OSError, AttributeError, TypeError):
            path = source if source.endswith(".py") else source and find_spec(source).origin  # type: ignore[union-attr]
            return f"{self} {hashlib.sha256(Path(str(path)).read_bytes()).hexdigest()}"
        return str(self)


@cache
def _load(name: str) -> Any:
    source, _, attribute = name.rpartition(":")
    is_file = source.endswith(".py")
    sys.path.append(str(Path(source).absolute().parent) if is_file else os.getcwd())  # noqa: PTH109
    names = runpy.run_path(source) if is_file else vars(importlib.import_module(source))
    if attribute not in names:
        raise LookupError(f"there is no {quoted(attribute)} in {source}")
    return names[attribute]


@contextmanager
def _blaming(name: str, what: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        raise BotError(f"the bot {quoted(name)} {what}: {type(error).__name__}: {error}") from None


def play_out(
    start: Game | Position,
    teams: Mapping[str, tuple[Entrant, int]],
    seed: int,
    opening: int,
    cap: int,
) -> tuple[Record, list[float]]:
    """One game between entrants with their own seeds, and Light's chance as the levels saw it.

    The dice and the first `opening` turns, which are random, depend on `seed` alone.
    """
    record, chances = Record(start), []
    record.tags = {team.title(): entrant.name for team, (entrant, _) in sorted(teams.items())}
    bots = {team: entrant.make(own_seed) for team, (entrant, own_seed) in teams.items()}
    dice, opener = random.Random(seed), RandomPlayer(seed)
    while not record.result and record.ply < cap:
        if rolls := record.position.rolls():
            record.roll(dice.choices(*zip(*rolls, strict=True))[0])
        position, team = record.position, record.position.team
        bot = opener if record.ply < opening else bots[team]
        if type(bot) is Bot:
            move, chance = think(bot, position)
            record.play(move)
            chances += [] if chance is None else [chance if team == LIGHT else 1 - chance]
        else:
            with _blaming(teams[team][0].name, f"failed in the position '{position}'"):
                record.play(bot.choose(position))
    if not record.result:
        record.tags["Termination"] = "turn cap"
    return record, chances
