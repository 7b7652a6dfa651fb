"""What a user asks for, on the command line or in Python, checked and made into a job."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from math import comb, isfinite, prod
from typing import Any

from pipworks.bots import level_ratings
from pipworks.bots.arguments import checked_seconds, whole_number
from pipworks.core import limits
from pipworks.core.errors import LimitError, ParseError
from pipworks.core.game import Game, Position
from pipworks.core.text import compact, listed, quoted, require_text, unknown
from pipworks.games import kit_of, load
from pipworks.lab.matches.league import League
from pipworks.lab.matches.match import Match
from pipworks.lab.own_bots.player import BotError, checked_limit, is_own_bot
from pipworks.lab.playtest.job import GAMES_A_SEED, LADDER, Playtest
from pipworks.lab.playtest.measures import LIGHT_SHARE
from pipworks.lab.reporting.summary import short_name
from pipworks.lab.running.players import RANDOM, Entrant, player_name
from pipworks.lab.running.starts import Start

_MOST_VARIANTS, _MOST_PLAYERS, _MOST_GAMES, _MOST_SEED = 64, 200, 10**9, 2**40
_BEST_WHEN_EVEN = (LIGHT_SHARE.key, "light_wins", "dark_wins", "starter_wins")
_BEST_WHEN_CERTAIN = ("stronger_wins", "beats_rival")


@dataclass(frozen=True)
class Settings:
    """What every kind of run takes, as the user gave it."""

    games: int
    time_limit: float
    position: Position | str | None
    opening: int | None
    seed: int
    turn_cap: int
    keeps_records: bool


def playtest(
    bases: Sequence[Game | str],
    vary: Mapping[str, Iterable[object]],
    settings: Settings,
    bot: str,
    rival: str | None,
    rank: str,
) -> Playtest:
    variants, level = _variants(bases, vary), player_name(bot)
    if rival is None:
        other = _level_below(variants[0], level)
    else:
        other = None if compact(require_text(rival, "rival")) == "none" else player_name(rival)
    if other == level:
        raise ParseError("the rival must be another player than the bot")
    games = _games(settings, GAMES_A_SEED if other or level != RANDOM else _MOST_GAMES)
    shared, limit = _shared(settings, variants), checked_limit(settings.time_limit)
    own = tuple(
        Entrant.named(n, None, limit, shared[0]) for n in (level, other) if n and is_own_bot(n)
    )
    job = Playtest(variants, games, level, other, *shared, _rank(rank), own)
    if job.ranked_by[0] not in (keys := [measure.key for measure in job.reported]):
        raise unknown("measure", job.ranked_by[0], keys)
    return job


def _level_below(game: Game, level: str) -> str | None:
    if level.isdecimal():
        ratings = level_ratings(game)
        rating = min(int(level), max(ratings.values()))
        return next((name for name in reversed(ratings) if ratings[name] < rating), RANDOM)
    return LADDER[LADDER.index(level) - 1] if level in LADDER[1:] else None


def match(
    game: Game | str, first: str, second: str, settings: Settings, seconds: float | None
) -> Match:
    rules, games = _game(game), _games(settings, GAMES_A_SEED)
    shared = _shared(settings, [rules])
    times = checked_seconds(seconds), checked_limit(settings.time_limit)
    one, other = (Entrant.named(text, *times, shared[0]) for text in (first, second))
    return Match(rules, one, other, games, *shared)


def league(
    game: Game | str, players: Iterable[str], settings: Settings, seconds: float | None
) -> League:
    """A bot whose code does not load is left out, so that the others can still play."""
    rules = _game(game)
    shared = _shared(settings, [rules])
    times = checked_seconds(seconds), checked_limit(settings.time_limit)
    names = [player_name(text) for text in _listed("the players", players)]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise ParseError(f"the player {quoted(twice[0])} is named twice")
    if not 2 <= len(names) <= _MOST_PLAYERS:
        raise ParseError(f"a league takes 2 to {_MOST_PLAYERS} players, not {len(names)}")
    games = _games(settings, GAMES_A_SEED // comb(len(names), 2))
    entrants, left_out = [], []
    for name in names:
        try:
            entrants.append(Entrant.named(name, *times, shared[0]))
        except BotError as error:
            left_out.append(str(error))
    if len(entrants) < 2:
        raise BotError(f"a league takes two players or more, and {listed(left_out)}")
    return League(rules, tuple(entrants), games, *shared, tuple(left_out))


def _game(game: Game | str, **options: object) -> Game:
    return load(str(game) if isinstance(game, Game) else game, **options)


def _variants(
    bases: Sequence[Game | str], vary: Mapping[str, Iterable[object]]
) -> tuple[Game, ...]:
    """Each game with every combination of the values."""
    if len({_game(base).name for base in bases}) != 1:
        raise ParseError("a playtest takes one game, or several variants of the same game")
    kit_of(_game(bases[0])).require_lab()
    if not isinstance(vary, Mapping):
        raise ParseError(f"vary maps each option to a list of its values, not {quoted(vary)}")
    values = {
        str(name): _listed(f"the values of {quoted(name)}", given) for name, given in vary.items()
    }
    if len(bases) * prod(map(len, values.values())) > _MOST_VARIANTS:
        raise LimitError(f"a playtest compares at most {_MOST_VARIANTS} variants")
    return tuple(
        dict.fromkeys(
            _game(base, **dict(zip(values, chosen, strict=True)))
            for base in bases
            for chosen in product(*values.values())
        )
    )


def _listed(what: str, values: object) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable) or not (found := list(values)):
        raise ParseError(f"give a list of {what}, not {quoted(values)}")
    return found


def _games(settings: Settings, most: int) -> int:
    return whole_number(settings.games, "games", 1, most)


def _shared(settings: Settings, games: Sequence[Game]) -> tuple[int, int, bool, Start]:
    """The fields that every job has, in their order."""
    return (
        whole_number(settings.seed, "seed", 0, _MOST_SEED),
        whole_number(settings.turn_cap, "the turn cap", 1, limits.MOVES),
        settings.keeps_records,
        _start(games, settings.position, settings.opening),
    )


def _start(games: Sequence[Game], position: Position | str | None, opening: int | None) -> Start:
    turns = None if opening is None else whole_number(opening, "opening", 0, limits.MOVES)
    if position is None:
        return Start(None, turns)
    for game in games:
        try:
            start = game.parse(str(position) if isinstance(position, Position) else position)
        except ParseError as error:
            raise ParseError(f"that is no position of {short_name(str(game))}: {error}") from None
        if start.result:
            raise ParseError(f"{short_name(str(game))} is already over in that position")
    return Start(str(start), turns)


def _rank(text: str) -> tuple[str, float]:
    """`MEASURE` or `MEASURE=TARGET`."""
    key, equals, given = compact(require_text(text, "rank")).partition("=")
    key = key.replace("-", "_")
    if not equals:
        return key, 0.5 if key in _BEST_WHEN_EVEN else float(key in _BEST_WHEN_CERTAIN)
    try:
        target = float(given.removesuffix("%")) / (100 if given.endswith("%") else 1)
        if isfinite(target):
            return key, target
    except ValueError:
        pass
    raise ParseError(f"a target is a number, as in median_turns=60, and not {quoted(given)}")
