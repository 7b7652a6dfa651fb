"""Who plays in the lab, and playing one game out."""

import hashlib
import random
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from typing import Any

from pipworks.bots import LEVELS, Bot, level_named
from pipworks.bots.arguments import random_source
from pipworks.bots.bot import think
from pipworks.core import limits
from pipworks.core.errors import ParseError
from pipworks.core.game import LIGHT, Game, Move, Position, rival
from pipworks.core.text import compact, nearest, printable, require_text, unknown
from pipworks.games import KITS
from pipworks.lab.own_bots import incidents
from pipworks.lab.own_bots.files import FileUse
from pipworks.lab.own_bots.incidents import Incident
from pipworks.lab.own_bots.player import OwnBot, OwnPlayer, is_own_bot
from pipworks.play.errors import ForfeitError
from pipworks.records import FORFEIT, Record

RANDOM = "random"
_OWN_SEEDS = 4 * 10**9  # NumPy takes no negative seed, and its older functions none past 32 bits.


class RandomPlayer:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, position: Position) -> Move:
        return self._rng.choice(position.moves())


def player_name(text: str) -> str:
    """A level or `random` in its standard form, or a user's own bot as it is written."""
    if is_own_bot(require_text(text, "a player")):
        return text
    if compact(text) == RANDOM:
        return RANDOM
    try:
        return level_named(text)
    except ParseError:
        if nearest(text, (*LEVELS, RANDOM)) == RANDOM:
            raise unknown("level", text, (*LEVELS, RANDOM, "a rating such as 900")) from None
        raise


def engines_behind(*players: str | None) -> str:
    """A digest of each engine's weights, ratings and code, unless only `random` plays."""
    if {RANDOM, None}.issuperset(players):
        return ""
    folders = [kit.computer.ladder.ratings_file.parent for kit in KITS.values() if kit.computer]
    files = sorted(path for folder in folders for path in folder.iterdir() if path.is_file())
    return " " + hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()


@dataclass(frozen=True)
class Entrant:
    """A level, `random`, or a user's own bot."""

    name: str
    seconds: float | None = None
    own: OwnBot | None = field(default=None, repr=False)

    @classmethod
    def named(
        cls,
        text: str,
        seconds: float | None = None,
        time_limit: float = limits.THINKING_SECONDS,
        seed: int | None = None,
    ) -> "Entrant":
        """`seed` is the whole run's."""
        name = player_name(text)
        own = OwnBot.tried(name, seconds, time_limit, seed) if is_own_bot(name) else None
        return cls(name, seconds, own)

    @contextmanager
    def playing(self, seed: int) -> Iterator[Any]:
        """Its bot for one game."""
        if is_own_bot(self.name):
            with closing(OwnPlayer(self.own or OwnBot(self.name), seed, self.seconds)) as player:
                yield player
        elif self.name == RANDOM:
            yield RandomPlayer(random_source(seed))
        else:
            yield Bot(self.name, seconds=self.seconds, seed=seed)

    @property
    def fingerprint(self) -> str:
        """It changes with the engines. The journal itself watches a bot's files."""
        own = f" {self.own.folder} {self.own.time_limit}" if self.own else ""
        return f"{self}{own}{engines_behind(self.name)}"

    def seed_from(self, seed: int) -> int:
        """A user's bot never gets the dice's seed, with which it would draw the same numbers."""
        return (seed + _OWN_SEEDS // 2) % _OWN_SEEDS if is_own_bot(self.name) else seed


@dataclass
class Notes:
    """What users' own bots did in some games."""

    number: int = 0
    """Of the game being played."""
    incidents: list[Incident] = field(default_factory=list)
    files: set[FileUse] = field(default_factory=set)

    def add(self, *incidents: Incident) -> None:
        self.incidents += [incident | {"number": self.number} for incident in incidents]


def play_out(
    start: Game | Position,
    teams: Mapping[str, tuple[Entrant, int]],
    seed: int,
    opening: int,
    cap: int,
    notes: Notes | None = None,
) -> tuple[Record, list[float]]:
    """One game between entrants with their own seeds, and Light's chance as the levels saw it.

    The dice and the first `opening` turns, which are random, depend on `seed` alone.
    """
    record, chances, notes = Record(start), [], notes or Notes()
    names = {team: printable(entrant.name) for team, (entrant, _) in sorted(teams.items())}
    record.tags = {team.title(): name for team, name in names.items()}
    dice, opener = random.Random(seed), RandomPlayer(random.Random(seed))
    with ExitStack() as stack:
        bots = {
            team: stack.enter_context(who.playing(who.seed_from(own)))
            for team, (who, own) in teams.items()
        }
        while not record.result and record.ply < cap:
            if rolls := record.position.rolls():
                record.roll(dice.choices(*zip(*rolls, strict=True))[0])
            position, team = record.position, record.position.team
            bot = opener if record.ply < opening else bots[team]
            try:
                move, chance = (
                    think(bot, position) if type(bot) is Bot else (bot.choose(position), None)
                )
            except ForfeitError as failure:
                notes.add(incidents.forfeit(teams[team][0].name, position, failure))
                record.comment(f"{names[team]} forfeits, as it {failure}.")
                record.stop(rival(team), FORFEIT)
                break
            record.play(move)
            chances += [] if chance is None else [chance if team == LIGHT else 1 - chance]
    for team, (entrant, _) in teams.items():
        if isinstance(bots[team], OwnPlayer):
            notes.add(*incidents.overruns(entrant.name, bots[team].times, entrant.seconds))
            notes.files |= bots[team].files
    if not record.result:
        record.tags["Termination"] = "turn cap"
    return record, chances
